/* The ways out: Save, Save As, Copy As, and the answer's table. */
#include "app/dialogs/dialogs.h"
#include "app/window/window-private.h"
#include "base/files.h"
#include "controller/jobs/save-job.h"

static const GwDocument *
get_document (GwPage *page)
{
  return gw_editor_get_step (gw_page_get_editor (page))->document;
}

static void
report_success (GwWindow *self, const char *done, const GwSaveJob *writing)
{
  g_autofree char *losses = gw_notes_join (writing->losses, " ");
  g_autofree char *text = g_strconcat (done, *losses != '\0' ? " — " : "", losses, NULL);

  gw_problem_hide (self->problem);
  gw_window_toast (self, text);
}

static void start_saving (GwPage *page, GFile *file, const GwFormat *format);

static void
on_saved (GwJob *job, gpointer data, const GError *error, gpointer page)
{
  const GwSaveJob *writing = data;
  GwWindow *self = gw_page_get_window (page);
  g_autofree char *name = gw_file_dup_name (writing->file);
  g_autoptr (GFile) next = g_object_steal_data (page, "next-file");

  g_object_set_data (page, "saving", NULL);
  if (self == NULL)
    return;
  if (error == NULL)
    gw_remember_file (writing->file);
  if (error != NULL)
    gw_problem_show (self->problem, gw_phrase (_ ("Could not save “%s”"), name).text, error);
  else if (writing->format == &gw_format_gridwalk)
    gw_editor_mark_saved (gw_page_get_editor (page), writing->document, writing->file);
  else
    report_success (self, gw_phrase (_ ("Saved a copy as “%s”"), name).text, writing);
  if (next != NULL)
    start_saving (page, next, g_object_get_data (page, "next-format"));
  else
    gw_page_finish_closing (page, !gw_editor_is_modified (gw_page_get_editor (page)));
}

/* One at a time, so that an older version can never land last. */
static void
start_saving (GwPage *page, GFile *file, const GwFormat *format)
{
  if (g_object_get_data (G_OBJECT (page), "saving") != NULL) {
    g_object_set_data_full (G_OBJECT (page), "next-file", g_object_ref (file), g_object_unref);
    g_object_set_data (G_OBJECT (page), "next-format", (gpointer) format);
    return;
  }
  g_object_set_data (G_OBJECT (page), "saving", page);
  gw_activity_start (gw_page_get_window (page)->activity, _ ("Saving…"), &gw_save_job,
                     gw_save_job_new (get_document (page), file, format), on_saved, page);
}

/* Two tabs on one file would save over each other. */
static gboolean
check_is_free (GwPage *page, GFile *file, const char *name)
{
  GwWindow *self = gw_page_get_window (page);
  GwPage *owner = gw_window_find_page (self, file);
  g_autoptr (GError) error = NULL;

  if (owner == NULL || owner == page)
    return TRUE;
  gw_fail (&error, GW_ERROR_USAGE,
           _ ("It is open in another tab. Close that tab, or choose another name."));
  gw_problem_show (self->problem, gw_phrase (_ ("Could not save “%s”"), name).text, error);
  return FALSE;
}

static void
on_save_name_chosen (GFile *file, gpointer page)
{
  g_autofree char *name = file != NULL ? gw_file_dup_name (file) : NULL;

  if (file != NULL && gw_page_get_window (page) != NULL && check_is_free (page, file, name))
    start_saving (page, file, gw_format_find_writer (name));
  else
    gw_page_finish_closing (page, FALSE);
}

void
gw_page_choose_name (GwPage *page, const char *title, const char *extension,
                     const char *const *kinds, GwFileChosen chosen)
{
  GwEditor *editor = gw_page_get_editor (page);
  g_autofree char *stem = gw_name_dup_stem (gw_editor_get_title (editor));
  g_autofree char *name = g_strconcat (stem, ".", extension, NULL);

  gw_choose_file_to_save (GTK_WINDOW (gw_page_get_window (page)), title,
                          gw_editor_get_origin (editor), name, kinds, chosen, page);
}

