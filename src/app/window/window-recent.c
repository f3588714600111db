/* What comes back from earlier runs: recent files, and work that a crash interrupted. */
#include "app/application.h"
#include "app/window/window-private.h"
#include "base/files.h"
#include "controller/session/autosave.h"

#define MAX_RECENT 10

void
gw_remember_file (GFile *file)
{
  g_auto (GStrv) old = g_settings_get_strv (gw_get_settings (), "recent-files");
  g_autofree char *uri = g_file_get_uri (file);
  const char *uris[MAX_RECENT + 1] = { uri };

  for (guint i = 0, n = 1; old[i] != NULL && n < MAX_RECENT; i++)
    if (!g_str_equal (old[i], uri))
      uris[n++] = old[i];
  g_settings_set_strv (gw_get_settings (), "recent-files", uris);
}

static void
list_recent_files (GwWindow *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (gw_get_settings (), "recent-files");

  g_menu_remove_all (self->recent_menu);
  for (guint i = 0; uris[i] != NULL; i++) {
    g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);
    g_autofree char *name = gw_file_dup_name (file);
    g_autoptr (GString) label = g_string_new (name);

    /* In a menu, an underscore would mark a mnemonic. */
    g_string_replace (label, "_", "__", 0);

    g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target (item, "win.open-recent", "s", uris[i]);
    g_menu_append_item (self->recent_menu, item);
  }
  if (uris[0] == NULL)
    g_menu_append (self->recent_menu, _ ("No Recent Files"), "win.nothing");
}

static void
open_recent (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  gw_window_open_file (self, file);
}

void
gw_window_set_up_recent (GwWindow *self)
{
  static const GActionEntry entries[] = { { "open-recent", open_recent, "s" } };

  GtkWidget *menu = gtk_widget_get_last_child (self->open_button);

  /* libadwaita 1.2 leaves this half of a split button, and the arrow in it, without a name. */
  gw_widget_set_name (menu, _ ("Recent Files"));
  gw_widget_set_name (gtk_widget_get_first_child (menu), _ ("Recent Files"));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  gw_connect (gw_get_settings (), "changed::recent-files", list_recent_files, self);
  list_recent_files (self);
}

static void
on_recovered (GwJob *job, gpointer data, const GError *error, gpointer self)
{
  const GwReading *reading = data;

  if (error != NULL) {
    if (!gw_job_is_cancelled (job))
      gw_autosaves_set_aside (reading->file);
    gw_problem_show (GW_WINDOW (self)->problem, _ ("Could not restore unsaved work"), error);
    return;
  }
  gw_window_add_editor (self, gw_editor_new (gw_input_get_case (reading->input, 0)->document),
                        reading->file);

  /* The same file may have been opened meanwhile, without that work in it. */
  GwPage *twin = gw_window_find_page (self, gw_editor_get_file (gw_window_get_editor (self)));
  if (twin != NULL && !gw_editor_is_modified (gw_page_get_editor (twin)))
    adw_tab_view_close_page (GW_WINDOW (self)->tabs,
                             adw_tab_view_get_page (GW_WINDOW (self)->tabs, GTK_WIDGET (twin)));
  gw_window_toast (self, _ ("Unsaved work was restored"));
}

void
gw_window_recover (GwWindow *self)
{
  g_autoptr (GPtrArray) autosaves = gw_autosaves_list ();

  for (guint i = 0; i < autosaves->len; i++)
    gw_activity_start (self->activity, _ ("Reading…"), &gw_open_job,
                       gw_reading_new_for_file (autosaves->pdata[i]), on_recovered, self);
}
