/* Pictures and worksheets, to a file, the clipboard or a printer. */
#include "app/dialogs/worksheet-dialog.h"
#include "app/window/window-private.h"
#include "exercises/catalogue.h"

static void
copy_picture (GwWindow *self, GBytes *png)
{
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes ("image/png", png);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), content);
  gw_window_toast (self, _ ("Copied the picture"));
}

static void
announce_files (GwWindow *self, const GPtrArray *outputs)
{
  g_autofree char *name =
    g_filename_display_name (((GwOutput *) outputs->pdata[outputs->len - 1])->name);
  g_autofree char *text = outputs->len == 1 ? g_strdup_printf (_ ("Exported “%s”"), name)
                                            : g_strdup_printf (_ ("Exported %s files, up to “%s”"),
                                                               gw_count (outputs->len).text, name);

  gw_window_toast (self, text);
}

static void
on_print_failed (GtkWindow *self, const GError *error)
{
  gw_window_show_problem (GW_WINDOW (self), _ ("Could not print"), error);
}

static void
on_exported (GwJob *job, const GwExportJob *export, const GError *error, GwWindow *self)
{
  if (self->tabs == NULL)
    return;
  if (error != NULL)
    gw_problem_show (self->problem, _ ("Could not export"), error);
  else if (export->to_print)
    gw_print (GTK_WINDOW (self), gw_session_get_title (gw_window_get_session (self)),
              export->recordings, on_print_failed);
  else if (export->file == NULL)
    copy_picture (self, ((GwOutput *) export->outputs->pdata[0])->bytes);
  else
    announce_files (self, export->outputs);
}

static void
start (GwWindow *self, GwExportJob *export)
{
  gw_window_run (self, _ ("Exporting…"), &gw_export_job, export, (GwJobDone) on_exported);
}

static void
on_name_chosen (GFile *file, gpointer owner)
{
  GwWindow *self = owner;

  if (self->export == NULL || file == NULL)
    return;
  self->export->file = g_object_ref (file);
  start (self, g_steal_pointer (&self->export));
}

static void
on_chosen (GwWindow *self, GwExportJob *export, gboolean to_clipboard)
{
  if (export->to_print || to_clipboard) {
    export->picture.format = export->to_print ? GW_PICTURE_PDF : GW_PICTURE_PNG;
    start (self, export);
    return;
  }

  const char *extension = gw_picture_format_get_extension (
    export->document != NULL ? export->picture.format : GW_PICTURE_PDF);
  g_autofree char *title = g_ascii_strup (extension, -1);
  const char *kinds[] = { title, extension, NULL };
  g_clear_pointer (&self->export, gw_export_job_free);
  self->export = export;
  gw_choose_file_to_save (GTK_WINDOW (self), gw_window_get_session (self), _ ("Export As"),
                          extension, kinds, on_name_chosen, self);
}

/* 0 at the answer. */
static guint32
get_step (GwWindow *self)
{
  GwReplay *replay = gw_window_get_tool (self)->replay;

  return gw_replay_is_at_rest (replay) && !replay->is_run ? 0 : replay->step;
}

static const GwTrace *
get_run (GwWindow *self)
{
  GwReplay *replay = gw_window_get_tool (self)->replay;

  return replay->is_run ? replay->trace : NULL;
}

/* Without the preview of a gesture. */
static GwDocument *
dup_numbered (GwEditor *editor)
{
  return gw_editor_dup_as_shown (editor, gw_editor_get_step (editor)->document);
}

static GwPart
find_visible_part (GwSession *session)
{
  return gw_part_in_view (&session->camera, session->shows_pair
                                              ? session->pair.view
                                              : gw_session_get_picture_box (session));
}

static void
show_export_dialog (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GwEditor *editor = gw_window_get_session (self)->editor;
  g_autoptr (GwDocument) document = dup_numbered (editor);

  gw_export_dialog_present (
    gw_window_get_dialog (self, GW_TYPE_EXPORT_DIALOG, G_CALLBACK (on_chosen)), document,
    get_run (self), gw_editor_get_focus (editor), get_step (self),
    find_visible_part (gw_window_get_session (self)));
}

static void
make_worksheet (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GwDocument) document = dup_numbered (gw_window_get_session (self)->editor);

  gw_worksheet_dialog_present (
    gw_window_get_dialog (self, GW_TYPE_WORKSHEET_DIALOG, G_CALLBACK (on_chosen)), document);
}

/* What is on the canvas, without asking. */
static void
send_picture (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GwEditor *editor = gw_window_get_session (self)->editor;
  gboolean prints = gw_action_is (action, "print");
  GwExportOptions options = { .theme = prints ? GW_THEME_PRINT : gw_current_theme (),
                              .focus = gw_editor_get_focus (editor),
                              .first_step = get_step (self),
                              .last_step = get_step (self),
                              .trace = get_run (self) };
  g_autoptr (GwDocument) document = dup_numbered (editor);
  GwExportJob *export = gw_export_job_new_picture (document, &options);

  export->to_print = prints;
  on_chosen (self, export, !prints);
}

const GActionEntry gw_window_export_actions[] = {
  { "export", show_export_dialog },
  { "worksheet", make_worksheet },
  { "copy-picture", send_picture },
  { "print", send_picture },
  { NULL },
};
