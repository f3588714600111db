/* GTK's events, translated for the tool and the camera. */
#include "app/canvas/canvas.h"

#define ZOOM_PER_NOTCH 1.2
#define CLICK_SLACK 5

typedef struct {
  GwCanvas *canvas;
  GwPoint pointer; /* where it was last seen */
  gboolean panning, space_held, secondary;
  gboolean strayed; /* the last press became a drag, so it is no half of a double click */
  double pinch_scale;
  GwPoint pinch_centre;
} Input;

static GwTool *
get_tool (const Input *self)
{
  return gw_canvas_get_tool (self->canvas);
}

static void
update_cursor (const Input *self)
{
  const GwTool *tool = get_tool (self);
  const GwMaze *maze = gw_editor_get_document (tool->editor)->maze;
  gboolean on_end = tool->hover.kind == GW_THING_CELL && gw_maze_is_end (maze, tool->hover.index);
  gboolean on_selected =
    tool->hover.kind == GW_THING_TOWER && gw_selection_contains (&tool->selection, tool->hover);
  gboolean grabs = self->space_held || tool->mode == GW_MODE_MOVE ||
                   (tool->mode == GW_MODE_DRAW && (on_end || on_selected));

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas), self->panning ? "grabbing"
                                                              : grabs       ? "grab"
                                                              : tool->hover.kind == GW_THING_WIRE
                                                                ? "pointer"
                                                                : "crosshair");
}

static void
hover (Input *self, const GwPoint *at)
{
  if (gw_tool_hover (get_tool (self), at))
    gw_canvas_look (self->canvas);
  update_cursor (self);
}

static GwPointer
read_pointer (const Input *self, GtkGestureDrag *drag, double dx, double dy)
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
on_drag_begin (GtkGestureDrag *drag, double x, double y, Input *self)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag));

  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  get_tool (self)->has_cursor = FALSE;
  self->pointer = (GwPoint){ x, y };
  self->secondary = button == GDK_BUTTON_SECONDARY;
  self->panning = self->space_held || button == GDK_BUTTON_MIDDLE ||
                  button > GDK_BUTTON_SECONDARY ||
                  !gw_tool_press (get_tool (self), read_pointer (self, drag, 0, 0));
  update_cursor (self);
  gw_canvas_look (self->canvas);
}

static void
on_drag_update (GtkGestureDrag *drag, double dx, double dy, Input *self)
{
  GwPointer pointer = read_pointer (self, drag, dx, dy);

  if (self->panning)
    gw_canvas_pan (self->canvas, gw_point_subtract (pointer.at, self->pointer));
  else
    gw_tool_drag (get_tool (self), pointer);
  self->pointer = pointer.at;
  if (!self->panning)
    gw_tool_hover (get_tool (self), &self->pointer);
  gw_canvas_look (self->canvas);
}

static void
on_drag_end (GtkGestureDrag *drag, double dx, double dy, Input *self)
{
  const GwDocument *document = gw_editor_get_step (get_tool (self)->editor)->document;

  gw_tool_release (get_tool (self), read_pointer (self, drag, dx, dy));
  self->panning = FALSE;
  self->strayed = fabs (dx) + fabs (dy) >= CLICK_SLACK;
  hover (self, &self->pointer);
  gw_canvas_look (self->canvas);
  /* A right click asks for the menu, unless it has just erased a wall. */
  if (self->secondary && !self->strayed &&
      gw_editor_get_document (get_tool (self)->editor) == document)
    gtk_widget_activate_action (GTK_WIDGET (self->canvas), "win.context-menu", NULL);
}

static void
on_clicked (Input *self, int n_clicks)
{
  if (n_clicks == 2 && !self->strayed && !gw_replay_is_practising (get_tool (self)->replay))
    gtk_widget_activate_action (GTK_WIDGET (self->canvas), "win.edit-tower", NULL);
}

static void
on_long_press (Input *self)
{
  gw_tool_abandon (get_tool (self));
  hover (self, &self->pointer);
  gtk_widget_activate_action (GTK_WIDGET (self->canvas), "win.context-menu", NULL);
}

GwPoint
gw_canvas_get_pointer (GwCanvas *self)
{
  const GwTool *tool = gw_canvas_get_tool (self);

  return tool->has_cursor ? gw_camera_to_view (&tool->camera, tool->cursor)
                          : ((Input *) g_object_get_data (G_OBJECT (self), "input"))->pointer;
}

static void
on_drag_cancel (Input *self)
{
  gw_tool_abandon (get_tool (self));
}

/* After a layout GTK makes up a motion, from where the pointer is now. That must not take the
 * keyboard's cursor away; and if it overtakes the release of a button, it would cancel the stroke.
 */
static gboolean
drop_made_up_motion (Input *self, GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY &&
         gdk_event_get_time (event) == GDK_CURRENT_TIME &&
         (self->panning || get_tool (self)->gesture != NULL || get_tool (self)->has_cursor);
}

static void
on_motion (GtkEventControllerMotion *motion, double x, double y, Input *self)
{
  GwPoint at = { x, y };

  /* GTK repeats the last motion after a layout; that is no reason to look again. */
  if (self->panning || get_tool (self)->gesture != NULL ||
      gw_point_distance (at, self->pointer) == 0)
    return;
  self->pointer = at;
  get_tool (self)->has_cursor = FALSE;
  hover (self, &at);
}

