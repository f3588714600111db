#include "base/sort.h"

#define DIGIT_BITS 11
#define N_BUCKETS (1 << DIGIT_BITS)

static void
sort_by_digit (const guint64 *keys, guint32 n, guint shift, const guint32 *from, guint32 *to)
{
  guint32 first[N_BUCKETS + 1] = { 0 };

  for (guint32 i = 0; i < n; i++)
    first[(keys[i] >> shift) % N_BUCKETS + 1]++;
  for (guint bucket = 0; bucket < N_BUCKETS; bucket++)
    first[bucket + 1] += first[bucket];
  for (guint32 i = 0; i < n; i++)
    to[first[(keys[from[i]] >> shift) % N_BUCKETS]++] = from[i];
}

guint32 *
gw_sort_order (const guint64 *keys, guint32 n)
{
  guint32 *order = g_new (guint32, n + 1);
  g_autofree guint32 *spare = g_new (guint32, n + 1);
  guint64 varying = 0;
  gboolean sorted = TRUE;

  for (guint32 i = 0; i < n; i++) {
    order[i] = i;
    varying |= keys[i] ^ keys[0];
    sorted = sorted && (i == 0 || keys[i - 1] <= keys[i]);
  }
  for (guint shift = 0; shift < 64 && !sorted; shift += DIGIT_BITS) {
    if ((varying >> shift) % N_BUCKETS == 0)
      continue;
    guint32 *previous = order;
    sort_by_digit (keys, n, shift, previous, spare);
    order = spare;
    spare = previous;
  }
  return order;
}
