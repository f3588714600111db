/* Closing tabs and the window, without losing changes. */
#include "app/window/window-private.h"

/* Closes the next tab that may have something to lose: first those with changes, then those whose
 * file may have gone. Returns FALSE if there is none. */
static gboolean
close_next_tab (GwWindow *self)
{
  GwSession *next = NULL;

  for (int i = adw_tab_view_get_n_pages (self->tabs) - 1; i >= 0; i--) {
    GwSession *session = gw_window_get_nth_session (self, i);

    if (gw_session_is_modified (session) || gw_my_code_is_unsaved (session->code) ||
        (next == NULL && session->origin != NULL))
      next = session;
  }
  if (next != NULL)
    adw_tab_view_close_page (self->tabs, gw_window_find_tab (self, next));
  return next != NULL;
}

static gboolean
destroy_window (gpointer self)
{
  gtk_window_destroy (self);
  return G_SOURCE_REMOVE;
}

void
gw_window_finish_closing (GwWindow *self, gboolean closed, GwSession *session)
{
  gboolean is_last = adw_tab_view_get_n_pages (self->tabs) == 1;

  /* The last tab stays until the window goes, so that the window is never without one. */
  adw_tab_view_close_page_finish (self->tabs, gw_window_find_tab (self, session),
                                  closed && !is_last);
  self->closing = self->closing && closed;
  for (int i = 0; !closed && i < adw_tab_view_get_n_pages (self->tabs); i++)
    gw_my_code_set_given_up (gw_window_get_nth_session (self, i)->code, FALSE);
  if (closed && (is_last || (self->closing && !close_next_tab (self))))
    g_idle_add_full (G_PRIORITY_HIGH, destroy_window, g_object_ref (self), g_object_unref);
}

static gboolean
is_writing (GwWindow *self)
{
  return gw_activity_is_running (self->activity, &gw_save_job) ||
         gw_activity_is_running (self->activity, &gw_write_source_job) ||
         gw_activity_is_running (self->activity, &gw_export_job);
}

/* A failure keeps the window open, so that it can be read. */
static void
on_job_finished (GwWindow *self)
{
  if (!self->closes_when_written || is_writing (self))
    return;
  self->closes_when_written = FALSE;
  if (!gtk_widget_get_visible (GTK_WIDGET (self->problem)))
    gtk_window_close (GTK_WINDOW (self));
}

static gboolean
on_close_tab (GwWindow *self, AdwTabPage *tab)
{
  if (adw_tab_view_get_n_pages (self->tabs) == 1 && is_writing (self)) {
    adw_tab_view_close_page_finish (self->tabs, tab, FALSE);
    gtk_window_close (GTK_WINDOW (self));
  } else if (self->closing) {
    gw_session_request_quit (GW_PAGE (adw_tab_page_get_child (tab))->session);
  } else {
    gw_session_request_close (GW_PAGE (adw_tab_page_get_child (tab))->session);
  }
  return GDK_EVENT_STOP;
}

static gboolean
on_close_request (GwWindow *self)
{
  self->closes_when_written = is_writing (self);
  if (self->closes_when_written) {
    gw_problem_hide (self->problem);
    gw_window_toast (self, _ ("The window will close once the file is written"));
    return GDK_EVENT_STOP;
  }
  self->closing = TRUE;
  return close_next_tab (self);
}

void
gw_window_set_up_closing (GwWindow *self)
{
  gw_connect (self->tabs, "close-page", on_close_tab, self);
  gw_connect (self->activity, "finished", on_job_finished, self);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
}