void
gw_page_save (GwPage *page, gboolean ask_name)
{
  GFile *file = gw_editor_get_file (gw_page_get_editor (page));
  g_autoptr (GPtrArray) kinds = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  if (file != NULL && !ask_name) {
    start_saving (page, file, &gw_format_gridwalk);
    return;
  }
  for (const GwFormat *const *format = gw_formats; *format != NULL; format++) {
    if (gw_format_can_write (*format, get_document (page))) {
      g_ptr_array_add (kinds, _ ((*format)->title));
      g_ptr_array_add (kinds, (gpointer) (*format)->extensions);
    }
  }
  gw_page_choose_name (page, _ ("Save As"), gw_format_gridwalk.extensions,
                       (const char *const *) kinds->pdata, on_save_name_chosen);
}

static void
on_exported (GwJob *job, gpointer data, const GError *error, gpointer self)
{
  const GwSaveJob *writing = data;
  g_autofree char *name = gw_file_dup_name (writing->file);

  if (error != NULL)
    gw_problem_show (GW_WINDOW (self)->problem, gw_phrase (_ ("Could not export “%s”"), name).text,
                     error);
  else
    report_success (self, gw_phrase (_ ("Exported “%s”"), name).text, writing);
}

static void
on_table_name_chosen (GFile *file, gpointer page)
{
  GwWindow *self = gw_page_get_window (page);

  if (file != NULL && self != NULL)
    gw_activity_start (self->activity, _ ("Exporting…"), &gw_save_job,
                       gw_save_job_new_table (get_document (page), file, GW_TABLE_CSV), on_exported,
                       self);
}

void
gw_page_export_table (GwPage *page)
{
  const char *kinds[] = { _ ("CSV Table"), "csv", NULL };

  /* Not plain ".csv", which may be the name of the file that was opened. */
  gw_page_choose_name (page, _ ("Export As"), "table.csv", kinds, on_table_name_chosen);
}

static void
on_copied (GwJob *job, gpointer data, const GError *error, gpointer self)
{
  const GwSaveJob *writing = data;

  if (error != NULL) {
    gw_problem_show (GW_WINDOW (self)->problem, _ ("Could not copy"), error);
    return;
  }

  g_autofree char *text =
    g_strndup (g_bytes_get_data (writing->bytes, NULL), g_bytes_get_size (writing->bytes));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), text != NULL ? text : "");
  report_success (self,
                  writing->format != NULL
                    ? gw_phrase (_ ("Copied as %s"), _ (writing->format->title)).text
                    : _ ("Copied the table"),
                  writing);
}

void
gw_page_copy_table (GwPage *page)
{
  GwWindow *self = gw_page_get_window (page);

  gw_activity_start (self->activity, _ ("Copying…"), &gw_save_job,
                     gw_save_job_new_table (get_document (page), NULL, GW_TABLE_LIST), on_copied,
                     self);
}

void
gw_page_copy_as (GwPage *page, const char *format)
{
  GwWindow *self = gw_page_get_window (page);
  const GwFormat *found = gw_format_find (format, NULL);

  if (found != NULL)
    gw_activity_start (self->activity, _ ("Copying…"), &gw_save_job,
                       gw_save_job_new (get_document (page), NULL, found), on_copied, self);
}

void
gw_window_update_copy_menu (GwWindow *self)
{
  const GwDocument *document = get_document (gw_window_get_page (self));

  if (self->copy_menu_board == gw_document_get_board (document))
    return;
  self->copy_menu_board = gw_document_get_board (document);
  g_menu_remove_all (self->copy_menu);
  for (const GwFormat *const *format = gw_formats; *format != NULL; format++)
    if (gw_format_can_write (*format, document))
      g_menu_append (self->copy_menu, _ ((*format)->title),
                     gw_phrase ("win.copy-as::%s", (*format)->name).text);
}
