/* What comes back from earlier runs: recent files, and work that a crash interrupted. */
#include "app/settings.h"
#include "app/window/window-private.h"
#include "base/files.h"

#define MAX_RECENT 10

void
gw_window_remember_file (GwWindow *self, GFile *file)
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

    gw_menu_append (self->recent_menu, label->str, "win.open-recent", uris[i]);
  }
  if (uris[0] == NULL)
    g_menu_append (self->recent_menu, _ ("No Recent Files"), "win.nothing");
}

void
gw_window_set_up_recent (GwWindow *self)
{
  GtkWidget *menu = gtk_widget_get_last_child (self->open_button);

  /* libadwaita 1.2 leaves this half of a split button, and the arrow in it, without a name. */
  gw_widget_set_name (menu, _ ("Recent Files"));
  gw_widget_set_name (gtk_widget_get_first_child (menu), _ ("Recent Files"));
  gw_connect (gw_get_settings (), "changed::recent-files", list_recent_files, self);
  list_recent_files (self);
}

static void
on_restored (GwJob *job, GwRestoreJob *found, const GError *error, GwWindow *self)
{
  if (self->tabs == NULL)
    return;
  gw_restore_job_make_codes (found);
  for (guint i = 0; i < found->restored->len; i++) {
    g_autoptr (GwSession) session =
      gw_session_new_restored (&g_array_index (found->restored, GwRestored, i));
    /* The same file may have been opened meanwhile, without that work in it. */
    GwSession *twin = gw_window_find_session (self, session->file);

    gw_window_add_session (self, session);
    if (twin != NULL && !gw_session_is_modified (twin) && !gw_session_has_code (twin))
      adw_tab_view_close_page (self->tabs, gw_window_find_tab (self, twin));
    gw_window_toast (self, _ ("Unsaved work was restored"));
  }
  if (found->damage->len > 0) {
    g_autoptr (GError) damage = g_error_new_literal (GW_ERROR, GW_ERROR_INPUT, found->damage->str);

    gw_problem_show (self->restore_problem, _ ("Could not restore unsaved work"), damage);
  }
}

void
gw_window_restore (GwWindow *self)
{
  gw_window_run (self, _ ("Reading…"), &gw_restore_job, gw_restore_job_new (),
                 (GwJobDone) on_restored);
}
