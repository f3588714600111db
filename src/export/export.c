#include "export/export.h"

#include "base/parallel-for.h"
#include "export/figure-series.h"
#include "formats/format.h"
#include "formats/native/embedded-document.h"

/* Past these, a document would outweigh its picture. */
#define MAX_EMBEDDED_CELLS 1100000
#define MAX_EMBEDDED_WIRES 10000

/* A thread takes so many pages in a row, since each is cheaper after the one before. */
#define PAGES_IN_A_ROW 16

static const char *const extensions[] = { [GW_PICTURE_PNG] = "png",
                                          [GW_PICTURE_SVG] = "svg",
                                          [GW_PICTURE_PDF] = "pdf",
                                          [GW_PICTURE_GIF] = "gif",
                                          [GW_PICTURE_ARTICLE] = "md" };

const char *
gw_picture_format_get_extension (GwPictureFormat format)
{
  return extensions[format];
}

gboolean
gw_picture_format_for_name (const char *name, GwPictureFormat *format, GError **error)
{
  for (*format = 0; *format < G_N_ELEMENTS (extensions); (*format)++)
    if (gw_name_has_extension (name, extensions[*format]))
      return TRUE;
  return gw_fail (error, GW_ERROR_USAGE,
                  _ ("The name of an export must end in .png, .svg, .pdf, .gif or .md."));
}

static gboolean
is_very_large (const GwDocument *document)
{
  if (document->maze != NULL)
    return gw_grid_count_cells (&document->maze->grid) > MAX_EMBEDDED_CELLS;
  return MAX (document->network->graph.n_towers, document->network->graph.n_wires) >
         MAX_EMBEDDED_WIRES;
}

/* NULL if the pictures are to hold none. */
static GBytes *
write_embedded (const GwFigureSeries *series)
{
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  GwEmbed embed = series->options.embed;

  if (embed == GW_EMBED_NEVER ||
      (embed == GW_EMBED_AUTO &&
       (series->options.no_answer || !gw_part_is_whole (&series->options.part) ||
        is_very_large (series->document))))
    return NULL;
  return gw_format_write (&gw_format_gridwalk, series->document, losses, NULL);
}

typedef struct {
  GString *file;
  GError *error;
} Still;

typedef struct {
  const GwFigureSeries *series;
  GwProgress *progress;
  Still *stills; /* for each page; one that follows a failure may have neither member */
  gint n_done;   /* atomic */
} Stills;

static void
draw_stills (gpointer data, guint32 first, guint32 end)
{
  Stills *self = data;
  const GwPages *pages = &self->series->pages;
  g_autoptr (GwPngWriter) writer = gw_png_writer_new ();

  for (guint page = first; page < end; page++) {
    Still *still = &self->stills[page];

    still->file = self->series->options.format == GW_PICTURE_SVG
                    ? gw_pages_to_svg (pages, page, &still->error)
                    : gw_pages_to_png (pages, page, writer, &still->error);
    if (still->file == NULL ||
        !gw_progress_report (self->progress, (g_atomic_int_add (&self->n_done, 1) + 0.5) / pages->n,
                             NULL))
      return;
  }
}

/* A PNG or an SVG for each page. Those of a range of steps, or of an article, are numbered. */
static gboolean
add_stills (const GwFigureSeries *series, const char *name, GPtrArray *outputs,
            GwProgress *progress, GError **error)
{
  const GwExportOptions *options = &series->options;
  g_autoptr (GBytes) embedded = write_embedded (series);
  g_autofree char *stem = gw_name_dup_stem (name);
  g_autofree Still *stills = g_new0 (Still, series->pages.n);
  gboolean is_svg = options->format == GW_PICTURE_SVG;
  gboolean is_numbered =
    options->first_step != options->last_step || options->format == GW_PICTURE_ARTICLE;
  int n_digits = (int) MAX (strlen (gw_real (series->last).text), 2);

  gw_parallel_for (draw_stills, &(Stills){ series, progress, stills }, series->pages.n,
                   PAGES_IN_A_ROW, gw_progress_get_cancellable (progress));

  gboolean ok = gw_progress_report (progress, 0, error);
  for (guint page = 0; page < series->pages.n; page++) {
    g_autoptr (GError) problem = stills[page].error;
    g_autofree char *numbered =
      g_strdup_printf ("%s-%0*u.%s", stem, n_digits, gw_figure_series_get_step (series, page),
                       is_svg ? "svg" : "png");

    if (stills[page].file != NULL && embedded != NULL)
      (is_svg ? gw_svg_add_document : gw_png_add_document) (stills[page].file, embedded);
    if (!gw_outputs_add (outputs, is_numbered ? numbered : name, stills[page].file) && ok) {
      g_propagate_error (error, g_steal_pointer (&problem));
      ok = FALSE;
    }
  }
  return ok;
}

static gboolean
add_article (const GwFigureSeries *series, const char *name, GPtrArray *outputs,
             GwProgress *progress, GError **error)
{
  g_autoptr (GwFigureSeries) problem = gw_figure_series_new_problem (series);
  g_autofree char *stem = gw_name_dup_stem (name);
  /* The numbered pictures are the steps alone, as scripts expect. */
  g_autofree char *problem_name = g_strconcat (stem, "-problem.png", NULL);

  return gw_outputs_add (outputs, problem_name,
                         gw_pages_to_png (&problem->pages, 0, NULL, error)) &&
         add_stills (series, name, outputs, progress, error) &&
         gw_outputs_add (outputs, name, gw_article_write (series, outputs));
}

GPtrArray *
gw_export (const GwDocument *document, const GwExportOptions *options, const char *name,
           GwProgress *progress, GError **error)
{
  g_autoptr (GwFigureSeries) series = gw_figure_series_new (document, options, progress, error);
  g_autoptr (GPtrArray) outputs = gw_outputs_new ();
  g_autofree char *stem = gw_name_dup_stem (name), *title = g_filename_display_name (stem);
  gboolean ok;

  if (series == NULL)
    return NULL;
  if (options->format == GW_PICTURE_PDF)
    ok = gw_outputs_add (outputs, name,
                         gw_pages_to_pdf (&series->pages,
                                          series->title != NULL ? series->title : title, progress,
                                          error));
  else if (options->format == GW_PICTURE_GIF)
    ok = gw_outputs_add (outputs, name, gw_pages_to_gif (&series->pages, progress, error));
  else if (options->format == GW_PICTURE_ARTICLE)
    ok = add_article (series, name, outputs, progress, error);
  else
    ok = add_stills (series, name, outputs, progress, error);
  return ok ? g_steal_pointer (&outputs) : NULL;
}
