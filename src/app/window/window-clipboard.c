/* Copying pieces of a network; and text, files and pictures that are pasted or dropped. */
#include "app/window/window-private.h"
#include "controller/jobs/text-sync.h"
#include "controller/tools/commands.h"

/* Other programs get a piece as text; this one gets it whole. */
typedef GwNetwork GwCopiedPiece;
GType gw_copied_piece_get_type (void);
G_DEFINE_BOXED_TYPE (GwCopiedPiece, gw_copied_piece, gw_network_ref, gw_network_unref)

static gpointer
encode (gpointer texture, GCancellable *cancellable)
{
  return gdk_texture_save_to_png_bytes (texture);
}

static void
on_encoded (GwJob *job, gpointer data, const GError *error, gpointer session)
{
  if (!gw_job_is_cancelled (job))
    gw_session_load (session, gw_reading_new_for_bytes (job->result));
}

/* The first of several files goes into @session, and the others into tabs of their own. */
static void
load_value (GwWindow *self, GwSession *session, const GValue *value)
{
  static const GwJobKind encoding = { .compute = encode,
                                      .free_data = g_object_unref,
                                      .free_result = (GDestroyNotify) g_bytes_unref };
  GSList *files = G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL;

  if (files != NULL) {
    gw_session_load (session, gw_reading_new_for_file (files->data));
    for (files = files->next; files != NULL; files = files->next)
      gw_window_open_file (self, files->data);
  } else if (G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE)) {
    gw_session_run (session, _ ("Reading…"), &encoding, g_value_dup_object (value), on_encoded);
  } else {
    const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;
    g_autoptr (GBytes) bytes = g_bytes_new (text, text != NULL ? strlen (text) : 0);

    gw_session_load (session, gw_reading_new_for_bytes (bytes));
  }
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwPage) page = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  GwWindow *self = GW_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));

  if (self != NULL && value != NULL)
    load_value (self, page->session, value);
  else if (self != NULL)
    gw_window_toast (self, _ ("The clipboard holds no text, file or picture"));
}

static void
on_picture_received (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwSession) session = data;
  g_autoptr (GError) error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error) < 0) {
    gw_session_fail (session, error, _ ("Could not read what was pasted"));
    return;
  }

  g_autoptr (GBytes) bytes =
    g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  gw_session_load (session, gw_reading_new_for_bytes (bytes));
}

/* The bytes, not a texture: GTK's own decoding would drop a document that the picture carries. */
static void
on_picture_offered (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwSession) session = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) offered =
    gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);
  g_autoptr (GOutputStream) bytes = g_memory_output_stream_new_resizable ();

  if (offered != NULL)
    g_output_stream_splice_async (
      bytes, offered, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
      G_PRIORITY_DEFAULT, NULL, on_picture_received, g_steal_pointer (&session));
  else
    gw_session_fail (session, error, _ ("Could not read what was pasted"));
}

/* A spreadsheet offers its cells as a picture too, so text comes before a picture. */
static GType
choose_clipboard_type (GdkClipboard *clipboard)
{
  g_autoptr (GdkContentFormats) formats = gdk_content_formats_union_deserialize_gtypes (
    gdk_content_formats_ref (gdk_clipboard_get_formats (clipboard)));

  if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST))
    return GDK_TYPE_FILE_LIST;
  if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_TEXTURE) &&
      !gdk_content_formats_contain_gtype (formats, G_TYPE_STRING))
    return GDK_TYPE_TEXTURE;
  return G_TYPE_STRING;
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GwNetwork) piece = gw_tool_copy_selection (gw_window_get_tool (self));

  if (piece == NULL) {
    gtk_widget_activate_action (self, "win.copy-as", "s", "text");
    return;
  }

  g_autoptr (GwDocument) document = gw_document_new_network (gw_network_ref (piece), GW_ENDS_NONE);
  g_autofree char *text = gw_text_sync_write (document, gw_format_find ("text", NULL));
  GdkContentProvider *parts[] = {
    gdk_content_provider_new_typed (gw_copied_piece_get_type (), piece),
    gdk_content_provider_new_typed (G_TYPE_STRING, text != NULL ? text : "")
  };
  g_autoptr (GdkContentProvider) content =
    gdk_content_provider_new_union (parts, G_N_ELEMENTS (parts));
  gdk_clipboard_set_content (gtk_widget_get_clipboard (self), content);
  if (text == NULL)
    gw_window_toast (self,
                     _ ("Only Gridwalk can paste this much. For other programs, use Copy As"));
  if (gw_action_is (action, "cut"))
    gw_tool_delete_selection (gw_window_get_tool (self));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self);
  GdkContentProvider *own = gdk_clipboard_get_content (clipboard);
  const char *pictures[] = { "image/png", "image/bmp", "image/gif", "image/jpeg", NULL };
  GType type = choose_clipboard_type (clipboard);
  g_auto (GValue) piece = G_VALUE_INIT;

  g_value_init (&piece, gw_copied_piece_get_type ());
  if (own != NULL && gw_window_get_document (self)->network != NULL &&
      gdk_content_provider_get_value (own, &piece, NULL))
    gw_tool_paste (gw_window_get_tool (self), g_value_get_boxed (&piece));
  else if (type == GDK_TYPE_TEXTURE)
    gdk_clipboard_read_async (clipboard, pictures, G_PRIORITY_DEFAULT, NULL, on_picture_offered,
                              g_object_ref (gw_window_get_session (self)));
  else
    gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                    g_object_ref (gw_window_get_page (self)));
}

static gboolean
on_drop (GwWindow *self, const GValue *value)
{
  load_value (self, gw_window_get_session (self), value);
  return TRUE;
}

const GActionEntry gw_window_clipboard_actions[] = {
  { "cut", copy },
  { "copy", copy },
  { "paste", paste },
  { NULL },
};

void
gw_window_set_up_dropping (GwWindow *self)
{
  GType types[] = { GDK_TYPE_FILE_LIST, GDK_TYPE_TEXTURE, G_TYPE_STRING };
  /* Some file managers offer only to move. GTK prefers the copy, and no file is removed by us. */
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY | GDK_ACTION_MOVE);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  gw_connect (target, "drop", on_drop, self);
  gtk_widget_add_controller (GTK_WIDGET (self->tabs), GTK_EVENT_CONTROLLER (target));
}
