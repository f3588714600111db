#include "app/panel/pages.h"

#include "app/dialogs/dialogs.h"
#include "app/panel/compare-box.h"
#include "base/files.h"
#include "controller/jobs/check-job.h"
#include "exercises/catalogue.h"
#include "judge/question.h"
#include "puzzles/asking.h"

#define REFRESH_MS 100

/* The picture does not show the order of the input, which is often the cause. */
#define MAX_SHOWN_INPUT 400

typedef enum {
  OUTCOME_FAILED,
  OUTCOME_PASSED_IN_PART,
  OUTCOME_PASSED
} Outcome;

struct _GwCheckPage {
  AdwBin parent_instance;

  GtkLabel *task, *file_name, *verdict, *expected, *got, *hint, *errors, *refusal, *against_name,
    *shown_input;
  GtkScrolledWindow *scroller;
  GtkTextView *source;
  GtkWidget *check_button, *running_row, *fault;
  GtkCheckButton *sealed, *is_command;
  GtkSpinButton *max_size, *seconds;
  GtkProgressBar *bar;
  GwCompareBox *compare;

  GwSession *session;
  GFile *file, *against;
  GwDocument *document; /* that the check and its verdict are about */
  GwExercise exercise;  /* of that */
  gboolean can_check;
  GwJob *job;
  guint timer;
  char *input; /* of the counterexample */
};

G_DEFINE_FINAL_TYPE (GwCheckPage, gw_check_page, ADW_TYPE_BIN)

static char *
describe_task (const GwExercise *exercise)
{
  const GwExercise *called =
    gw_exercise_is_plain (exercise)
      ? gw_puzzle_get_exercise (gw_question_get_puzzle (&exercise->question), exercise->board, TRUE)
      : NULL;

  if (exercise->signature != NULL)
    return g_strdup_printf (_ ("Paste a program that defines %s."), exercise->signature);
  if (!gw_exercise_is_plain (exercise))
    return g_strdup (_ ("Paste a program as you would submit it."));
  if (called != NULL)
    return g_strdup_printf (_ ("Paste a program. %s Or it defines %s."),
                            gw_bilingual_get (exercise->task), called->signature);
  return g_strdup_printf (_ ("Paste a program. %s"), gw_bilingual_get (exercise->task));
}

/* A puzzle's rules change what the program must answer. */
static char *
describe_question (GwCheckPage *self)
{
  g_autofree char *task = describe_task (&self->exercise),
                  *rules = gw_exercise_is_plain (&self->exercise)
                             ? gw_document_describe_rules (self->document)
                             : NULL;

  return g_strjoin (" ", task, rules, NULL);
}

static void
refresh (GwCheckPage *self)
{
  g_autofree char *name = self->file != NULL ? gw_file_dup_name (self->file) : NULL,
                  *against = self->against != NULL ? gw_file_dup_name (self->against) : NULL,
                  *task = self->can_check ? describe_question (self) : NULL;

  gw_label_show (self->task, task);
  gw_label_show (self->file_name, name);
  gw_label_show (self->against_name, against);
  gtk_widget_set_visible (GTK_WIDGET (self->sealed),
                          self->can_check && gw_exercise_can_be_sealed (&self->exercise));
  gtk_widget_set_visible (self->running_row, self->job != NULL);
  gtk_widget_set_sensitive (self->check_button, self->can_check && self->job == NULL);
}

/* Once the verdict has been given its place. */
static gboolean
scroll_to_verdict (gpointer data)
{
  GwCheckPage *self = data;
  GtkAllocation box;

  if (gtk_widget_get_mapped (data)) {
    gtk_widget_get_allocation (gtk_widget_get_parent (self->check_button), &box);
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), box.y);
  }
  return G_SOURCE_REMOVE;
}

static void
show_outcome (GwCheckPage *self, const char *verdict, Outcome outcome, const char *errors)
{
  g_autofree char *excerpt = gw_check_dup_excerpt (errors);

  gw_label_show (self->verdict, verdict);
  gw_widget_set_class (self->verdict, "success", outcome == OUTCOME_PASSED);
  gw_widget_set_class (self->verdict, "warning", outcome == OUTCOME_PASSED_IN_PART);
  gw_widget_set_class (self->verdict, "error", outcome == OUTCOME_FAILED);
  gtk_label_set_text (self->errors, excerpt);
  gtk_widget_set_visible (GTK_WIDGET (self->errors), *excerpt != '\0');
  gtk_widget_hide (self->fault);
  if (verdict != NULL && outcome == OUTCOME_FAILED)
    g_timeout_add_full (G_PRIORITY_LOW, REFRESH_MS, scroll_to_verdict, g_object_ref (self),
                        g_object_unref);
}

