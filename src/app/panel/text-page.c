#include "app/panel/pages.h"

#include "app/settings.h"
#include "app/widgets/code-view.h"
#include "controller/jobs/text-sync.h"
#include "exercises/catalogue.h"

/* A pause in typing of this length redraws the picture, as one undo step. */
#define PAUSE_MS 250

/* Colouring each number of a large grid would stall the window. */
#define MAX_COLOURED_BYTES 8000

/* In the order of the drop-down. One that cannot hold the document falls back on the first. */
static const char *const notations[] = { "text", "python", "java", "csv", "dot" };

struct _GwTextPage {
  GtkBox parent_instance;

  GtkDropDown *notation;
  GtkStringList *choices;
  GwCodeView *code;
  GtkWidget *flaw_button;
  GtkLabel *legend, *message;

  GwSession *session;
  GwDocument *base;  /* that the text was written from */
  GwDocument *shown; /* that the text stands for now; NULL if it must be written again */
  char *written;
  char *flawed_text; /* the editor's unreadable text, if that is what is shown */
  guint flawed_line, flawed_column;
  GwJob *reading;
  guint timer, rewriting;
  gboolean writing;   /* the change to the buffer or the document is our own */
  gboolean composing; /* an input method has a syllable under way */
};

G_DEFINE_FINAL_TYPE (GwTextPage, gw_text_page, GTK_TYPE_BOX)

static void
stop_reading (GwTextPage *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  gw_job_cancel (g_steal_pointer (&self->reading));
}

static void
show_flaw (GwTextPage *self, const GError *error)
{
  const GwTextPosition *place = error != NULL ? gw_error_get_position (error) : NULL;

  self->flawed_line = place != NULL ? place->line : 0;
  self->flawed_column = place != NULL ? place->column : 0;
  gw_code_view_set_fault (self->code, self->flawed_line, error != NULL ? error->message : NULL);
  gtk_widget_set_can_target (self->flaw_button, self->flawed_line > 0);
  gtk_widget_set_can_focus (self->flaw_button, self->flawed_line > 0);
  gw_label_show (self->message, error != NULL ? error->message : NULL);
  if (self->flawed_line > 0)
    gw_label_printf (self->message, _ ("Line %u, column %u: %s"), place->line, place->column,
                     error->message);
}

static void
go_to_flaw (GwTextPage *self)
{
  gw_code_view_go_to (self->code, self->flawed_line, self->flawed_column);
}

static const GwFormat *
choose_format (GwTextPage *self, const GwDocument *document)
{
  const GwFormat *format =
    gw_format_find (notations[gtk_drop_down_get_selected (self->notation)], NULL);

  return gw_document_get_exercise (document) == NULL && gw_format_can_write (format, document)
           ? format
           : gw_format_find (notations[0], NULL);
}

/* An exercise has one notation, which is its layout. */
static void
show_legend (GwTextPage *self, const GwDocument *document)
{
  const GwExercise *exercise = gw_document_get_exercise (document);
  g_autofree char *layout = exercise != NULL ? gw_exercise_describe_input (exercise) : NULL;
  gboolean is_painted = layout == NULL && document->maze != NULL &&
                        gw_editor_is_small (self->session->editor) &&
                        gw_maze_is_painted (document->maze);

  gtk_widget_set_visible (GTK_WIDGET (self->notation), layout == NULL);
  gw_label_show (self->legend,
                 is_painted
                   ? _ ("The text shows only walls. What is painted on the open cells stays.")
                   : layout);
  gw_widget_set_class (self->legend, "monospace", layout != NULL);
  gw_widget_set_class (self->legend, "excerpt", layout != NULL);
}

static void on_typed (GwTextPage *self);

static void
remember_shown (GwTextPage *self)
{
  gw_document_set (&self->shown, gw_editor_get_document (self->session->editor));
  g_free (self->flawed_text);
  self->flawed_text = g_strdup (gw_editor_get_step (self->session->editor)->typed);
}

static char *
write_if_it_fits (const GwDocument *document, const GwFormat *format)
{
  g_autofree char *text = gw_text_sync_write (document, format);

  return text != NULL && gw_text_fits_a_view (text) ? g_steal_pointer (&text) : NULL;
}

static void
show_text (GwTextPage *self, const char *text, const GwFormat *format)
{
  const char *language = g_str_equal (format->name, "python") ? "py" : format->name;

  gw_code_view_set_language (self->code, strlen (text) <= MAX_COLOURED_BYTES ? language : NULL);
  gw_code_view_set_text (self->code, text);
}

/* Rewriting the buffer would break off a Hangul syllable, so that waits until it is complete. */
static void
write_text (GwTextPage *self)
{
  const GwDocument *document = gw_editor_get_document (self->session->editor);
  const GwUndoStep *step = gw_editor_get_step (self->session->editor);
  const char *typed = step->document == document ? step->typed : NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || self->composing ||
      (document == self->shown && g_strcmp0 (step->typed, self->flawed_text) == 0))
    return;

  const GwExercise *exercise = gw_document_get_exercise (document);
  gboolean has_board = exercise == NULL || exercise->board != GW_BOARD_ANY;
  const GwFormat *format = choose_format (self, document);
  char *text = has_board ? write_if_it_fits (document, format) : NULL;
  const char *excuse =
    has_board
      ? _ ("This document is too large to edit as text. Save As and Copy As can still write it.")
      : _ ("This exercise has no board, so there is no input to edit here.");
  const char *shown = typed != NULL ? typed : text;
  stop_reading (self);
  show_legend (self, document);
  gw_document_set (&self->base, document);
  remember_shown (self);
  g_free (self->written);
  self->written = text;
  self->writing = TRUE;
  show_text (self, shown != NULL ? shown : "", format);
  self->writing = FALSE;
  if (typed != NULL)
    on_typed (self);
  gw_code_view_set_mode (self->code, text != NULL ? GW_CODE_DATA : GW_CODE_READ_ONLY);
  show_flaw (self, NULL);
  gw_label_show (self->message, text == NULL ? excuse : NULL);
}

