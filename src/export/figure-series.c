#include "export/figure-series.h"

#include "exercises/answer.h"
#include "exercises/input.h"
#include "export/question.h"
#include "puzzles/asking.h"
#include "puzzles/network/side-by-side.h"

#define MIN_WIDTH 16
#define MAX_PAGES 1000
#define MAX_FRAMES 150
#define MAX_ANIMATION_WIDTH 800

/* Of the user's own words, a picture shows no more than this. */
#define MAX_TITLE_LINES 4
#define MAX_CAPTION_LINES 10
#define LINE_CHARACTERS 80

/* Up to this size a PNG is drawn at twice the screen's resolution. */
#define MAX_DOUBLED_SIDE 1200

/* What a scalable picture holds as pixels is no finer than this, to keep the file small. */
#define MAX_RASTER_SIDE 2400

/* An article's pictures and an animation are shown as large as they are, in a column of text. */
#define COLUMN_WIDTH 720

static const struct {
  GwPoint layout;        /* the size at which a slide is laid out */
  double points, pixels; /* its usual width in a PDF, an SVG or a GIF; and in a PNG */
} shapes[] = {
  [GW_PAGE_16_9] = { { 960, 540 }, 960, 1920 },
  [GW_PAGE_4_3] = { { 880, 660 }, 960, 1600 },
  [GW_PAGE_A4] = { { 891, 630 }, 297 * 72 / 25.4, 1754 },
};

static gboolean
is_cropped (const GwFigureSeries *self)
{
  return self->options.page == GW_PAGE_CROPPED;
}

const char *
gw_figure_series_get_listing (const GwFigureSeries *series)
{
  if (series->trace != NULL)
    return series->trace->listing;
  return series->solution != NULL ? series->solution->report.listing : NULL;
}

const char *
gw_figure_series_get_subject (const GwFigureSeries *series)
{
  if (series->options.beside)
    return _ ("BFS and DFS");
  return series->options.trace != NULL ? _ ("Your program") : gw_name_question (series->document);
}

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
  g_autofree char *rules = gw_document_describe_rules (document);

  return g_strdup (*task != '\0' ? task : gw_reword (document, rules));
}

static char *
dup_shortened (const char *text, guint n_lines)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  return gw_shorten (valid, n_lines * LINE_CHARACTERS, n_lines);
}

static GwFrame
make_frame (gconstpointer series, guint page)
{
  const GwFigureSeries *self = series;
  const GwExportOptions *options = &self->options;
  GwFrame frame = { 0 };

  if (self->trace != NULL) {
    frame.step = gw_figure_series_get_step (self, page);
    frame.marks = gw_trace_mark (self->trace, frame.step);
    frame.told = gw_tell_in_full (self->trace, frame.step);
    gw_trace_pair (self->trace, frame.step, &frame.pair);
    frame.reason = frame.pair.is_at_fault ? self->trace->fault_reason : NULL;
  } else if (self->solution != NULL) {
    const GwReport *report = &self->solution->report;

    frame.marks = gw_solution_mark (self->solution, options->focus);
    frame.told.sentence =
      g_strdup_printf ("%s: %s\n%s", report->heading, report->headline, report->sentence);
  } else {
    frame.marks = gw_mark_question (self->document);
    frame.told.sentence = (is_cropped (self) ? dup_question : gw_pose_question) (self->document);
  }
  if (self->document->network != NULL && self->document->shows_loads)
    gw_marks_show_loads (&frame.marks, self->document->network);
  if (options->no_legend)
    frame.marks.n_keys = 0;
  if (options->no_caption) {
    GwRan ran = gw_listing_get_ran (&frame.told);

    gw_step_text_clear (&frame.told);
    frame.told = (GwStepText){ .ran = ran };
    frame.reason = NULL;
  } else if (options->format == GW_PICTURE_ARTICLE) { /* which says it in its text */
    g_clear_pointer (&frame.told.sentence, g_free);
    frame.reason = NULL;
  } else if (options->caption != NULL && *options->caption != '\0') {
    g_free (frame.told.sentence);
    frame.told.sentence = dup_shortened (options->caption, MAX_CAPTION_LINES);
    frame.reason = NULL;
  }
  return frame;
}

