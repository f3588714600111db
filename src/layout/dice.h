/* Repeatable random numbers for inner loops, where GRand is too slow to seed and to call. */
#pragma once

#include "base/geometry.h"

/* Any value is a seed. */
typedef guint64 GwDice;

/* One of 0 … @n − 1. */
static inline guint32
gw_dice_roll (GwDice *dice, guint32 n)
{
  *dice = *dice * G_GUINT64_CONSTANT (6364136223846793005) + 1442695040888963407;
  return (*dice >> 32) * n >> 32;
}

/* Between 0 and 1, and never either. */
static inline double
gw_dice_roll_share (GwDice *dice)
{
  return (gw_dice_roll (dice, 1 << 24) + 0.5) / (1 << 24);
}

/* A point in the square from (0, 0) to (@size, @size). */
static inline GwPoint
gw_dice_roll_point (GwDice *dice, double size)
{
  double x = gw_dice_roll_share (dice);

  return (GwPoint){ x * size, gw_dice_roll_share (dice) * size };
}
