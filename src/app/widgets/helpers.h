/* What every file of the window needs. */
#pragma once

#include <adwaita.h>

#include "controller/session/editor.h"
#include "render/palette.h"

#define GW_RESOURCES "/app/gridwalk/Gridwalk"

/* The theme that pictures need to match the window. */
GwTheme gw_current_theme (void);

void gw_widget_set_class (gpointer widget, const char *name, gboolean present);

/* What a screen reader calls it. */
void gw_widget_set_name (GtkWidget *widget, const char *name);

/* For "unmap": GTK 4.8 raises a critical when a view is hidden while it scrolls smoothly. */
void gw_stop_scrolling (GtkScrollable *view);

/* Sets the text of @label, to be wrapped between words, and hides it if that is NULL or empty. */
void gw_label_show (GtkLabel *label, const char *text);

/* Its value, with what has been typed but not yet confirmed. */
guint32 gw_spin_button_read (GtkSpinButton *button);

void gw_box_remove_all (GtkBox *box);

/* A @handler of @signal that gets @self first, and is dropped when @self goes. */
#define gw_connect(source, signal, handler, self)                                                  \
  g_signal_connect_object (source, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED)
