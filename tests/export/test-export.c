/* Whole exports, read back. */
#include "exercises/answer.h"
#include "exercises/input.h"
#include "export/export.h"
#include "export/figure-series.h"
#include "export/question.h"
#include "formats/input.h"
#include "support/support.h"

#define MAZE "S.#/#../#.E"

static GPtrArray *
export_maze (GwExportOptions options, const char *name, GError **error)
{
  g_autoptr (GwDocument) document = gw_document_new_maze (gw_test_maze (MAZE), GW_ENDS_BOTH);

  options.focus = GW_FOCUS_NONE;
  g_assert_true (gw_picture_format_for_name (name, &options.format, NULL));
  return gw_export (document, &options, name, NULL, error);
}

static GBytes *
get_bytes (const GPtrArray *outputs, guint nth)
{
  return ((GwOutput *) outputs->pdata[nth])->bytes;
}

static char *
dup_text (GBytes *bytes)
{
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static char *
spell_names (const GPtrArray *outputs)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < outputs->len; i++)
    g_string_append_printf (names, "%s ", ((GwOutput *) outputs->pdata[i])->name);
  return g_strchomp (g_string_free (names, FALSE));
}

static cairo_status_t
read_bytes (void *stream, unsigned char *data, unsigned int length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == length ? CAIRO_STATUS_SUCCESS
                                                                          : CAIRO_STATUS_READ_ERROR;
}

typedef struct {
  int width, height;
  guint32 corner;
  guint n_walls; /* pixels in that colour */
} Png;

static Png
export_and_decode (GwExportOptions options)
{
  g_autoptr (GPtrArray) outputs = export_maze (options, "a.png", NULL);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (get_bytes (outputs, 0));
  cairo_surface_t *image = cairo_image_surface_create_from_png_stream (read_bytes, stream);
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);

  Png png = { cairo_image_surface_get_width (image), cairo_image_surface_get_height (image),
              pixels[0] };
  for (int i = 0; i < png.width * png.height; i++)
    png.n_walls += pixels[i] == (0xff000000U | gw_palette_get (options.theme)->wall);
  cairo_surface_destroy (image);
  return png;
}

static void
test_options_shape_the_picture (void)
{
  Png whole = export_and_decode ((GwExportOptions){ .width = 480, .theme = GW_THEME_DARK });
  Png no_legend = export_and_decode ((GwExportOptions){ .width = 480, .no_legend = TRUE });
  Png clear = export_and_decode ((GwExportOptions){ .width = 960, .transparent = TRUE });

  g_assert_cmpint (whole.width, ==, 480);
  g_assert_cmphex (whole.corner & 0xffffff, ==, gw_palette_get (GW_THEME_DARK)->paper);
  /* Three walls, as tiles of 78 pixels with round corners. */
  g_assert_cmpfloat_with_epsilon (whole.n_walls, 3 * 78 * 78, 500);
  g_assert_cmpint (no_legend.height, <, whole.height);
  g_assert_cmpint (clear.height, ==, 2L * whole.height);
  g_assert_cmphex (clear.corner, ==, 0);
}

static gboolean
holds_its_document (GwExportOptions options, const char *name)
{
  g_autoptr (GPtrArray) outputs = export_maze (options, name, NULL);
  g_autoptr (GwInput) input =
    gw_input_read (get_bytes (outputs, 0), &(GwRequest){ .format = "figure" }, NULL, NULL);

  if (input != NULL)
    gw_assert_spelled (gw_test_spell_maze (gw_input_get_case (input, 0)->document->maze), MAZE);
  return input != NULL;
}

static void
test_a_picture_holds_its_document (void)
{
  for (const char *const *name = (const char *[]){ "a.png", "a.svg", NULL }; *name != NULL;
       name++) {
    g_assert_true (holds_its_document ((GwExportOptions){ 0 }, *name));
    g_assert_false (holds_its_document ((GwExportOptions){ .embed = GW_EMBED_NEVER }, *name));
    g_assert_false (holds_its_document ((GwExportOptions){ .no_answer = TRUE }, *name));
    g_assert_true (
      holds_its_document ((GwExportOptions){ .no_answer = TRUE, .embed = GW_EMBED_ALWAYS }, *name));
  }
}

