/* A learner's run beside the right answer, as pictures. */
#include "export/figure-series.h"
#include "support/made-run.h"
#include "support/support.h"

static GwDocument *
make_grid (guint32 rows, guint32 columns)
{
  return gw_document_new_maze (gw_maze_new (rows, columns), GW_ENDS_BOTH);
}

static GwFigureSeries *
make_series (const GwTrace *run, GwExportOptions options)
{
  g_autoptr (GError) error = NULL;

  options.trace = run;
  GwFigureSeries *series = gw_figure_series_new (run->document, &options, NULL, &error);
  g_assert_no_error (error);
  return series;
}

/* Of the pixels in @colour, in the first picture or in the second. */
static guint
count_pixels (const GwFigureSeries *series, guint picture, GwColour colour)
{
  g_autoptr (cairo_surface_t) image = gw_pages_paint (&series->pages, 0, NULL);
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  const GwPairLayout *layout = &series->figure.pair;
  int width = cairo_image_surface_get_width (image);
  double scale = series->figure.size.x / width;
  GwPoint offset = gw_point_scale (gw_pair_get_offset (layout), picture);
  guint n = 0;

  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    for (int x = 0; x < width; x++)
      n += (pixels[y * width + x] & 0xffffff) == colour &&
           gw_box_contains (layout->view, (GwPoint){ x * scale - offset.x, y * scale - offset.y });
  return n;
}

static void
assert_pair_is_drawn (const GwDocument *document, GwTheme theme)
{
  const GwPalette *palette = gw_palette_get (theme);
  guint32 fault_step = made_run_count_places (document) / 2;
  g_autoptr (GwTrace) run = made_run_new (document, fault_step);
  g_autoptr (GwFigureSeries) at_fault = make_series (run, (GwExportOptions){ .theme = theme }),
                             before = make_series (run, (GwExportOptions){ .theme = theme,
                                                                           .first_step = 2,
                                                                           .last_step = 2 });

  g_assert_cmpuint (at_fault->pages.n, ==, 1);
  g_assert_cmpuint (gw_figure_series_get_step (at_fault, 0), ==, fault_step);
  for (guint picture = 0; picture < 2; picture++)
    g_assert_cmpuint (count_pixels (at_fault, picture, palette->cut), >,
                      count_pixels (before, picture, palette->cut) + 50);
  g_assert_cmpuint (count_pixels (before, 1, gw_palette_heat (palette, 0)), >,
                    2 * count_pixels (before, 0, gw_palette_heat (palette, 0)));
  if (made_run_count_places (document) < 100) {
    g_assert_cmpuint (count_pixels (before, 0, gw_palette_seen (palette)), >, 500);
    g_assert_cmpuint (count_pixels (before, 1, gw_palette_seen (palette)), <, 50);
  }
}

static void
test_the_fault_is_framed_on_both (void)
{
  g_autoptr (GwDocument) small = make_grid (5, 4), wide = make_grid (3, 30),
                         large = make_grid (100, 100),
                         chain = gw_document_new_network (
                           gw_test_network ("1-2 1-3 2-4 2-5 3-6 3-7 7-8 7-9"), GW_ENDS_NONE);

  assert_pair_is_drawn (small, GW_THEME_LIGHT);
  assert_pair_is_drawn (wide, GW_THEME_DARK);
  assert_pair_is_drawn (large, GW_THEME_LIGHT);
  assert_pair_is_drawn (chain, GW_THEME_DARK);
}

static guint
count_red (const GwTrace *run, guint32 step)
{
  g_autoptr (GwFigureSeries) series =
    make_series (run, (GwExportOptions){ .first_step = step, .last_step = step });

  return count_pixels (series, 1, gw_palette_get (GW_THEME_LIGHT)->cut);
}

static void
test_a_large_grid_has_a_close_up_at_the_fault (void)
{
  g_autoptr (GwDocument) small = make_grid (5, 4), large = make_grid (100, 100);
  g_autoptr (GwTrace) legible = made_run_new (small, 10);
  const guint32 faults[] = { 1, 100, 5050, 9999 };

  g_assert_cmpuint (count_red (legible, 10), ==, count_red (legible, 11));
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (GwTrace) run = made_run_new (large, faults[i]);

    g_assert_cmpuint (count_red (run, faults[i]), >, count_red (run, faults[i] + 1) + 700);
  }
}

