/* The pointer's events, translated for the tool and the camera. */
#include "app/canvas/canvas-private.h"

#define ZOOM_PER_NOTCH 1.2
#define CLICK_SLACK 5

static gboolean
is_on_picture (GwCanvas *self, GwPoint at)
{
  return self->session->shows_pair ? gw_box_contains (self->session->pair.view, at)
                                   : at.y >= gw_session_get_picture_box (self->session).top;
}

void
gw_canvas_update_cursor (GwCanvas *self)
{
  const GwTool *tool = self->tool;
  const GwMaze *maze = gw_editor_get_document (tool->editor)->maze;
  gboolean on_end = tool->hover.kind == GW_THING_CELL && gw_maze_is_end (maze, tool->hover.index);
  gboolean on_selected =
    tool->hover.kind == GW_THING_TOWER && gw_selection_contains (&tool->selection, tool->hover);
  gboolean grabs = self->space_held || tool->mode == GW_MODE_MOVE || tool->replay->is_run ||
                   (tool->mode == GW_MODE_DRAW && (on_end || on_selected));
  const char *name = "crosshair";

  if (self->panning)
    name = "grabbing";
  else if (grabs)
    name = "grab";
  else if (tool->hover.kind == GW_THING_WIRE)
    name = "pointer";
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
}

static void
hover (GwCanvas *self, const GwPoint *at)
{
  GwPoint folded = gw_session_fold_point (self->session, at != NULL ? *at : self->pointer);

  if (gw_tool_hover (self->tool, at != NULL && is_on_picture (self, folded) ? &folded : NULL))
    gw_session_update_view (self->session);
  gw_canvas_update_cursor (self);
}

static GwPointer
read_pointer (GwCanvas *self, GtkGestureDrag *drag, double dx, double dy)
{
  GdkModifierType state =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag));
  GwPoint start;

  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);
  return (GwPointer){ { start.x + dx, start.y + dy },
                      self->secondary,
                      (state & GDK_SHIFT_MASK) != 0,
                      (state & GDK_CONTROL_MASK) != 0 };
}

static void
on_drag_begin (GtkGestureDrag *drag, double x, double y, GwCanvas *self)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag));

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->tool->has_cursor = FALSE;
  self->pointer = (GwPoint){ x, y };
  self->secondary = button == GDK_BUTTON_SECONDARY;
  self->panning = self->space_held || button == GDK_BUTTON_MIDDLE ||
                  button > GDK_BUTTON_SECONDARY ||
                  y < gw_session_get_picture_box (self->session).top ||
                  !gw_tool_press (self->tool, read_pointer (self, drag, 0, 0));
  gw_canvas_update_cursor (self);
  gw_session_update_view (self->session);
}

static void
on_drag_update (GtkGestureDrag *drag, double dx, double dy, GwCanvas *self)
{
  GwPointer pointer = read_pointer (self, drag, dx, dy);

  if (self->panning)
    gw_session_pan (self->session, gw_point_subtract (pointer.at, self->pointer));
  else
    gw_tool_drag (self->tool, pointer);
  self->pointer = pointer.at;
  if (!self->panning)
    gw_tool_hover (self->tool, &self->pointer);
  gw_session_update_view (self->session);
}

static void
on_drag_end (GtkGestureDrag *drag, double dx, double dy, GwCanvas *self)
{
  const GwDocument *document = gw_session_get_document (self->session);

  gw_tool_release (self->tool, read_pointer (self, drag, dx, dy));
  self->panning = FALSE;
  self->strayed = fabs (dx) + fabs (dy) >= CLICK_SLACK;
  hover (self, &self->pointer);
  gw_session_update_view (self->session);
  /* A right click asks for the menu, unless it has just erased a wall. */
  if (self->secondary && !self->strayed && gw_editor_get_document (self->tool->editor) == document)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.context-menu", NULL);
}

static void
on_clicked (GwCanvas *self, int n_clicks)
{
  if (n_clicks == 2 && !self->strayed && !self->tool->replay->is_run &&
      !self->tool->replay->is_practising)
    gtk_widget_activate_action (
      GTK_WIDGET (self),
      self->tool->hover.kind == GW_THING_WIRE ? "win.edit-wire" : "win.edit-tower", NULL);
}

