/* Taking the camera to a place, close enough to read its name. */
#include "controller/session/invitation.h"
#include "controller/session/session-private.h"
#include "controller/tools/answer-place.h"

/* Names and numbers can be read from the first scale on, and are shown at the second. */
#define LEGIBLE_SCALE 0.5
#define CLOSE_SCALE 1.0
#define CLOSEST_SCALE 8.0

/* In pixels: around what is shown, and from a tower to the nearest other. */
#define MARGIN 70
#define MIN_GAP 36

/* Towers that came with positions may lie closer together than a layout puts them. */
static double
find_parting_scale (const GwDocument *document, GwThing thing)
{
  const GwNetwork *network = document->network;
  double nearest = INFINITY;

  for (guint32 tower = 0; thing.kind == GW_THING_TOWER && tower < network->graph.n_towers;
       tower++) {
    double distance =
      gw_point_distance (network->positions[tower], network->positions[thing.index]);

    if (distance > 0)
      nearest = MIN (nearest, distance);
  }
  return MIN_GAP / nearest;
}

/* The session's own camera, if that shows @place well. */
static GwCamera
find_camera (GwSession *self, const GwAnswerPlace *place)
{
  double parting = find_parting_scale (gw_editor_get_document (self->editor), place->ends[0]);
  GwBox view = gw_session_get_free_view (self);
  GwCamera camera = self->camera;
  gboolean is_legible = camera.scale >= MAX (LEGIBLE_SCALE, parting);

  if (is_legible &&
      gw_box_contains (view,
                       gw_camera_to_view (&camera, (GwPoint){ place->box.left, place->box.top })) &&
      gw_box_contains (
        view, gw_camera_to_view (&camera, (GwPoint){ place->box.right, place->box.bottom })))
    return camera;
  view = gw_box_grow (view, -MIN (MARGIN, MIN (gw_box_width (view), gw_box_height (view)) / 4));
  return gw_camera_fit (
    place->box, view, is_legible ? camera.scale : CLAMP (2 * parting, CLOSE_SCALE, CLOSEST_SCALE));
}

static gboolean
is_current (GwSession *self, GwCamera camera)
{
  return camera.scale == self->camera.scale &&
         gw_point_distance (camera.origin, self->camera.origin) < 1;
}

static void
move (GwSession *self, GwCamera camera, GwThing marked)
{
  gw_tool_abandon (self->tool);
  gw_tool_hover (self->tool, NULL);
  gw_tool_mark (self->tool, marked);
  self->camera = camera;
  gw_session_update_view (self);
}

/* What is too large to be read as a whole is shown so first, and on asking again by its ends. */
static void
visit (GwSession *self, const GwAnswerPlace *place)
{
  GwThing marked = self->tool->marked, next = { GW_THING_NONE };
  GwCamera whole = find_camera (self, place);
  gboolean is_point = gw_box_width (place->box) == 0 && gw_box_height (place->box) == 0;

  if (is_point || (whole.scale < LEGIBLE_SCALE && is_current (self, whole)))
    next = place->ends[0];
  else if (whole.scale < LEGIBLE_SCALE && marked.kind == place->ends[0].kind &&
           marked.index == place->ends[0].index)
    next = place->ends[1];
  if (next.kind == GW_THING_NONE) {
    move (self, whole, next);
    return;
  }

  GwAnswerPlace end = gw_thing_get_place (gw_editor_get_document (self->editor), next);
  move (self, find_camera (self, &end), next);
}

void
gw_session_go_to (GwSession *self, GwThing thing)
{
  const GwDocument *document = gw_editor_get_step (self->editor)->document;

  gw_tool_abandon (self->tool);
  gw_selection_clear (&self->tool->selection);
  if (thing.kind == GW_THING_WIRE)
    gw_editor_choose_wire (self->editor, thing.index);
  if (document->network != NULL && !self->replay->is_run)
    gw_selection_set (&self->tool->selection, document->network, thing, TRUE);

  GwAnswerPlace place = gw_thing_get_place (document, thing);
  visit (self, &place);
}

gboolean
gw_session_can_go_to_answer (GwSession *self)
{
  return gw_editor_get_solution (self->editor) != NULL && !self->replay->is_practising &&
         self->tool->n_awaited_ends == 0 && self->tool->gesture == NULL &&
         !gw_invitation_find (gw_editor_get_shown (self->editor)).replaces_answer;
}

void
gw_session_go_to_answer (GwSession *self)
{
  if (!gw_session_can_go_to_answer (self))
    return;
  if (!self->replay->is_run && !gw_replay_is_at_rest (self->replay))
    gw_replay_seek (self->replay, self->replay->n_steps);
  gw_editor_choose_wire (self->editor, GW_NONE);

  GwAnswerPlace place =
    gw_answer_locate (gw_editor_get_solution (self->editor), gw_editor_get_document (self->editor));
  if (place.ends[0].kind != GW_THING_NONE)
    visit (self, &place);
  else
    gw_session_fit (self);
}