static void
on_read (GwJob *job, const GwTextSync *sync, const GError *error, GwTextPage *self)
{
  if (job != self->reading)
    return;
  self->reading = NULL;
  if (self->composing || sync->current != gw_editor_get_document (self->session->editor))
    return;
  show_flaw (self, error);
  self->writing = TRUE;
  if (error != NULL)
    gw_editor_keep_typed (self->session->editor, sync->typed);
  else
    gw_editor_apply (self->session->editor, gw_document_ref (sync->result));
  self->writing = FALSE;
  remember_shown (self);
  if (error == NULL)
    gw_session_keep_in_view (self->session);
}

static void
read_text (GwTextPage *self)
{
  self->timer = 0;
  if (!self->composing && self->written != NULL)
    self->reading =
      gw_job_start (&gw_text_sync_job,
                    GW_NEW (GwTextSync, gw_document_ref (self->base), gw_document_ref (self->shown),
                            g_strdup (self->written), gw_code_view_dup_text (self->code)),
                    (GwJobDone) on_read, self);
}

static void
on_typed (GwTextPage *self)
{
  if (self->writing)
    return;
  stop_reading (self);
  self->timer = g_timeout_add_once (PAUSE_MS, (GSourceOnceFunc) read_text, self);
}

static void
on_composing (GwTextPage *self, const char *syllable)
{
  gboolean ends = self->composing && *syllable == '\0';

  self->composing = *syllable != '\0';
  if (ends)
    on_typed (self);
  if (ends && self->shown != gw_editor_get_document (self->session->editor))
    write_text (self);
}

static void
write_between_frames (GwTextPage *self)
{
  self->rewriting = 0;
  write_text (self);
}

/* A stroke arrives within a frame, and text that changes there upsets GTK 4.8's scrollbars. */
static void
on_document_changed (GwTextPage *self)
{
  if (!self->writing && self->rewriting == 0)
    self->rewriting = g_timeout_add_once (0, (GSourceOnceFunc) write_between_frames, self);
}

static void
on_notation_changed (GwTextPage *self)
{
  gw_document_set (&self->shown, NULL);
  write_text (self);
}

/* Counts that the typing has outdated are put right once the caret is elsewhere. */
static void
on_focus_left (GwTextPage *self)
{
  gboolean is_settled = self->timer == 0 && self->reading == NULL &&
                        !gtk_widget_get_visible (GTK_WIDGET (self->message));
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (is_settled && self->shown != self->base && root != NULL &&
      gtk_window_is_active (GTK_WINDOW (root)) &&
      !gtk_widget_has_focus (GTK_WIDGET (gw_code_view_get_view (self->code))))
    on_notation_changed (self);
}

GtkWidget *
gw_text_page_new (GwSession *session)
{
  GwTextPage *self = g_object_new (GW_TYPE_TEXT_PAGE, NULL);

  self->session = session;
  gw_connect (session, "changed", on_document_changed, self);
  gw_connect (self->notation, "notify::selected", on_notation_changed, self);
  gw_connect (gw_code_view_get_buffer (self->code), "changed", on_typed, self);
  gw_connect (gw_code_view_get_view (self->code), "notify::has-focus", on_focus_left, self);
  gw_connect (gw_code_view_get_view (self->code), "preedit-changed", on_composing, self);
  g_signal_connect_after (self, "map", G_CALLBACK (write_text), NULL);
  return GTK_WIDGET (self);
}

static gboolean
gw_text_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GW_TEXT_PAGE (widget)->code));
}

static void
gw_text_page_unroot (GtkWidget *widget)
{
  stop_reading (GW_TEXT_PAGE (widget));
  g_clear_handle_id (&GW_TEXT_PAGE (widget)->rewriting, g_source_remove);
  GTK_WIDGET_CLASS (gw_text_page_parent_class)->unroot (widget);
}

static void
gw_text_page_finalize (GObject *object)
{
  GwTextPage *self = GW_TEXT_PAGE (object);

  g_clear_handle_id (&self->rewriting, g_source_remove);
  stop_reading (self);
  gw_document_set (&self->base, NULL);
  gw_document_set (&self->shown, NULL);
  g_free (self->flawed_text);
  g_free (self->written);
  G_OBJECT_CLASS (gw_text_page_parent_class)->finalize (object);
}

static void
gw_text_page_class_init (GwTextPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_text_page_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = gw_text_page_grab_focus;
  GTK_WIDGET_CLASS (klass)->unroot = gw_text_page_unroot;
  gw_set_template (klass, "text-page.ui", GW_CHILD (GwTextPage, notation),
                   GW_CHILD (GwTextPage, choices), GW_CHILD (GwTextPage, code),
                   GW_CHILD (GwTextPage, legend), GW_CHILD (GwTextPage, message),
                   GW_CHILD (GwTextPage, flaw_button), GW_CALLBACK (go_to_flaw), NULL);
}

static void
gw_text_page_init (GwTextPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_code_view_set_mode (self->code, GW_CODE_DATA);
  gw_code_view_set_name (self->code, _ ("Text"));
  for (guint i = 0; i < G_N_ELEMENTS (notations); i++)
    gtk_string_list_append (self->choices, _ (gw_format_find (notations[i], NULL)->title));
  gw_bind_setting ("notation", self->notation, "selected");
}
