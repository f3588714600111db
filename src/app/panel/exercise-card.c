#include "app/panel/exercise-card.h"

#include "exercises/catalogue.h"

/* The headline surely has room for so many characters. */
#define MAX_HEADLINE 24
/* Setting more would slow a stroke down. The clipboard gets all of it. */
#define MAX_SHOWN_OUTPUT 1200

struct _GwExerciseCard {
  AdwBin parent_instance;
  GtkLabel *name, *task, *layout, *output;
  GtkWidget *other_rules, *output_box;
  const GwExercise *exercise;
  GwSolution *solution; /* whose output is shown, or NULL */
};

G_DEFINE_FINAL_TYPE (GwExerciseCard, gw_exercise_card, ADW_TYPE_BIN)

static gboolean
is_set_by_input (const GwExercise *exercise, const GwOption *option)
{
  for (guint field = GW_FIELD_FREE; field < GW_MAX_FIELDS; field++)
    if (gw_exercise_find_option (exercise, field) == option)
      return TRUE;
  return FALSE;
}

static gboolean
has_other_rules (const GwExercise *exercise, const GwDocument *document)
{
  const GwPuzzle *puzzle = gw_question_get_puzzle (&document->question);

  for (guint i = 0; i < GW_MAX_OPTIONS && puzzle->options[i] != NULL; i++) {
    const GwOption *option = puzzle->options[i];

    if (!is_set_by_input (exercise, option) &&
        gw_question_get_rule (&document->question, option->name) !=
          gw_question_get_rule (&exercise->question, option->name))
      return TRUE;
  }
  return FALSE;
}

static void
show_exercise (GwExerciseCard *self, const GwExercise *exercise)
{
  g_autofree char *layout = gw_exercise_describe_input (exercise);

  self->exercise = exercise;
  gw_label_printf (self->name, _ ("Exercise %s"), exercise->id);
  gw_label_show (self->task, gw_bilingual_get (exercise->task));
  gw_label_show (self->layout, layout);
}

static void
show_output (GwExerciseCard *self, const GwSolution *solution)
{
  gboolean is_long = solution != NULL && solution->report.output != NULL &&
                     g_utf8_strlen (solution->report.headline, -1) > MAX_HEADLINE;

  g_clear_pointer (&self->solution, gw_solution_unref);
  gtk_widget_set_visible (self->output_box, is_long);
  if (!is_long)
    return;

  const char *output = solution->report.output, *end = output;
  while (*end != '\0' && end - output < MAX_SHOWN_OUTPUT)
    end = g_utf8_next_char (end);
  self->solution = gw_solution_ref (solution);
  gw_label_printf (self->output, "%.*s%s", (int) (end - output), output, *end != '\0' ? "…" : "");
}

void
gw_exercise_card_show (GwExerciseCard *self, const GwDocument *document, const GwSolution *solution)
{
  const GwExercise *exercise = gw_document_get_exercise (document);

  gtk_widget_set_visible (GTK_WIDGET (self), exercise != NULL);
  show_output (self, solution);
  if (exercise == NULL)
    return;
  if (exercise != self->exercise)
    show_exercise (self, exercise);
  gtk_widget_set_visible (self->other_rules, has_other_rules (exercise, document));
}

static void
on_copy (GwExerciseCard *self)
{
  if (self->solution != NULL)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                            self->solution->report.output);
}

static void
gw_exercise_card_finalize (GObject *object)
{
  g_clear_pointer (&GW_EXERCISE_CARD (object)->solution, gw_solution_unref);
  G_OBJECT_CLASS (gw_exercise_card_parent_class)->finalize (object);
}

static void
gw_exercise_card_class_init (GwExerciseCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_exercise_card_finalize;
  gw_set_template (klass, "exercise-card.ui", GW_CHILD (GwExerciseCard, name),
                   GW_CHILD (GwExerciseCard, task), GW_CHILD (GwExerciseCard, layout),
                   GW_CHILD (GwExerciseCard, output), GW_CHILD (GwExerciseCard, other_rules),
                   GW_CHILD (GwExerciseCard, output_box), GW_CALLBACK (on_copy), NULL);
}

static void
gw_exercise_card_init (GwExerciseCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
