/* The ways out: Copy As, the answer's table, and a session's questions on saving. */
#include "app/panel/pages.h"
#include "app/window/window-private.h"
#include "base/files.h"

static void
on_save_name_chosen (GFile *file, gpointer page)
{
  GwWindow *self = GW_WINDOW (gtk_widget_get_root (page));

  if (self == NULL)
    return;

  GwSession *session = GW_PAGE (page)->session, *holder = gw_window_find_session (self, file);
  if (file == NULL) {
    gw_session_cancel (session);
  } else if (holder == NULL || holder == session) {
    gw_session_save_as (session, file);
  } else {
    /* Two tabs on one file would save over each other. */
    g_autoptr (GError) error = NULL;

    gw_fail (&error, GW_ERROR_USAGE,
             _ ("It is open in another tab. Close that tab, or choose another name."));
    gw_session_fail (session, error, _ ("Could not save “%s”"), gw_session_get_title (holder));
    gw_session_cancel (session);
  }
}

static void
ask_file_name (GwWindow *self, GwSession *session, GtkWidget *page)
{
  g_autoptr (GPtrArray) kinds = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (const GwFormat *const *format = gw_formats; *format != NULL; format++) {
    if (gw_format_can_write (*format, gw_session_get_document (session))) {
      g_ptr_array_add (kinds, _ ((*format)->title));
      g_ptr_array_add (kinds, (gpointer) (*format)->extensions);
    }
  }
  gw_choose_file_to_save (GTK_WINDOW (self), session, _ ("Save As"), gw_format_gridwalk.extensions,
                          (const char *const *) kinds->pdata, on_save_name_chosen, page);
}

static void
on_answered (const char *id, gpointer data)
{
  g_autoptr (GwSession) session = data;

  if (g_str_equal (id, "save"))
    gw_session_save (session);
  else if (g_str_equal (id, "save-as"))
    gw_session_ask_name (session);
  else if (g_str_equal (id, "overwrite"))
    gw_session_overwrite (session);
  else if (g_str_equal (id, "discard"))
    gw_session_discard (session);
  else
    gw_session_cancel (session);
}

const GwButton gw_buttons_on_overwriting[] = {
  { "overwrite", N_ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
  { "save-as", N_ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
  { NULL },
};
const GwButton gw_buttons_on_closing[] = {
  { "discard", N_ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
  { "save", N_ ("_Save"), ADW_RESPONSE_SUGGESTED },
  { NULL },
};

void
gw_window_ask (GwWindow *self, GwSessionPrompt question, GwSession *session)
{
  AdwTabPage *tab = gw_window_find_tab (self, session);
  const char *name = gw_session_get_title (session);
  g_autofree char *body = NULL;

  if (tab == NULL)
    return;
  self->closes_when_written = FALSE;
  adw_tab_view_set_selected_page (self->tabs, tab);
  if (question == GW_ASK_FILE_NAME) {
    ask_file_name (self, session, adw_tab_page_get_child (tab));
  } else if (question == GW_ASK_OVERWRITE) {
    body = g_strdup_printf (
      _ ("Another program may have changed “%s”. Overwriting it loses those changes."), name);
    gw_ask (GTK_WINDOW (self), _ ("Overwrite the File?"), body, gw_buttons_on_overwriting,
            on_answered, g_object_ref (session));
  } else if (question != GW_ASK_SAVE_CHANGES) {
    gw_window_ask_about_code (self, question, session);
  } else {
    body = g_strdup_printf (
      gw_file_watch_get_state (session->watch) == GW_FILE_REMOVED
        ? _ ("The file “%s” is gone. This document will be lost too unless you save it.")
        : _ ("“%s” has changes that will be lost unless you save them."),
      name);
    gw_ask (GTK_WINDOW (self), _ ("Save Changes?"), body, gw_buttons_on_closing, on_answered,
            g_object_ref (session));
  }
}

static void
on_table_exported (GwJob *job, gpointer data, const GError *error, gpointer session)
{
  g_autofree char *name = gw_file_dup_name (((GwSaveJob *) data)->file);

  if (error != NULL)
    gw_session_fail (session, error, _ ("Could not export “%s”"), name);
  else
    gw_session_tell (session, _ ("Exported “%s”"), name);
}

static void
on_table_name_chosen (GFile *file, gpointer session)
{
  if (file != NULL)
    gw_session_run (session, _ ("Exporting…"), &gw_save_job,
                    gw_save_job_new (gw_session_get_document (session), file, NULL),
                    on_table_exported);
}

static void
export_table (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *kinds[] = { _ ("CSV Table"), "csv", NULL };
  GwSession *session = gw_window_get_session (self);

  /* Not plain ".csv", which may be the name of the file that was opened. */
  gw_choose_file_to_save (GTK_WINDOW (self), session, _ ("Export As"), "table.csv", kinds,
                          on_table_name_chosen, session);
}

static void
on_copied (GwJob *job, const GwSaveJob *copy, const GError *error, GwSession *session)
{
  if (error != NULL) {
    gw_session_fail (session, error, _ ("Could not copy"));
    return;
  }

  g_autofree char *text =
    g_strndup (g_bytes_get_data (copy->bytes, NULL), g_bytes_get_size (copy->bytes));
  g_autofree char *losses = gw_save_job_dup_losses (copy);
  g_autofree char *done = copy->format != NULL
                            ? g_strdup_printf (_ ("Copied as %s"), _ (copy->format->title))
                            : g_strdup (_ ("Copied the table"));

  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()),
                          text != NULL ? text : "");
  gw_session_tell (session, "%s%s", done, losses);
}

/* The document in @format, or without one the answer's table. */
static void
copy_as (GSimpleAction *action, GVariant *format, gpointer self)
{
  GwSession *session = gw_window_get_session (self);
  const GwFormat *found =
    format != NULL ? gw_format_find (g_variant_get_string (format, NULL), NULL) : NULL;

  if (format == NULL || found != NULL)
    gw_session_run (session, _ ("Copying…"), &gw_save_job,
                    gw_save_job_new (gw_session_get_document (session), NULL, found),
                    (GwJobDone) on_copied);
}

/* While the focus is in the learner's code, that is what they mean to save. */
static void
save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *focus = gtk_window_get_focus (self);
  GwSession *session = gw_window_get_session (self);
  gboolean is_code = GTK_IS_TEXT_VIEW (focus) &&
                     gtk_widget_get_ancestor (focus, GW_TYPE_CODE_PAGE) != NULL &&
                     gw_session_has_code (session);

  if (gw_action_is (action, "save"))
    (is_code ? gw_session_save_code : gw_session_save) (session);
  else
    (is_code ? gw_session_ask_code_name : gw_session_ask_name) (session);
}

const GActionEntry gw_window_save_actions[] = {
  { "save", save },
  { "save-as", save },
  { "copy-as", copy_as, "s" },
  { "export-table", export_table },
  { "copy-table", copy_as },
  { NULL },
};
