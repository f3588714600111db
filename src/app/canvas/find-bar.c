#include "app/canvas/find-bar.h"

#include "controller/session/finder.h"

struct _GwFindBar {
  GtkBox parent_instance;

  GtkEditable *entry;
  GtkLabel *status;
  GwFinder *finder; /* only while it shows, so that no edit searches again for nothing */
};

G_DEFINE_FINAL_TYPE (GwFindBar, gw_find_bar, GTK_TYPE_BOX)

static void
refresh (GwFindBar *self, GwFinder *finder)
{
  if (finder != self->finder)
    return;
  gw_label_show (self->status, gw_finder_get_status (finder));
  gtk_widget_show (GTK_WIDGET (self->status)); /* even if empty, it holds the buttons in place */
  gw_widget_set_class (self->status, "error", gw_finder_has_failed (finder));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gw_finder_get_status (finder), -1);
}

/* The text is only ever read, so an input method may go on composing. */
static void
on_typed (GwFindBar *self)
{
  if (self->finder != NULL)
    gw_finder_set_text (self->finder, gtk_editable_get_text (self->entry));
}

static void
step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwFindBar *self = GW_FIND_BAR (widget);

  on_typed (self);
  if (self->finder != NULL)
    gw_finder_step (self->finder, g_str_equal (action, "find.next") ? 1 : -1);
}

static void
on_entered (GwFindBar *self)
{
  step (GTK_WIDGET (self), "find.next", NULL);
}

static void
on_hidden (GwFindBar *self)
{
  if (self->finder != NULL)
    gw_finder_set_text (self->finder, "");
  g_clear_object (&self->finder);
}

static void
close_bar (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_hide (widget);
}

static const char *
get_prompt (const GwDocument *document)
{
  if (document->maze == NULL)
    return gw_reword (document, _ ("A tower’s name or label"));
  return document->maze->grid.layer_columns > 0 ? _ ("Layer, row, column") : _ ("Row, column");
}

void
gw_find_bar_open (GwFindBar *self, GwSession *session)
{
  if (self->finder == NULL) {
    self->finder = gw_finder_new (session);
    gw_connect (self->finder, "changed", refresh, self);
  }
  g_object_set (self->entry, "placeholder-text", get_prompt (gw_editor_get_shown (session->editor)),
                NULL);
  gtk_widget_show (GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);
  on_typed (self);
}

static void
gw_find_bar_dispose (GObject *object)
{
  g_clear_object (&GW_FIND_BAR (object)->finder);
  G_OBJECT_CLASS (gw_find_bar_parent_class)->dispose (object);
}

static void
gw_find_bar_class_init (GwFindBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_find_bar_dispose;
  gtk_widget_class_install_action (widget_class, "find.next", NULL, step);
  gtk_widget_class_install_action (widget_class, "find.previous", NULL, step);
  gtk_widget_class_install_action (widget_class, "find.close", NULL, close_bar);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_SHIFT_MASK,
                                       "find.previous", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "find.close", NULL);
  gw_set_template (klass, "find-bar.ui", GW_CHILD (GwFindBar, entry), GW_CHILD (GwFindBar, status),
                   GW_CALLBACK (on_typed), GW_CALLBACK (on_entered), GW_CALLBACK (on_hidden), NULL);
}

static void
gw_find_bar_init (GwFindBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
