/* The ways in: New, examples, Open, paste and drop. */
#include "app/dialogs/dialogs.h"
#include "app/window/window-private.h"
#include "judge/program.h"

#define MAX_PROGRAM_SIZE 8192

static const struct {
  const char *name, *title;
} examples[] = {
  { "nine-towers", N_ ("Nine Towers") },
  { "eight-towers", N_ ("Eight Towers, Breadth First") },
  { "small-maze", N_ ("Three by Three Maze") },
  { "valley-feeder", N_ ("Valley Feeder") },
  { "ring-main", N_ ("Ring Main with Spurs") },
  { "garden", N_ ("Garden Maze") },
  { "labyrinth", N_ ("Labyrinth") },
};

void
gw_window_open_empty (GwWindow *self, const char *board)
{
  g_autoptr (GwDocument) document =
    gw_document_new_empty (g_str_equal (board, "maze") ? GW_BOARD_MAZE : GW_BOARD_NETWORK);

  gw_window_add_editor (self, gw_editor_new (document), NULL);
}

void
gw_window_open_example (GwWindow *self, const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++) {
    if (!g_str_equal (examples[i].name, name))
      continue;

    g_autoptr (GBytes) bytes = g_resources_lookup_data (
      gw_phrase (GW_RESOURCES "/examples/%s.gridwalk", name).text, 0, NULL);
    g_autoptr (GwInput) input =
      gw_puzzle_take_input (g_bytes_ref (bytes), &(GwRequest){ 0 }, NULL, NULL);
    gw_window_add_editor (
      self,
      gw_editor_new_for_example (gw_input_get_case (input, 0)->document, _ (examples[i].title)),
      NULL);
  }
}

static GwPhrase
describe_failure (const GwReading *reading)
{
  gsize size = 0;
  const char *data = reading->bytes != NULL ? g_bytes_get_data (reading->bytes, &size) : NULL;
  g_autofree char *head = g_strndup (data, MIN (size, MAX_PROGRAM_SIZE));

  if (head != NULL && gw_looks_like_a_program (head))
    return gw_phrase ("%s", _ ("A program? Check it with Ctrl+4"));
  return reading->name != NULL ? gw_phrase (_ ("Could not open “%s”"), reading->name)
                               : gw_phrase ("%s", _ ("Could not read what was pasted"));
}

static gboolean
check_reading (GwWindow *self, GwJob *job, const GwReading *reading, const GError *error)
{
  if (error != NULL)
    gw_problem_show (self->problem, describe_failure (reading).text, error);
  return error == NULL && !gw_job_is_cancelled (job);
}

static void
start_reading (GwWindow *self, GwReading *reading, GwJobDone done, gpointer owner)
{
  gw_activity_start (self->activity,
                     reading->name != NULL ? gw_phrase (_ ("Opening “%s”…"), reading->name).text
                                           : _ ("Reading…"),
                     &gw_open_job, reading, done, owner);
}

/* Two tabs on one file would save over each other. */
static gboolean
show_if_open (GwWindow *self, GFile *file)
{
  GwPage *page = gw_window_find_page (self, file);

  if (page != NULL)
    adw_tab_view_set_selected_page (self->tabs,
                                    adw_tab_view_get_page (self->tabs, GTK_WIDGET (page)));
  return page != NULL;
}

static void
on_opened (GwJob *job, gpointer data, const GError *error, gpointer self)
{
  const GwReading *reading = data;

  if (!check_reading (self, job, reading, error) || show_if_open (self, reading->file))
    return;
  gw_remember_file (reading->file);
  gw_window_add_editor (self, gw_editor_new_for_reading (reading), NULL);
}

void
gw_window_open_file (GwWindow *self, GFile *file)
{
  if (!show_if_open (self, file))
    start_reading (self, gw_reading_new_for_file (file), on_opened, self);
}

static void
on_file_chosen (GFile *file, gpointer self)
{
  if (file != NULL)
    gw_window_open_file (self, file);
}

void
gw_window_choose_files (GwWindow *self)
{
  gw_choose_files_to_open (GTK_WINDOW (self), gw_editor_get_origin (gw_window_get_editor (self)),
                           on_file_chosen, self);
}

static void
on_loaded (GwJob *job, gpointer data, const GError *error, gpointer page)
{
  GwWindow *self = gw_page_get_window (page);
  const GwReading *reading = data;

  if (self == NULL || !check_reading (self, job, reading, error))
    return;

  /* Another reading of the same input stays on the same example. */
  guint index =
    reading->shape != GW_SHAPE_ANY ? gw_editor_get_step (gw_page_get_editor (page))->case_index : 0;
  gw_problem_hide (self->problem);
  gw_editor_load (gw_page_get_editor (page), reading,
                  index < reading->input->cases->len ? index : 0);
}

static void
on_reloaded (GwJob *job, gpointer data, const GError *error, gpointer page)
{
  const GwReading *reading = data;

  on_loaded (job, data, error, page);
  if (error != NULL || gw_page_get_window (page) == NULL || gw_job_is_cancelled (job))
    return;
  if (reading->input->format == &gw_format_gridwalk)
    gw_editor_mark_saved (gw_page_get_editor (page),
                          gw_editor_get_document (gw_page_get_editor (page)), reading->file);
  gw_file_watch_accept (gw_page_get_watch (page));
}

void
gw_window_reload (GwWindow *self)
{
  GFile *file = gw_editor_get_origin (gw_window_get_editor (self));

  if (file != NULL)
    start_reading (self, gw_reading_new_for_file (file), on_reloaded, gw_window_get_page (self));
}

