#include "render/pair.h"

#include "render/close-up.h"
#include "render/drawing/lettering.h"
#include "render/scene-painter.h"

#define GAP 16
#define ORDER_WIDTH 380 /* of a row of ten letters */
#define TITLE_HEIGHT 46
#define TITLE_SIZE 15
#define SUBTITLE_SIZE 12

/* Side by side is easier to compare, so stacking must make the board this much larger. */
#define STACKING_GAIN 1.3

/* Longer numbers shrink one by one, and do not take the room of all others. */
#define MAX_USUAL_COUNT 9999

static double
measure_chips (const GwPairLayout *self)
{
  return gw_chips_get_height (self->chips, self->n_rows) * self->text_scale;
}

static GwPairLayout
share_area (const GwDocument *document, GwBox area, gboolean is_stacked, double text_scale,
            gboolean of_searches)
{
  GwPairLayout self = {
    area, is_stacked, GW_MAX_COLLECTIONS, text_scale, of_searches, { { 1, 1 } }
  };

  if (of_searches)
    self.chips = gw_chips_make_room (
      document, (gw_box_width (area) / (is_stacked ? 1 : 2) - 2 * GAP) / text_scale);

  double title = ceil (TITLE_HEIGHT * text_scale), width = gw_box_width (area),
         height = gw_box_height (area) - title - measure_chips (&self);

  if (is_stacked)
    height = (height - title - (of_searches ? measure_chips (&self) : 0)) / 2;
  else
    width = (width - GAP) / 2;
  self.view.top += title;
  self.view.right = self.view.left + floor (MAX (width, 1));
  self.view.bottom = self.view.top + floor (MAX (height, 1));
  return self;
}

GwPairLayout
gw_pair_lay_out (const GwDocument *document, GwBox area, double max_scale, double text_scale,
                 gboolean of_searches)
{
  GwPairLayout beside = share_area (document, area, FALSE, text_scale, of_searches),
               stacked = share_area (document, area, TRUE, text_scale, of_searches);

  return gw_scene_fit (document, stacked.view, max_scale).scale >
             STACKING_GAIN * gw_scene_fit (document, beside.view, max_scale).scale
           ? stacked
           : beside;
}

GwPairLayout
gw_pair_lay_out_around (const GwDocument *document, GwPoint size, gboolean is_stacked)
{
  return (GwPairLayout){ { 0, TITLE_HEIGHT, size.x, TITLE_HEIGHT + size.y },
                         is_stacked,
                         0,
                         1,
                         .chips = gw_chips_make_room (document, size.x - 2 * GAP) };
}

GwPoint
gw_pair_get_offset (const GwPairLayout *layout)
{
  if (!layout->is_stacked)
    return (GwPoint){ gw_box_width (layout->view) + GAP, 0 };
  return (GwPoint){ 0, ceil (gw_box_height (layout->view) + measure_chips (layout) +
                             TITLE_HEIGHT * layout->text_scale) };
}

gboolean
gw_pair_is_in_second (const GwPairLayout *layout, GwPoint point)
{
  return layout->is_stacked ? point.y > layout->view.bottom + measure_chips (layout)
                            : point.x > layout->view.right + GAP / 2.0;
}

GwBox
gw_pair_get_bounds (const GwPairLayout *layout)
{
  GwPoint offset = gw_pair_get_offset (layout);
  GwBox view = layout->view;

  return (GwBox){ view.left, view.top - TITLE_HEIGHT * layout->text_scale, view.right + offset.x,
                  view.bottom + offset.y +
                    (layout->is_stacked && !layout->of_searches ? 0 : measure_chips (layout)) };
}

/* The part of the view that the board covers, and above and below it its rulers or rings. */
static GwBox
find_board (const GwScene *scene)
{
  GwBox bounds = gw_scene_get_bounds (scene->document), view = scene->view,
        reach = gw_scene_get_least_overhang (scene->document, scene->camera.scale);
  GwPoint first = gw_camera_to_view (&scene->camera, (GwPoint){ bounds.left, bounds.top }),
          last = gw_camera_to_view (&scene->camera, (GwPoint){ bounds.right, bounds.bottom });

  /* A tower may have a caption under it. */
  last.y += reach.bottom + (scene->document->network != NULL ? GAP : 0);
  return (GwBox){ CLAMP (first.x, 0, view.right), CLAMP (first.y - reach.top, 0, view.bottom),
                  CLAMP (last.x, 0, view.right), CLAMP (last.y, 0, view.bottom) };
}

