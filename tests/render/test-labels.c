/* What is written at a tower is whole, and plainly its own. */
#include <pango/pangocairo.h>

#include "../controller/session/fixtures.h"
#include "formats/input.h"
#include "layout/layout.h"
#include "model/generate.h"
#include "picture.h"
#include "render/network/tower-metrics.h"
#include "render/network/wire-curve.h"
#include "render/scene-painter.h"

static GwDocument *
read_document (const char *text, const char *puzzle)
{
  g_autoptr (GwInput) input =
    gw_input_take (g_bytes_new (text, strlen (text)), &(GwRequest){ 0 }, &(GwProgress){ 0 }, NULL);

  return gw_test_ask (gw_layout_document (gw_input_get_case (input, 0)->document, NULL), puzzle,
                      NULL);
}

static guint32
find_nearest (const Picture *self, const GwNetwork *network, const Text *text)
{
  GwPoint at = gw_camera_to_world (&self->camera, gw_box_centre (get_box (text)));
  guint32 best = 0;

  for (guint32 tower = 1; tower < network->graph.n_towers; tower++)
    if (gw_point_distance (at, network->positions[tower]) <
        gw_point_distance (at, network->positions[best]))
      best = tower;
  return best;
}

static Picture *
draw_scene (GwScene scene)
{
  Picture *picture = picture_new (CANVAS, scene.camera);

  scene.palette = gw_palette_get (GW_THEME_LIGHT);
  scene.view = (GwBox){ 0, 0, CANVAS.x, CANVAS.y };
  scene.pixel_ratio = 1;
  gw_scene_draw (&scene, picture->cr);
  return picture;
}

/* Each of the picture's numbers is nearest to the tower that has it, and where @places has it from
 * an earlier step. Returns how many there are. */
static guint
check_numbers (const Picture *self, const GwNetwork *network, const GwMarks *marks,
               GwPoint (*places)[2])
{
  guint n = 0;

  for (guint i = 0; i < self->texts->len; i++) {
    const Text *text = &g_array_index (self->texts, Text, i);
    gboolean is_distance = g_str_has_prefix (text->text, "d=");
    guint32 tower = find_nearest (self, network, text);
    GwMark mark = gw_marks_get_tower (marks, tower);
    GwPoint at = gw_box_centre (get_box (text)), *before = &places[tower][is_distance];

    if (!is_distance && *text->text != '#')
      continue;
    g_assert_cmpint (g_ascii_strtoll (text->text + 1 + is_distance, NULL, 10), ==,
                     is_distance ? mark.heat : (gint32) mark.tag);
    g_assert_true (before->x == 0 || gw_point_distance (at, *before) == 0);
    *before = at;
    n++;
  }
  return n;
}

static void
test_numbers_stay_at_their_towers (void)
{
  for (const GwGenerator *generator = gw_generators; generator->kind != NULL; generator++) {
    if (generator->board != GW_BOARD_NETWORK)
      continue;

    g_autoptr (GwDocument) made =
      gw_generate (&(GwRecipe){ generator, 11, .seed = 11 }, NULL, NULL);
    g_autoptr (GwDocument) document = gw_test_ask (gw_layout_document (made, NULL), "bfs", NULL);
    GwSession *session = gw_session_new (document, GW_SESSION_BLANK, "Title");
    GwCamera camera = gw_scene_fit (document, (GwBox){ 20, 20, CANVAS.x - 20, CANVAS.y - 20 }, 1);
    GwPoint places[11][2] = { 0 };
    guint n = 0;

    g_test_message ("%s", generator->shape);
    AWAIT (session->replay->n_steps > 0);
    for (guint32 step = 1; step <= session->replay->n_steps; step++) {
      gw_replay_seek (session->replay, step);

      GwMarks marks = gw_replay_mark (session->replay);
      g_autoptr (Picture) picture = draw_scene ((GwScene){ document, marks, .camera = camera });
      n = check_numbers (picture, document->network, &marks, places);
    }
    g_assert_cmpuint (n, ==, 22);
    release (session);
  }
}

#define FEEDER "from,to,load_mw\n1,2,0.003941\n2,3,0.02\n3,416,0.0125\n2,417,0.5\n417,418,0.001\n"

