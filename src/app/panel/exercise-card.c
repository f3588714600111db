#include "app/panel/exercise-card.h"

#include "exercises/catalogue.h"

/* What two lines of the headline hold: in all, and in one word. More would widen the panel. */
#define MAX_HEADLINE 26
#define MAX_HEADLINE_WORD 11
/* Setting more would slow a stroke down. The clipboard gets all of it. */
#define MAX_SHOWN_OUTPUT 1200
/* A scrollbar is as tall as so many lines, which need none. */
#define MAX_UNSCROLLED_LINES 6
#define MAX_SHOWN_QUERIES 12

struct _GwExerciseCard {
  AdwBin parent_instance;
  GtkLabel *name, *task, *layout, *queries, *output;
  GtkScrolledWindow *scroller;
  GtkWidget *output_box;
  const GwExercise *exercise;
  GwSolution *solution; /* whose output is shown, or NULL */
};

G_DEFINE_FINAL_TYPE (GwExerciseCard, gw_exercise_card, ADW_TYPE_BIN)

/* Where the part of the headline ends that there is room for. */
static const char *
find_headline_end (const GwReport *report)
{
  const char *end = report->headline;

  if (report->output == NULL)
    return end + strlen (end);
  for (guint n = 0, n_in_word = 0; *end != '\0' && n < MAX_HEADLINE; n++) {
    n_in_word = *end == ' ' ? 0 : n_in_word + 1;
    if (n_in_word > MAX_HEADLINE_WORD)
      break;
    end = g_utf8_next_char (end);
  }
  return end;
}

char *
gw_report_fit_headline (const GwReport *report)
{
  const char *begin = report->headline, *end = find_headline_end (report);
  const char *gap = g_strrstr_len (begin, end - begin, " ");

  if (*end == '\0')
    return g_strdup (begin);
  /* Half a number would be another number. */
  if (*end != ' ' && gap != NULL)
    end = gap;
  return g_strdup_printf (*end == ' ' ? "%.*s …" : "%.*s…", (int) (end - begin), begin);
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

/* The picture does not show which towers the input asks about. */
static void
show_queries (GwExerciseCard *self, const GwNetwork *network)
{
  guint32 n = network != NULL ? network->n_queries : 0;
  gboolean in_pairs = gw_exercise_has (self->exercise, GW_FIELD_OTHER);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint32 i = 0; i < MIN (n, MAX_SHOWN_QUERIES); i++) {
    guint32 tower = network->queries[i];

    if (i > 0)
      g_string_append (list, in_pairs && i % 2 == 1 ? "–" : ", ");
    g_string_append (list, tower != GW_NONE
                             ? gw_brief (gw_network_get_shown_name (network, tower), -1).text
                             : "?");
  }
  g_string_append (list, n > MAX_SHOWN_QUERIES ? ", …" : "");
  if (n > 0)
    gw_label_printf (self->queries, _ ("It asks about %s. The Text page can change that."),
                     list->str);
  else
    gw_label_show (self->queries, NULL);
}

static void
show_output (GwExerciseCard *self, const GwSolution *solution)
{
  gboolean is_long = solution != NULL && *find_headline_end (&solution->report) != '\0';

  g_clear_pointer (&self->solution, gw_solution_unref);
  gtk_widget_set_visible (self->output_box, is_long);
  if (!is_long)
    return;

  const char *output = solution->report.output, *end = output;
  guint n_lines = 1;
  for (; *end != '\0' && end - output < MAX_SHOWN_OUTPUT; end = g_utf8_next_char (end))
    n_lines += *end == '\n';
  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_AUTOMATIC,
                                  n_lines > MAX_UNSCROLLED_LINES ? GTK_POLICY_AUTOMATIC
                                                                 : GTK_POLICY_NEVER);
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
  show_queries (self, document->network);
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
                   GW_CHILD (GwExerciseCard, queries), GW_CHILD (GwExerciseCard, output),
                   GW_CHILD (GwExerciseCard, scroller), GW_CHILD (GwExerciseCard, output_box),
                   GW_CALLBACK (on_copy), NULL);
}

static void
gw_exercise_card_init (GwExerciseCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
