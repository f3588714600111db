#include "export/figure-series.h"

#include "exercises/answer.h"
#include "exercises/input.h"
#include "puzzles/asking.h"

#define MIN_WIDTH 16
#define MAX_PAGES 1000
#define MAX_FRAMES 150
#define MAX_ANIMATION_WIDTH 800

/* Up to this size a PNG is drawn at twice the screen's resolution. */
#define MAX_DOUBLED_SIDE 1200

/* What a scalable picture holds as pixels is no finer than this, to keep the file small. */
#define MAX_RASTER_SIDE 2400

guint32
gw_figure_series_get_step (const GwFigureSeries *series, guint page)
{
  guint64 span = series->last - series->first, n_gaps = MAX (series->pages.n - 1, 1);
  guint32 fault = series->trace != NULL ? series->trace->fault_step : 0;

  /* Where steps are left out, the fault takes the nearest page but for the first and the last. */
  if (span > n_gaps && fault > series->first && fault < series->last &&
      page == CLAMP (((fault - series->first) * n_gaps + span / 2) / span, 1, n_gaps - 1))
    return fault;
  return series->first + span * page / n_gaps;
}

static char *
dup_question (const GwDocument *document)
{
  const GwExercise *exercise = gw_document_get_exercise (document);
  const char *task = exercise != NULL ? gw_bilingual_get (exercise->task) : "";

  return *task != '\0' ? g_strdup (task) : gw_document_describe_rules (document);
}

static GwFrame
make_frame (const GwFigureSeries *self, guint page)
{
  const GwExportOptions *options = &self->options;
  GwFrame frame = { 0 };

  if (self->trace != NULL) {
    frame.marks = gw_trace_mark (self->trace, gw_figure_series_get_step (self, page));
    frame.told = gw_trace_tell (self->trace, gw_figure_series_get_step (self, page));
    gw_trace_pair (self->trace, gw_figure_series_get_step (self, page), &frame.pair);
    frame.reason = frame.pair.is_at_fault ? self->trace->fault_reason : NULL;
  } else if (self->solution != NULL) {
    const GwReport *report = &self->solution->report;

    frame.marks = gw_solution_mark (self->solution, options->focus);
    frame.told.sentence =
      g_strdup_printf ("%s: %s\n%s", report->heading, report->headline, report->sentence);
  } else {
    frame.told.sentence = dup_question (self->document);
  }
  if (options->no_legend)
    frame.marks.n_keys = 0;
  /* An article says it in its text. */
  if (options->no_caption || options->format == GW_PICTURE_ARTICLE) {
    gw_step_text_clear (&frame.told);
    frame.told = (GwStepText){ 0 };
  } else if (options->caption != NULL && *options->caption != '\0') {
    g_free (frame.told.sentence);
    frame.told.sentence = g_utf8_make_valid (options->caption, -1);
    frame.reason = NULL;
  }
  return frame;
}

static void
draw_page (const GwPages *pages, guint page, gboolean scalable, cairo_t *cr)
{
  const GwFigureSeries *self = (const GwFigureSeries *) pages;
  g_auto (GwFrame) frame = make_frame (self, page);
  double scale = pages->size.x / self->figure.size.x,
         finest = MAX_RASTER_SIDE / MAX (self->figure.size.x, self->figure.size.y);

  cairo_scale (cr, scale, scale);
  gw_figure_draw (&self->figure, &frame, scalable ? MIN (scale, finest) : scale, scalable, cr);
}

static gboolean
choose_steps (GwFigureSeries *self, guint32 n_steps, GError **error)
{
  self->first = self->options.first_step;
  self->last = self->options.last_step != GW_NONE ? self->options.last_step : n_steps;
  if (self->first > self->last || self->last > n_steps)
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("There is no such step: this search has steps 1 to %s."),
                    gw_count (n_steps).text);
  self->pages.n = self->last - self->first + 1;
  /* A program takes many more steps than our own search, and is not refused for that. */
  if (self->options.format == GW_PICTURE_GIF ||
      (self->options.trace != NULL && self->pages.n > MAX_PAGES))
    self->pages.n = MIN (self->pages.n, MAX_FRAMES);
  return self->pages.n <= MAX_PAGES ||
         gw_fail (
           error, GW_ERROR_LIMIT,
           _ ("%s steps are too many: the limit is %s. Choose a range of steps, or an animation."),
           gw_count (self->pages.n).text, gw_count (MAX_PAGES).text);
}

