#include "app/motion-filter.h"

#include <gtk/gtk.h>

#define BUTTONS (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

static gboolean
is_harmful (GdkSurface *surface, GdkEvent *event)
{
  static gboolean is_pressed; /* as far as the real events have told */
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_MOTION_NOTIFY && gdk_event_get_time (event) == GDK_CURRENT_TIME)
    return is_pressed || !gdk_surface_get_mapped (surface);
  if (type == GDK_MOTION_NOTIFY)
    is_pressed = (gdk_event_get_modifier_state (event) & BUTTONS) != 0;
  else if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    is_pressed = type == GDK_BUTTON_PRESS;
  return FALSE;
}

/* GTK moves the pointer's focus before any event controller runs, so only a hook comes early
 * enough. A hook cannot stop an event, but it can block GTK's handler until the next one. */
static gboolean
filter (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkSurface *surface = g_value_get_object (&values[0]);
  GtkNative *widget = gtk_native_get_for_surface (surface);
  /* By now a closed window's @widget is NULL, which would match a handler of GDK's own. */
  gpointer blocked = g_object_steal_data (G_OBJECT (surface), "gw-blocked");
  GSignalMatchType match = G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA;

  if (blocked != NULL)
    g_signal_handlers_unblock_matched (surface, match, hint->signal_id, 0, NULL, NULL, blocked);
  if (widget != NULL && is_harmful (surface, g_value_peek_pointer (&values[1]))) {
    g_signal_handlers_block_matched (surface, match, hint->signal_id, 0, NULL, NULL, widget);
    g_object_set_data (G_OBJECT (surface), "gw-blocked", widget);
  }
  return TRUE;
}

void
gw_motion_filter_install (void)
{
  /* The signal exists once its class does. */
  g_autoptr (GTypeClass) surfaces = g_type_class_ref (GDK_TYPE_SURFACE);

  g_signal_add_emission_hook (g_signal_lookup ("event", G_TYPE_FROM_CLASS (surfaces)), 0, filter,
                              NULL, NULL);
}