static void
test_a_series_is_numbered_by_step (void)
{
  g_autoptr (GPtrArray) series =
    export_maze ((GwExportOptions){ .first_step = 2, .last_step = 4 }, "a.b.svg", NULL);
  g_autoptr (GPtrArray) single =
    export_maze ((GwExportOptions){ .first_step = 2, .last_step = 2 }, "a.svg", NULL);

  gw_assert_spelled (spell_names (series), "a.b-02.svg a.b-03.svg a.b-04.svg");
  gw_assert_spelled (spell_names (single), "a.svg");
}

static void
test_an_article_links_its_pictures (void)
{
  g_autoptr (GString) caption = g_string_new ("*");

  while (caption->len < 1000)
    g_string_append (caption, " 미로");

  g_autoptr (GPtrArray) outputs = export_maze (
    (GwExportOptions){ .caption = caption->str, .first_step = 1, .last_step = 2 }, "a b.md", NULL);
  g_autofree char *text = dup_text (get_bytes (outputs, 3));
  gw_assert_spelled (spell_names (outputs), "a b-problem.png a b-01.png a b-02.png a b.md");
  g_assert_true (g_str_has_prefix (text, g_string_prepend (caption, "# \\")->str));
  g_assert_nonnull (strstr (text, "Queue: (1,\u00a02)](a%20b-02.png)"));
  g_assert_false (g_bytes_equal (get_bytes (outputs, 1), get_bytes (outputs, 2)));
}

static void
test_refusals (void)
{
  const struct {
    const char *name;
    GwExportOptions options;
    const char *reason;
  } cases[] = {
    { "a.png", { .width = 15 }, "at least 16" },
    { "a.png", { .width = 32001 }, "32,000 a side" },
    { "a.pdf", { .width = 14401 }, "14,400 a side" },
    { "a.gif", { .transparent = TRUE }, "transparent" },
    { "a.png", { .delay = 100 }, "Only an animation" },
    { "a.png", { .page = GW_PAGE_CROPPED, .code = gw_listing_languages }, "needs a page" },
    { "a.png", { .beside = TRUE }, "Only BFS and DFS" },
    { "a.png", { .part_name = "1,1" }, "two corner cells" },
    { "a.png", { .part_name = "1,1:4,2" }, "4,2 is outside" },
    { "a.png", { .part = { { -900, 0, -10, 100 } } }, "Nothing of the drawing" },
    { "a.md", { .no_answer = TRUE }, "without it" },
    { "a.svg", { .first_step = 900, .last_step = 900 }, "no such step" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (export_maze (cases[i].options, cases[i].name, &error));
    g_assert_nonnull (strstr (error->message, cases[i].reason));
  }
}

static void
mark_by_row (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out)
{
  for (guint i = 0; i < n; i++)
    out[i] = (GwMark){ GW_ROLE_GROUP, .tag = columns[i] == 0 ? 60 : 0, .group = first / 60 };
}

typedef struct {
  GwPages pages;
  GwFigure figure;
} OneFigure;

static void
draw_groups (const GwPages *pages, guint page, gboolean scalable, cairo_t *cr)
{
  GwFrame frame = { { .cells = mark_by_row } };

  gw_figure_draw (&((const OneFigure *) pages)->figure, &frame, 1, scalable, cr);
}

static void
test_groups_stay_shapes_in_svg (void)
{
  g_autoptr (GwDocument) maze = gw_document_new_maze (gw_maze_new (40, 60), GW_ENDS_BOTH);
  g_autoptr (GwDocument) document =
    gw_document_with_question (maze, &(GwQuestion){ .ends = GW_ENDS_NONE });
  GwFigure figure = gw_figure_compose (document, GW_THEME_LIGHT, 500, FALSE);
  OneFigure one = { { 1, figure.size, NULL, draw_groups }, figure };
  g_autoptr (GString) svg = gw_pages_to_svg (&one.pages, 0, NULL);
  g_autoptr (GHashTable) fills = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_assert_null (strstr (svg->str, "<image"));
  for (const char *at = svg->str; (at = strstr (at + 1, "rgb(")) != NULL;)
    g_hash_table_add (fills, g_strndup (at, strcspn (at, ")")));
  /* Beside the groups: the paper and ink of the badges, and the rulers. */
  g_assert_cmpuint (g_hash_table_size (fills), ==, 3 * GW_GROUP_COLOURS + 3);
}

static void
test_a_part_has_only_its_cells (void)
{
  /* Of the three walls, the two lower rows have two, and the middle column has none. */
  Png rows = export_and_decode ((GwExportOptions){ .width = 480, .part_name = "3,3:2,1" });
  Png column = export_and_decode ((GwExportOptions){ .width = 480, .part_name = "1,2:3,2" });
  /* What is in view is rounded to whole cells. */
  Png seen =
    export_and_decode ((GwExportOptions){ .width = 480, .part = { { -50, 30, 500, 500 } } });

  g_assert_cmpfloat_with_epsilon (rows.n_walls, 2 * 78 * 78, 500);
  g_assert_cmpuint (column.n_walls, <, 100);
  g_assert_cmpuint (seen.n_walls, ==, rows.n_walls);
  g_assert_cmpint (seen.height, ==, rows.height);
  g_assert_false (holds_its_document ((GwExportOptions){ .part_name = "1,1:2,2" }, "a.png"));
}

static void
check_slide (const GwDocument *document, GwPageShape page, const GwListingLanguage *code)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwFigureSeries) series = gw_figure_series_new (
    document,
    &(GwExportOptions){
      .focus = GW_FOCUS_NONE, .first_step = 1, .last_step = 1, .page = page, .code = code },
    NULL, &error);

  g_assert_no_error (error);

  const GwSlide *slide = &series->slide;
  g_assert_cmpfloat (slide->code.font_size, >=, 13);
  g_assert_cmpfloat (slide->picture_corner.x + slide->zoom * slide->scene.view.right, <,
                     slide->code_corner.x);
  g_assert_cmpfloat (slide->code_corner.y + slide->code.size.y, <, slide->legend.top);
}

