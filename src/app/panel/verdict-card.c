#include "app/panel/verdict-card.h"

#include "app/panel/fit-menu.h"
#include "app/panel/input-button.h"
#include "exercises/catalogue.h"
#include "judge/question.h"
#include "puzzles/asking.h"

#define REFRESH_MS 100

/* Beyond this the words scroll, and the code keeps its room. */
#define MAX_BODY_HEIGHT 160

struct _GwVerdictCard {
  GtkWidget parent_instance;

  GtkWidget *box, *header, *scroller, *body, *footer, *cancel, *open, *replay, *outdated;
  GtkLabel *heading, *figures, *reason, *expected, *got, *errors, *hint, *notes;
  GtkButton *finding, *error;
  GwInputButton *input;
  GtkMenuButton *fit;
  GtkProgressBar *bar;

  GwRunner *runner;
  guint timer;
};

G_DEFINE_FINAL_TYPE (GwVerdictCard, gw_verdict_card, GTK_TYPE_WIDGET)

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

static char *
describe_command (const GwExercise *exercise)
{
  return g_strjoin (" ", _ ("Type the command that runs your program."),
                    gw_exercise_is_plain (exercise)
                      ? gw_bilingual_get (exercise->task)
                      : _ ("It gets the input on standard input, and prints the answer."),
                    NULL);
}

/* A puzzle's rules change what the program must answer. */
static char *
describe_question (GwRunner *runner)
{
  if (runner->refusal != NULL)
    return g_strdup (runner->refusal);

  g_autofree char *task = runner->code->language != NULL ? describe_task (&runner->exercise)
                                                         : describe_command (&runner->exercise),
                  *rules =
                    gw_exercise_is_plain (&runner->exercise)
                      ? gw_document_describe_rules (gw_editor_get_shown (runner->replay->editor))
                      : NULL;

  return g_strjoin (" ", task, rules, NULL);
}

static gboolean
show_progress (gpointer data)
{
  GwVerdictCard *self = data;

  if (self->runner->task == GW_TASK_CHECK && self->runner->job != NULL)
    gtk_progress_bar_set_fraction (self->bar, gw_job_get_fraction (self->runner->job));
  else
    gtk_progress_bar_pulse (self->bar);
  return G_SOURCE_CONTINUE;
}

static void
show_outcome (GwVerdictCard *self, const GwOutcome *outcome, gboolean is_verdict)
{
  g_autofree char *notes = outcome->notes != NULL ? gw_notes_join (outcome->notes, "\n") : NULL;

  gw_label_show (self->heading, outcome->heading);
  gw_widget_set_class (self->heading, "success", is_verdict && outcome->kind == GW_OUTCOME_PASSED);
  gw_widget_set_class (self->heading, "warning", is_verdict && outcome->kind == GW_OUTCOME_IN_PART);
  gw_widget_set_class (self->heading, "error", is_verdict && outcome->kind == GW_OUTCOME_FAILED);
  gw_label_show (self->figures, outcome->figures);
  gw_label_show (self->reason, outcome->reason);
  gw_label_show (self->expected, outcome->expected);
  gw_label_show (self->got, outcome->got);
  gw_label_show (self->errors, outcome->errors);
  gw_label_show (self->hint, outcome->hint);
  gw_label_show (self->notes, notes);
  gtk_widget_set_visible (self->header, outcome->heading != NULL);
}

static void
show_line (GtkButton *button, const char *label, guint line)
{
  gtk_button_set_label (button, label);
  gtk_widget_set_visible (GTK_WIDGET (button), line != 0);
}