static void
test_a_small_tower_has_its_number_beside_it (void)
{
  g_autoptr (GString) wires = g_string_new ("1-2");

  for (guint tower = 3; tower <= 1000; tower++)
    g_string_append_printf (wires, " %u-%u", tower / 2, tower);

  g_autoptr (GwDocument) tree =
    gw_document_new_network (gw_test_network (wires->str), GW_ENDS_NONE);
  g_autoptr (GwTrace) run = made_run_new (tree, 5);
  g_assert_cmpuint (count_red (run, 5), >, count_red (run, 6) + 200);
}

static void
test_the_reason_is_told_at_the_fault (void)
{
  g_autoptr (GwDocument) document = make_grid (2, 2);
  g_autoptr (GwTrace) run = made_run_new (document, 2);
  g_autoptr (GwFigureSeries) at_fault = make_series (run, (GwExportOptions){ 0 }),
                             after = make_series (
                               run, (GwExportOptions){ .first_step = 3, .last_step = 3 }),
                             captioned = make_series (run, (GwExportOptions){ .caption = "Mine" });
  g_autoptr (GPtrArray) outputs = gw_export (
    run->document, &(GwExportOptions){ GW_PICTURE_ARTICLE, .trace = run }, "a", NULL, NULL);
  gsize size;
  const char *text = g_bytes_get_data (((GwOutput *) outputs->pdata[5])->bytes, &size);

  g_assert_cmpfloat (at_fault->figure.size.y, >, after->figure.size.y + 14);
  g_assert_cmpfloat (captioned->figure.size.y, <, at_fault->figure.size.y - 14);
  g_assert_nonnull (g_strstr_len (text, (gssize) size, "> It counts on\n\n![Step 2. "));
}

static void
test_sampling_keeps_the_fault (void)
{
  g_autoptr (GwDocument) document = make_grid (30, 40);
  const guint32 faults[] = { 1, 2, 5, 601, 1199, 1200 };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (GwTrace) run = made_run_new (document, faults[i]);
    /* Slides of our own search would be refused at this length. */
    g_autoptr (GwFigureSeries) series =
      make_series (run, (GwExportOptions){ i % 2 == 0 ? GW_PICTURE_GIF : GW_PICTURE_PDF,
                                           .first_step = 1, .last_step = GW_NONE });

    g_assert_cmpuint (series->pages.n, ==, 150);
    g_assert_false (series->pages.is_read);
    g_assert_cmpuint (gw_figure_series_get_step (series, 0), ==, 1);
    g_assert_cmpuint (gw_figure_series_get_step (series, 149), ==, 1200);
    g_assert_cmpuint (gw_figure_series_get_step (series, series->pages.n_before_pause - 1), ==,
                      faults[i]);
    for (guint page = 1; page < series->pages.n; page++)
      g_assert_cmpuint (gw_figure_series_get_step (series, page - 1), <,
                        gw_figure_series_get_step (series, page));
  }
}

static void
test_a_trace_is_all_that_an_export_needs (void)
{
  g_autoptr (GwDocument) document = make_grid (2, 2);
  g_autoptr (GwTrace) run = made_run_new (document, 0);
  g_autoptr (GwFigureSeries) still = make_series (run, (GwExportOptions){ 0 });

  g_assert_cmpuint (gw_figure_series_get_step (still, 0), ==, run->n_steps);
  for (GwPictureFormat format = 0; format <= GW_PICTURE_ARTICLE; format++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GPtrArray) outputs =
      gw_export (run->document, &(GwExportOptions){ format, .trace = run }, "a", NULL, &error);

    g_assert_no_error (error);
    g_assert_cmpuint (outputs->len, ==, format == GW_PICTURE_ARTICLE ? 6 : 1);
    if (format == GW_PICTURE_ARTICLE) {
      gsize size;
      const char *text = g_bytes_get_data (((GwOutput *) outputs->pdata[5])->bytes, &size);

      g_assert_nonnull (
        g_strstr_len (text, (gssize) size, "(0,\u00a01), (1,\u00a00), (1,\u00a01)"));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run/fault", test_the_fault_is_framed_on_both);
  g_test_add_func ("/run/close-up", test_a_large_grid_has_a_close_up_at_the_fault);
  g_test_add_func ("/run/tower", test_a_small_tower_has_its_number_beside_it);
  g_test_add_func ("/run/reason", test_the_reason_is_told_at_the_fault);
  g_test_add_func ("/run/sampling", test_sampling_keeps_the_fault);
  g_test_add_func ("/run/formats", test_a_trace_is_all_that_an_export_needs);
  return g_test_run ();
}
