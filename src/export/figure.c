#include "export/figure.h"

#include "render/legend.h"

#define MARGIN 20
#define GAP 10
#define MIN_WIDTH 480
#define MAX_CONTENT 1560
#define CAPTION_FONT ((GwFont){ 15, TRUE })
#define REASON_FONT ((GwFont){ 14, FALSE })
#define TITLE_FONT ((GwFont){ 19, TRUE })

/* A board that is this many times wider than tall stands over its twin. */
#define MIN_STACKED_ASPECT 2
#define MAX_PAIR_WIDTH 1600
#define MIN_PAIR_WIDTH 600

/* A small maze is shown larger than life, up to this size. */
#define COMFORTABLE_CONTENT 360

void
gw_frame_clear (GwFrame *frame)
{
  gw_step_text_clear (&frame->told);
}

GwStepText
gw_tell_in_full (const GwTrace *trace, guint32 step)
{
  GwStepText told = gw_trace_tell (trace, step);

  if (step == trace->n_steps && trace->conclusion != NULL &&
      !g_str_has_suffix (told.sentence, ".")) {
    g_autofree char *open = told.sentence;
    told.sentence = g_strconcat (open, ".", NULL);
  }
  return told;
}

void
gw_frame_draw_board (const GwFrame *frame, const GwScene *scene, const GwPairLayout *layout,
                     cairo_t *cr)
{
  GwScene marked = *scene;

  marked.marks = frame->marks;
  if (scene->in_pair)
    gw_pair_draw (
      layout, &marked, &frame->pair,
      (const GwCollection *[]){ frame->told.collections, frame->told.second_collections }, cr,
      gw_part_draw, NULL);
  else
    gw_part_draw (&marked, 0, cr, NULL);
}

GwPoint
gw_frame_set_sentence (const GwFrame *frame, GwLettering *lettering, GwFont font, double max_width)
{
  g_autoptr (GRegex) gap =
    g_regex_new ("(?<=\\d) (?=\\d)|(?<=\\b\\p{Lu}) (?=\\p{Lu}\\b)", 0, 0, NULL);
  /* The font's own space is too narrow to keep the names of an order apart. */
  g_autofree char *spaced =
    g_regex_replace_literal (gap, frame->told.sentence, -1, 0, "  ", 0, NULL);

  return gw_lettering_set (lettering, spaced, font, max_width);
}

static double
choose_scale (const GwDocument *document, const GwPart *part, int max_width)
{
  GwBox bounds = gw_part_get_bounds (part, document);
  double longest = MAX (MAX (gw_box_width (bounds), gw_box_height (bounds)), 1);
  double natural = document->maze != NULL && longest < COMFORTABLE_CONTENT
                     ? MIN (COMFORTABLE_CONTENT / longest, 2)
                     : MIN (MAX_CONTENT / longest, MAX (part->scale, 1));

  if (max_width == 0)
    return natural;
  return gw_part_fit (part, document, (GwBox){ MARGIN, 0, max_width - MARGIN, G_MAXINT }, natural)
    .scale;
}

static GwFigure
compose (const GwDocument *document, const GwPart *part, GwTheme theme, int min_width,
         int max_width)
{
  GwBox bounds = gw_part_get_bounds (part, document);
  double scale = choose_scale (document, part, max_width);
  GwBox reach = gw_part_get_overhang (part, document, scale);
  GwPoint content = { gw_box_width (bounds) * scale + reach.left + reach.right,
                      gw_box_height (bounds) * scale + reach.top + reach.bottom };
  GwPoint size = { ceil (MAX (content.x + 2 * MARGIN, min_width)), ceil (content.y + 2 * MARGIN) };
  GwScene scene = {
    .document = document,
    .palette = gw_palette_get (theme),
    .camera = { scale,
                { round ((size.x - content.x) / 2 + reach.left - bounds.left * scale),
                  round (MARGIN + reach.top - bounds.top * scale) } },
    .view = { 0, 0, size.x, size.y },
    .part = part->box,
  };

  return (GwFigure){ scene, size, size.x - 2 * MARGIN };
}

GwFigure
gw_figure_compose (const GwDocument *document, GwTheme theme, int max_width, gboolean has_words)
{
  return gw_figure_compose_part (document, &(GwPart){ 0 }, theme, max_width, has_words);
}

GwFigure
gw_figure_compose_part (const GwDocument *document, const GwPart *part, GwTheme theme,
                        int max_width, gboolean has_words)
{
  return compose (document, part, theme, has_words ? MIN_WIDTH : 0,
                  max_width > 0 ? MAX (max_width, MIN_WIDTH) : 0);
}