static void
show_footer (GwVerdictCard *self)
{
  GwRunner *runner = self->runner;
  GwMarkedLines lines = gw_runner_mark_lines (runner);
  guint error_line = lines.error != lines.finding ? lines.error : 0;
  const char *to_error = _ ("Go to Line %u");

  if (lines.finding != 0)
    to_error = runner->outcome->was_stopped ? _ ("Stopped at Line %u") : _ ("Crashed at Line %u");

  g_autofree char *finding = g_strdup_printf (_ ("Go to Line %u"), lines.finding),
                  *error = g_strdup_printf (to_error, error_line);
  gboolean is_outdated = runner->outcome != NULL && gw_runner_is_outdated (runner),
           offers_file =
             runner->task == GW_TASK_NONE && !is_outdated && gw_my_code_is_blank (runner->code);

  show_line (self->finding, finding, lines.finding);
  show_line (self->error, error, error_line);
  gtk_widget_set_visible (self->open, offers_file);
  gtk_widget_set_visible (self->outdated, is_outdated);
  gtk_widget_set_visible (self->replay, runner->watch != NULL && !gw_runner_is_on_show (runner) &&
                                          lines.finding == 0 && error_line == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->fit), runner->watch != NULL);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->finding)),
                          lines.finding != 0 || error_line != 0);
  gtk_widget_set_visible (self->footer,
                          (runner->outcome != NULL && runner->outcome->input != NULL) ||
                            runner->watch != NULL || error_line != 0 || offers_file || is_outdated);
}

static void
refresh (GwVerdictCard *self)
{
  GwRunner *runner = self->runner;
  gboolean is_busy = runner->task != GW_TASK_NONE;
  g_autofree char *task = !is_busy && runner->outcome == NULL ? describe_question (runner) : NULL;
  const char *doing = runner->task == GW_TASK_RUN ? _ ("Running…") : _ ("Checking…");
  GwOutcome waiting = { .heading = is_busy ? doing : NULL, .reason = task };

  show_outcome (self, runner->outcome != NULL ? runner->outcome : &waiting,
                runner->outcome != NULL);
  show_footer (self);
  gtk_widget_set_visible (self->scroller, !is_busy);
  gtk_widget_set_visible (self->cancel, is_busy);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), is_busy);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_clear_handle_id (&self->timer, g_source_remove);
  if (is_busy) {
    gtk_progress_bar_set_fraction (self->bar, 0);
    self->timer = g_timeout_add (REFRESH_MS, show_progress, self);
  }
}

static void
on_cancel (GwVerdictCard *self)
{
  gw_runner_cancel (self->runner);
}

static void
on_replay (GwVerdictCard *self)
{
  gw_runner_show_step (self->runner, self->runner->outcome->step);
}

static void
on_go_to (GwVerdictCard *self, GtkButton *button)
{
  GwMarkedLines lines = gw_runner_mark_lines (self->runner);

  if (button == self->finding)
    on_replay (self);
  else
    gw_runner_show_step (self->runner, G_MAXUINT32);
  g_signal_emit_by_name (self, "line-chosen",
                         button == self->finding ? lines.finding : lines.error);
}

void
gw_verdict_card_set_runner (GwVerdictCard *self, GwRunner *runner)
{
  self->runner = runner;
  gw_input_button_set_runner (self->input, runner);
  gw_fit_menu_attach (self->fit, runner);
  gw_connect (runner, "changed", refresh, self);
  gw_connect (runner->replay, "changed", show_footer, self);
  refresh (self);
}

