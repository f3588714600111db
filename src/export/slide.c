#include "export/slide.h"

#include "render/drawing/shapes.h"
#include "render/legend.h"
#include "render/network/tower-metrics.h"

#define MARGIN 28
#define FOOT 14
#define GAP 14
#define HEADER_HEIGHT 54
#define TITLE_SIZE 26.0
#define MIN_TITLE_SIZE 18
#define COUNTER_FONT ((GwFont){ 16 })
#define COUNTER_WIDTH 150
#define SENTENCE_SIZE 21
#define MIN_SENTENCE_SIZE 17
#define REASON_FONT ((GwFont){ 16, .flush_left = TRUE })

/* Words that would take more of the page's height are set smaller. */
#define MAX_WORDS_SHARE 0.25
#define LEAST_LEGIBLE_SIZE 6

#define COLLECTION_ZOOM 1.45
#define MIN_COLLECTION_ZOOM 0.8
#define LEGEND_ZOOM 1.15
#define MIN_LEGEND_ZOOM 0.85
#define PAIR_TEXT_SCALE 1.15

/* Of the width of the page's body. */
#define CODE_SHARE 0.43
#define ASIDE_SHARE 0.34

/* Of its height. */
#define COLLECTIONS_SHARE 0.26
#define ASIDE_COLLECTIONS_SHARE 0.6

/* To stay whole, collections may take so many times their share. */
#define MAX_EXCESS 2.3

/* A listing that scrolls shows so many rows at least. */
#define MIN_CODE_ROWS 13

/* A network of up to so many towers is stretched by up to this, to fill its room. */
#define MAX_SPREAD_TOWERS 40
#define MAX_STRETCH 1.5
#define MAX_PAIR_STRETCH 2.1

/* Its towers shrink, down to this radius, until the usual wire is so many of their widths long. */
#define MIN_RADIUS 17
#define WIRE_WIDTHS 2.8
#define LABELLED_WIRE_WIDTHS 3.6

typedef struct {
  guint n;
  GwMakeFrame make;
  gconstpointer source;
} Frames;

static double
get_text_width (const GwSlide *self)
{
  return self->size.x - 2 * MARGIN;
}

static double
get_top (const GwSlide *self)
{
  return self->title != NULL ? HEADER_HEIGHT + GAP * 0.7 : FOOT + GAP / 2.0;
}

static GwFont
get_sentence_font (const GwSlide *self)
{
  return (GwFont){ self->sentence_size, .flush_left = TRUE };
}

static double
measure_words (const GwSlide *self, const GwFrame *frame, GwLettering *lettering)
{
  double width = get_text_width (self);

  return gw_frame_set_sentence (frame, lettering, get_sentence_font (self), width).y +
         (frame->reason != NULL ? gw_lettering_set (lettering, frame->reason, REASON_FONT, width).y
                                : 0);
}

static GwPoint
measure_legend (const Frames *frames, double width)
{
  GwPoint size = { 0 };

  for (guint page = 0; page < frames->n; page++) {
    g_auto (GwFrame) frame = frames->make (frames->source, page);
    GwPoint own = gw_legend_measure (&frame.marks, width);

    size = (GwPoint){ fmax (size.x, own.x), fmax (size.y, own.y) };
  }
  return size;
}

/* At the foot of *@box, which it takes from that. Smaller type is worth a line more for the
 * picture, here and in the sentence. */
static void
place_legend (GwSlide *self, const Frames *frames, GwBox *box)
{
  double width = gw_box_width (*box),
         for_one_line = width / (measure_legend (frames, G_MAXINT).x + GAP);

  self->legend_zoom = for_one_line >= MIN_LEGEND_ZOOM ? MIN (for_one_line, LEGEND_ZOOM) : 1;
  self->legend = *box;
  self->legend.top =
    floor (box->bottom - self->legend_zoom * measure_legend (frames, width / self->legend_zoom).y);
  box->bottom = self->legend.top - GAP / 2.0;
}

