#include "export/figure.h"

#include "render/drawing/lettering.h"
#include "render/drawing/shapes.h"
#include "render/legend.h"
#include "render/scene-painter.h"

#define MARGIN 20
#define GAP 10
#define MIN_WIDTH 480
#define MAX_CONTENT 1560
#define CAPTION_FONT ((GwFont){ 15, TRUE })
#define REASON_FONT ((GwFont){ 14, FALSE })
#define COLLECTION_FONT ((GwFont){ 13, FALSE })
#define COLLECTION_LINE 26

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

static double
choose_scale (const GwDocument *document, GwBox bounds, int max_width)
{
  double longest = MAX (MAX (gw_box_width (bounds), gw_box_height (bounds)), 1);
  double natural = document->maze != NULL && longest < COMFORTABLE_CONTENT
                     ? MIN (COMFORTABLE_CONTENT / longest, 2)
                     : MIN (MAX_CONTENT / longest, 1);

  if (max_width == 0)
    return natural;
  return gw_scene_fit (document, (GwBox){ MARGIN, 0, max_width - MARGIN, G_MAXINT }, natural).scale;
}

static GwFigure
compose (const GwDocument *document, GwTheme theme, int min_width, int max_width)
{
  GwBox bounds = gw_scene_get_bounds (document);
  double scale = choose_scale (document, bounds, max_width);
  GwBox reach = gw_scene_get_overhang (document, scale);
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
  };

  return (GwFigure){ scene, size, size.x - 2 * MARGIN };
}

GwFigure
gw_figure_compose (const GwDocument *document, GwTheme theme, int max_width, gboolean has_words)
{
  return compose (document, theme, has_words ? MIN_WIDTH : 0,
                  max_width > 0 ? MAX (max_width, MIN_WIDTH) : 0);
}

GwFigure
gw_figure_compose_pair (const GwDocument *document, GwTheme theme, int max_width)
{
  GwBox bounds = gw_scene_get_bounds (document);
  gboolean is_stacked = gw_box_width (bounds) > MIN_STACKED_ASPECT * gw_box_height (bounds) &&
                        gw_box_width (bounds) > COMFORTABLE_CONTENT;
  int n_across = is_stacked ? 1 : 2,
      width = max_width > 0 ? MAX (max_width, MIN_PAIR_WIDTH) : MAX_PAIR_WIDTH;
  GwFigure self = compose (document, theme, MIN_PAIR_WIDTH / n_across, width / n_across);

  /* The margin over a picture goes over its title, and that under it makes way for the chips. */
  self.pair =
    gw_pair_lay_out_around ((GwPoint){ self.size.x, self.size.y - 2 * MARGIN }, is_stacked);
  self.scene.camera.origin.y += self.pair.view.top;
  self.pair.view.top += MARGIN;
  self.pair.view.bottom += MARGIN;
  self.scene.in_pair = TRUE;
  self.size.x = gw_pair_get_bounds (&self.pair).right;
  self.text_width = self.size.x - 2 * MARGIN;
  return self;
}

static double
set_caption (const GwFigure *self, GwLettering *lettering, const char *caption)
{
  g_autoptr (GRegex) gap = g_regex_new ("(?<=\\d) (?=\\d)", 0, 0, NULL);
  /* The font's own space is too narrow to keep the numbers of an order apart. */
  g_autofree char *spaced = g_regex_replace_literal (gap, caption, -1, 0, "  ", 0, NULL);

  return gw_lettering_set (lettering, spaced, CAPTION_FONT, self->text_width).y;
}

/* Its height, with the gap under it. */
static double
set_reason (const GwFigure *self, GwLettering *lettering, const char *reason)
{
  return reason != NULL
           ? gw_lettering_set (lettering, reason, REASON_FONT, self->text_width).y + GAP
           : 0;
}

/* Lays words out from left to right, and draws them if there is a @cr. */
typedef struct {
  const GwFigure *figure;
  GwLettering *lettering;
  cairo_t *cr;
  GwPoint at;
  double indent;
} Flow;

