#include "render/drawing/lettering.h"
#include "render/hit.h"
#include "render/scene-painter.h"
#include "support/support.h"

#define SIDE 200

/* The colour at @probe when @document is drawn through @camera on white. */
static GwColour
mark_and_probe (const GwDocument *document, GwMarks marks, GwCamera camera, GwPoint probe)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create (surface);
  GwScene scene = { .document = document,
                    .marks = marks,
                    .palette = gw_palette_get (GW_THEME_LIGHT),
                    .camera = camera,
                    .view = { 0, 0, SIDE, SIDE },
                    .pixel_ratio = 1 };

  gw_set_colour (cr, 0xffffff);
  cairo_paint (cr);
  gw_scene_draw (&scene, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);

  GwColour colour =
    ((guint32 *) cairo_image_surface_get_data (surface))[(int) probe.y * SIDE + (int) probe.x] &
    0xffffff;
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return colour;
}

static GwColour
draw_and_probe (const GwDocument *document, GwCamera camera, GwPoint probe)
{
  return mark_and_probe (document, (GwMarks){ 0 }, camera, probe);
}

static GwMark
mark_as_cut (const GwMarks *marks, guint32 wire)
{
  return (GwMark){ GW_ROLE_CUT };
}

static void
test_the_sizes_of_a_cut_hide_no_tower (void)
{
  g_autoptr (GwNetwork) network = gw_test_network ("1-2 3");
  GwMarks marks = { .wire = mark_as_cut, .sides = { "1", "1" } };
  GwCamera camera = { .scale = 0.125 };

  for (int degrees = 0; degrees < 360; degrees += 30) {
    GwPoint third = gw_point_add ((GwPoint){ 100, 100 }, gw_point_polar (32, degrees * G_PI / 180));
    const GwPoint positions[] = { { 240, 800 }, { 1360, 800 }, gw_point_scale (third, 8) };
    g_autoptr (GwDocument) document =
      gw_document_new_network (gw_network_with_positions (network, positions), GW_ENDS_NONE);

    g_assert_cmphex (mark_and_probe (document, marks, camera, third), ==,
                     gw_palette_get (GW_THEME_LIGHT)->plain);
  }
}

static void
test_walls_lie_where_hits_say (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwDocument) document =
    gw_document_new_maze (gw_test_random_maze (rand, 60, 60, 0.5), GW_ENDS_BOTH);
  const GwPalette *palette = gw_palette_get (GW_THEME_LIGHT);

  for (guint round = 0; round < 40; round++) {
    GwThing cell = { GW_THING_CELL, gw_test_pick (rand, 3600) };
    GwCamera camera = { g_rand_double_range (rand, 0.1, 8), { 0, 0 } };
    GwPoint middle = { SIDE / 2.0, SIDE / 2.0 };

    camera.origin =
      gw_point_subtract (middle, gw_camera_to_view (&camera, gw_thing_get_centre (document, cell)));
    g_assert_cmpuint (gw_hit_test (document, NULL, &camera, middle).index, ==, cell.index);
    if (!gw_maze_is_end (document->maze, cell.index))
      g_assert_cmphex (draw_and_probe (document, camera, middle), ==,
                       gw_grid_is_wall (&document->maze->grid, cell.index) ? palette->wall
                                                                           : palette->floor);
  }
}

static GwDocument *
scatter (GRand *rand, guint32 n_towers, guint32 n_wires, double side)
{
  g_autoptr (GwNetwork) network = gw_test_random_network (rand, n_towers, n_wires);
  g_autofree GwPoint *positions = g_new (GwPoint, n_towers);

  for (guint32 tower = 0; tower < n_towers; tower++)
    positions[tower] =
      (GwPoint){ round (side * g_rand_double (rand)), round (side * g_rand_double (rand)) };
  return gw_document_new_network (gw_network_with_positions (network, positions), GW_ENDS_NONE);
}

