#pragma once

#include "base/base.h"

/* The indices 0 … @n − 1 in the order of their @keys; equal keys keep their order. O(n). */
guint32 *gw_sort_order (const guint64 *keys, guint32 n);

/* A key that sorts as @value does. */
static inline guint64
gw_sort_key_of_integer (gint64 value)
{
  return (guint64) value ^ (G_GUINT64_CONSTANT (1) << 63);
}

static inline guint64
gw_sort_key_of_real (double value)
{
  guint64 bits;

  memcpy (&bits, &value, sizeof bits);
  return bits >> 63 ? ~bits : gw_sort_key_of_integer ((gint64) bits);
}

/* For g_array_sort(), of indices or of structures that begin with one. */
static inline int
gw_compare_indices (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint32 *) a - (int) *(const guint32 *) b;
}