static void
make_room_for_words (GwSlide *self, const Frames *frames)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (NULL);
  double width = get_text_width (self), longest = 1;

  self->sentence_size = SENTENCE_SIZE;
  for (guint page = 0; page < frames->n; page++) {
    g_auto (GwFrame) frame = frames->make (frames->source, page);

    if (frame.told.sentence != NULL)
      longest =
        fmax (longest, gw_frame_set_sentence (&frame, lettering, get_sentence_font (self), 0).x);
  }

  double for_one_line = floor (SENTENCE_SIZE * width / longest * 0.99);
  self->sentence_size =
    for_one_line >= MIN_SENTENCE_SIZE ? MIN (for_one_line, SENTENCE_SIZE) : MIN_SENTENCE_SIZE + 2;
  for (guint page = 0; page < frames->n; page++) {
    g_auto (GwFrame) frame = frames->make (frames->source, page);

    if (frame.told.sentence == NULL)
      continue;
    while (measure_words (self, &frame, lettering) > MAX_WORDS_SHARE * self->size.y &&
           self->sentence_size > LEAST_LEGIBLE_SIZE)
      self->sentence_size--;
    self->sentence_height = fmax (self->sentence_height, measure_words (self, &frame, lettering));
  }
}

/* Returns their height. */
static double
measure_collections (GwSlide *self, const Frames *frames, double width, guint max_items)
{
  self->collections = (GwCollectionRoom){ width / self->collections_zoom, max_items };
  for (guint page = 0; page < frames->n; page++) {
    g_auto (GwFrame) frame = frames->make (frames->source, page);
    gw_collections_make_room (&self->collections, frame.told.collections);
  }
  return self->collections_zoom * gw_collections_get_height (&self->collections);
}

static guint32
count_places (const GwDocument *document)
{
  return document->network != NULL ? document->network->graph.n_towers : G_MAXUINT32;
}

/* At the foot of *@box, which it takes from that. They shrink to fit in @max_height; but where
 * they cannot be whole anyway, they stay legible and have fewer items. */
static void
place_collections (GwSlide *self, const Frames *frames, double max_height, GwBox *box)
{
  gboolean is_whole = count_places (self->scene.document) <= GW_MAX_DRAWN_ITEMS;
  double least = is_whole ? MIN_COLLECTION_ZOOM : 1.15, height;
  guint max_items = GW_MAX_DRAWN_ITEMS;

  self->collections_zoom = COLLECTION_ZOOM;
  while ((height = measure_collections (self, frames, gw_box_width (*box), max_items)) >
         max_height) {
    if (self->collections_zoom > least + 0.01) {
      /* Their area grows as the square of the zoom. */
      self->collections_zoom =
        fmax (self->collections_zoom * CLAMP (sqrt (max_height / height), 0.7, 0.92), least);
    } else if (max_items > 2 && (!is_whole || height > MAX_EXCESS * max_height)) {
      max_items = MIN (max_items * 2 / 3, GW_MAX_SHOWN_ITEMS);
    } else {
      break;
    }
  }
  self->collections_corner = (GwPoint){ box->left, floor (box->bottom - height) };
  box->bottom = self->collections_corner.y - (height > 0 ? GAP / 2.0 : 0);
}

static double
find_fit (const GwSlide *self, GwBox area)
{
  return gw_part_fit (&self->part, self->scene.document, area, MAX (self->part.scale, 4)).scale;
}

static gboolean
is_spread (const GwSlide *self)
{
  return gw_part_is_whole (&self->part) && count_places (self->scene.document) >= 2 &&
         count_places (self->scene.document) <= MAX_SPREAD_TOWERS;
}

