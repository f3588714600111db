/* What every file of the window needs. */
#pragma once

#include <adwaita.h>

#include "controller/session/session.h"
#include "render/drawing/palette.h"

#define GW_RESOURCES "/app/gridwalk/Gridwalk"

/* A name that a template uses: the id of an object, or the handler of a signal. */
typedef struct {
  const char *name;
  gssize offset;      /* of the field that is to point at the object */
  GCallback callback; /* NULL for an object */
} GwTemplateName;

#define GW_CHILD(Type, field) (&(GwTemplateName){ #field, G_STRUCT_OFFSET (Type, field) })
#define GW_CALLBACK(function) (&(GwTemplateName){ #function, 0, G_CALLBACK (function) })

/* Makes ui/@file the template of a widget class, and binds each GW_CHILD and GW_CALLBACK. */
void gw_set_template (gpointer klass, const char *file, ...) G_GNUC_NULL_TERMINATED;

/* Builds the widget with the id "row" in ui/@file. It is floating, like any new widget. */
GtkWidget *gw_build_row (const char *file);

/* The theme that pictures need to match the window. */
GwTheme gw_current_theme (void);

void gw_widget_set_class (gpointer widget, const char *name, gboolean present);

/* What a screen reader calls it. */
void gw_widget_set_name (GtkWidget *widget, const char *name);

/* For "unmap": GTK 4.8 raises a critical when a view is hidden while it scrolls smoothly. */
void gw_stop_scrolling (GtkScrollable *view);

/* Sets the text of @label, to be wrapped between words, and hides it if that is NULL or empty. */
void gw_label_show (GtkLabel *label, const char *text);
void gw_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same as gw_label_show () for a reader's words. They may name an option of the command line in
 * brackets, for which the window has a button. */
void gw_label_show_without_options (GtkLabel *label, const char *text);

/* A button that activates @action with @index. */
GtkWidget *gw_button_new_for_index (const char *label, const char *action, guint index);

void gw_box_empty (GtkBox *box);
/* Its value, with what has been typed but not yet confirmed. */
guint32 gw_spin_button_read (GtkSpinButton *button);

/* Adds an item that activates @action with the string @target. */
void gw_menu_append (GMenu *menu, const char *label, const char *action, const char *target);

/* Makes the items of @menu speak of towers or of nodes, as @document does. */
void gw_menu_reword (GMenu *menu, const GwDocument *document);
