/* Drawing from the keyboard, and Space for panning. The keys are the canvas's own and no
 * accelerators, so that text fields keep them, and they pass through no input method. */
#include "app/canvas/canvas-private.h"
#include "controller/tools/cursor.h"

gboolean
gw_canvas_press_key (GwCanvas *self, guint key, guint code, GdkModifierType state)
{
  GwTool *tool = self->tool;
  GwPoint middle = self->session->shows_pair ? gw_box_centre (self->session->pair.view)
                                             : gw_point_scale (self->session->view_size, 0.5);
  GwPoint direction = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                        (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  gboolean is_arrow = direction.x != 0 || direction.y != 0;
  gboolean shift = (state & GDK_SHIFT_MASK) != 0, control = (state & GDK_CONTROL_MASK) != 0;
  guint letter = gdk_keyval_to_lower (key);

  /* Keys from the tower's popover bubble through here too. */
  if (!gtk_widget_is_focus (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_space) {
    self->space_held = TRUE;
    gw_canvas_update_cursor (self);
    return GDK_EVENT_STOP;
  }
  if ((state & GDK_ALT_MASK) || !gtk_widget_get_can_target (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;
  if (is_arrow && control) {
    gw_session_pan (self->session, gw_point_scale (direction, -middle.y / 3));
    return GDK_EVENT_STOP;
  }
  if (is_arrow)
    gw_cursor_move (tool, direction, shift, gw_camera_to_world (tool->camera, middle));
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    gw_cursor_click (tool, shift || control);
  else if (!control && (letter == GDK_KEY_t || letter == GDK_KEY_w))
    gw_cursor_jump (tool, letter == GDK_KEY_t ? GW_THING_TOWER : GW_THING_WIRE,
                    shift && tool->gesture == NULL ? -1 : 1);
  else
    return GDK_EVENT_PROPAGATE;
  if (tool->has_cursor)
    gw_session_reveal_point (self->session, tool->cursor);
  gw_session_update_view (self->session);
  return GDK_EVENT_STOP;
}

void
gw_canvas_release_key (GwCanvas *self, guint key)
{
  if (key == GDK_KEY_space) {
    self->space_held = FALSE;
    gw_canvas_update_cursor (self);
  } else if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R) {
    gw_cursor_release (self->tool);
    gw_session_update_view (self->session);
  }
}