/* By how much the picture is to be widened, or else heightened, for @area. */
static GwPoint
choose_stretch (const GwSlide *self, GwBox area)
{
  if (!is_spread (self))
    return (GwPoint){ 1, 1 };

  GwBox bounds = gw_scene_get_bounds (self->scene.document);
  double fit = find_fit (self, area);
  GwBox reach = gw_scene_get_overhang (self->scene.document, fit);
  /* Lettering is enlarged, and labels stand beside the outermost towers. */
  GwPoint room = { gw_box_width (area) - 1.6 * (reach.left + reach.right),
                   gw_box_height (area) - 1.3 * (reach.top + reach.bottom) };
  double ratio = fmax (room.x, 1) / fmax (gw_box_width (bounds), 1) /
                 (fmax (room.y, 1) / fmax (gw_box_height (bounds), 1));
  double most = self->scene.in_pair ? MAX_PAIR_STRETCH : MAX_STRETCH;

  return (GwPoint){ CLAMP (ratio, 1, most), CLAMP (1 / ratio, 1, MAX_STRETCH) };
}

static double
rate (const GwSlide *self, GwBox area)
{
  GwPoint stretch = choose_stretch (self, area);

  return find_fit (self, area) * sqrt (stretch.x * stretch.y);
}

static void
place_code (GwSlide *self, GwBox column)
{
  gw_code_panel_fit (&self->code, (GwPoint){ gw_box_width (column), gw_box_height (column) });
  self->code_corner = (GwPoint){ column.right - self->code.size.x, column.top };
}

static GwBox
find_column (const GwSlide *self, GwBox body)
{
  body.left = floor (body.right -
                     (self->code.source != NULL ? CODE_SHARE : ASIDE_SHARE) * gw_box_width (body));
  return body;
}

/* The collections under the picture, and the legend at the foot. Returns the picture's area. */
static GwBox
arrange_in_rows (GwSlide *self, const Frames *frames, GwBox body)
{
  double height = gw_box_height (body);

  place_legend (self, frames, &body);
  if (self->code.source != NULL) {
    place_code (self, find_column (self, body));
    body.right = self->code_corner.x - GAP;
  }
  if (!self->scene.in_pair)
    place_collections (self, frames, COLLECTIONS_SHARE * height, &body);
  return body;
}

/* The code, the collections and perhaps the legend in a column beside the picture. Returns the
 * picture's area, which is empty if they do not fit. */
static GwBox
arrange_in_column (GwSlide *self, const Frames *frames, GwBox body, gboolean has_legend)
{
  gboolean has_code = self->code.source != NULL;

  if (!has_legend)
    place_legend (self, frames, &body);

  GwBox column = find_column (self, body);
  if (has_code) {
    place_code (self, column);
    column.left = fmin (self->code_corner.x, body.right - ASIDE_SHARE * gw_box_width (body));
  }
  if (has_legend)
    place_legend (self, frames, &column);
  place_collections (
    self, frames,
    (has_code ? 0.7 * COLLECTIONS_SHARE : ASIDE_COLLECTIONS_SHARE) * gw_box_height (body), &column);
  if (has_code) {
    place_code (self, column);
    self->code_corner.x = column.left;
    self->code.size.x = gw_box_width (column);
    column.top += self->code.size.y;
  }
  if (column.bottom < column.top - 1 ||
      (has_code && self->code.n_rows < MIN (self->code.n_lines, MIN_CODE_ROWS)))
    return (GwBox){ 0 };
  self->collections_corner.y -= round (gw_box_height (column) / 2);
  body.right = column.left - GAP;
  return body;
}

/* In the way that leaves the largest picture. */
static GwBox
arrange (GwSlide *self, const Frames *frames, GwBox body)
{
  const GwSlide bare = *self;
  GwBox best = arrange_in_rows (self, frames, body);

  for (guint i = 0; i < 2 && !self->scene.in_pair; i++) {
    GwSlide other = bare;
    GwBox area = arrange_in_column (&other, frames, body, i == 0);

    if (gw_box_width (area) == 0)
      continue;
    if (rate (self, area) > 1.03 * rate (self, best)) {
      *self = other;
      best = area;
    }
    break;
  }
  return best;
}