static void
on_long_press (GwCanvas *self)
{
  gw_tool_abandon (self->tool);
  hover (self, &self->pointer);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.context-menu", NULL);
}

GwPoint
gw_canvas_get_pointer (GwCanvas *self)
{
  return self->tool->has_cursor ? gw_camera_to_view (self->tool->camera, self->tool->cursor)
                                : self->pointer;
}

static void
on_drag_cancel (GwCanvas *self)
{
  gw_tool_abandon (self->tool);
}

/* Only a pointer that really moves takes the keyboard's cursor away: not a window that appears
 * under it, nor the motion without a time that GTK makes up after a layout. */
static void
on_motion (GtkEventControllerMotion *motion, double x, double y, GwCanvas *self)
{
  GwPoint at = { x, y };
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (motion));
  gboolean is_real = event != NULL && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY &&
                     gdk_event_get_time (event) != GDK_CURRENT_TIME;

  if (self->panning || self->tool->gesture != NULL || gw_point_distance (at, self->pointer) == 0)
    return;
  self->pointer = at;
  if (self->tool->has_cursor && !is_real)
    return;
  self->tool->has_cursor = FALSE;
  hover (self, &at);
}

static void
on_leave (GwCanvas *self)
{
  if (!self->tool->has_cursor)
    hover (self, NULL);
}

/* A wheel zooms; two fingers on a touchpad pan, unless Ctrl is held. */
static gboolean
on_scroll (GtkEventControllerScroll *scroll, double dx, double dy, GwCanvas *self)
{
  GdkModifierType state =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  GdkDevice *device = gtk_event_controller_get_current_event_device (GTK_EVENT_CONTROLLER (scroll));
  gboolean in_pixels = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_SURFACE;
  gboolean touchpad =
    in_pixels || (device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHPAD);
  double pixels_per_unit = in_pixels ? 1 : 40;

  if (dy == 0 || (touchpad && !(state & GDK_CONTROL_MASK)))
    gw_session_pan (self->session, gw_point_scale ((GwPoint){ dx, dy }, -pixels_per_unit));
  else
    gw_session_zoom (self->session, pow (ZOOM_PER_NOTCH, -dy * pixels_per_unit / 40),
                     &self->pointer);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (GtkGesture *pinch, GdkEventSequence *sequence, GwCanvas *self)
{
  gw_tool_abandon (self->tool);
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
  self->pinch_scale = 1;
  gtk_gesture_get_bounding_box_center (pinch, &self->pinch_centre.x, &self->pinch_centre.y);
}

static void
on_pinch (GtkGesture *pinch, double scale, GwCanvas *self)
{
  GwPoint centre = self->pinch_centre;

  gtk_gesture_get_bounding_box_center (pinch, &centre.x, &centre.y);
  gw_session_pan (self->session, gw_point_subtract (centre, self->pinch_centre));
  gw_session_zoom (self->session, scale / self->pinch_scale, &centre);
  self->pinch_scale = scale;
  self->pinch_centre = centre;
}

static void
on_focus_lost (GwCanvas *self)
{
  self->space_held = FALSE;
}

void
gw_canvas_set_template (GwCanvasClass *klass)
{
  gw_set_template (klass, "canvas.ui", GW_CALLBACK (on_clicked), GW_CALLBACK (on_long_press),
                   GW_CALLBACK (on_drag_begin), GW_CALLBACK (on_drag_update),
                   GW_CALLBACK (on_drag_end), GW_CALLBACK (on_drag_cancel), GW_CALLBACK (on_motion),
                   GW_CALLBACK (on_leave), GW_CALLBACK (on_scroll), GW_CALLBACK (on_pinch_begin),
                   GW_CALLBACK (on_pinch), GW_CALLBACK (on_focus_lost),
                   GW_CALLBACK (gw_canvas_press_key), GW_CALLBACK (gw_canvas_release_key), NULL);
}