static void
flow_word (Flow *self, const char *text, gboolean on_chip)
{
  const GwPalette *palette = self->figure->scene.palette;
  double width =
    gw_lettering_set (self->lettering, text, COLLECTION_FONT, 0).x + (on_chip ? 14 : 0);

  if (self->at.x > self->indent && self->at.x + width > self->figure->size.x - MARGIN)
    self->at = (GwPoint){ MIN (self->indent, MAX (self->figure->size.x - MARGIN - width, 0)),
                          self->at.y + COLLECTION_LINE };

  GwPoint centre = { self->at.x + width / 2, self->at.y + COLLECTION_LINE / 2.0 };
  self->at.x += width + 5;
  if (self->cr == NULL)
    return;
  if (on_chip) {
    gw_trace_rounded (self->cr, gw_box_around (centre, width, COLLECTION_LINE - 5), 5);
    gw_fill (self->cr, gw_colour_mix (palette->paper, palette->accent, 0.18));
  }
  gw_lettering_show (self->lettering, on_chip ? palette->ink : palette->dim_ink, centre);
}

static void
flow_collection (Flow *self, const GwCollection *collection)
{
  g_autofree char *before = g_strdup_printf ("+%s …", gw_count (collection->n_before).text);
  g_autofree char *after = g_strdup_printf ("… +%s", gw_count (collection->n_after).text);

  self->at.x = MARGIN;
  flow_word (self, collection->title, FALSE);
  self->at.x = self->indent;
  if (collection->n_before > 0)
    flow_word (self, before, FALSE);
  for (guint i = 0; i < collection->items->len; i++)
    flow_word (self, collection->items->pdata[i], TRUE);
  if (collection->n_after > 0)
    flow_word (self, after, FALSE);
  if (collection->items->len == 0)
    flow_word (self, _ ("empty"), FALSE);
  self->at.y += COLLECTION_LINE;
}

/* Returns their height. */
static double
flow_collections (Flow self, const GwCollection *collections)
{
  double top = self.at.y;

  for (guint i = 0; i < GW_MAX_COLLECTIONS && collections[i].title != NULL; i++)
    self.indent = MAX (
      self.indent,
      MARGIN + GAP + gw_lettering_set (self.lettering, collections[i].title, COLLECTION_FONT, 0).x);
  for (guint i = 0; i < GW_MAX_COLLECTIONS && collections[i].title != NULL; i++)
    flow_collection (&self, &collections[i]);
  return self.at.y - top;
}

void
gw_figure_make_room (GwFigure *figure, const GwFrame *frame)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (NULL);
  const char *caption = frame->told.sentence;

  figure->legend_height =
    fmax (figure->legend_height, gw_legend_measure (&frame->marks, figure->text_width).y);
  figure->caption_height = fmax (
    figure->caption_height, caption != NULL ? set_caption (figure, lettering, caption) + 2 * GAP +
                                                set_reason (figure, lettering, frame->reason)
                                            : 0);
  if (figure->scene.in_pair) {
    while (figure->pair.n_rows < GW_MAX_COLLECTIONS &&
           frame->told.collections[figure->pair.n_rows].title != NULL)
      figure->pair.n_rows++;
    figure->scene.view.bottom = gw_pair_get_bounds (&figure->pair).bottom + MARGIN;
  } else {
    figure->collections_height =
      fmax (figure->collections_height,
            flow_collections ((Flow){ figure, lettering }, frame->told.collections));
  }
  figure->size.y = ceil (figure->scene.view.bottom + figure->legend_height +
                         figure->caption_height + figure->collections_height);
}

void
gw_figure_draw (const GwFigure *figure, const GwFrame *frame, double pixel_ratio, gboolean scalable,
                cairo_t *cr)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (cr);
  GwScene scene = figure->scene;
  double legend_width = gw_legend_measure (&frame->marks, figure->text_width).x,
         top = scene.view.bottom - MARGIN / 2.0;

  scene.marks = frame->marks;
  scene.pixel_ratio = pixel_ratio;
  scene.scalable = scalable;
  if (scene.in_pair)
    gw_pair_draw (&figure->pair, &scene, &frame->pair, frame->told.collections, cr, NULL, NULL);
  else
    gw_scene_draw (&scene, cr);
  gw_legend_draw (&scene, cr, (GwPoint){ round ((figure->size.x - legend_width) / 2), top },
                  figure->text_width);
  top += figure->legend_height;
  if (frame->told.sentence != NULL) {
    double height = set_caption (figure, lettering, frame->told.sentence);

    gw_lettering_show (lettering, scene.palette->ink,
                       (GwPoint){ figure->size.x / 2, top + GAP + height / 2 });
    if (frame->reason != NULL) {
      double reason = set_reason (figure, lettering, frame->reason);

      gw_lettering_show (lettering, scene.palette->ink,
                         (GwPoint){ figure->size.x / 2, top + GAP + height + reason / 2 });
    }
  }
  if (!scene.in_pair)
    flow_collections ((Flow){ figure, lettering, cr, { 0, top + figure->caption_height } },
                      frame->told.collections);
}
