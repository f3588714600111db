/* How the view is shared between the picture, the floating tools, the legend and a presentation's
 * chips. */
#include "controller/session/session-private.h"
#include "controller/tools/paints.h"
#include "render/chips.h"
#include "render/drawing/shapes.h"
#include "render/legend.h"

/* What the floating tools, legend and zoom leave free. */
#define INSET ((GwBox){ 20, 12, 20, 56 })
#define ZOOM_BAR_WIDTH 190
#define LEGEND_MARGIN 16
#define LEGEND_PADDING ((GwPoint){ 10, 5 })

/* A presentation's words grow with the screen, from their usual size in a view of these heights. */
#define LEGEND_VIEW_HEIGHT 540
#define CHIPS_VIEW_HEIGHT 380
#define CHIPS_SHARE 0.46

static GwBox
get_view (GwSession *self)
{
  return (GwBox){ 0, 0, self->view_size.x, self->view_size.y };
}

double
gw_session_get_legend_scale (GwSession *self)
{
  return CLAMP (self->is_presenting ? self->view_size.y / LEGEND_VIEW_HEIGHT : self->text_scale, 1,
                2);
}

/* The ruler of a grid that is zoomed into runs down the left edge. */
static double
get_legend_indent (GwSession *self)
{
  const GwDocument *document = gw_editor_get_document (self->editor);

  return document->maze != NULL ? gw_scene_get_least_overhang (document, 1).left - 6 : 0;
}

static double
measure_legend_room (GwSession *self, double width)
{
  double zoom_bar = self->is_presenting ? 0 : ZOOM_BAR_WIDTH;

  return MAX (width - zoom_bar - 2 * LEGEND_MARGIN - get_legend_indent (self), 200);
}

GwBox
gw_session_locate_legend (GwSession *self, const GwMarks *marks)
{
  double scale = gw_session_get_legend_scale (self);
  GwPoint size = gw_point_scale (
    gw_legend_measure (marks, measure_legend_room (self, self->view_size.x / scale)), scale);
  double left = self->is_presenting ? round ((self->view_size.x - size.x) / 2)
                                    : scale * (LEGEND_MARGIN + 4 + get_legend_indent (self)),
         bottom = self->view_size.y - LEGEND_MARGIN;

  if (size.x == 0)
    return (GwBox){ 0 };
  return (GwBox){ left - scale * LEGEND_PADDING.x, bottom - size.y - scale * LEGEND_PADDING.y,
                  left + size.x + scale * LEGEND_PADDING.x, bottom + scale * LEGEND_PADDING.y };
}

void
gw_session_draw_legend (GwSession *self, GwScene scene, cairo_t *cr)
{
  double scale = gw_session_get_legend_scale (self);
  GwBox box = gw_session_locate_legend (self, &scene.marks);

  if (gw_box_width (box) == 0)
    return;
  gw_trace_rounded (cr, box, 8 * scale);
  gw_set_colour_alpha (cr, scene.palette->paper, 0.9);
  cairo_fill (cr);
  cairo_translate (cr, box.left, box.top);
  cairo_scale (cr, scale, scale);
  gw_legend_draw (&scene, cr, LEGEND_PADDING,
                  measure_legend_room (self, self->view_size.x / scale));
}

/* Those whose legend is given room. A run's is longest where it goes wrong. */
static GwMarks
get_usual_marks (GwSession *self)
{
  const GwTrace *run = self->replay->trace;

  if (!self->replay->is_run)
    return gw_editor_mark (self->editor);
  return gw_trace_mark (run, run->fault_step != 0 ? run->fault_step : run->n_steps);
}

int
gw_session_get_bar_pitch (GwSession *self)
{
  return (int) fmax (42, 16 + 23 * self->text_scale);
}

static double
get_tools_bottom (GwSession *self)
{
  guint n_bars = 1 + gw_has_paints (gw_editor_get_document (self->editor));

  return INSET.top + (self->is_presenting ? 0 : n_bars * gw_session_get_bar_pitch (self));
}

GwBox
gw_session_get_picture_box (GwSession *self)
{
  GwBox box = get_view (self);

  if (!self->is_presenting)
    box.top = MIN (get_tools_bottom (self), box.bottom);
  return box;
}

static double
measure_legend_height (GwSession *self, GwMarks marks)
{
  double scale = gw_session_get_legend_scale (self);

  return scale *
         gw_legend_measure (&marks, measure_legend_room (self, self->view_size.x / scale)).y;
}

GwBox
gw_session_get_free_area (GwSession *self)
{
  GwBox view = get_view (self);
  double legend = fmax (measure_legend_height (self, get_usual_marks (self)),
                        measure_legend_height (self, gw_replay_mark (self->replay)));

  return (GwBox){ INSET.left, get_tools_bottom (self), view.right - INSET.right,
                  view.bottom - MAX (INSET.bottom, legend + 1.75 * LEGEND_MARGIN) };
}

static double
get_chips_scale (GwSession *self)
{
  return CLAMP (self->view_size.y / CHIPS_VIEW_HEIGHT, 1, 3);
}

/* Beside the picture they have height to spare. */
static GwChipRoom
get_chips_room (GwSession *self, gboolean is_beside)
{
  const GwDocument *document = gw_editor_get_document (self->editor);
  double scale = get_chips_scale (self);
  guint n_lines = (guint) CLAMP (0.33 * self->view_size.y / scale / GW_CHIP_LINE_HEIGHT, 2, 6);

  if (is_beside)
    return (GwChipRoom){ { n_lines / 2 + 1, n_lines } };
  return gw_chips_make_room (document, (0.75 * self->view_size.x - INSET.right) / scale);
}

static double
measure_chips_height (GwSession *self, gboolean is_beside)
{
  return get_chips_scale (self) *
         gw_chips_get_height (get_chips_room (self, is_beside), GW_MAX_COLLECTIONS);
}

GwBox
gw_session_get_presented_view (GwSession *self, gboolean has_chips_beside)
{
  GwBox area = gw_session_get_free_area (self);

  if (has_chips_beside)
    area.right -= CHIPS_SHARE * gw_box_width (area);
  else
    area.bottom -= measure_chips_height (self, FALSE);
  return area;
}

GwBox
gw_session_get_free_view (GwSession *self)
{
  if (self->shows_pair)
    return self->pair.view;
  return self->is_presenting ? gw_session_get_presented_view (self, self->has_chips_beside)
                             : gw_session_get_free_area (self);
}

void
gw_session_draw_collections (GwSession *self, const GwPalette *palette, cairo_t *cr)
{
  if (!self->is_presenting || self->replay->trace == NULL)
    return;

  g_auto (GwStepText) told = gw_trace_tell (self->replay->trace, self->replay->step);
  GwBox picture = gw_session_get_free_view (self);
  double scale = get_chips_scale (self);
  /* They begin at a fixed place, so that a growing row does not move what is in it. */
  GwPoint corner = self->has_chips_beside
                     ? (GwPoint){ picture.right, gw_box_centre (picture).y -
                                                   measure_chips_height (self, TRUE) / 2 }
                     : (GwPoint){ self->view_size.x / 4, picture.bottom };

  cairo_save (cr);
  cairo_translate (cr, round (corner.x), round (corner.y));
  cairo_scale (cr, scale, scale);
  gw_chips_draw (told.collections, GW_MAX_COLLECTIONS,
                 get_chips_room (self, self->has_chips_beside), palette,
                 (self->view_size.x - INSET.right - corner.x) / scale, cr);
  cairo_restore (cr);
}
