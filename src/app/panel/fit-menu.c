#include "app/panel/fit-menu.h"

static void
choose (GSimpleAction *action, GVariant *value, gpointer data)
{
  GwRunner *runner = data;
  GwFitting fit = runner->fit;
  const char *name = g_action_get_name (G_ACTION (action)),
             *choice = g_variant_get_string (value, NULL);

  if (g_str_equal (name, "axes"))
    fit.axes = g_str_equal (choice, "row") ? GW_AXES_ROW_FIRST : GW_AXES_COLUMN_FIRST;
  else if (g_str_equal (name, "origin"))
    fit.origin = g_str_equal (choice, "0") ? GW_ORIGIN_ZERO : GW_ORIGIN_ONE;
  else
    fit.table = *choice != '\0' ? choice : NULL;
  gw_runner_refit (runner, fit);
}

static void
reset (GSimpleAction *action, GVariant *parameter, gpointer runner)
{
  gw_runner_refit (runner, (GwFitting){ 0 });
}

static void
add_choice (GActionMap *actions, const char *name, const char *state, GwRunner *runner)
{
  g_autoptr (GSimpleAction) action =
    g_simple_action_new_stateful (name, G_VARIANT_TYPE_STRING, g_variant_new_string (state));

  g_signal_connect_object (action, "activate", G_CALLBACK (choose), runner, 0);
  g_action_map_add_action (actions, G_ACTION (action));
}

static void
list_tables (GMenu *menu, GStrv tables)
{
  gw_menu_append (menu, _ ("The Last One Written"), "fit.table", "");
  for (; *tables != NULL; tables++) {
    g_autoptr (GString) label = g_string_new (*tables);

    g_string_replace (label, "_", "__", 0); /* or it would mark a mnemonic */
    gw_menu_append (menu, label->str, "fit.table", *tables);
  }
}

static void
build (GtkMenuButton *button, gpointer data)
{
  GwRunner *runner = data;
  const GwWatch *watch = runner->watch;

  if (watch == NULL)
    return;

  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new (), axes = g_menu_new (), origin = g_menu_new (),
                    tables = g_menu_new (), best = g_menu_new ();
  GActionMap *actions = G_ACTION_MAP (group);

  add_choice (actions, "axes", watch->fitting.axes == GW_AXES_COLUMN_FIRST ? "column" : "row",
              runner);
  add_choice (actions, "origin", watch->fitting.origin == GW_ORIGIN_ONE ? "1" : "0", runner);
  add_choice (actions, "table", runner->fit.table != NULL ? runner->fit.table : "", runner);
  if (runner->fit.axes != GW_AXES_BEST || runner->fit.origin != GW_ORIGIN_BEST ||
      runner->fit.table != NULL)
    g_action_map_add_action_entries (actions, &(GActionEntry){ "reset", reset }, 1, runner);
  if (runner->document->maze != NULL) {
    gw_menu_append (axes, _ ("Row, Then Column"), "fit.axes", "row");
    gw_menu_append (axes, _ ("Column, Then Row"), "fit.axes", "column");
    g_menu_append_section (menu, NULL, G_MENU_MODEL (axes));
  }
  gw_menu_append (origin, _ ("Counts from 0"), "fit.origin", "0");
  gw_menu_append (origin, _ ("Counts from 1"), "fit.origin", "1");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (origin));
  if (watch->tables != NULL && watch->tables[0] != NULL) {
    list_tables (tables, watch->tables);
    g_menu_append_section (menu, _ ("Table to draw"), G_MENU_MODEL (tables));
  }
  g_menu_append (best, _ ("Back to the Best Fit"), "fit.reset");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (best));
  gtk_widget_insert_action_group (GTK_WIDGET (button), "fit", G_ACTION_GROUP (group));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
gw_fit_menu_attach (GtkMenuButton *button, GwRunner *runner)
{
  gtk_menu_button_set_create_popup_func (button, build, g_object_ref (runner), g_object_unref);
}