static void
draw_page (const GwPages *pages, guint page, gboolean scalable, cairo_t *cr)
{
  const GwFigureSeries *self = (const GwFigureSeries *) pages;
  g_auto (GwFrame) frame = make_frame (self, page);
  GwPoint size = is_cropped (self) ? self->figure.size : self->slide.size;
  double scale = pages->size.x / size.x,
         pixel_ratio = scalable ? MIN (scale, MAX_RASTER_SIDE / MAX (size.x, size.y)) : scale;

  cairo_scale (cr, scale, scale);
  if (is_cropped (self))
    gw_figure_draw (&self->figure, &frame, pixel_ratio, scalable, cr);
  else /* A projector has more pixels than a page has points. */
    gw_slide_draw (&self->slide, &frame, scalable ? 2 : pixel_ratio, scalable, cr);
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

static gboolean
search_twice (GwFigureSeries *self, GwProgress *progress, GError **error)
{
  if (!gw_side_by_side_suits (self->document))
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("Only BFS and DFS can stand side by side: ask for either of them."));

  g_autoptr (GwTrace) trace =
    gw_side_by_side_trace (self->document, gw_progress_get_cancellable (progress));
  return gw_progress_report (progress, 0, error) && take_trace (self, trace, error);
}

static gboolean
find_steps (GwFigureSeries *self, GwProgress *progress, GError **error)
{
  if (self->options.trace != NULL)
    return take_trace (self, self->options.trace, error);
  return (self->options.beside ? search_twice : solve) (self, progress, error);
}

static gboolean
is_pair (const GwFigureSeries *self)
{
  return self->trace != NULL && self->trace->kind->pair != NULL;
}

static void
compose_figure (GwFigureSeries *self)
{
  const GwExportOptions *options = &self->options;
  GwFigure *figure = &self->figure;
  gboolean is_article = options->format == GW_PICTURE_ARTICLE;
  int max_width = options->width == 0 && options->format == GW_PICTURE_GIF
                    ? MAX_ANIMATION_WIDTH * (is_pair (self) ? 5 : 4) / 4
                    : options->width;

  g_auto (GwFrame) first = make_frame (self, 0);
  gboolean has_words =
    is_article || self->title != NULL || first.told.sentence != NULL || first.marks.n_keys > 0;

  *figure = is_pair (self)
              ? gw_figure_compose_pair (self->document, &options->part, options->theme, max_width)
              : gw_figure_compose_part (self->document, &options->part, options->theme, max_width,
                                        has_words);
  figure->pair.of_searches = options->beside;
  if (self->title != NULL)
    gw_figure_add_title (figure, self->title);
  for (guint page = 0; page < self->pages.n; page++) {
    g_auto (GwFrame) frame = make_frame (self, page);
    gw_figure_make_room (figure, &frame);
  }

  double enlargement = options->format == GW_PICTURE_PNG ? 2 : 1;
  if (is_article || options->format == GW_PICTURE_GIF)
    enlargement = CLAMP (COLUMN_WIDTH / figure->size.x, 1, 1.5);
  if (MAX (figure->size.x, figure->size.y) > MAX_DOUBLED_SIDE)
    enlargement = 1;

  double width = options->width != 0 ? options->width : round (figure->size.x * enlargement);
  self->pages.size = (GwPoint){ width, ceil (figure->size.y * width / figure->size.x) };
}

static void
compose_slide (GwFigureSeries *self)
{
  const GwExportOptions *options = &self->options;
  GwPoint layout = shapes[options->page].layout, size = { options->width };

  self->slide = (GwSlide){
    layout,
    { self->document, .palette = gw_palette_get (options->theme), .in_pair = is_pair (self) },
    options->part,
    self->title,
    self->trace != NULL ? self->trace->n_steps : 0,
    .pair.of_searches = options->beside,
  };
  if (options->code != NULL && options->format != GW_PICTURE_ARTICLE)
    self->slide.code =
      (GwCodePanel){ gw_listing_get_source (gw_figure_series_get_listing (self), options->code),
                     gw_listing_get_moves (self->document) };
  gw_slide_lay_out (&self->slide, self->pages.n, make_frame, self);
  if (options->width == 0)
    size.x = options->format == GW_PICTURE_PNG ? shapes[options->page].pixels
                                               : shapes[options->page].points;
  size.y = size.x * layout.y / layout.x;
  self->pages.size = options->format == GW_PICTURE_PDF || options->format == GW_PICTURE_SVG
                       ? size
                       : (GwPoint){ round (size.x), round (size.y) };
}

static void
compose (GwFigureSeries *self)
{
  (is_cropped (self) ? compose_figure : compose_slide) (self);
  for (guint page = 0; is_pair (self) && page < self->pages.n; page++)
    if (gw_figure_series_get_step (self, page) == self->trace->fault_step)
      self->pages.n_before_pause = page + 1;
  self->pages.is_read =
    is_pair (self) && !self->options.beside && self->pages.n > self->last - self->first;
  self->pages.delay = self->options.delay;
}