/* A window that appears under a resting pointer must not take the keyboard's cursor away. */
static void
on_enter (GtkEventControllerMotion *motion, double x, double y, Input *self)
{
  if (get_tool (self)->has_cursor)
    self->pointer = (GwPoint){ x, y };
  else
    on_motion (motion, x, y, self);
}

static void
on_leave (Input *self)
{
  if (!get_tool (self)->has_cursor)
    hover (self, NULL);
}

/* A wheel zooms; two fingers on a touchpad pan, unless Ctrl is held. */
static gboolean
on_scroll (GtkEventControllerScroll *scroll, double dx, double dy, Input *self)
{
  GdkModifierType state =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  GdkDevice *device = gtk_event_controller_get_current_event_device (GTK_EVENT_CONTROLLER (scroll));
  gboolean in_pixels = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_SURFACE;
  gboolean touchpad =
    in_pixels || (device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHPAD);
  double pixels_per_unit = in_pixels ? 1 : 40;

  if (dy == 0 || (touchpad && !(state & GDK_CONTROL_MASK)))
    gw_canvas_pan (self->canvas, gw_point_scale ((GwPoint){ dx, dy }, -pixels_per_unit));
  else
    gw_canvas_zoom (self->canvas, pow (ZOOM_PER_NOTCH, -dy * pixels_per_unit / 40), &self->pointer);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (GtkGesture *pinch, GdkEventSequence *sequence, Input *self)
{
  gw_tool_abandon (get_tool (self));
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
  self->pinch_scale = 1;
  gtk_gesture_get_bounding_box_center (pinch, &self->pinch_centre.x, &self->pinch_centre.y);
}

static void
on_pinch (GtkGesture *pinch, double scale, Input *self)
{
  GwPoint centre = self->pinch_centre;

  gtk_gesture_get_bounding_box_center (pinch, &centre.x, &centre.y);
  gw_canvas_pan (self->canvas, gw_point_subtract (centre, self->pinch_centre));
  gw_canvas_zoom (self->canvas, scale / self->pinch_scale, &centre);
  self->pinch_scale = scale;
  self->pinch_centre = centre;
}

static void
hold_space (Input *self, gboolean held)
{
  self->space_held = held;
  update_cursor (self);
}

static gboolean
on_key_pressed (GtkEventControllerKey *keys, guint key, guint code, GdkModifierType state,
                Input *self)
{
  gboolean holds = key == GDK_KEY_space && gtk_widget_is_focus (GTK_WIDGET (self->canvas));

  if (holds)
    hold_space (self, TRUE);
  return holds;
}

static void
on_key_released (GtkEventControllerKey *keys, guint key, guint code, GdkModifierType state,
                 Input *self)
{
  if (key == GDK_KEY_space)
    hold_space (self, FALSE);
}

static void
on_focus_lost (Input *self)
{
  self->space_held = FALSE;
}

static gpointer
add_controller (Input *self, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), controller);
  return controller;
}

void
gw_canvas_add_input (GwCanvas *self)
{
  Input *input = g_new0 (Input, 1);

  input->canvas = self;
  g_object_set_data_full (G_OBJECT (self), "input", input, g_free);

  g_object_connect (
    add_controller (input, g_object_new (GTK_TYPE_EVENT_CONTROLLER_LEGACY, "propagation-phase",
                                         GTK_PHASE_CAPTURE, NULL)),
    "swapped-signal::event", drop_made_up_motion, input, NULL);

  /* Added first, so that they hear of a release after the drag has dealt with it. */
  g_object_connect (add_controller (input, gtk_gesture_click_new ()), "swapped-signal::released",
                    on_clicked, input, NULL);
  g_object_connect (
    add_controller (input, g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL)),
    "swapped-signal::pressed", on_long_press, input, NULL);

  GtkGestureSingle *drag = add_controller (input, gtk_gesture_drag_new ());
  gtk_gesture_single_set_button (drag, 0);
  g_object_connect (drag, "signal::drag-begin", on_drag_begin, input, "signal::drag-update",
                    on_drag_update, input, "signal::drag-end", on_drag_end, input,
                    "swapped-signal::cancel", on_drag_cancel, input, NULL);
  g_object_connect (add_controller (input, gtk_event_controller_motion_new ()), "signal::motion",
                    on_motion, input, "signal::enter", on_enter, input, "swapped-signal::leave",
                    on_leave, input, NULL);
  g_object_connect (
    add_controller (input, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
    "signal::scroll", on_scroll, input, NULL);
  g_object_connect (add_controller (input, gtk_gesture_zoom_new ()), "signal::begin",
                    on_pinch_begin, input, "signal::scale-changed", on_pinch, input, NULL);
  g_object_connect (add_controller (input, gtk_event_controller_key_new ()), "signal::key-pressed",
                    on_key_pressed, input, "signal::key-released", on_key_released, input, NULL);
  g_object_connect (add_controller (input, gtk_event_controller_focus_new ()),
                    "swapped-signal::leave", on_focus_lost, input, NULL);
}