/* For the check that found the counterexample on the canvas. */
static void
show_fault (GwCheckPage *self, const GwCheck *check)
{
  const GwAttempt *fault = &check->fault;
  g_autofree char *expected = gw_check_dup_excerpt (fault->expected),
                  *got = gw_check_dup_excerpt (fault->run.output);

  gtk_label_set_text (self->expected, expected);
  gtk_label_set_text (self->got, *got != '\0' ? got : _ ("nothing"));
  gw_label_show (self->hint, check->hint);
  gtk_widget_show (self->fault);
  g_free (self->input);
  self->input = g_strdup (check->input);
  g_autofree char *shown = g_strchomp (g_strdup (self->input));
  gw_label_show (self->shown_input, strlen (shown) <= MAX_SHOWN_INPUT ? shown : NULL);
}

static void
show_verdict (GwCheckPage *self, const GwCheck *check)
{
  g_autofree char *verdict = gw_check_describe (check);

  if (check->fault.test != NULL)
    show_outcome (self, verdict, OUTCOME_FAILED, check->fault.run.errors);
  else
    show_outcome (self, verdict, check->caveats->len > 0 ? OUTCOME_PASSED_IN_PART : OUTCOME_PASSED,
                  "");
}

static void
on_checked (GwJob *job, GwCheckJob *result, const GError *error, GwCheckPage *self)
{
  self->job = NULL;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  refresh (self);
  if (gw_job_is_cancelled (job))
    return;
  if (error != NULL) {
    show_outcome (self, _ ("The program could not be checked."), OUTCOME_FAILED, error->message);
    return;
  }
  if (result->counterexample == NULL) {
    show_verdict (self, result->check);
  } else if (!gw_session_show_counterexample (self->session, result)) {
    show_verdict (self, self->session->check);
    show_fault (self, self->session->check);
  }
}

static gboolean
show_progress (gpointer data)
{
  GwCheckPage *self = data;

  gtk_progress_bar_set_fraction (self->bar, gw_job_get_fraction (self->job));
  return G_SOURCE_CONTINUE;
}

static GwCheck *
read_check (GwCheckPage *self, GError **error)
{
  g_autoptr (GwCheck) check = gw_check_new ();
  GwSubmission *program = &check->program;

  check->exercise = self->exercise;
  check->max_size = gw_spin_button_read (self->max_size);
  check->seconds = gw_spin_button_read (self->seconds);
  check->sealed =
    gw_exercise_can_be_sealed (&self->exercise) && gtk_check_button_get_active (self->sealed);
  g_set_object (&check->against, self->against);
  if (self->document->maze != NULL || self->document->network->graph.n_towers > 0)
    g_ptr_array_add (check->documents, gw_document_ref (self->document));
  g_ptr_array_extend_and_steal (check->documents, gw_session_dup_examples (self->session));
  g_object_get (gtk_text_view_get_buffer (self->source), "text", &program->source, NULL);
  if (g_set_object (&program->file, self->file))
    return g_steal_pointer (&check);
  if (program->source[strspn (program->source, " \t\n")] == '\0') {
    gw_fail (error, GW_ERROR_USAGE, _ ("Paste a program, or choose its file."));
    return NULL;
  }
  /* This only splits the words; no shell sees them. */
  if (gtk_check_button_get_active (self->is_command) &&
      !g_shell_parse_argv (program->source, NULL, &program->command, error))
    return NULL;
  return g_steal_pointer (&check);
}

static void
on_check (GwCheckPage *self)
{
  g_autoptr (GError) error = NULL;
  GwCheck *check = read_check (self, &error);

  show_outcome (self, error != NULL ? error->message : NULL, OUTCOME_FAILED, "");
  if (check == NULL)
    return;
  self->job =
    gw_job_start (&gw_check_job, GW_NEW (GwCheckJob, check), (GwJobDone) on_checked, self);
  self->timer = g_timeout_add (REFRESH_MS, show_progress, self);
  show_progress (self);
  refresh (self);
}

static void
on_cancel (GwCheckPage *self)
{
  gw_job_cancel (self->job);
}

/* A fault stays on show while it is being mended, but a pass says nothing of another program. */
static void
on_program_changed (GwCheckPage *self)
{
  on_cancel (self);
  if (!gtk_widget_has_css_class (GTK_WIDGET (self->verdict), "error"))
    show_outcome (self, NULL, OUTCOME_FAILED, "");
  refresh (self);
}

/* A verdict is about one document. Moving its towers makes no other of it. */
static void
on_document_changed (GwCheckPage *self)
{
  const GwDocument *document = gw_editor_get_document (self->session->editor);
  g_autoptr (GError) error = NULL;

  if (self->document != NULL && gw_document_asks_the_same (self->document, document))
    return;
  gw_document_set (&self->document, document);
  self->can_check = gw_exercise_for_document (document, &self->exercise, &error);
  gw_label_show (self->refusal, error != NULL ? error->message : NULL);
  on_cancel (self);
  show_outcome (self, NULL, OUTCOME_FAILED, "");
  refresh (self);
}

/* A spin button at 0 leaves its limit to the check. */
static gboolean
on_limit_output (GtkSpinButton *button)
{
  gboolean is_usual = gtk_spin_button_get_value (button) == 0;

  if (is_usual)
    gtk_editable_set_text (GTK_EDITABLE (button), "");
  return is_usual;
}