/* Centred on @at, but within the view. */
static void
show_heading (const GwScene *scene, GwLettering *lettering, const char *text, GwFont font,
              GwPoint at)
{
  double half = gw_lettering_set_line (lettering, text, font, scene->view.right).x / 2;

  at.x = fmax (fmin (at.x, scene->view.right - half), half);
  gw_lettering_show (lettering, font.bold ? scene->palette->ink : scene->palette->dim_ink, at);
}

static void
draw_titles (const GwScene *scene, const GwPair *pair, guint picture, GwBox board, double scale,
             cairo_t *cr)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (cr);
  double middle = gw_box_centre (board).x;

  show_heading (scene, lettering, pair->titles[picture].text, (GwFont){ TITLE_SIZE * scale, TRUE },
                (GwPoint){ middle, board.top - 32 * scale });
  show_heading (scene, lettering, pair->subtitles[picture].text, (GwFont){ SUBTITLE_SIZE * scale },
                (GwPoint){ middle, board.top - 12 * scale });
}

/* They begin under the picture's left edge. A program's long row goes on under the second. */
static void
draw_chips (const GwPairLayout *layout, const GwScene *scene, const GwCollection *collections,
            GwBox board, cairo_t *cr)
{
  double width = gw_box_width (layout->of_searches ? layout->view : gw_pair_get_bounds (layout)),
         scale = layout->text_scale,
         left = round (fmax (fmin (board.left - 2 * GAP, scene->view.right / 3), 0));

  if (layout->chips.lines[1] > 1)
    left = GAP;
  else if (layout->of_searches)
    left = round (fmax (fmin (left, width - ORDER_WIDTH * scale), 0));
  cairo_save (cr);
  cairo_translate (cr, left, round (board.bottom));
  cairo_scale (cr, scale, scale);
  gw_chips_draw (collections, layout->n_rows, layout->chips, scene->palette,
                 (width - left - GAP) / scale, cr);
  cairo_restore (cr);
}

static guint32
find_longest_count (const GwMarks *marks)
{
  return MAX ((guint32) MAX (marks->hottest, 0), marks->longest_count);
}

void
gw_pair_draw (const GwPairLayout *layout, const GwScene *scene, const GwPair *pair,
              const GwCollection *const collections[2], cairo_t *cr, GwDrawPicture draw,
              gpointer data)
{
  GwPoint corner = { layout->view.left, layout->view.top }, offset = gw_pair_get_offset (layout);
  guint32 longest = MAX (find_longest_count (&scene->marks), find_longest_count (&pair->second));
  GwScene one = *scene;

  one.in_pair = !layout->of_searches;
  one.legend = (GwBox){ 0 }; /* it lies under both pictures */
  one.view = (GwBox){ 0, 0, gw_box_width (layout->view), gw_box_height (layout->view) };
  one.camera.origin = gw_point_subtract (scene->camera.origin, corner);

  GwBox board = find_board (&one);
  for (guint picture = 0; picture < 2; picture++) {
    one.marks = picture == 0 ? scene->marks : pair->second;
    one.marks.has_fault = scene->marks.has_fault;
    one.marks.fault = scene->marks.fault;
    one.marks.longest_count = MIN (longest, MAX_USUAL_COUNT);
    cairo_save (cr);
    cairo_translate (cr, corner.x + picture * offset.x, corner.y + picture * offset.y);
    cairo_save (cr);
    cairo_rectangle (cr, 0, 0, one.view.right, one.view.bottom);
    cairo_clip (cr);
    if (draw != NULL)
      draw (&one, picture, cr, data);
    else
      gw_scene_draw (&one, cr);
    if (pair->is_at_fault)
      gw_close_up_draw (&one, board, cr);
    cairo_restore (cr);
    draw_titles (&one, pair, picture, board, layout->text_scale, cr);
    draw_chips (layout, &one, collections[picture], board, cr);
    cairo_restore (cr);
  }
}