/* A scrolled window does not ask for the height that its wrapped text has at the given width. */
static void
gw_verdict_card_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                         int *natural, int *least_baseline, int *natural_baseline)
{
  GwVerdictCard *self = GW_VERDICT_CARD (widget);
  int width, wanted, given;

  gtk_widget_measure (self->box, orientation, -1, least, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size < 0 ||
      !gtk_widget_get_visible (self->scroller))
    return;
  gtk_widget_measure (self->body, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (self->body, orientation, MAX (for_size, width), NULL, &wanted, NULL, NULL);
  gtk_widget_measure (self->scroller, orientation, -1, &given, NULL, NULL, NULL);
  *natural = *least + MAX (MIN (wanted, MAX_BODY_HEIGHT) - given, 0);
}

static GtkSizeRequestMode
gw_verdict_card_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* How much is above the height @edge of the body, of a line of @label that the edge cuts. */
static int
measure_cut_line (GwVerdictCard *self, GtkLabel *label, int edge)
{
  double x, y;
  int offset, top, bottom;

  if (!gtk_widget_is_visible (GTK_WIDGET (label)) ||
      !gtk_widget_translate_coordinates (GTK_WIDGET (label), self->body, 0, 0, &x, &y))
    return 0;
  gtk_label_get_layout_offsets (label, NULL, &offset);
  edge -= (int) y + offset;

  g_autoptr (PangoLayoutIter) line = pango_layout_get_iter (gtk_label_get_layout (label));

  do {
    pango_layout_iter_get_line_yrange (line, &top, &bottom);
    if (PANGO_PIXELS (top) < edge && edge < PANGO_PIXELS (bottom))
      return edge - PANGO_PIXELS (top);
  } while (pango_layout_iter_next_line (line));
  return 0;
}

/* Words that scroll end with a whole line. */
static void
gw_verdict_card_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GwVerdictCard *self = GW_VERDICT_CARD (widget);
  GtkLabel *labels[] = { self->reason, self->expected, self->got,
                         self->errors, self->hint,     self->notes };
  int least, cut = 0;

  gtk_widget_allocate (self->box, width, height, baseline, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (labels); i++) {
    int part = measure_cut_line (self, labels[i], gtk_widget_get_height (self->scroller));

    cut = MAX (cut, part);
  }
  gtk_widget_measure (self->box, GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
  if (cut > 0 && height - cut >= least)
    gtk_widget_allocate (self->box, width, height - cut, baseline, NULL);
}

static void
gw_verdict_card_dispose (GObject *object)
{
  g_clear_handle_id (&GW_VERDICT_CARD (object)->timer, g_source_remove);
  g_clear_pointer (&GW_VERDICT_CARD (object)->box, gtk_widget_unparent);
  G_OBJECT_CLASS (gw_verdict_card_parent_class)->dispose (object);
}

static void
gw_verdict_card_class_init (GwVerdictCardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_verdict_card_dispose;
  GTK_WIDGET_CLASS (klass)->measure = gw_verdict_card_measure;
  GTK_WIDGET_CLASS (klass)->get_request_mode = gw_verdict_card_get_request_mode;
  GTK_WIDGET_CLASS (klass)->size_allocate = gw_verdict_card_size_allocate;
  g_type_ensure (GW_TYPE_INPUT_BUTTON);
  gw_add_signal (klass, "line-chosen", 1, G_TYPE_UINT);
  gw_set_template (klass, "verdict-card.ui", GW_CHILD (GwVerdictCard, box),
                   GW_CHILD (GwVerdictCard, header), GW_CHILD (GwVerdictCard, scroller),
                   GW_CHILD (GwVerdictCard, body), GW_CHILD (GwVerdictCard, footer),
                   GW_CHILD (GwVerdictCard, cancel), GW_CHILD (GwVerdictCard, open),
                   GW_CHILD (GwVerdictCard, replay), GW_CHILD (GwVerdictCard, outdated),
                   GW_CHILD (GwVerdictCard, heading), GW_CHILD (GwVerdictCard, figures),
                   GW_CHILD (GwVerdictCard, reason), GW_CHILD (GwVerdictCard, expected),
                   GW_CHILD (GwVerdictCard, got), GW_CHILD (GwVerdictCard, errors),
                   GW_CHILD (GwVerdictCard, hint), GW_CHILD (GwVerdictCard, notes),
                   GW_CHILD (GwVerdictCard, finding), GW_CHILD (GwVerdictCard, error),
                   GW_CHILD (GwVerdictCard, input), GW_CHILD (GwVerdictCard, fit),
                   GW_CHILD (GwVerdictCard, bar), GW_CALLBACK (on_cancel), GW_CALLBACK (on_replay),
                   GW_CALLBACK (on_go_to), NULL);
}

static void
gw_verdict_card_init (GwVerdictCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