static void
test_the_index_hits_what_looking_everywhere_does (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint32 n = 1; n < 6000; n = 2 * n + n % 3) {
    g_autoptr (GwDocument) document = scatter (rand, n, n / 4, 150 * sqrt (n));
    g_autoptr (GwSpatialIndex) spatial_index = gw_spatial_index_new (document->network);

    g_assert_true (gw_spatial_index_covers (spatial_index, document->network));
    for (guint round = 0; round < 200; round++) {
      GwCamera camera = { g_rand_double_range (rand, 0.01, 2), { 0, 0 } };
      GwPoint at = gw_point_scale ((GwPoint){ g_rand_double (rand), g_rand_double (rand) },
                                   150 * sqrt (n) * camera.scale);
      GwThing quick = gw_hit_test (document, spatial_index, &camera, at),
              slow = gw_hit_test (document, NULL, &camera, at);

      g_assert_cmpmem (&quick, sizeof quick, &slow, sizeof slow);
    }
  }
}

static void
test_no_tower_of_a_dense_network_is_lost (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwDocument) document = scatter (rand, 30000, 0, 1e7);

  for (guint round = 0; round < 24; round++) {
    GwCamera camera = { 2e-5 * pow (1.42, round), { 0, 0 } };
    GwPoint middle = { SIDE / 2.0 + 0.5, SIDE / 2.0 + 0.5 };

    camera.origin = gw_point_subtract (
      middle,
      gw_camera_to_view (&camera, document->network->positions[gw_test_pick (rand, 30000)]));
    g_assert_cmphex (draw_and_probe (document, camera, middle), ==,
                     gw_palette_get (GW_THEME_LIGHT)->plain);
  }
}

static void
test_stripes_average_when_far_out (void)
{
  GwMaze *maze = gw_maze_new (800, 800);

  for (guint32 cell = 0; cell < 800 * 800; cell += 2)
    gw_maze_set_wall (maze, cell, TRUE);

  g_autoptr (GwDocument) document = gw_document_new_maze (maze, GW_ENDS_BOTH);
  guint green =
    draw_and_probe (document, (GwCamera){ 0.25 / GW_CELL_SIZE }, (GwPoint){ 100, 100 }) >> 8 & 0xff;
  g_assert_cmpuint (green, >, 100);
  g_assert_cmpuint (green, <, 170);
}

static void
test_wire_with_distant_ends (void)
{
  g_autoptr (GwNetwork) pair = gw_test_network ("1-2");
  const GwPoint positions[] = { { -3e7, 100 }, { 5e7, 100 } };
  g_autoptr (GwDocument) document =
    gw_document_new_network (gw_network_with_positions (pair, positions), GW_ENDS_NONE);
  GwCamera camera = { .scale = 1 };

  g_assert_cmphex (draw_and_probe (document, camera, (GwPoint){ 50, 100 }), ==,
                   gw_palette_get (GW_THEME_LIGHT)->plain);
  g_assert_cmpint (gw_hit_test (document, NULL, &camera, (GwPoint){ 50, 103 }).kind, ==,
                   GW_THING_WIRE);
  g_assert_cmpint (gw_hit_test (document, NULL, &camera, (GwPoint){ 50, 130 }).kind, ==,
                   GW_THING_NONE);
}

/* Two towers on a level line. */
static GwDocument *
draw_arrows (const char *wires)
{
  g_autoptr (GwNetwork) pair = gw_test_network (wires);
  g_autoptr (GwNetwork) arrows = gw_network_with_arrows (pair, TRUE);
  const GwPoint positions[] = { { 10, 100 }, { 190, 100 } };

  return gw_document_new_network (gw_network_with_positions (arrows, positions), GW_ENDS_NONE);
}

