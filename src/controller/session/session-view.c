/* A session's camera: fitting, zooming, and keeping what matters in view. */
#include "controller/session/session-private.h"
#include "controller/tools/paints.h"
#include "render/chips.h"
#include "render/drawing/shapes.h"
#include "render/hit.h"
#include "render/legend.h"

/* What the floating tools, legend and zoom leave free. */
#define INSET ((GwBox){ 20, 12, 20, 56 })
#define ZOOM_BAR_WIDTH 190
#define LEGEND_MARGIN 16
#define LEGEND_PADDING ((GwPoint){ 10, 5 })

#define MAX_FIT_SCALE_NETWORK 1.15
#define MAX_FIT_SCALE_MAZE 2.2
#define PRESENTATION_ZOOM 2
/* A presentation's words grow with the screen, from their usual size in a view of these heights. */
#define LEGEND_VIEW_HEIGHT 540
#define CHIPS_VIEW_HEIGHT 380
#define CHIPS_SHARE 0.46

void
gw_session_update_view (GwSession *self)
{
  g_signal_emit_by_name (self, "view-changed");
}

static GwBox
get_view (GwSession *self)
{
  return (GwBox){ 0, 0, self->view_size.x, self->view_size.y };
}

static double
get_legend_scale (GwSession *self)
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
  double scale = get_legend_scale (self);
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
  double scale = get_legend_scale (self);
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
  double scale = get_legend_scale (self);

  return scale *
         gw_legend_measure (&marks, measure_legend_room (self, self->view_size.x / scale)).y;
}

static GwBox
get_free_area (GwSession *self)
{
  GwBox view = get_view (self);
  double legend = measure_legend_height (self, get_usual_marks (self));

  if (!gw_replay_is_at_rest (self->replay))
    legend = fmax (legend, measure_legend_height (self, gw_replay_mark (self->replay)));
  return (GwBox){ INSET.left, get_tools_bottom (self), view.right - INSET.right,
                  view.bottom - MAX (INSET.bottom, legend + 1.75 * LEGEND_MARGIN) };
}

static double
get_chips_scale (GwSession *self)
{
  return CLAMP (self->view_size.y / CHIPS_VIEW_HEIGHT, 1, 3);
}

static double
measure_chips_height (GwSession *self)
{
  return get_chips_scale (self) * GW_MAX_COLLECTIONS * GW_CHIP_ROW_HEIGHT;
}

/* What a presentation's chips leave of the free area, when they are beside or under the picture. */
static GwBox
get_presented_view (GwSession *self, gboolean has_chips_beside)
{
  GwBox area = get_free_area (self);

  if (has_chips_beside)
    area.right -= CHIPS_SHARE * gw_box_width (area);
  else
    area.bottom -= measure_chips_height (self);
  return area;
}

GwBox
gw_session_get_free_view (GwSession *self)
{
  if (self->shows_pair)
    return self->pair.view;
  return self->is_presenting ? get_presented_view (self, self->has_chips_beside)
                             : get_free_area (self);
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
  GwPoint corner =
    self->has_chips_beside
      ? (GwPoint){ picture.right, gw_box_centre (picture).y - measure_chips_height (self) / 2 }
      : (GwPoint){ self->view_size.x / 4, picture.bottom };

  cairo_save (cr);
  cairo_translate (cr, round (corner.x), round (corner.y));
  cairo_scale (cr, scale, scale);
  gw_chips_draw (told.collections, GW_MAX_COLLECTIONS, palette,
                 (self->view_size.x - INSET.right - corner.x) / scale, cr);
  cairo_restore (cr);
}

static double
get_max_fit_scale (GwSession *self)
{
  const GwDocument *document = gw_editor_get_document (self->editor);
  double max_scale = 1;

  if (document->maze != NULL)
    max_scale = MAX_FIT_SCALE_MAZE;
  else if (document->network->graph.n_towers > 0)
    max_scale = MAX_FIT_SCALE_NETWORK;
  return self->is_presenting ? PRESENTATION_ZOOM * max_scale : max_scale;
}

static GwCamera
find_fit (GwSession *self)
{
  return gw_scene_fit (gw_editor_get_document (self->editor), gw_session_get_free_view (self),
                       get_max_fit_scale (self));
}

