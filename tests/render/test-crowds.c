/* What keeps a crowded picture quick must not change what it shows. */
#include "export/pages.h"
#include "layout/layout.h"
#include "model/builder.h"
#include "model/generate.h"
#include "puzzles/puzzle.h"
#include "render/scene-painter.h"
#include "support/support.h"

#define SIDE 256
#define VIEW ((GwBox){ 0, 0, SIDE, SIDE })
#define MIDDLE ((GwPoint){ SIDE / 2.0, SIDE / 2.0 })
#define PAPER 0xffffff

static GwScene
make_scene (const GwDocument *document, GwMarks marks, GwCamera camera)
{
  return (GwScene){ document, marks, gw_palette_get (GW_THEME_LIGHT), camera, VIEW, 1 };
}

static cairo_surface_t *
draw_on (const GwScene *scene, cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);

  gw_set_colour (cr, PAPER);
  cairo_paint (cr);
  gw_scene_draw (scene, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static cairo_surface_t *
draw (const GwScene *scene)
{
  return draw_on (scene, cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE));
}

static GwColour
probe (cairo_surface_t *image, GwPoint at)
{
  return ((guint32 *) cairo_image_surface_get_data (image))[(int) at.y * SIDE + (int) at.x] & PAPER;
}

static void
assert_same_picture (const GwScene *a, const GwScene *b)
{
  g_autoptr (cairo_surface_t) first = draw (a), second = draw (b);

  g_assert_cmpmem (cairo_image_surface_get_data (first), sizeof (guint32) * SIDE * SIDE,
                   cairo_image_surface_get_data (second), sizeof (guint32) * SIDE * SIDE);
}

static GwDocument *
generate (const char *shape, guint32 size, guint32 seed)
{
  const GwGenerator *generator = gw_generators;

  while (!g_str_equal (generator->shape, shape))
    generator++;

  g_autoptr (GwDocument) made =
    gw_generate (&(GwRecipe){ generator, size, size, size, seed }, NULL, NULL);
  if (made->network == NULL)
    return g_steal_pointer (&made);
  return gw_document_with_network (made, gw_layout_arrange (made->network, GW_LAYOUT_RADIAL, NULL));
}

static gboolean
has_ink_near (cairo_surface_t *image, GwPoint at)
{
  for (int y = -2; y <= 2; y++)
    for (int x = -2; x <= 2; x++)
      if (probe (image, gw_point_add (at, (GwPoint){ x, y })) != PAPER)
        return TRUE;
  return FALSE;
}

/* Every tower has its pixel, and every wire has ink along it. Returns how many pixels have any. */
static guint
check_dense_picture (const GwScene *scene)
{
  const GwNetwork *network = scene->document->network;
  g_autoptr (cairo_surface_t) image = draw (scene);
  GwBox inner = gw_box_grow (VIEW, -3);
  guint n_inked = 0, n_tried = 0, n_bare = 0;

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    GwPoint at = gw_camera_to_view (&scene->camera, network->positions[tower]);

    if (gw_box_contains ((GwBox){ 0, 0, SIDE - 0.01, SIDE - 0.01 }, at))
      g_assert_cmphex (probe (image, at), ==, scene->palette->plain);
  }
  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    GwWire ends = network->graph.wires[wire];
    GwPoint at = gw_camera_to_view (
      &scene->camera,
      gw_point_between (network->positions[ends.a], network->positions[ends.b], wire % 9 / 8.0));

    n_tried += gw_box_contains (inner, at);
    n_bare += gw_box_contains (inner, at) && !has_ink_near (image, at);
  }
  g_assert_cmpuint (n_bare, <=, n_tried / 200);
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      n_inked += probe (image, (GwPoint){ x, y }) != PAPER;
  return n_inked;
}

static void
test_a_dense_network_is_whole_with_or_without_its_index (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwDocument) document = generate ("loops", 12000, 1);
  g_autoptr (GwSpatialIndex) spatial_index = gw_spatial_index_new (document->network);

  for (guint round = 0; round < 12; round++) {
    GwCamera camera = { 0.001 * pow (1.45, round) };
    GwPoint tower = document->network->positions[gw_test_pick (rand, 12000)];

    camera.origin = gw_point_subtract (MIDDLE, gw_point_scale (tower, camera.scale));

    GwScene scene = make_scene (document, (GwMarks){ .cut_wire = GW_NONE }, camera);
    double n_inked = check_dense_picture (&scene);
    scene.spatial_index = spatial_index;
    g_assert_cmpfloat_with_epsilon (check_dense_picture (&scene), n_inked, 0.08 * n_inked);
  }
}

/* Returns whether @marks had one. */
static gboolean
check_short_cuts (const GwDocument *document, GwMarks marks, GRand *rand)
{
  GwScene quick = make_scene (document, marks, gw_scene_fit (document, VIEW, 1));

  gw_camera_zoom (&quick.camera, quick.camera.scale * g_rand_double_range (rand, 0.5, 3), MIDDLE);

  GwScene plain = quick;
  plain.marks.roles = NULL;
  plain.marks.flood = NULL;
  assert_same_picture (&quick, &plain);
  return marks.roles != NULL || marks.flood != NULL;
}