static void
test_loads_keep_off_the_cursor (void)
{
  g_autoptr (GwDocument) document = read_document (FEEDER, "supply");
  GwScene scene = { document,
                    .camera =
                      gw_scene_fit (document, (GwBox){ 60, 60, CANVAS.x - 60, CANVAS.y - 60 }, 1),
                    .overlay.has_cursor = TRUE };

  gw_marks_show_loads (&scene.marks, document->network);
  for (guint32 tower = 0; tower < document->network->graph.n_towers; tower++) {
    scene.overlay.cursor = document->network->positions[tower];

    g_autoptr (Picture) picture = draw_scene (scene);
    g_assert_cmpstr (find_covered (picture), ==, NULL);
    g_assert_cmpuint (count_texts (picture, "3.941 kW"), ==, 1);
    g_assert_cmpuint (count_texts (picture, "500 kW"), ==, 1);
  }
}

static void
test_a_part_cuts_no_text (void)
{
  g_autoptr (GwDocument) document = read_document (FEEDER, "bfs");
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
  GwScene scene = { document, gw_solution_mark (solution, GW_FOCUS_NONE),
                    .camera = gw_scene_fit (document, (GwBox){ 0, 0, CANVAS.x, CANVAS.y }, 1) };

  gw_marks_show_loads (&scene.marks, document->network);
  for (int side = 120; side < 400; side += 14) {
    scene.part = gw_box_around (document->network->positions[1], side, side);

    g_autoptr (Picture) picture = draw_scene (scene);
    GwBox window = gw_scene_get_window (&scene);
    g_assert_cmpuint (count_texts (picture, "2"), ==, 1);
    for (guint i = 0; i < picture->texts->len; i++) {
      GwBox ink = get_box (&g_array_index (picture->texts, Text, i));

      g_assert_true (gw_box_contains (window, (GwPoint){ ink.left, ink.top }));
      g_assert_true (gw_box_contains (window, (GwPoint){ ink.right, ink.bottom }));
    }
  }
}

static void
test_names_are_of_one_kind (void)
{
  g_autoptr (GwNetwork) network = gw_test_network ("Farm-Substation Farm-12");

  g_assert_true (gw_network_has_long_names (network));
  g_assert_cmpfloat (gw_tower_fit_own_name (network, 0, GW_LOOK_PYLON, 26, FALSE).size, >, 0);
  g_assert_cmpfloat (gw_tower_fit_own_name (network, 0, GW_LOOK_PYLON, 26, TRUE).size, ==, 0);
  g_assert_cmpfloat (gw_tower_fit_own_name (network, 2, GW_LOOK_PYLON, 26, TRUE).size, >, 0);
}

static void
test_a_long_name_begins_in_its_circle (void)
{
  g_autoptr (GwDocument) document =
    read_document ("from,to\n서울,인천국제공항 제2여객터미널\n", "bfs");
  g_autoptr (Picture) picture = draw_export (document, &(GwMarks){ 0 });

  g_assert_cmpuint (count_texts (picture, "인천국제공항 제2여객터미널"), ==, 1);
  g_assert_cmpuint (count_texts (picture, "인천…") + count_texts (picture, "인천국…"), ==, 1);
}

static void
test_the_sizes_follow_the_sentence (void)
{
  static const char *const networks[] = { "A-B B-C B-D A-E", "B-A B-C B-D A-E", "B-A B-C" };
  static const char *const sizes[] = { "23", "32", "12" };

  for (guint i = 0; i < G_N_ELEMENTS (networks); i++) {
    g_autoptr (GwDocument) asked = gw_test_ask (
      gw_document_new_network (gw_test_network (networks[i]), GW_ENDS_NONE), "cut", NULL);
    g_autoptr (GwDocument) document = gw_layout_document (asked, NULL);
    g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
    g_autoptr (Picture) picture = draw_scene (
      (GwScene){ document, gw_solution_mark (solution, GW_FOCUS_NONE),
                 .camera = gw_scene_fit (document, (GwBox){ 0, 0, CANVAS.x, CANVAS.y }, 1) });
    const Text *last = &g_array_index (picture->texts, Text, picture->texts->len - 1);
    g_autofree char *drawn = g_strconcat (last[-1].text, last->text, NULL),
                    *said = g_strdup_printf ("%c and %c", sizes[i][0], sizes[i][1]);

    g_assert_cmpstr (drawn, ==, sizes[i]);
    g_assert_nonnull (strstr (solution->report.sentence, said));
  }
}