static void
on_file_chosen (GFile *file, gpointer self)
{
  if (file != NULL && gtk_widget_get_root (self) != NULL &&
      g_set_object (&GW_CHECK_PAGE (self)->file, file))
    on_program_changed (self);
}

static void
on_choose (GwCheckPage *self)
{
  gw_choose_files_to_open (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->file,
                           on_file_chosen, self);
}

static void
on_forget_file (GwCheckPage *self)
{
  g_clear_object (&self->file);
  on_program_changed (self);
}

static void
on_against_chosen (GFile *file, gpointer self)
{
  if (file != NULL && gtk_widget_get_root (self) != NULL &&
      g_set_object (&GW_CHECK_PAGE (self)->against, file))
    on_program_changed (self);
}

static void
on_choose_against (GwCheckPage *self)
{
  gw_choose_files_to_open (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->against,
                           on_against_chosen, self);
}

static void
on_forget_against (GwCheckPage *self)
{
  g_clear_object (&self->against);
  on_program_changed (self);
}

static void
on_copy (GwCheckPage *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), self->input);
}

/* In a counterexample's new tab, the program is there to be mended and checked again. */
static void
continue_from (GwCheckPage *self, const GwCheck *check)
{
  g_set_object (&self->file, check->program.file);
  g_set_object (&self->against, check->against);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->source), check->program.source, -1);
  gtk_check_button_set_active (self->is_command, check->program.command != NULL);
  gtk_check_button_set_active (self->sealed, check->sealed);
  gtk_spin_button_set_value (self->max_size, check->max_size);
  gtk_spin_button_set_value (self->seconds, check->seconds);
  refresh (self);
  show_verdict (self, check);
  show_fault (self, check);
}

GtkWidget *
gw_check_page_new (GwSession *session)
{
  GwCheckPage *self = g_object_new (GW_TYPE_CHECK_PAGE, NULL);

  self->session = session;
  gw_compare_box_set_session (self->compare, session);
  gw_connect (session, "changed", on_document_changed, self);
  gw_connect (gtk_text_view_get_buffer (self->source), "changed", on_program_changed, self);
  on_document_changed (self);
  if (session->check != NULL)
    continue_from (self, session->check);
  return GTK_WIDGET (self);
}

static void
gw_check_page_unroot (GtkWidget *widget)
{
  on_cancel (GW_CHECK_PAGE (widget));
  g_clear_handle_id (&GW_CHECK_PAGE (widget)->timer, g_source_remove);
  GTK_WIDGET_CLASS (gw_check_page_parent_class)->unroot (widget);
}

static void
gw_check_page_finalize (GObject *object)
{
  g_clear_object (&GW_CHECK_PAGE (object)->file);
  g_clear_object (&GW_CHECK_PAGE (object)->against);
  gw_document_set (&GW_CHECK_PAGE (object)->document, NULL);
  g_free (GW_CHECK_PAGE (object)->input);
  G_OBJECT_CLASS (gw_check_page_parent_class)->finalize (object);
}

static void
gw_check_page_class_init (GwCheckPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_check_page_finalize;
  GTK_WIDGET_CLASS (klass)->unroot = gw_check_page_unroot;
  g_type_ensure (GW_TYPE_COMPARE_BOX);
  gw_set_template (
    klass, "check-page.ui", GW_CHILD (GwCheckPage, task), GW_CHILD (GwCheckPage, scroller),
    GW_CHILD (GwCheckPage, refusal), GW_CHILD (GwCheckPage, against_name),
    GW_CHILD (GwCheckPage, shown_input), GW_CHILD (GwCheckPage, file_name),
    GW_CHILD (GwCheckPage, verdict), GW_CHILD (GwCheckPage, expected), GW_CHILD (GwCheckPage, got),
    GW_CHILD (GwCheckPage, hint), GW_CHILD (GwCheckPage, errors), GW_CHILD (GwCheckPage, source),
    GW_CHILD (GwCheckPage, check_button), GW_CHILD (GwCheckPage, running_row),
    GW_CHILD (GwCheckPage, fault), GW_CHILD (GwCheckPage, sealed),
    GW_CHILD (GwCheckPage, is_command), GW_CHILD (GwCheckPage, max_size),
    GW_CHILD (GwCheckPage, seconds), GW_CHILD (GwCheckPage, bar), GW_CHILD (GwCheckPage, compare),
    GW_CALLBACK (on_check), GW_CALLBACK (on_cancel), GW_CALLBACK (on_choose),
    GW_CALLBACK (on_forget_file), GW_CALLBACK (on_copy), GW_CALLBACK (on_choose_against),
    GW_CALLBACK (on_forget_against), GW_CALLBACK (on_limit_output), NULL);
}

static void
gw_check_page_init (GwCheckPage *self)
{
  GtkSpinButton *const *limits[] = { &self->max_size, &self->seconds };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (limits); i++)
    g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (*limits[i])), "placeholder-text",
                  C_ ("limit", "usual"), NULL);
}