/* An article has its title in its text. */
static char *
dup_title (const GwFigureSeries *self)
{
  const GwExportOptions *options = &self->options;

  if (options->format == GW_PICTURE_ARTICLE)
    return NULL;
  if (options->title != NULL)
    return *options->title != '\0' ? dup_shortened (options->title, MAX_TITLE_LINES) : NULL;
  if (is_cropped (self))
    return NULL;
  return g_strdup (gw_figure_series_get_subject (self));
}

/* Leaves nothing to what is usual. */
static GwExportOptions
settle (GwExportOptions options)
{
  if (options.first_step == 0 &&
      (options.format == GW_PICTURE_GIF || options.format == GW_PICTURE_ARTICLE)) {
    options.first_step = 1;
    options.last_step = GW_NONE;
  }

  if (options.trace != NULL)
    options.beside = options.trace->kind->pairs_searches;

  gboolean is_slide =
    (options.format == GW_PICTURE_PDF && options.first_step != options.last_step) ||
    (options.format != GW_PICTURE_ARTICLE && options.code != NULL);
  if (options.page == GW_PAGE_USUAL)
    options.page = is_slide ? GW_PAGE_16_9 : GW_PAGE_CROPPED;
  return options;
}

static gboolean
find_part (GwFigureSeries *self, GError **error)
{
  GwExportOptions *options = &self->options;

  return (options->part_name == NULL ||
          gw_part_read (&options->part, self->document, options->part_name, error)) &&
         gw_part_trim (&options->part, self->document, error);
}

static gboolean
check_options (const GwExportOptions *options, GError **error)
{
  if (options->width != 0 && options->width < MIN_WIDTH)
    return gw_fail (error, GW_ERROR_USAGE, _ ("A picture must be at least %d pixels wide."),
                    MIN_WIDTH);
  if (options->no_answer && (options->first_step != 0 || options->trace != NULL || options->beside))
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("Steps lead to the answer, so they cannot be drawn without it."));
  if (options->transparent && options->format == GW_PICTURE_GIF)
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("An animation cannot have a transparent background."));
  if (options->delay != 0 && options->format != GW_PICTURE_GIF)
    return gw_fail (error, GW_ERROR_USAGE, _ ("Only an animation, a .gif, has a delay."));
  if (options->code != NULL && options->page == GW_PAGE_CROPPED &&
      options->format != GW_PICTURE_ARTICLE)
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("Code needs a page of its own shape: 16:9, 4:3 or A4."));
  if (options->code != NULL && options->no_answer)
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("The code leads to the answer, so it cannot be shown without it."));
  return TRUE;
}

GwFigureSeries *
gw_figure_series_new (const GwDocument *document, const GwExportOptions *options,
                      GwProgress *progress, GError **error)
{
  g_autoptr (GwFigureSeries) self = g_new0 (GwFigureSeries, 1);

  self->options = settle (*options);
  self->pages =
    (GwPages){ 1, { 0 }, options->transparent ? NULL : gw_palette_get (options->theme), draw_page };
  if (!check_options (&self->options, error))
    return NULL;
  g_autoptr (GwDocument) drawn = options->trace != NULL
                                   ? gw_trace_dup_placed_like (options->trace, document)
                                   : gw_document_ref (document);
  self->document = gw_lay_out (drawn, gw_progress_get_cancellable (progress));
  if (!gw_progress_report (progress, 0, error) || !find_part (self, error) ||
      !find_steps (self, progress, error))
    return NULL;
  if (options->code != NULL && gw_figure_series_get_listing (self) == NULL &&
      options->format != GW_PICTURE_ARTICLE) {
    gw_fail (error, GW_ERROR_USAGE, _ ("There is no code to show for these steps."));
    return NULL;
  }
  self->title = dup_title (self);
  compose (self);
  return g_steal_pointer (&self);
}

GwFigureSeries *
gw_figure_series_new_problem (const GwFigureSeries *series)
{
  GwFigureSeries *self =
    GW_NEW (GwFigureSeries, series->pages, series->options, gw_document_ref (series->document));

  self->pages.n = 1;
  self->options.no_answer = TRUE;
  compose (self);
  return self;
}

void
gw_figure_series_free (GwFigureSeries *series)
{
  g_clear_pointer (&series->trace, gw_trace_unref);
  g_clear_pointer (&series->solution, gw_solution_unref);
  g_clear_pointer (&series->document, gw_document_unref);
  g_clear_pointer (&series->slide.spread, gw_document_unref);
  g_free (series->title);
  g_free (series);
}
