/* No name is covered: we hold every text against the finished picture and the other texts. */
#include "../controller/session/fixtures.h"
#include "formats/input.h"
#include "layout/layout.h"
#include "model/builder.h"
#include "model/generate.h"
#include "picture.h"
#include "render/drawing/shapes.h"
#include "render/network/tower-metrics.h"
#include "render/scene-painter.h"

/* The size at which the whole name or label of @tower stands at it, within the picture; or 0. */
static double
measure_name (const Picture *self, const GwNetwork *network, guint32 tower)
{
  GwPoint at = gw_camera_to_view (&self->camera, network->positions[tower]);
  GwBox whole = { 0, 0, cairo_image_surface_get_width (self->surface), G_MAXINT };
  double size = 0;

  for (guint i = 0; i < self->texts->len; i++) {
    const Text *text = &g_array_index (self->texts, Text, i);
    GwBox box = get_box (text);

    if (*text->text != '\0' &&
        (g_str_equal (text->text, gw_network_get_name (network, tower)) ||
         g_str_equal (text->text, gw_network_get_label (network, tower))) &&
        gw_box_contains (gw_box_grow (box, 1.5 * gw_tower_radius (self->camera.scale) + 20), at) &&
        box.left >= whole.left && box.right <= whole.right && box.top >= whole.top)
      size = MAX (size, text->size);
  }
  return size;
}

/* What a picture must show at the least: this share of its names, at this size. */
typedef struct {
  double share, size;
} Demand;

static void
check (const Picture *self, const GwNetwork *network, const GwMarks *marks, Demand demand)
{
  guint32 n_named = 0;

  g_assert_cmpstr (find_covered (self), ==, NULL);
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    n_named += measure_name (self, network, tower) >= demand.size;
  g_assert_cmpfloat (n_named, >=, demand.share * network->graph.n_towers);
  if (*marks->sides[0] != '\0' && marks->cut_wire != GW_NONE) {
    g_assert_cmpfloat (measure_name (self, network, network->graph.wires[marks->cut_wire].a), >, 0);
    g_assert_cmpfloat (measure_name (self, network, network->graph.wires[marks->cut_wire].b), >, 0);
  }
}

/* As the canvas does. */
static Picture *
draw_window (GwSession *session, const GwMarks *marks)
{
  Picture *picture = picture_new (session->view_size, session->camera);
  GwScene scene = { .document = gw_session_get_document (session),
                    .marks = *marks,
                    .palette = gw_palette_get (GW_THEME_LIGHT),
                    .camera = session->camera,
                    .view = gw_session_get_picture_box (session),
                    .pixel_ratio = 1,
                    .legend = gw_session_locate_legend (session, marks) };

  gw_scene_draw (&scene, picture->cr);
  gw_session_draw_legend (session, scene, picture->cr);
  return picture;
}

typedef struct {
  Demand export, window;
  GwPoint canvas;
} Demands;

/* The answer with its loads, an early step and a late one; exported and in a fitted window. */
static void
check_puzzle (const GwDocument *placed, const char *puzzle, Demands demands)
{
  g_autoptr (GwDocument) document = gw_test_ask (gw_document_ref (placed), puzzle, NULL);
  GwSession *session = gw_session_new (document, GW_SESSION_BLANK, "Title");
  GwReplay *replay = session->replay;

  AWAIT (replay->n_steps > 0);
  gw_session_resize_view (session, demands.canvas, 1);
  for (guint i = 0; i < 3; i++) {
    gw_replay_seek (replay,
                    (guint32[]){ replay->n_steps, replay->n_steps / 3, replay->n_steps - 1 }[i]);
    g_test_message ("%s, %u towers, step %u", puzzle, document->network->graph.n_towers,
                    replay->step);

    GwMarks marks = gw_replay_mark (replay);
    gw_marks_show_loads (&marks, document->network);

    g_autoptr (Picture) exported = draw_export (document, &marks);
    check (exported, document->network, &marks, demands.export);

    g_autoptr (Picture) shown = draw_window (session, &marks);
    check (shown, document->network, &marks, demands.window);
  }
  release (session);
}

