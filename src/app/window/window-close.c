/* Closing tabs and the window, without losing changes. */
#include "app/dialogs/dialogs.h"
#include "app/window/window-private.h"
#include "controller/jobs/save-job.h"

static gboolean
is_waiting_to_close (GwPage *page)
{
  return g_object_get_data (G_OBJECT (page), "closing") != NULL;
}

/* Asks about the next tab that has changes. Returns FALSE if there is none. */
static gboolean
close_next_modified (GwWindow *self)
{
  for (int i = 0; i < adw_tab_view_get_n_pages (self->tabs); i++) {
    if (gw_editor_is_modified (gw_page_get_editor (gw_window_get_nth_page (self, i)))) {
      adw_tab_view_close_page (self->tabs, adw_tab_view_get_nth_page (self->tabs, i));
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
destroy_window (gpointer self)
{
  gtk_window_destroy (self);
  return G_SOURCE_REMOVE;
}

static void
finish_closing (GwWindow *self, AdwTabPage *tab, gboolean may_close)
{
  gboolean is_last = adw_tab_view_get_n_pages (self->tabs) == 1;

  if (may_close)
    gw_autosave_discard (gw_page_get_autosave (GW_PAGE (adw_tab_page_get_child (tab))));
  /* The last tab stays until the window goes, so that the window is never without one. */
  adw_tab_view_close_page_finish (self->tabs, tab, may_close && !is_last);
  self->closing = self->closing && may_close;
  if (may_close && (is_last || (self->closing && !close_next_modified (self))))
    g_idle_add_full (G_PRIORITY_HIGH, destroy_window, g_object_ref (self), g_object_unref);
}

void
gw_page_finish_closing (GwPage *page, gboolean may_close)
{
  GwWindow *self = gw_page_get_window (page);

  if (self == NULL || !is_waiting_to_close (page))
    return;
  g_object_set_data (G_OBJECT (page), "closing", NULL);
  finish_closing (self, adw_tab_view_get_page (self->tabs, GTK_WIDGET (page)), may_close);
}

static void
on_answered (const char *answer, gpointer page)
{
  /* Only now, or the end of an earlier save would close the tab under the question. */
  g_object_set_data (page, "closing", page);
  if (g_str_equal (answer, "save") && gw_page_get_window (page) != NULL)
    gw_page_save (page, FALSE);
  else
    gw_page_finish_closing (page, g_str_equal (answer, "discard"));
}

static gboolean
is_writing (GwWindow *self)
{
  return gw_activity_is_running (self->activity, &gw_save_job) ||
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
  GwPage *page = GW_PAGE (adw_tab_page_get_child (tab));

  if (adw_tab_view_get_n_pages (self->tabs) == 1 && is_writing (self)) {
    adw_tab_view_close_page_finish (self->tabs, tab, FALSE);
    gtk_window_close (GTK_WINDOW (self));
  } else if (gw_editor_is_modified (gw_page_get_editor (page))) {
    adw_tab_view_set_selected_page (self->tabs, tab);
    gw_ask_to_save (GTK_WINDOW (self), gw_editor_get_title (gw_page_get_editor (page)), on_answered,
                    page);
  } else {
    finish_closing (self, tab, TRUE);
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
  self->closing = close_next_modified (self);
  return self->closing;
}

void
gw_window_set_up_closing (GwWindow *self)
{
  gw_connect (self->tabs, "close-page", on_close_tab, self);
  gw_connect (self->activity, "finished", on_job_finished, self);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
}