static void
test_an_arrowhead_is_at_the_far_end (void)
{
  g_autoptr (GwDocument) there = draw_arrows ("1-2");
  g_autoptr (GwDocument) back =
    gw_document_with_network (there, gw_network_turn (there->network, (guint8[]){ TRUE }));
  GwCamera camera = { .scale = 1 };
  GwPoint left_wing = { 49, 103 }, right_wing = { 150, 103 };
  GwColour plain = gw_palette_get (GW_THEME_LIGHT)->plain;

  g_assert_cmphex (draw_and_probe (there, camera, right_wing), ==, plain);
  g_assert_cmphex (draw_and_probe (there, camera, left_wing), ==, 0xffffff);
  g_assert_cmphex (draw_and_probe (back, camera, left_wing), ==, plain);
  g_assert_cmphex (draw_and_probe (back, camera, right_wing), ==, 0xffffff);
}

static void
test_parallel_arrows_are_hit_where_drawn (void)
{
  g_autoptr (GwDocument) document = draw_arrows ("1-2 2-1 1-2");
  GwCamera camera = { .scale = 1 };
  guint seen = 0;

  for (int y = 60; y < 140; y++) {
    GwPoint at = { 100, y };

    if (draw_and_probe (document, camera, at) == gw_palette_get (GW_THEME_LIGHT)->plain) {
      GwThing thing = gw_hit_test (document, NULL, &camera, at);

      g_assert_cmpint (thing.kind, ==, GW_THING_WIRE);
      seen |= 1U << thing.index;
    }
  }
  g_assert_cmpuint (seen, ==, 7);
  for (GwThing wire = { GW_THING_WIRE }; wire.index < 3; wire.index++)
    g_assert_cmpuint (
      gw_hit_test (document, NULL, &camera, gw_thing_locate (document, wire, 1)).index, ==,
      wire.index);
}

static void
test_fire_and_the_gap_between_layers (void)
{
  g_autoptr (GwMaze) flat = gw_maze_new (3, 2);
  GwMaze *maze = gw_maze_resize (flat, 3, 2, 2);
  const GwPalette *palette = gw_palette_get (GW_THEME_LIGHT);
  GwCamera camera = { 1, { 30, 50 } };

  gw_maze_set_paint (maze, 4, (GwPaint){ FALSE, { GW_KIND_FIRE, 1 } });

  g_autoptr (GwDocument) document = gw_document_new_maze (maze, GW_ENDS_BOTH);
  g_assert_cmphex (draw_and_probe (document, camera, (GwPoint){ 50, 114 }), ==, palette->fire);
  g_assert_cmphex (draw_and_probe (document, camera, (GwPoint){ 74, 110 }), ==, palette->floor);
  g_assert_cmphex (draw_and_probe (document, camera, (GwPoint){ 114, 110 }), ==, palette->paper);
}

/* Two words are wider than the line, and a word and a syllable are not. */
static void
test_korean_breaks_at_spaces (void)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (NULL);
  const GwFont font = { 20 };
  double word = gw_lettering_set (lettering, "송전탑의", font, 0).x;

  g_assert_cmpfloat (gw_lettering_set (lettering, "송전탑의 송전탑의", font, 1.7 * word).x, <,
                     1.2 * word);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene/walls-lie-where-hits-say", test_walls_lie_where_hits_say);
  g_test_add_func ("/scene/stripes-average-when-far-out", test_stripes_average_when_far_out);
  g_test_add_func ("/scene/wire-with-distant-ends", test_wire_with_distant_ends);
  g_test_add_func ("/scene/sizes-hide-no-tower", test_the_sizes_of_a_cut_hide_no_tower);
  g_test_add_func ("/scene/spatial-index", test_the_index_hits_what_looking_everywhere_does);
  g_test_add_func ("/scene/dense-network", test_no_tower_of_a_dense_network_is_lost);
  g_test_add_func ("/scene/korean-breaks-at-spaces", test_korean_breaks_at_spaces);
  g_test_add_func ("/scene/arrowhead", test_an_arrowhead_is_at_the_far_end);
  g_test_add_func ("/scene/parallel-arrows", test_parallel_arrows_are_hit_where_drawn);
  g_test_add_func ("/scene/fire-and-layers", test_fire_and_the_gap_between_layers);
  return g_test_run ();
}
