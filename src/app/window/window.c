#include "app/settings.h"
#include "app/widgets/layout-guard.h"
#include "app/window/window-private.h"

G_DEFINE_FINAL_TYPE (GwWindow, gw_window, ADW_TYPE_APPLICATION_WINDOW)

GwPage *
gw_window_get_page (GwWindow *self)
{
  AdwTabPage *tab = adw_tab_view_get_selected_page (self->tabs);

  return tab != NULL ? GW_PAGE (adw_tab_page_get_child (tab)) : NULL;
}

GwSession *
gw_window_get_session (GwWindow *self)
{
  return gw_window_get_page (self)->session;
}

GwTool *
gw_window_get_tool (GwWindow *self)
{
  return gw_window_get_session (self)->tool;
}

const GwDocument *
gw_window_get_document (GwWindow *self)
{
  return gw_editor_get_document (gw_window_get_session (self)->editor);
}

GwSession *
gw_window_get_nth_session (GwWindow *self, int position)
{
  return GW_PAGE (adw_tab_page_get_child (adw_tab_view_get_nth_page (self->tabs, position)))
    ->session;
}

AdwTabPage *
gw_window_find_tab (GwWindow *self, GwSession *session)
{
  for (int i = 0; self->tabs != NULL && i < adw_tab_view_get_n_pages (self->tabs); i++)
    if (gw_window_get_nth_session (self, i) == session)
      return adw_tab_view_get_nth_page (self->tabs, i);
  return NULL;
}

GwSession *
gw_window_find_session (GwWindow *self, GFile *file)
{
  for (int i = 0; self->tabs != NULL && i < adw_tab_view_get_n_pages (self->tabs); i++) {
    GwSession *session = gw_window_get_nth_session (self, i);

    if (file != NULL && session->file != NULL && g_file_equal (session->file, file))
      return session;
  }
  return NULL;
}

gpointer
gw_window_get_dialog (GwWindow *self, GType type, GCallback chosen)
{
  for (GSList *link = self->dialogs; link != NULL; link = link->next)
    if (G_OBJECT_TYPE (link->data) == type)
      return link->data;
  self->dialogs = g_slist_prepend (self->dialogs, g_object_new (type, "transient-for", self, NULL));
  if (chosen != NULL)
    gw_connect (self->dialogs->data, "chosen", chosen, self);
  return self->dialogs->data;
}

void
gw_window_show_problem (GwWindow *self, const char *title, const GError *error)
{
  if (self->tabs != NULL)
    gw_problem_show (self->problem, title, error);
}

/* A problem goes when the user starts something else, not when other work happens to succeed. */
static void
show_job (GwWindow *self, const char *title, GwJob *job)
{
  gw_problem_hide (self->problem);
  gw_activity_show (self->activity, title, job);
}

void
gw_window_run (GwWindow *self, const char *title, const GwJobKind *kind, gpointer data,
               GwJobDone done)
{
  show_job (self, title, gw_job_start (kind, data, done, self));
}

static void
hide_toast (GwWindow *self)
{
  self->toast_timer = 0;
  gw_label_show (self->toast, NULL);
}

/* Not an AdwToast: libadwaita 1.2 uses freed memory if one is dismissed as it slides in. */
void
gw_window_toast (GwWindow *self, const char *text)
{
  if (self->tabs == NULL)
    return;
  gw_label_show (self->toast, text);
  g_clear_handle_id (&self->toast_timer, g_source_remove);
  self->toast_timer =
    g_timeout_add_once (2000 + 50 * g_utf8_strlen (text, -1), (GSourceOnceFunc) hide_toast, self);
}

static void
refresh (GwWindow *self)
{
  if (self->tabs == NULL || gw_window_get_page (self) == NULL)
    return;
  for (int i = 0; i < adw_tab_view_get_n_pages (self->tabs); i++) {
    GwSession *session = gw_window_get_nth_session (self, i);
    g_autofree char *title = g_strconcat (gw_session_is_modified (session) ? "• " : "",
                                          gw_session_get_title (session), NULL);
    adw_tab_page_set_title (adw_tab_view_get_nth_page (self->tabs, i), title);
  }

  const char *title = adw_tab_page_get_title (adw_tab_view_get_selected_page (self->tabs));
  g_autofree char *whole = g_strconcat (title, " – Gridwalk", NULL);

  adw_window_title_set_title (self->title, title);
  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), whole) != 0)
    gtk_window_set_title (GTK_WINDOW (self), whole);
}

static void
on_tab_selected (GwWindow *self)
{
  if (gw_window_get_page (self) == NULL)
    return;
  g_action_group_change_action_state (G_ACTION_GROUP (self), "present",
                                      g_variant_new_boolean (FALSE));
  refresh (self);
  gw_window_update_actions (self);
  gtk_widget_grab_focus (GTK_WIDGET (gw_window_get_page (self)->canvas));
}

static gboolean
is_title_taken (GwWindow *self, const char *title, GwSession *asking)
{
  for (int i = 0; i < adw_tab_view_get_n_pages (self->tabs); i++) {
    GwSession *session = gw_window_get_nth_session (self, i);

    if (session != asking && g_str_equal (gw_session_get_title (session), title))
      return TRUE;
  }
  return FALSE;
}