static void
test_a_wire_s_name_stays_whole (void)
{
  static const char text[] = "Cut 12–22 or 서울–대전";
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoAttrList) words = gw_keep_words_whole (text);

  pango_layout_set_text (layout, text, -1);
  pango_layout_set_attributes (layout, words);
  pango_layout_set_width (layout, 1);
  g_assert_cmpint (pango_layout_get_line_count (layout), ==, 4);
  g_object_unref (context);
}

static void
test_a_self_loop_keeps_off_other_wires (void)
{
  for (int degrees = 0; degrees < 360; degrees += 30) {
    g_autoptr (GwNetwork) bare = gw_test_network ("A-A A-B");
    GwPoint at[] = { { 0, 0 }, gw_point_polar (120, degrees * G_PI / 180) };
    g_autoptr (GwNetwork) network = gw_network_with_positions (bare, at);
    GwLoopRoom room = { network, 0 };

    gw_loop_room_see (&room, 0);
    gw_loop_room_see (&room, 1);
    g_assert_cmpfloat (gw_segment_distance (at[0], at[1], gw_loop_room_get_offset (&room, 26)), >,
                       GW_SELF_LOOP_SHARE * 26 + 4);
  }
}

static void
test_a_length_keeps_off_the_rings (void)
{
  g_autoptr (GwDocument) document =
    read_document ("{\"gridwalk\": 1, \"puzzle\": \"bfs\","
                   " \"towers\": [{\"name\": \"A\", \"x\": 0, \"y\": 0},"
                   " {\"name\": \"B\", \"x\": 88, \"y\": 0}], \"wires\": [[\"A\", \"B\"]]}",
                   "distances");
  g_autoptr (GwDocument) long_one = gw_document_with_network (
    document, gw_network_with_lengths (document->network, (double[]){ 140 }));
  g_autoptr (GwSolution) solution = gw_solve (long_one, GW_SOLVE_ENTRIES, NULL);
  GwCamera camera = gw_scene_fit (long_one, (GwBox){ 0, 0, CANVAS.x, CANVAS.y }, 1);
  g_autoptr (Picture) picture = draw_scene (
    (GwScene){ long_one, gw_solution_mark (solution, GW_FOCUS_NONE), .camera = camera });
  GwPoint start = gw_camera_to_view (&camera, (GwPoint){ 0 });

  g_assert_cmpuint (count_texts (picture, "140"), ==, 1);
  for (guint i = 0; i < picture->texts->len; i++) {
    const Text *text = &g_array_index (picture->texts, Text, i);
    GwPoint left = { text->ink.x - 3, gw_box_centre (get_box (text)).y };

    if (g_str_equal (text->text, "140"))
      g_assert_cmpfloat (gw_point_distance (left, start), >, 1.12 * gw_tower_radius (1) + 5);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/labels/numbers-stay-at-their-towers", test_numbers_stay_at_their_towers);
  g_test_add_func ("/labels/loads-keep-off-the-cursor", test_loads_keep_off_the_cursor);
  g_test_add_func ("/labels/a-part-cuts-no-text", test_a_part_cuts_no_text);
  g_test_add_func ("/labels/names-are-of-one-kind", test_names_are_of_one_kind);
  g_test_add_func ("/labels/a-long-name-begins-in-its-circle",
                   test_a_long_name_begins_in_its_circle);
  g_test_add_func ("/labels/the-sizes-follow-the-sentence", test_the_sizes_follow_the_sentence);
  g_test_add_func ("/labels/wire-stays-whole", test_a_wire_s_name_stays_whole);
  g_test_add_func ("/labels/self-loop", test_a_self_loop_keeps_off_other_wires);
  g_test_add_func ("/labels/lengths", test_a_length_keeps_off_the_rings);
  return run_in_new_home ();
}
