#include "app/window/rules-menu.h"

static void
add_item (GArray *items, const GwOption *option, const char *value, const char *label)
{
  g_autofree char *action =
    g_strjoin ("-", option->name, option->kind == GW_OPTION_CHOICE ? value : NULL, NULL);

  g_array_append_vals (items, &(GwRuleItem){ option, value, label, g_intern_string (action) }, 1);
}

const GwRuleItem *
gw_list_rule_items (void)
{
  static GArray *items;

  if (items != NULL)
    return (GwRuleItem *) items->data;
  items = g_array_new (TRUE, FALSE, sizeof (GwRuleItem));
  for (const GwOption *const *each = gw_list_options (); *each != NULL; each++) {
    const GwOption *option = *each;

    if (option->kind != GW_OPTION_CHOICE)
      add_item (items, option, option->kind != GW_OPTION_NUMBER ? GW_RULE_ON : NULL, option->label);
    for (const GwChoice *choice = option->choices; choice != NULL && choice->value != NULL;
         choice++)
      if (choice->label != NULL)
        add_item (items, option, choice->value, choice->label);
  }
  return (GwRuleItem *) items->data;
}

static void
add_to_menu (GMenu *menu, const char *label, const char *action)
{
  g_autofree char *detailed = g_strconcat ("win.", action, NULL);
  g_autoptr (GMenuItem) item = g_menu_item_new (label, detailed);

  g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
  g_menu_append_item (menu, item);
}

GMenuModel *
gw_rules_menu_new (void)
{
  GMenu *menu = g_menu_new ();

  for (const GwRuleItem *item = gw_list_rule_items (); item->option != NULL; item++)
    if (item->label != NULL)
      add_to_menu (menu, _ (item->label), item->action);
  add_to_menu (menu, _ ("Exit at Any B_order Cell"), "border-exit");
  return G_MENU_MODEL (menu);
}