static gboolean
solve (GwFigureSeries *self, GwProgress *progress, GError **error)
{
  GCancellable *cancellable = gw_progress_get_cancellable (progress);

  if (self->options.no_answer)
    return TRUE;
  self->solution = gw_answer (self->document, GW_SOLVE_ENTRIES, cancellable);
  if (!gw_progress_report (progress, 0, error))
    return FALSE;
  if (self->options.first_step == 0)
    return TRUE;
  if (!choose_steps (self, gw_solution_count_steps (self->solution), error))
    return FALSE;
  self->trace = gw_solution_trace (self->solution, cancellable);
  return gw_progress_report (progress, 0, error);
}

static gboolean
take_trace (GwFigureSeries *self, const GwTrace *trace, GError **error)
{
  GwExportOptions *options = &self->options;

  self->trace = gw_trace_ref (trace);
  if (options->first_step == 0)
    options->first_step = options->last_step =
      trace->fault_step != 0 ? trace->fault_step : trace->n_steps;
  return choose_steps (self, trace->n_steps, error);
}

static void
compose (GwFigureSeries *self)
{
  const GwExportOptions *options = &self->options;
  GwFigure *figure = &self->figure;
  gboolean is_pair = self->trace != NULL && self->trace->kind->pair != NULL;
  int max_width = options->width == 0 && options->format == GW_PICTURE_GIF
                    ? MAX_ANIMATION_WIDTH * (is_pair ? 5 : 4) / 4
                    : options->width;

  g_auto (GwFrame) first = make_frame (self, 0);

  *figure = is_pair ? gw_figure_compose_pair (self->document, options->theme, max_width)
                    : gw_figure_compose (self->document, options->theme, max_width,
                                         first.told.sentence != NULL || first.marks.n_keys > 0);
  for (guint page = 0; page < self->pages.n; page++) {
    g_auto (GwFrame) frame = make_frame (self, page);
    gw_figure_make_room (figure, &frame);
    if (is_pair && gw_figure_series_get_step (self, page) == self->trace->fault_step)
      self->pages.n_before_pause = page + 1;
  }
  self->pages.is_read = is_pair && self->pages.n > self->last - self->first;

  gboolean doubled =
    options->format == GW_PICTURE_PNG && MAX (figure->size.x, figure->size.y) <= MAX_DOUBLED_SIDE;
  double width = options->width != 0 ? options->width : figure->size.x * (doubled ? 2 : 1);
  self->pages.size = (GwPoint){ width, ceil (figure->size.y * width / figure->size.x) };
}

static gboolean
check_options (const GwExportOptions *options, GError **error)
{
  if (options->width != 0 && options->width < MIN_WIDTH)
    return gw_fail (error, GW_ERROR_USAGE, _ ("A picture must be at least %d pixels wide."),
                    MIN_WIDTH);
  if (options->no_answer && (options->first_step != 0 || options->trace != NULL))
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("Steps lead to the answer, so they cannot be drawn without it."));
  if (options->transparent && options->format == GW_PICTURE_GIF)
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("An animation cannot have a transparent background."));
  return TRUE;
}

GwFigureSeries *
gw_figure_series_new (const GwDocument *document, const GwExportOptions *options,
                      GwProgress *progress, GError **error)
{
  g_autoptr (GwFigureSeries) self = g_new0 (GwFigureSeries, 1);

  self->options = *options;
  if (options->first_step == 0 &&
      (options->format == GW_PICTURE_GIF || options->format == GW_PICTURE_ARTICLE)) {
    self->options.first_step = 1;
    self->options.last_step = GW_NONE;
  }
  self->pages =
    (GwPages){ 1, { 0 }, options->transparent ? NULL : gw_palette_get (options->theme), draw_page };
  if (!check_options (&self->options, error))
    return NULL;
  g_autoptr (GwDocument) drawn = options->trace != NULL
                                   ? gw_trace_dup_placed_like (options->trace, document)
                                   : gw_document_ref (document);
  self->document = gw_lay_out (drawn, gw_progress_get_cancellable (progress));
  if (!gw_progress_report (progress, 0, error) ||
      !(options->trace != NULL ? take_trace (self, options->trace, error)
                               : solve (self, progress, error)))
    return NULL;
  compose (self);
  return g_steal_pointer (&self);
}

void
gw_figure_series_free (GwFigureSeries *series)
{
  g_clear_pointer (&series->trace, gw_trace_unref);
  g_clear_pointer (&series->solution, gw_solution_unref);
  g_clear_pointer (&series->document, gw_document_unref);
  g_free (series);
}
