/* A session's camera: fitting, zooming, and keeping what matters in view. */
#include "controller/session/session-private.h"
#include "controller/tools/paints.h"
#include "render/hit.h"

#define MAX_FIT_SCALE_NETWORK 1.15
#define MAX_FIT_SCALE_MAZE 2.2
#define PRESENTATION_ZOOM 2

void
gw_session_update_view (GwSession *self)
{
  g_signal_emit_by_name (self, "view-changed");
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
    self->pair = gw_pair_lay_out (document, gw_session_get_free_area (self), max_scale,
                                  gw_session_get_legend_scale (self),
                                  gw_replay_is_side_by_side (self->replay));
  else if (self->is_presenting)
    self->has_chips_beside =
      gw_scene_fit (document, gw_session_get_presented_view (self, TRUE), max_scale).scale >
      gw_scene_fit (document, gw_session_get_presented_view (self, FALSE), max_scale).scale;
}

static void
take_fit (GwSession *self)
{
  share_view (self);
  self->camera = self->last_fit = find_fit (self);
  self->fitted_bottom = gw_session_get_free_area (self).bottom;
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
  return self->shows_pair ? gw_box_centre (self->pair.view) : gw_point_scale (self->view_size, 0.5);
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
         gw_session_get_free_area (self).bottom < self->fitted_bottom &&
         has_outgrown_its_fit (self);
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
