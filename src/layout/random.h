/* Repeatable random numbers for inner loops, where GRand is too slow to seed and to call. */
#pragma once

#include "base/geometry.h"

/* Any value is a seed. */
typedef guint64 GwRandom;

/* One of 0 … @n − 1. */
static inline guint32
gw_random_below (GwRandom *random, guint32 n)
{
  *random = *random * G_GUINT64_CONSTANT (6364136223846793005) + 1442695040888963407;
  return (*random >> 32) * n >> 32;
}

/* Between 0 and 1, and never either. */
static inline double
gw_random_share (GwRandom *random)
{
  return (gw_random_below (random, 1 << 24) + 0.5) / (1 << 24);
}

/* A point in the square from (0, 0) to (@size, @size). */
static inline GwPoint
gw_random_point (GwRandom *random, double size)
{
  double x = gw_random_share (random);

  return (GwPoint){ x * size, gw_random_share (random) * size };
}