/* Between the pictures of a pair, or between a presentation's picture and its chips. */
static void
share_view (GwSession *self)
{
  const GwDocument *document = gw_editor_get_document (self->editor);
  double max_scale = get_max_fit_scale (self);

  if (self->shows_pair)
    self->pair =
      gw_pair_lay_out (document, get_free_area (self), max_scale, get_legend_scale (self),
                       gw_replay_is_side_by_side (self->replay));
  else if (self->is_presenting)
    self->has_chips_beside =
      gw_scene_fit (document, get_presented_view (self, TRUE), max_scale).scale >
      gw_scene_fit (document, get_presented_view (self, FALSE), max_scale).scale;
}

static void
take_fit (GwSession *self)
{
  share_view (self);
  self->camera = self->last_fit = find_fit (self);
  self->fitted_bottom = get_free_area (self).bottom;
  self->edited_since_fit = FALSE;
}

static gboolean
is_as_fitted (GwSession *self)
{
  return self->camera.scale == self->last_fit.scale &&
         gw_point_distance (self->camera.origin, self->last_fit.origin) == 0;
}

static gboolean
has_outgrown_its_fit (GwSession *self)
{
  return is_as_fitted (self) && find_fit (self).scale < self->camera.scale;
}

static GwPoint
get_middle (GwSession *self)
{
  return gw_box_centre (self->shows_pair ? self->pair.view : get_view (self));
}

GwPoint
gw_session_fold_point (GwSession *self, GwPoint point)
{
  return self->shows_pair && gw_pair_is_in_second (&self->pair, point)
           ? gw_point_subtract (point, gw_pair_get_offset (&self->pair))
           : point;
}

GwDocument *
gw_session_dup_shown (GwSession *self)
{
  const GwDocument *shown = gw_editor_get_shown (self->editor);

  return self->replay->is_run ? gw_trace_dup_placed_like (self->replay->trace, shown)
                              : gw_document_ref (shown);
}

/* Tells the replay in new words, from the @step at which it stood. */
static void
retell (GwSession *self, guint32 step)
{
  if (gw_replay_is_side_by_side (self->replay))
    gw_replay_set_side_by_side (self->replay, TRUE);
  if (self->replay->step != step)
    gw_replay_seek (self->replay, step);
}

void
gw_session_set_numbering (GwSession *self, GwNumbering numbering)
{
  guint32 step = self->replay->step;

  gw_editor_set_numbering (self->editor, numbering);
  retell (self, step);
}

void
gw_session_set_nodes (GwSession *self, GwNodes nodes)
{
  guint32 step = self->replay->step;

  gw_editor_set_nodes (self->editor, nodes);
  retell (self, step);
}

void
gw_session_show_loads (GwSession *self, gboolean shows_loads)
{
  guint32 step = self->replay->step;

  gw_editor_show_loads (self->editor, shows_loads);
  retell (self, step);
}

void
gw_session_fit (GwSession *self)
{
  self->wants_fit = self->view_size.x == 0;
  if (self->wants_fit)
    return;
  take_fit (self);
  gw_session_update_view (self);
}

static gboolean
is_all_in_view (GwSession *self)
{
  GwBox bounds = gw_scene_get_bounds (gw_editor_get_document (self->editor)),
        view = gw_session_get_free_view (self);
  GwPoint first = gw_camera_to_view (&self->camera, (GwPoint){ bounds.left, bounds.top });
  GwPoint last = gw_camera_to_view (&self->camera, (GwPoint){ bounds.right, bounds.bottom });

  return gw_box_contains (view, first) && gw_box_contains (view, last);
}

void
gw_session_keep_in_view (GwSession *self)
{
  if (!is_all_in_view (self) && find_fit (self).scale > self->camera.scale / 3)
    gw_session_fit (self);
}

void
gw_session_expect_new_width (GwSession *self)
{
  self->wants_fit = self->wants_fit || is_as_fitted (self) || is_all_in_view (self);
}

void
gw_session_zoom (GwSession *self, double factor, const GwPoint *anchor)
{
  GwCamera *camera = &self->camera;
  /* Zooming out stops before the document is lost from sight. */
  double least = factor < 1 ? MIN (MIN (find_fit (self).scale / 4, 0.1), camera->scale) : 0;

  gw_camera_zoom (camera, MAX (camera->scale * factor, least),
                  anchor != NULL ? gw_session_fold_point (self, *anchor) : get_middle (self));
  gw_session_update_view (self);
}

