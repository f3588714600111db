#include "app/panel/code-menu.h"

struct _GwCodeMenu {
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *name, *language, *brief; /* the last stands in for both in a narrow panel */

  GwSession *session;
  GSimpleAction *choice;
};

G_DEFINE_FINAL_TYPE (GwCodeMenu, gw_code_menu, ADW_TYPE_BIN)

static void
refresh (GwCodeMenu *self, GwMyCode *code)
{
  g_autofree char *name = gw_my_code_dup_name (code);
  g_autofree char *marked =
    g_strconcat (code->file != NULL && gw_my_code_is_unsaved (code) ? "• " : "", name, NULL);
  const char *language = code->language != NULL ? code->language->title : _ ("Command");

  gw_label_show (self->name, code->language != NULL || code->file != NULL ? marked : NULL);
  gtk_label_set_text (self->language, language);
  gtk_label_set_text (self->brief, code->file != NULL ? marked : language);
  g_simple_action_set_state (self->choice,
                             g_variant_new_string (code->choice != NULL ? code->choice : ""));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "source.leave", code->file != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "source.save", gw_my_code_is_unsaved (code));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "source.save-as", !gw_my_code_is_blank (code));
}

static void
on_language_chosen (GwCodeMenu *self, GVariant *value)
{
  const char *choice = g_variant_get_string (value, NULL);

  gw_my_code_choose_language (self->session->code, *choice != '\0' ? choice : NULL);
}

static void
act (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwSession *session = GW_CODE_MENU (widget)->session;

  if (g_str_equal (action, "source.save"))
    gw_session_save_code (session);
  else if (g_str_equal (action, "source.save-as"))
    gw_session_ask_code_name (session);
  else
    gw_my_code_leave_file (session->code);
}

static GMenuModel *
build_menu (void)
{
  static const char *const names[] = { ".py", ".cpp", ".c", ".java", ".js" };
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) files = g_menu_new (), languages = g_menu_new (), options = g_menu_new ();

  g_menu_append (files, _ ("Open a File…"), "program.open");
  g_menu_append (files, _ ("Save the Code"), "source.save");
  g_menu_append (files, _ ("Save the Code As…"), "source.save-as");
  g_menu_append (files, _ ("Stop Following the File"), "source.leave");
  gw_menu_append (languages, _ ("Guess the Language"), "language.choose", "");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    gw_menu_append (languages, gw_language_guess (names[i], "")->title, "language.choose",
                    names[i] + 1);
  gw_menu_append (languages, _ ("Command"), "language.choose", GW_LANGUAGE_COMMAND);
  g_menu_append (options, _ ("Check Options…"), "program.options");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (files));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (languages));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (options));
  return G_MENU_MODEL (menu);
}

void
gw_code_menu_set_session (GwCodeMenu *self, GwSession *session)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) choice =
    g_simple_action_new_stateful ("choose", G_VARIANT_TYPE_STRING, g_variant_new_string (""));
  g_autoptr (GMenuModel) menu = build_menu ();

  self->session = session;
  self->choice = choice;
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (choice));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "language", G_ACTION_GROUP (group));
  gtk_menu_button_set_menu_model (self->button, menu);
  gw_connect (choice, "activate", on_language_chosen, self);
  gw_connect (session->code, "changed", refresh, self);
  refresh (self, session->code);
}

static void
gw_code_menu_class_init (GwCodeMenuClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "source.save", NULL, act);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "source.save-as", NULL, act);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "source.leave", NULL, act);
  gw_set_template (klass, "code-menu.ui", GW_CHILD (GwCodeMenu, button),
                   GW_CHILD (GwCodeMenu, name), GW_CHILD (GwCodeMenu, language),
                   GW_CHILD (GwCodeMenu, brief), NULL);
}

static void
gw_code_menu_init (GwCodeMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