static void
test_short_cuts_agree_with_the_marks (void)
{
  static const struct {
    const char *shape;
    guint32 size;
  } boards[] = { { "random", 11000 }, { "loops", 11000 }, { "scattered", 301 }, { "rooms", 101 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++) {
    g_autoptr (GwDocument) document = generate (boards[i].shape, boards[i].size, i);
    g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
    g_autoptr (GwTrace) trace = gw_solution_trace (solution, NULL);

    g_assert_true (check_short_cuts (document, gw_solution_mark (solution, GW_FOCUS_NONE), rand));
    for (guint eighths = 1; eighths < 8; eighths += 2)
      check_short_cuts (document, gw_trace_mark (trace, trace->n_steps * eighths / 8), rand);
  }
}

static void
test_a_long_way_shows_in_every_pixel_that_it_passes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwDocument) document =
    gw_document_new_maze (gw_test_random_maze (rand, 800, 800, 1), GW_ENDS_NONE);
  g_autofree guint32 *cells = g_new (guint32, 800 * 50);
  GwMarks marks = { .path = { cells, 800 * 50 } };

  /* To and fro over 50 rows, of which the view has the middle. */
  for (guint32 i = 0; i < marks.path.n; i++)
    cells[i] = (400 + i / 800) * 800 + (i / 800 % 2 == 0 ? i % 800 : 799 - i % 800);

  GwScene scene = make_scene (document, marks, (GwCamera){ 0.6 / GW_CELL_SIZE, { -100, -100 } });
  g_autoptr (cairo_surface_t) image = draw (&scene);
  for (int x = 60; x < SIDE - 1; x++)
    for (int y = 130; y < 180; y++)
      if (y != 139 && y != 170)
        g_assert_cmphex (probe (image, (GwPoint){ x, y }), ==,
                         y >= 140 && y < 170 ? scene.palette->path : scene.palette->wall);
}

/* A chain of towers, @gap apart on a line; the first has @label. */
static GwDocument *
line_up (guint32 n, double gap, const char *label)
{
  g_autoptr (GwBuilder) builder = gw_builder_new ();

  for (guint32 tower = 0; tower < n; tower++) {
    gw_builder_add_numbered_tower (builder, tower + 1);
    gw_builder_set_position (builder, tower, (GwPoint){ gap * tower, 0 });
    if (tower > 0)
      gw_builder_add_wire (builder, tower - 1, tower, FALSE);
  }
  gw_builder_set_label (builder, 0, label);
  return gw_document_new_network (gw_builder_finish (builder, NULL), GW_ENDS_NONE);
}

static GwMark
mark_last (const GwMarks *marks, guint32 tower)
{
  return (GwMark){ tower == marks->current ? GW_ROLE_WATER : GW_ROLE_DEAD };
}

static void
test_a_pile_shows_its_first_names_and_its_top (void)
{
  g_autoptr (GwDocument) few = line_up (9, 0, ""), many = line_up (3000, 0, "");
  GwCamera camera = { 1, MIDDLE };
  GwScene scene = make_scene (many, (GwMarks){ mark_last, .current = 2999 }, camera);
  g_autoptr (cairo_surface_t) image = draw (&scene);

  g_assert_cmphex (probe (image, gw_point_add (MIDDLE, (GwPoint){ -19, 0 })), ==,
                   scene.palette->water);

  /* The last tower's own name would differ, were there room for it. */
  GwScene twin = make_scene (few, (GwMarks){ mark_last, .current = 8 }, camera);
  scene.view = twin.view = gw_box_around (MIDDLE, 60, 60);
  assert_same_picture (&scene, &twin);
}

static void
test_a_long_label_is_cut_short (void)
{
  g_autofree char *tail = g_strnfill (100000, '\n'),
                  *label = g_strconcat ("a\nb\nc\nd", tail, "e", NULL);
  g_autoptr (GwDocument) long_one = line_up (1, 0, label),
                         short_one = line_up (1, 0, "a\nb\nc\nd…");
  GwScene a = make_scene (long_one, (GwMarks){ 0 }, gw_scene_fit (long_one, VIEW, 1)),
          b = make_scene (short_one, (GwMarks){ 0 }, gw_scene_fit (short_one, VIEW, 1));

  assert_same_picture (&a, &b);
}

/* A recording takes no stamps, so it shows what the shapes themselves draw. */
static void
test_stamps_are_what_their_shapes_draw (void)
{
  g_autoptr (GwDocument) document = generate ("star", 6, 1);
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
  g_autoptr (GwTrace) trace = gw_solution_trace (solution, NULL);

  for (guint32 step = 1; step <= trace->n_steps; step++) {
    GwScene scene =
      make_scene (document, gw_trace_mark (trace, step), gw_scene_fit (document, VIEW, 1));
    g_autoptr (cairo_surface_t) stamped = draw (&scene),
                                recording =
                                  cairo_recording_surface_create (CAIRO_CONTENT_COLOR, NULL),
                                plain = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
    cairo_t *cr = cairo_create (plain);
    guint n_different = 0;

    draw_on (&scene, recording);
    cairo_set_source_surface (cr, recording, 0, 0);
    cairo_paint (cr);
    cairo_destroy (cr);
    for (gsize i = 0; i < sizeof (guint32) * SIDE * SIDE; i++)
      n_different += i % 4 == 1 && abs (cairo_image_surface_get_data (stamped)[i] -
                                        cairo_image_surface_get_data (plain)[i]) > 32;
    g_assert_cmpuint (n_different, ==, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crowds/dense", test_a_dense_network_is_whole_with_or_without_its_index);
  g_test_add_func ("/crowds/short-cuts", test_short_cuts_agree_with_the_marks);
  g_test_add_func ("/crowds/long-way", test_a_long_way_shows_in_every_pixel_that_it_passes);
  g_test_add_func ("/crowds/pile", test_a_pile_shows_its_first_names_and_its_top);
  g_test_add_func ("/crowds/long-label", test_a_long_label_is_cut_short);
  g_test_add_func ("/crowds/stamps", test_stamps_are_what_their_shapes_draw);
  return g_test_run ();
}