static void
test_examples (void)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "..", "data", "examples", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *const puzzles[] = { "cut", "bfs", "dfs", "supply", "distances", "regions" };
  guint n_networks = 0;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL), *text = read_file (path);
    g_autoptr (GwInput) input = gw_input_take (g_bytes_new (text, strlen (text)), &(GwRequest){ 0 },
                                               &(GwProgress){ 0 }, NULL);
    g_autoptr (GwDocument) document =
      gw_layout_document (gw_input_get_case (input, 0)->document, NULL);

    /* A maze's names are its rulers. */
    if (document->network == NULL) {
      g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
      GwMarks marks = gw_solution_mark (solution, GW_FOCUS_NONE);
      g_autoptr (Picture) picture = draw_export (document, &marks);

      g_assert_cmpstr (find_covered (picture), ==, NULL);
      continue;
    }
    n_networks++;
    for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
      check_puzzle (document, puzzles[i], (Demands){ { 1, 12 }, { 1, 10 }, SMALL_CANVAS });
  }
  g_assert_cmpuint (n_networks, >=, 4);
}

/* Laid out. With @names, which come round with a number, it has loads, lengths and a source too. */
static GwDocument *
generate (const GwGenerator *generator, guint32 n_towers, const char *const *names)
{
  g_autoptr (GwDocument) made =
    gw_generate (&(GwRecipe){ generator, n_towers, .seed = n_towers }, NULL, NULL);
  const GwGraph *graph = &made->network->graph;
  g_autoptr (GwBuilder) builder = gw_builder_new ();

  if (names == NULL)
    return gw_layout_document (made, NULL);
  for (guint32 tower = 0; tower < n_towers; tower++) {
    g_autofree char *name =
      g_strdup_printf ("%s%u", names[tower % g_strv_length ((char **) names)], tower);

    gw_builder_set_weight (builder, gw_builder_add_tower (builder, name, -1), 12.5 * tower);
  }
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    gw_builder_add_wire (builder, graph->wires[wire].a, graph->wires[wire].b, FALSE);
    gw_builder_set_length (builder, wire, 1 + 37 * wire % 120);
  }
  gw_builder_set_start (builder, 0);

  g_autoptr (GwDocument) named = gw_document_with_network (made, gw_builder_finish (builder, NULL));
  return gw_layout_document (named, NULL);
}

static void
test_numbered (void)
{
  for (const GwGenerator *generator = gw_generators; generator->kind != NULL; generator++) {
    if (generator->board != GW_BOARD_NETWORK)
      continue;

    g_autoptr (GwDocument) small = generate (generator, 20, NULL),
                           large = generate (generator, 100, NULL);
    g_test_message ("%s", generator->shape);
    check_puzzle (small, "cut", (Demands){ { 1, 12 }, { 1, 10 }, SMALL_CANVAS });
    /* These two sprawl so that a window shows them as dots, with names wherever there is room. */
    gboolean sprawls =
      g_strv_contains ((const char *[]){ "star", "caterpillar", NULL }, generator->shape);
    Demands demands = { { 1, 12 }, { sprawls ? 0.6 : 0.97, 7.5 }, CANVAS };
    check_puzzle (large, "cut", demands);
    check_puzzle (large, "bfs", demands);
  }
}

static void
test_long_and_korean (void)
{
  static const char *const names[] = { "서울",           "Riverside substation ",
                                       "제주특별자치도", "W",
                                       "bus_north_",     NULL };

  for (const GwGenerator *generator = gw_generators; generator->kind != NULL; generator++) {
    if (generator->board != GW_BOARD_NETWORK)
      continue;

    g_autoptr (GwDocument) document = generate (generator, 15, names);
    g_autoptr (GwDocument) plain = gw_document_with_nodes (document, GW_NODES_PLAIN);
    g_test_message ("%s", generator->shape);
    check_puzzle (document, "cut", (Demands){ { 1, 10 }, { 0.9, 9 }, CANVAS });
    check_puzzle (plain, "distances", (Demands){ { 1, 10 }, { 0.9, 9 }, CANVAS });
  }
}