static void
test_every_puzzle_has_slides_and_a_question (void)
{
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++) {
    g_autoptr (GwDocument) document =
      gw_exercise_dup_example (gw_puzzle_get_exercise (*puzzle, (*puzzle)->board, FALSE), NULL);
    g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
    g_autofree char *question = gw_pose_question (document);

    g_test_message ("%s: %s", (*puzzle)->name, question);
    g_assert_true (g_str_has_suffix (question, "?") || g_str_has_suffix (question, "."));
    for (guint i = 0; solution->report.listing != NULL && gw_listing_languages[i].name != NULL; i++)
      check_slide (document, GW_PAGE_16_9 + i, &gw_listing_languages[i]);
  }
}

static GwDocument *
take_document (GBytes *bytes, const char *name, const GwExercise *exercise)
{
  g_autoptr (GError) error = NULL;
  GwRequest request = { .name = name,
                        .exercise = exercise != NULL ? exercise->question.exercise : NULL };
  g_autoptr (GwInput) input = gw_take_input (bytes, &request, NULL, &error);

  g_assert_no_error (error);
  return gw_document_ref (gw_input_get_case (input, 0)->document);
}

/* Of each puzzle, the first exercise that asks it. */
static void
test_pictures_hold_their_exercise (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (const GwExercise *const *exercise = gw_exercises_list (); *exercise != NULL; exercise++) {
    if (!g_hash_table_add (seen, (gpointer) gw_question_get_puzzle (&(*exercise)->question)))
      continue;

    g_autoptr (GwDocument) example = gw_exercise_dup_example (*exercise, NULL);
    g_autoptr (GPtrArray) outputs = gw_export (
      example, &(GwExportOptions){ .width = 200, .focus = GW_FOCUS_NONE }, "a.png", NULL, NULL);
    g_autoptr (GwDocument) read =
      take_document (g_bytes_ref (get_bytes (outputs, 0)), "a.png", NULL);
    g_autoptr (GwSolution) before = gw_answer (example, GW_SOLVE_ANSWER, NULL),
                           after = gw_answer (read, GW_SOLVE_ANSWER, NULL);

    g_assert_true (gw_document_get_exercise (read) == *exercise);
    g_assert_cmpstr (after->report.output, ==, before->report.output);
  }
}