void
gw_window_reread (GwWindow *self, guint alternative)
{
  const GwStep *step = gw_editor_get_step (gw_window_get_editor (self));
  const GArray *alternatives =
    step->reading != NULL ? gw_input_get_case (step->reading->input, step->case_index)->alternatives
                          : NULL;

  if (alternatives != NULL && alternative < alternatives->len)
    start_reading (self,
                   gw_reading_new_alternative (
                     step->reading, &g_array_index (alternatives, GwAlternative, alternative)),
                   on_loaded, gw_window_get_page (self));
}

typedef struct {
  GdkTexture *texture;
  GBytes *png;
} Encoding;

static gboolean
encode (gpointer data, GwProgress *progress, GError **error)
{
  ((Encoding *) data)->png = gdk_texture_save_to_png_bytes (((Encoding *) data)->texture);
  return gw_progress_report (progress, 1, error);
}

static void
encoding_free (gpointer data)
{
  g_object_unref (((Encoding *) data)->texture);
  g_bytes_unref (((Encoding *) data)->png);
  g_free (data);
}

static void
on_encoded (GwJob *job, gpointer data, const GError *error, gpointer page)
{
  if (error == NULL && gw_page_get_window (page) != NULL)
    start_reading (gw_page_get_window (page), gw_reading_new_for_bytes (((Encoding *) data)->png),
                   on_loaded, page);
}

static void
load_content (GwWindow *self, GwPage *page, const GValue *value)
{
  static const GwJobKind encoding = { encode, encoding_free };

  if (G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE)) {
    gw_activity_start (self->activity, _ ("Reading…"), &encoding,
                       g_memdup2 (&(Encoding){ g_value_dup_object (value) }, sizeof (Encoding)),
                       on_encoded, page);
    return;
  }

  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;
  g_autoptr (GBytes) bytes = g_bytes_new (text, text != NULL ? strlen (text) : 0);
  start_reading (self, gw_reading_new_for_bytes (bytes), on_loaded, page);
}

/* The first of several files goes into @page, and the others into tabs of their own. */
static void
load_value (GwWindow *self, GwPage *page, const GValue *value)
{
  GSList *files = G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL;

  if (files == NULL) {
    load_content (self, page, value);
    return;
  }
  start_reading (self, gw_reading_new_for_file (files->data), on_loaded, page);
  for (files = files->next; files != NULL; files = files->next)
    gw_window_open_file (self, files->data);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwPage) page = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  GwWindow *self = gw_page_get_window (page);

  if (self != NULL && value != NULL)
    load_value (self, page, value);
  else if (self != NULL)
    gw_window_toast (self, _ ("The clipboard holds no text, file or picture"));
}

static void
on_picture_received (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwPage) page = data;
  g_autoptr (GError) error = NULL;
  GwWindow *self = gw_page_get_window (page);

  g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error);
  if (self != NULL && error != NULL) {
    gw_problem_show (self->problem, _ ("Could not read what was pasted"), error);
  } else if (self != NULL) {
    g_autoptr (GBytes) bytes =
      g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
    start_reading (self, gw_reading_new_for_bytes (bytes), on_loaded, page);
  }
}

/* The bytes, not a texture: GTK's own decoding would drop a document that the picture carries. */
static void
on_picture_offered (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwPage) page = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) offered =
    gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);
  g_autoptr (GOutputStream) bytes = g_memory_output_stream_new_resizable ();

  if (offered != NULL)
    g_output_stream_splice_async (
      bytes, offered, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
      G_PRIORITY_DEFAULT, NULL, on_picture_received, g_steal_pointer (&page));
  else if (gw_page_get_window (page) != NULL)
    gw_problem_show (gw_page_get_window (page)->problem, _ ("Could not read what was pasted"),
                     error);
}

/* A spreadsheet offers its cells as a picture too, so text comes before a picture. */
static GType
choose_clipboard_type (GdkClipboard *clipboard)
{
  g_autoptr (GdkContentFormats) formats = gdk_content_formats_union_deserialize_gtypes (
    gdk_content_formats_ref (gdk_clipboard_get_formats (clipboard)));

  if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST))
    return GDK_TYPE_FILE_LIST;
  return !gdk_content_formats_contain_gtype (formats, G_TYPE_STRING) &&
             gdk_content_formats_contain_gtype (formats, GDK_TYPE_TEXTURE)
           ? GDK_TYPE_TEXTURE
           : G_TYPE_STRING;
}

void
gw_window_paste (GwWindow *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));

  const char *pictures[] = { "image/png", "image/bmp", "image/gif", "image/jpeg", NULL };
  GType type = choose_clipboard_type (clipboard);
  GwPage *page = g_object_ref (gw_window_get_page (self));

  if (type == GDK_TYPE_TEXTURE)
    gdk_clipboard_read_async (clipboard, pictures, G_PRIORITY_DEFAULT, NULL, on_picture_offered,
                              page);
  else
    gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                    page);
}

static gboolean
on_drop (GwWindow *self, const GValue *value)
{
  load_value (self, gw_window_get_page (self), value);
  return TRUE;
}

void
gw_window_set_up_opening (GwWindow *self)
{
  GType types[] = { GDK_TYPE_FILE_LIST, GDK_TYPE_TEXTURE, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  gw_connect (target, "drop", on_drop, self);
  gtk_widget_add_controller (GTK_WIDGET (self->tabs), GTK_EVENT_CONTROLLER (target));
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    g_menu_append (self->examples_menu, _ (examples[i].title),
                   gw_phrase ("win.example::%s", examples[i].name).text);
}
