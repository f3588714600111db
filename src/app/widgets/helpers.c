#include "app/widgets/helpers.h"

#include "render/drawing/lettering.h"

/* A label lays out all of its text, at each width that it is measured for. */
#define MAX_LABEL_CHARACTERS 4000
#define MAX_LABEL_LINES 600

/* Pango takes quadratic time to keep words whole. */
#define MAX_PROSE_BYTES 1000

void
gw_set_template (gpointer klass, const char *file, ...)
{
  g_autofree char *path = g_strconcat (GW_RESOURCES "/", file, NULL);
  va_list names;

  gtk_widget_class_set_template_from_resource (klass, path);
  va_start (names, file);
  for (const GwTemplateName *each; (each = va_arg (names, GwTemplateName *)) != NULL;) {
    if (each->callback != NULL)
      gtk_widget_class_bind_template_callback_full (klass, each->name, each->callback);
    else
      gtk_widget_class_bind_template_child_full (klass, each->name, FALSE, each->offset);
  }
  va_end (names);
}

GtkWidget *
gw_build_row (const char *file)
{
  g_autofree char *path = g_strconcat (GW_RESOURCES "/", file, NULL);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (path);
  GObject *row = g_object_ref (gtk_builder_get_object (builder, "row"));

  g_object_force_floating (row);
  return GTK_WIDGET (row);
}

GwTheme
gw_current_theme (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  if (adw_style_manager_get_high_contrast (style))
    return adw_style_manager_get_dark (style) ? GW_THEME_DARK_CONTRAST : GW_THEME_LIGHT_CONTRAST;
  return adw_style_manager_get_dark (style) ? GW_THEME_DARK : GW_THEME_LIGHT;
}

void
gw_widget_set_class (gpointer widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
gw_widget_set_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
gw_stop_scrolling (GtkScrollable *view)
{
  GtkAdjustment *both[] = { gtk_scrollable_get_hadjustment (view),
                            gtk_scrollable_get_vadjustment (view) };

  for (guint i = 0; i < G_N_ELEMENTS (both); i++)
    if (both[i] != NULL)
      gtk_adjustment_set_value (both[i], gtk_adjustment_get_value (both[i]));
}

void
gw_label_show (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');

  g_autofree char *shown =
    text != NULL ? gw_shorten (text, MAX_LABEL_CHARACTERS, MAX_LABEL_LINES) : NULL;
  if (shown == NULL || g_str_equal (shown, gtk_label_get_text (label)))
    return;

  g_autoptr (PangoAttrList) words = gtk_label_get_wrap (label) && strlen (shown) <= MAX_PROSE_BYTES
                                      ? gw_keep_words_whole (shown)
                                      : NULL;
  gtk_label_set_text (label, shown);
  gtk_label_set_attributes (label, words);
}

void
gw_label_printf (GtkLabel *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gw_label_show (label, text);
}

void
gw_menu_append (GMenu *menu, const char *label, const char *action, const char *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "s", target);
  g_menu_append_item (menu, item);
}

void
gw_menu_reword (GMenu *menu, const GwDocument *document)
{
  gboolean is_plain = gw_document_has_plain_nodes (document);

  if (is_plain == GPOINTER_TO_INT (g_object_get_data (G_OBJECT (menu), "is-plain")))
    return;
  g_object_set_data (G_OBJECT (menu), "is-plain", GINT_TO_POINTER (is_plain));
  for (int i = 0; i < g_menu_model_get_n_items (G_MENU_MODEL (menu)); i++) {
    g_autoptr (GMenuItem) item = g_menu_item_new_from_model (G_MENU_MODEL (menu), i);
    g_autofree char *label = NULL;

    if (!g_menu_item_get_attribute (item, is_plain ? "label" : "tower-label", "s", &label) ||
        (is_plain && g_str_equal (label, gw_reword (document, label))))
      continue;
    g_menu_item_set_attribute (item, "tower-label", "s", label);
    g_menu_item_set_label (item, gw_reword (document, label));
    g_menu_remove (menu, i);
    g_menu_insert_item (menu, i, item);
  }
}

void
gw_label_show_without_options (GtkLabel *label, const char *text)
{
  g_autoptr (GRegex) option = g_regex_new (" ?\\(--[a-z][^()]*\\)(?=\\.)", 0, 0, NULL);
  g_autofree char *plain = g_regex_replace_literal (option, text, -1, 0, "", 0, NULL);

  gw_label_show (label, plain);
}

GtkWidget *
gw_button_new_for_index (const char *label, const char *action, guint index)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  /* Its action takes it away, and GTK would hand the focus to any field nearby. */
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

void
gw_box_empty (GtkBox *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL;)
    gtk_box_remove (box, child);

  /* Until it has been measured, which a hidden one never is, GTK 4.8 does not notice that new
   * children wrap, and gives each one line. */
  gboolean is_visible = gtk_widget_get_visible (GTK_WIDGET (box));

  gtk_widget_show (GTK_WIDGET (box));
  gtk_widget_measure (GTK_WIDGET (box), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_set_visible (GTK_WIDGET (box), is_visible);
}

guint32
gw_spin_button_read (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return (guint32) gtk_spin_button_get_value (button);
}