/* Names and numbers grow with the picture, but by less, so that those of a crowded one still fit.
 */
static double
choose_zoom (double fit)
{
  return CLAMP (1.35 * sqrt (fit), 0.7, 1.6);
}

static void
spread_towers (GwSlide *self, GwPoint factor)
{
  const GwNetwork *network = self->scene.document->network;
  GwPoint positions[MAX_SPREAD_TOWERS];

  for (guint32 i = 0; i < network->graph.n_towers; i++)
    positions[i] =
      (GwPoint){ network->positions[i].x * factor.x, network->positions[i].y * factor.y };

  g_autoptr (GwDocument) moved =
    gw_document_with_network (self->scene.document, gw_network_with_positions (network, positions));
  gw_document_set (&self->spread, moved);
  self->scene.document = self->spread;
}

/* The harmonic mean, in which the short ones count most. */
static double
find_usual_wire (const GwNetwork *network)
{
  double sum = 0, n = 0;

  for (guint32 i = 0; i < network->graph.n_wires; i++) {
    GwWire wire = network->graph.wires[i];
    GwPoint along = gw_point_subtract (network->positions[wire.a], network->positions[wire.b]);

    if (along.x != 0 || along.y != 0) {
      sum += 1 / hypot (along.x, along.y);
      n++;
    }
  }
  return n > 0 ? n / sum : INFINITY;
}

/* Towers that lie farther apart are drawn at a smaller scale, and so are smaller themselves. */
static void
lengthen_wires (GwSlide *self, GwBox view)
{
  const GwNetwork *network = self->scene.document->network;
  double scale = find_fit (self, view) / self->zoom, wire = scale * find_usual_wire (network),
         widths = network->lengths != NULL ? LABELLED_WIRE_WIDTHS : WIRE_WIDTHS, factor = 1;

  while (factor < 4 && wire < 2 * widths * gw_tower_radius (scale / factor) &&
         self->zoom * gw_tower_radius (scale / factor) > MIN_RADIUS)
    factor *= 1.05;
  spread_towers (self, (GwPoint){ factor, factor });
}

static void
place_picture (GwSlide *self, GwBox area)
{
  GwScene *scene = &self->scene;
  double max_scale = MAX (self->part.scale, scene->document->maze != NULL ? 3 : 1.2);
  GwBox view = area;

  if (scene->in_pair)
    view =
      gw_pair_lay_out (scene->document, area, max_scale, PAIR_TEXT_SCALE, self->pair.of_searches)
        .view;
  if (is_spread (self))
    spread_towers (self, choose_stretch (self, view));
  self->zoom = choose_zoom (find_fit (self, view));
  if (is_spread (self))
    lengthen_wires (self, view);
  self->picture_corner = (GwPoint){ area.left, area.top };
  view = scene->view = (GwBox){ 0, 0, floor (MAX (gw_box_width (area), 1) / self->zoom),
                                floor (MAX (gw_box_height (area), 1) / self->zoom) };
  if (scene->in_pair) {
    self->pair = gw_pair_lay_out (scene->document, view, max_scale, PAIR_TEXT_SCALE / self->zoom,
                                  self->pair.of_searches);
    view = self->pair.view;
  }
  scene->part = self->part.box;
  scene->camera = gw_part_fit (&self->part, scene->document, view, max_scale);
}

void
gw_slide_lay_out (GwSlide *slide, guint n_frames, GwMakeFrame make_frame, gconstpointer source)
{
  const Frames frames = { n_frames, make_frame, source };

  make_room_for_words (slide, &frames);

  GwBox body = { MARGIN, ceil (get_top (slide) + slide->sentence_height + GAP / 2.0),
                 slide->size.x - MARGIN, slide->size.y - FOOT };
  place_picture (slide, arrange (slide, &frames, body));
}

