#include "export/slide.h"

#include "render/drawing/shapes.h"
#include "render/legend.h"

#define MARGIN 32
#define FOOT 16
#define GAP 14
#define HEADER_HEIGHT 62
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
#define LEGEND_ZOOM 1.15
#define MIN_LEGEND_ZOOM 0.85
#define PAIR_TEXT_SCALE 1.25
#define CODE_SHARE 0.5
#define ASIDE_SHARE 0.4

/* Beside the picture, the collections must make it this much larger than under it. */
#define ASIDE_GAIN 1.1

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

/* Smaller type is worth a line more for the picture, here and in the sentence. */
static void
make_room_for_legend (GwSlide *self, const Frames *frames)
{
  double width = get_text_width (self), longest = 1;

  for (guint page = 0; page < frames->n; page++) {
    g_auto (GwFrame) frame = frames->make (frames->source, page);
    longest = fmax (longest, gw_legend_measure (&frame.marks, G_MAXINT).x + GAP);
  }
  self->legend_zoom = width / longest >= MIN_LEGEND_ZOOM ? MIN (width / longest, LEGEND_ZOOM) : 1;
  for (guint page = 0; page < frames->n; page++) {
    g_auto (GwFrame) frame = frames->make (frames->source, page);
    self->legend_height =
      fmax (self->legend_height,
            self->legend_zoom * gw_legend_measure (&frame.marks, width / self->legend_zoom).y);
  }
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

static GwCollectionRoom
measure_collections (const Frames *frames, double width)
{
  GwCollectionRoom room = { width / COLLECTION_ZOOM };

  for (guint page = 0; page < frames->n; page++) {
    g_auto (GwFrame) frame = frames->make (frames->source, page);
    gw_collections_make_room (&room, frame.told.collections);
  }
  return room;
}

static double
find_fit (const GwSlide *self, GwBox area)
{
  return gw_part_fit (&self->part, self->scene.document, area, MAX (self->part.scale, 4)).scale;
}

/* Returns what they leave of @body. */
static GwBox
place_collections (GwSlide *self, const Frames *frames, GwBox body)
{
  GwBox above = body, beside = body;

  self->collections = measure_collections (frames, gw_box_width (body));
  above.bottom -= COLLECTION_ZOOM * gw_collections_get_height (&self->collections);
  self->collections_corner = (GwPoint){ body.left, above.bottom };
  if (above.bottom == body.bottom || self->code.source != NULL)
    return above;

  GwCollectionRoom narrow = measure_collections (frames, ASIDE_SHARE * gw_box_width (body));
  double spare = gw_box_height (body) - COLLECTION_ZOOM * gw_collections_get_height (&narrow);
  beside.right -= ASIDE_SHARE * gw_box_width (body) + GAP;
  if (spare < 0 || find_fit (self, beside) < ASIDE_GAIN * find_fit (self, above))
    return above;
  self->collections = narrow;
  self->collections_corner = (GwPoint){ beside.right + GAP, round (body.top + spare / 2) };
  return beside;
}

/* Names and numbers grow with the picture, but by less, so that those of a crowded one still fit.
 */
static double
choose_zoom (double fit)
{
  return CLAMP (1.35 * sqrt (fit), 0.7, 1.6);
}

static void
place_picture (GwSlide *self, GwBox area)
{
  GwScene *scene = &self->scene;
  double max_scale = MAX (self->part.scale, scene->document->maze != NULL ? 2 : 1.2);
  GwBox view = area;

  if (scene->in_pair)
    view =
      gw_pair_lay_out (scene->document, area, max_scale, PAIR_TEXT_SCALE, self->pair.of_searches)
        .view;
  self->zoom = choose_zoom (find_fit (self, view));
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

  make_room_for_legend (slide, &frames);
  make_room_for_words (slide, &frames);

  GwBox body = { MARGIN, ceil (get_top (slide) + slide->sentence_height + GAP / 2.0),
                 slide->size.x - MARGIN,
                 floor (slide->size.y - FOOT - slide->legend_height - GAP / 2.0) };
  if (slide->code.source != NULL) {
    gw_code_panel_fit (&slide->code,
                       (GwPoint){ CODE_SHARE * gw_box_width (body), gw_box_height (body) });
    body.right -= slide->code.size.x;
    slide->code_corner =
      (GwPoint){ body.right, round (gw_box_centre (body).y - slide->code.size.y / 2) };
    body.right -= GAP;
  }
  place_picture (slide, slide->scene.in_pair ? body : place_collections (slide, &frames, body));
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
  enter (cr, slide->collections_corner, COLLECTION_ZOOM);
  if (!scene.in_pair)
    gw_collections_draw (&slide->collections, frame->told.collections, scene.palette, cr);
  cairo_restore (cr);
  if (slide->code.source != NULL)
    gw_code_panel_draw (&slide->code, gw_listing_get_ran (&frame->told), scene.palette,
                        slide->code_corner, cr);
  enter (cr, (GwPoint){ MARGIN, slide->size.y - FOOT - slide->legend_height }, slide->legend_zoom);
  scene.in_pair &= !slide->pair.of_searches;
  gw_legend_draw (&scene, cr, (GwPoint){ 0 }, get_text_width (slide) / slide->legend_zoom);
  cairo_restore (cr);
}