GwFigure
gw_figure_compose_pair (const GwDocument *document, const GwPart *part, GwTheme theme,
                        int max_width)
{
  GwBox bounds = gw_part_get_bounds (part, document);
  gboolean is_stacked = gw_box_width (bounds) > MIN_STACKED_ASPECT * gw_box_height (bounds) &&
                        gw_box_width (bounds) > COMFORTABLE_CONTENT;
  int n_across = is_stacked ? 1 : 2,
      width = max_width > 0 ? MAX (max_width, MIN_PAIR_WIDTH) : MAX_PAIR_WIDTH;
  GwFigure self = compose (document, part, theme, MIN_PAIR_WIDTH / n_across, width / n_across);

  /* The margin over a picture goes over its title, and that under it makes way for the chips. */
  self.pair = gw_pair_lay_out_around (document, (GwPoint){ self.size.x, self.size.y - 2 * MARGIN },
                                      is_stacked);
  self.scene.camera.origin.y += self.pair.view.top;
  self.pair.view.top += MARGIN;
  self.pair.view.bottom += MARGIN;
  self.scene.in_pair = TRUE;
  self.size.x = gw_pair_get_bounds (&self.pair).right;
  self.text_width = self.size.x - 2 * MARGIN;
  return self;
}

void
gw_figure_add_title (GwFigure *figure, const char *title)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (NULL);

  figure->title = title;
  figure->title_height =
    ceil (MARGIN + gw_lettering_set (lettering, title, TITLE_FONT, figure->text_width).y - GAP);
}

/* Its height, with the gap under it. */
static double
set_reason (const GwFigure *self, GwLettering *lettering, const char *reason)
{
  return reason != NULL
           ? gw_lettering_set (lettering, reason, REASON_FONT, self->text_width).y + GAP
           : 0;
}

void
gw_figure_make_room (GwFigure *figure, const GwFrame *frame)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (NULL);
  GwPoint legend = gw_legend_measure (&frame->marks, figure->text_width);

  figure->legend =
    (GwPoint){ fmax (figure->legend.x, legend.x), fmax (figure->legend.y, legend.y) };
  if (frame->told.sentence != NULL)
    figure->caption_height =
      fmax (figure->caption_height,
            gw_frame_set_sentence (frame, lettering, CAPTION_FONT, figure->text_width).y + 2 * GAP +
              set_reason (figure, lettering, frame->reason));
  if (figure->scene.in_pair) {
    while (figure->pair.n_rows < GW_MAX_COLLECTIONS &&
           frame->told.collections[figure->pair.n_rows].title != NULL)
      figure->pair.n_rows++;
    figure->scene.view.bottom = gw_pair_get_bounds (&figure->pair).bottom + MARGIN;
  } else {
    figure->collections.width = figure->text_width;
    gw_collections_make_room (&figure->collections, frame->told.collections);
  }
  figure->size.y = ceil (figure->title_height + figure->scene.view.bottom + figure->legend.y +
                         figure->caption_height + gw_collections_get_height (&figure->collections));
}

static void
draw_caption (const GwFigure *self, const GwFrame *frame, GwLettering *lettering, double top)
{
  GwColour ink = self->scene.palette->ink;
  double height = gw_frame_set_sentence (frame, lettering, CAPTION_FONT, self->text_width).y;

  gw_lettering_show (lettering, ink, (GwPoint){ self->size.x / 2, top + height / 2 });
  if (frame->reason != NULL) {
    double reason = set_reason (self, lettering, frame->reason);

    gw_lettering_show (lettering, ink, (GwPoint){ self->size.x / 2, top + height + reason / 2 });
  }
}

void
gw_figure_draw (const GwFigure *figure, const GwFrame *frame, double pixel_ratio, gboolean scalable,
                cairo_t *cr)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (cr);
  GwScene scene = figure->scene;
  double top = scene.view.bottom - MARGIN / 2.0;

  scene.marks = frame->marks;
  scene.pixel_ratio = pixel_ratio;
  scene.scalable = scalable;
  scene.legend = (GwBox){ 0, top, figure->size.x, scene.view.bottom };
  cairo_save (cr);
  if (figure->title != NULL) {
    double height = gw_lettering_set (lettering, figure->title, TITLE_FONT, figure->text_width).y;

    gw_lettering_show (lettering, scene.palette->ink,
                       (GwPoint){ figure->size.x / 2, MARGIN - GAP / 2.0 + height / 2 });
    cairo_translate (cr, 0, figure->title_height);
  }
  gw_frame_draw_board (frame, &scene, &figure->pair, cr);
  scene.in_pair &= !figure->pair.of_searches;
  gw_legend_draw (&scene, cr, (GwPoint){ round ((figure->size.x - figure->legend.x) / 2), top },
                  figure->text_width);
  top += figure->legend.y;
  if (frame->told.sentence != NULL)
    draw_caption (figure, frame, lettering, top + GAP);
  cairo_translate (cr, round ((figure->size.x - figure->collections.widest) / 2),
                   top + figure->caption_height);
  if (!figure->scene.in_pair)
    gw_collections_draw (&figure->collections, frame->told.collections, scene.palette, cr);
  cairo_restore (cr);
}