static void
show_from (GwLettering *lettering, GwColour colour, GwPoint corner, GwPoint size)
{
  gw_lettering_show (lettering, colour, gw_point_add (corner, gw_point_scale (size, 0.5)));
}

static void
draw_header (const GwSlide *self, guint32 step, GwLettering *lettering, cairo_t *cr)
{
  const GwPalette *palette = self->scene.palette;
  GwFont font = { TITLE_SIZE, TRUE, TRUE };
  double room = get_text_width (self) - (step > 0 ? COUNTER_WIDTH : 0),
         middle = HEADER_HEIGHT - TITLE_SIZE,
         width = gw_lettering_set (lettering, self->title, font, 0).x;

  font.size = CLAMP (floor (TITLE_SIZE * room / MAX (width, 1)), MIN_TITLE_SIZE, TITLE_SIZE);
  /* A title that is too long even so takes more lines. */
  GwPoint size = gw_lettering_set (lettering, self->title, font, room);
  while (size.y > 2 * (HEADER_HEIGHT - middle) && font.size > LEAST_LEGIBLE_SIZE) {
    font.size--;
    size = gw_lettering_set (lettering, self->title, font, room);
  }
  gw_lettering_show (lettering, palette->ink, (GwPoint){ MARGIN + size.x / 2, middle });
  if (step > 0) {
    GwShortText counter =
      gw_short_text ("%s / %s", gw_count (step).text, gw_count (self->n_steps).text);

    width = gw_lettering_set (lettering, counter.text, COUNTER_FONT, 0).x;
    gw_lettering_show (lettering, palette->dim_ink,
                       (GwPoint){ self->size.x - MARGIN - width / 2, middle + 3 });
  }
  cairo_rectangle (cr, MARGIN, HEADER_HEIGHT - 2, get_text_width (self), 2);
  gw_fill (cr, palette->accent);
}

static void
draw_words (const GwSlide *self, const GwFrame *frame, GwLettering *lettering)
{
  GwPoint corner = { MARGIN, get_top (self) },
          size = gw_frame_set_sentence (frame, lettering, get_sentence_font (self),
                                        get_text_width (self));

  show_from (lettering, self->scene.palette->ink, corner, size);
  corner.y += size.y;
  if (frame->reason != NULL)
    show_from (lettering, self->scene.palette->ink, corner,
               gw_lettering_set (lettering, frame->reason, REASON_FONT, get_text_width (self)));
}

/* To be undone by cairo_restore (). */
static void
enter (cairo_t *cr, GwPoint corner, double zoom)
{
  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_scale (cr, zoom, zoom);
}

void
gw_slide_draw (const GwSlide *slide, const GwFrame *frame, double pixel_ratio, gboolean scalable,
               cairo_t *cr)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (cr);
  GwScene scene = slide->scene;

  scene.marks = frame->marks;
  scene.pixel_ratio = pixel_ratio * slide->zoom;
  scene.scalable = scalable;
  if (slide->title != NULL)
    draw_header (slide, frame->step, lettering, cr);
  if (frame->told.sentence != NULL)
    draw_words (slide, frame, lettering);
  enter (cr, slide->picture_corner, slide->zoom);
  gw_frame_draw_board (frame, &scene, &slide->pair, cr);
  cairo_restore (cr);
  if (!scene.in_pair) {
    enter (cr, slide->collections_corner, slide->collections_zoom);
    gw_collections_draw (&slide->collections, frame->told.collections, scene.palette, cr);
    cairo_restore (cr);
  }
  if (slide->code.source != NULL)
    gw_code_panel_draw (&slide->code, gw_listing_get_ran (&frame->told), scene.palette,
                        slide->code_corner, cr);
  enter (cr, (GwPoint){ slide->legend.left, slide->legend.top }, slide->legend_zoom);
  scene.in_pair &= !slide->pair.of_searches;
  gw_legend_draw (&scene, cr, (GwPoint){ 0 }, gw_box_width (slide->legend) / slide->legend_zoom);
  cairo_restore (cr);
}