void
gw_session_pan (GwSession *self, GwPoint offset)
{
  self->camera.origin = gw_point_add (self->camera.origin, offset);
  gw_session_update_view (self);
}

void
gw_session_reveal (GwSession *self, GwThing thing)
{
  gw_session_reveal_point (self,
                           gw_thing_get_centre (gw_editor_get_document (self->editor), thing));
}

void
gw_session_reveal_point (GwSession *self, GwPoint point)
{
  GwPoint at = gw_camera_to_view (&self->camera, point);

  if (self->view_size.x > 0 && !gw_box_contains (gw_session_get_free_view (self), at))
    gw_session_pan (self, gw_point_subtract (get_middle (self), at));
}

static void
on_pasted (GwSession *self)
{
  guint32 first = gw_selection_find_first_tower (&self->tool->selection);

  gw_session_keep_in_view (self);
  if (first != GW_NONE)
    gw_session_reveal (self, (GwThing){ GW_THING_TOWER, first });
  gw_session_update_view (self);
}

gboolean
gw_session_resize_view (GwSession *self, GwPoint size, double text_scale)
{
  self->view_size = size;
  self->text_scale = text_scale;
  share_view (self);

  /* Resizing leaves the drawing in its place, unless that would hide part of a fresh fit. The
   * pictures of a pair have no place of their own. */
  if (size.x == 0 ||
      !(self->wants_fit || self->is_presenting || (self->shows_pair && is_as_fitted (self)) ||
        (!self->edited_since_fit && has_outgrown_its_fit (self))))
    return FALSE;
  self->wants_fit = FALSE;
  take_fit (self);
  return TRUE;
}

void
gw_session_set_presenting (GwSession *self, gboolean presenting)
{
  self->is_presenting = presenting;
  gw_session_fit (self);
  /* Again, once the panel has gone or come back. */
  self->wants_fit = TRUE;
}

/* It grows with another question, with an answer that comes late, or in a replay. */
static gboolean
is_under_legend (GwSession *self)
{
  return self->tool->gesture == NULL && is_as_fitted (self) &&
         get_free_area (self).bottom < self->fitted_bottom && has_outgrown_its_fit (self);
}

/* A maze is fitted when its size changes. No stroke moves the picture under the pointer. */
static gboolean
needs_new_fit (GwSession *self, const GwDocument *before, const GwDocument *now)
{
  if (((now == before && !self->edited_since_fit) ||
       !gw_question_equal (&now->question, &before->question)) &&
      is_under_legend (self))
    return TRUE;
  if (now->maze == NULL || before->maze == NULL)
    return now->maze != before->maze;
  return now->maze->grid.rows != before->maze->grid.rows ||
         now->maze->grid.columns != before->maze->grid.columns ||
         now->maze->grid.layer_columns != before->maze->grid.layer_columns ||
         gw_has_paints (now) != gw_has_paints (before);
}

static void
on_changed (GwSession *self)
{
  g_autoptr (GwDocument) before = self->viewed;

  self->viewed = gw_document_ref (gw_editor_get_document (self->editor));
  if (!gw_editor_get_step (self->editor)->replaces && gw_editor_can_travel (self->editor, -1))
    self->edited_since_fit = TRUE;
  if (needs_new_fit (self, before, self->viewed))
    gw_session_fit (self);
}

/* When a gesture ends a run, the board stays under the pointer. */
static void
on_replay_changed (GwSession *self)
{
  gboolean has_pair = self->replay->is_run && self->replay->trace->kind->pair != NULL;

  if (has_pair == self->shows_pair) {
    if (!gw_replay_is_at_rest (self->replay) && is_under_legend (self))
      gw_session_fit (self);
    return;
  }
  self->shows_pair = has_pair;
  if (has_pair || self->tool->gesture == NULL)
    gw_session_fit (self);
}

void
gw_session_set_up_view (GwSession *self)
{
  self->camera.scale = 1;
  self->wants_fit = TRUE;
  self->viewed = gw_document_ref (gw_session_get_document (self));
  gw_connect (self->editor, "changed", on_changed, self);
  gw_connect (self->replay, "changed", on_replay_changed, self);
  gw_connect (self->editor, "pasted", on_pasted, self);
  gw_connect (self->editor, "replaced", gw_session_fit, self);
}
