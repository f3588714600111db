#include "base/sort.h"

static void
test_sorted_and_stable (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint64 keys[200];

  for (guint32 n = 0; n < G_N_ELEMENTS (keys); n++) {
    /* Few bits make ties, and the shifts put them in every digit. */
    for (guint32 i = 0; i < n; i++)
      keys[i] = (guint64) g_rand_int_range (rand, 0, 4) << g_rand_int_range (rand, 0, 63);

    g_autofree guint32 *order = gw_sort_order (keys, n);
    for (guint32 i = 1; i < n; i++) {
      g_assert_cmpuint (keys[order[i - 1]], <=, keys[order[i]]);
      g_assert_true (keys[order[i - 1]] < keys[order[i]] || order[i - 1] < order[i]);
    }
  }
}

static void
test_keys (void)
{
  const gint64 integers[] = { G_MININT64, -1, 0, 1, G_MAXINT64 };
  const double reals[] = { -INFINITY, -2.5, -1e-300, 0, 1e-300, 2.5, INFINITY };

  for (guint i = 1; i < G_N_ELEMENTS (integers); i++)
    g_assert_cmpuint (gw_sort_key_of_integer (integers[i - 1]), <,
                      gw_sort_key_of_integer (integers[i]));
  for (guint i = 1; i < G_N_ELEMENTS (reals); i++)
    g_assert_cmpuint (gw_sort_key_of_real (reals[i - 1]), <, gw_sort_key_of_real (reals[i]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sort/sorted-and-stable", test_sorted_and_stable);
  g_test_add_func ("/sort/keys", test_keys);
  return g_test_run ();
}