/* A file keeps its name. Other tabs are told apart by a number. */
static void
make_title_unique (GwWindow *self, GwSession *session)
{
  g_autofree char *title = g_strdup (gw_session_get_title (session));
  int number = 1;

  while (session->origin == NULL && is_title_taken (self, title, session)) {
    g_free (title);
    title = g_strdup_printf ("%s (%d)", gw_session_get_title (session), ++number);
  }
  if (number > 1)
    gw_session_set_title (session, title);
}

void
gw_window_add_session (GwWindow *self, GwSession *session)
{
  if (self->tabs == NULL)
    return;

  AdwTabPage *old = adw_tab_view_get_selected_page (self->tabs);
  gboolean replaces = old != NULL && gw_session_is_disposable (gw_window_get_session (self));
  GwPage *page = gw_page_new (session, G_MENU_MODEL (self->rules_menu));

  /* GTK moves the focus on by itself, a frame later, if its widget is hidden. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gw_connect (session, "changed", refresh, self);
  gw_connect (session, "view-changed", gw_window_update_actions, self);
  gw_connect (session->replay, "changed", gw_window_update_actions, self);
  gw_connect (session, "job-started", show_job, self);
  gw_connect (session, "told", gw_window_toast, self);
  gw_connect (session, "failed", gw_window_show_problem, self);
  gw_connect (session, "refused", gw_window_offer_readings, self);
  gw_connect (session, "asked", gw_window_ask, self);
  gw_connect (session, "saved", gw_window_remember_file, self);
  gw_connect (session, "close-decided", gw_window_finish_closing, self);
  gw_connect (session, "spawned", gw_window_add_session, self);
  adw_tab_view_set_selected_page (self->tabs, adw_tab_view_append (self->tabs, GTK_WIDGET (page)));
  if (replaces)
    adw_tab_view_close_page (self->tabs, old);
  make_title_unique (self, session);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (page->canvas));
}

/* libadwaita 1.2 gives a tab's close button a tooltip, but no name. */
static void
name_close_buttons (GtkWidget *widget) /* NOLINT(misc-no-recursion): as deep as the header bar */
{
  if (GTK_IS_BUTTON (widget) && gtk_widget_has_css_class (widget, "tab-close-button"))
    gw_widget_set_name (widget, _ ("Close Tab"));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    name_close_buttons (child);
}

static void
gw_window_dispose (GObject *object)
{
  GwWindow *self = GW_WINDOW (object);

  /* The tabs go with the children, and must not call back into what is left. */
  if (self->tabs != NULL) {
    g_signal_handlers_disconnect_by_data (self->tabs, self);
    g_signal_handlers_disconnect_by_data (self->activity, self);
    gw_activity_cancel_all (self->activity);
  }
  g_clear_handle_id (&self->toast_timer, g_source_remove);
  g_clear_pointer (&self->refused, gw_reading_unref);
  g_clear_weak_pointer (&self->refuser);
  g_clear_object (&self->presented);
  g_clear_slist (&self->dialogs, (GDestroyNotify) gtk_window_destroy);
  g_clear_pointer (&self->export, gw_export_job_free);
  G_OBJECT_CLASS (gw_window_parent_class)->dispose (object);
  self->tabs = NULL;
  g_clear_pointer (&self->rule_items, g_array_unref);
}

static void
gw_window_class_init (GwWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_window_dispose;
  g_type_ensure (GW_TYPE_ACTIVITY);
  g_type_ensure (GW_TYPE_LAYOUT_GUARD);
  g_type_ensure (GW_TYPE_PROBLEM);
  gw_set_template (klass, "window.ui", GW_CHILD (GwWindow, bars), GW_CHILD (GwWindow, open_button),
                   GW_CHILD (GwWindow, clicker_keys), GW_CHILD (GwWindow, title),
                   GW_CHILD (GwWindow, question_button), GW_CHILD (GwWindow, question_menu),
                   GW_CHILD (GwWindow, examples_menu), GW_CHILD (GwWindow, recent_menu),
                   GW_CHILD (GwWindow, copy_menu), GW_CHILD (GwWindow, rules_menu),
                   GW_CHILD (GwWindow, toast), GW_CHILD (GwWindow, tabs),
                   GW_CHILD (GwWindow, activity), GW_CHILD (GwWindow, problem),
                   GW_CHILD (GwWindow, restore_problem), NULL);
}

static void
gw_window_init (GwWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_window_add_actions (self);
  gw_window_list_examples (self);
  gw_window_set_up_dropping (self);
  gw_window_set_up_closing (self);
  gw_window_set_up_rules (self);
  gw_window_set_up_recent (self);
  gw_connect (self->tabs, "notify::selected-page", on_tab_selected, self);
  gw_connect (self->tabs, "page-attached", name_close_buttons, self->bars);
  gw_bind_setting ("window-width", self, "default-width");
  gw_bind_setting ("window-height", self, "default-height");
  gw_bind_setting ("window-maximized", self, "maximized");
}

GwWindow *
gw_window_new (GtkApplication *application)
{
  GwWindow *self = g_object_new (GW_TYPE_WINDOW, "application", application, NULL);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.new", "s", "network");
  return self;
}
