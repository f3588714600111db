#include "base/geometry.h"

static const GwBox box = { 0, 0, 10, 10 };

static void
test_clip_far_ends (void)
{
  GwPoint a = { -1e6, -1e6 + 2 }, b = { 1e6, 1e6 + 2 };

  g_assert_true (gw_segment_clip (&a, &b, box));
  g_assert_cmpfloat (gw_point_distance (a, (GwPoint){ 0, 2 }), <, 1e-6);
  g_assert_cmpfloat (gw_point_distance (b, (GwPoint){ 8, 10 }), <, 1e-6);
}

static void
test_clip_misses (void)
{
  GwPoint misses[][2] = {
    { { -5, 2 }, { 2, -5 } },
    { { -5, 11 }, { 15, 11 } },
    { { 11, 5 }, { 20, 5 } },
    { { 11, 5 }, { 11, 5 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (misses); i++)
    g_assert_false (gw_segment_clip (&misses[i][0], &misses[i][1], box));
}

static void
test_distance (void)
{
  GwPoint a = { 0, 0 }, b = { 10, 0 };

  g_assert_cmpfloat (gw_segment_distance (a, b, (GwPoint){ 5, 2 }), ==, 2);
  g_assert_cmpfloat (gw_segment_distance (a, b, (GwPoint){ 13, 4 }), ==, 5);
  g_assert_cmpfloat (gw_segment_distance (a, a, (GwPoint){ 3, 4 }), ==, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/geometry/clip-far-ends", test_clip_far_ends);
  g_test_add_func ("/geometry/clip-misses", test_clip_misses);
  g_test_add_func ("/geometry/distance", test_distance);
  return g_test_run ();
}