/* Not every name has room here, but those at the cut do. */
static void
test_crowded (void)
{
  static const char *const names[] = { "변전소", "B", NULL };
  g_autoptr (GwDocument) hundreds = generate (gw_generators, 300, names),
                         thousands = generate (gw_generators, 3000, NULL);

  check_puzzle (hundreds, "cut", (Demands){ { 0.5, 8 }, { 0, 8 }, CANVAS });
  check_puzzle (thousands, "cut", (Demands){ { 0, 8 }, { 0, 8 }, CANVAS });
}

static void
test_bfs_writes_each_distance (void)
{
  g_autoptr (GwDocument) asked = gw_test_ask (
    gw_document_new_network (gw_test_network ("A-B A-C B-D C-D E"), GW_ENDS_START), "bfs", NULL);
  g_autoptr (GwDocument) document = gw_layout_document (asked, NULL);
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
  GwMarks marks = gw_solution_mark (solution, GW_FOCUS_NONE);
  g_autoptr (Picture) picture = draw_export (document, &marks);

  g_assert_cmpuint (count_texts (picture, "d=0"), ==, 1);
  g_assert_cmpuint (count_texts (picture, "d=1"), ==, 2);
  g_assert_cmpuint (count_texts (picture, "d=2"), ==, 1);
  g_assert_cmpuint (count_texts (picture, "#4"), ==, 1);
}

static gboolean
has_colour (const Picture *self, GwColour colour)
{
  g_autoptr (GBytes) bytes =
    copy_pixels (self->surface, (cairo_rectangle_int_t){ 0, 0, G_MAXINT, G_MAXINT });
  gsize size;
  const guint32 *pixels = g_bytes_get_data (bytes, &size);

  for (gsize i = 0; i < size / sizeof *pixels; i++)
    if ((pixels[i] & 0xffffff) == colour)
      return TRUE;
  return FALSE;
}

/* A row so long that a tower is far less than a pixel, with a short loop and an open switch. */
static void
test_a_dense_supply_points_things_out (void)
{
  const GwPalette *palette = gw_palette_get (GW_THEME_LIGHT);
  g_autoptr (GwBuilder) builder = gw_builder_new ();

  for (guint32 tower = 0; tower < 15000; tower++) {
    gw_builder_set_position (builder, gw_builder_add_numbered_tower (builder, tower + 1),
                             (GwPoint){ 100.0 * tower, 0 });
    if (tower > 0)
      gw_builder_add_wire (builder, tower - 1, tower, tower == 10000);
  }
  gw_builder_add_wire (builder, 5000, 5003, FALSE);

  g_autoptr (GwDocument) document = gw_test_ask (
    gw_document_new_network (gw_builder_finish (builder, NULL), GW_ENDS_START), "supply", NULL);
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
  GwMarks marks = gw_solution_mark (solution, GW_FOCUS_NONE);
  marks.n_keys = 0;

  g_autoptr (Picture) picture = draw_export (document, &marks);
  const GwColour colours[] = { palette->lit, palette->dead, palette->restoring, palette->cut,
                               palette->ink };
  for (guint i = 0; i < G_N_ELEMENTS (colours); i++)
    g_assert_true (has_colour (picture, colours[i]));
  g_assert_cmpuint (count_texts (picture, "1"), ==, 1);
}

static void
test_a_covered_name_is_found (void)
{
  g_autoptr (GwDocument) document = generate (gw_generators, 5, NULL);
  g_autoptr (Picture) picture = draw_export (document, &(GwMarks){ 0 });
  const Text *third = &g_array_index (picture->texts, Text, 2);

  g_assert_null (find_covered (picture));
  gw_trace_circle (picture->cr, (GwPoint){ third->ink.x, third->ink.y }, 4);
  gw_fill (picture->cr, 0xff0000);
  g_assert_cmpstr (find_covered (picture), ==, "3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/names/a-covered-one-is-found", test_a_covered_name_is_found);
  g_test_add_func ("/names/examples", test_examples);
  g_test_add_func ("/names/numbered", test_numbered);
  g_test_add_func ("/names/long-and-korean", test_long_and_korean);
  g_test_add_func ("/names/crowded", test_crowded);
  g_test_add_func ("/names/bfs-writes-each-distance", test_bfs_writes_each_distance);
  g_test_add_func ("/names/dense-supply", test_a_dense_supply_points_things_out);
  return run_in_new_home ();
}