static cairo_surface_t *
read_png (const char *data, gsize size)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (data, (gssize) size, NULL);

  return cairo_image_surface_create_from_png_stream (read_bytes, stream);
}

/* One more translucent box over those of @before, which may be NULL. */
static cairo_surface_t *
scribble (GRand *rand, cairo_surface_t *before, cairo_format_t format, int side)
{
  cairo_surface_t *image = cairo_image_surface_create (format, side, side + 7);
  cairo_t *cr = cairo_create (image);

  if (before != NULL) {
    cairo_set_source_surface (cr, before, 0, 0);
    cairo_paint (cr);
  }
  cairo_rectangle (cr, gw_test_pick (rand, side), gw_test_pick (rand, side + 7), 20.5, 0.5);
  gw_set_colour_alpha (cr, g_rand_int (rand), g_rand_double_range (rand, 0.2, 2));
  cairo_fill (cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static void
test_a_png_reads_back_as_it_was_drawn (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwPngWriter) writer = gw_png_writer_new ();
  g_autoptr (cairo_surface_t) image = NULL;

  for (guint round = 0; round < 120; round++) {
    g_autoptr (cairo_surface_t) before = image;
    g_autoptr (GwPngWriter) fresh = gw_png_writer_new ();
    int side = (int[]){ 57, 1, 90, 9 }[round / 30];
    gboolean is_clear = round / 15 % 2 == 0;

    image = scribble (rand, before, is_clear ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, side);

    g_autoptr (GString) png = gw_png_writer_write (writer, image),
                        alone = gw_png_writer_write (fresh, image);
    g_autoptr (cairo_surface_t) read = read_png (png->str, png->len);
    const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image),
                  *read_pixels = (guint32 *) cairo_image_surface_get_data (read);
    g_assert_true (g_string_equal (png, alone));
    g_assert_cmpint (cairo_image_surface_get_height (read), ==, side + 7);
    for (int i = 0; i < side * (side + 7); i++)
      g_assert_cmphex ((pixels[i] ^ read_pixels[i]) & (is_clear ? 0xffffffff : 0xffffff), ==, 0);
  }
}

static void
test_a_long_series_has_each_step_as_it_is_alone (void)
{
  g_autoptr (GwDocument) document = gw_document_new_network (gw_test_chain (14), GW_ENDS_NONE);
  GwExportOptions options = { .width = 120,
                              .no_legend = TRUE,
                              .no_caption = TRUE,
                              .focus = GW_FOCUS_NONE,
                              .first_step = 1,
                              .last_step = GW_NONE };
  g_autoptr (GPtrArray) all = gw_export (document, &options, "a.png", NULL, NULL);

  g_assert_cmpuint (all->len, >, 32);
  for (guint32 step = 2; step <= all->len; step += 9) {
    options.first_step = options.last_step = step;

    g_autoptr (GPtrArray) one = gw_export (document, &options, "a.png", NULL, NULL);
    g_assert_true (g_bytes_equal (get_bytes (one, 0), get_bytes (all, step - 1)));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/options", test_options_shape_the_picture);
  g_test_add_func ("/export/embedded-document", test_a_picture_holds_its_document);
  g_test_add_func ("/export/series", test_a_series_is_numbered_by_step);
  g_test_add_func ("/export/article", test_an_article_links_its_pictures);
  g_test_add_func ("/export/refusals", test_refusals);
  g_test_add_func ("/export/groups-in-svg", test_groups_stay_shapes_in_svg);
  g_test_add_func ("/export/part", test_a_part_has_only_its_cells);
  g_test_add_func ("/export/slides-of-everything", test_every_puzzle_has_slides_and_a_question);
  g_test_add_func ("/export/pictures-hold-their-exercise", test_pictures_hold_their_exercise);
  g_test_add_func ("/export/png", test_a_png_reads_back_as_it_was_drawn);
  g_test_add_func ("/export/long-series", test_a_long_series_has_each_step_as_it_is_alone);
  return g_test_run ();
}
