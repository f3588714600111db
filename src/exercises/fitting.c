#include "exercises/fitting.h"

#include "exercises/answer.h"
#include "exercises/catalogue.h"
#include "exercises/promises.h"

/* A grid of which little is said could be vast, and would have to be solved. */
#define MAX_PLACES 1000000

typedef struct {
  const GwExercise *exercise;
  gboolean agrees;
  int evidence;
} Fit;

/* Each promise that is kept might have been broken, so it speaks for the exercise. A symbol that
 * the grid never uses speaks against it. */
static int
weigh_evidence (const GwExercise *exercise, const GwInstance *instance, const GwCase *one)
{
  const gint64 *cells = gw_instance_at (instance, GW_FIELD_CELL);
  int evidence =
    __builtin_popcount (exercise->promises & ~GW_PROMISE_NO_SELF_LOOPS & ~GW_PROMISE_NO_REPEATS);

  for (const GwSymbol *symbol = exercise->symbols; symbol < exercise->symbols + exercise->n_symbols;
       symbol++) {
    guint32 i = 0, n = gw_instance_count (instance, GW_FIELD_CELL);

    while (i < n && (cells[i] < symbol->least || cells[i] > symbol->most))
      i++;
    evidence += i < n ? symbol->is_needed : -2;
  }
  if (one != NULL && gw_question_get_puzzle (&one->document->question) ==
                       gw_question_get_puzzle (&exercise->question))
    evidence++;
  return evidence;
}

static gboolean
is_small (const GwExercise *exercise, const GPtrArray *instances)
{
  guint64 n_places = 0;

  for (guint i = 0; i < instances->len; i++)
    n_places += gw_instance_count_places (exercise, instances->pdata[i]);
  return n_places <= MAX_PLACES;
}

static gboolean
try_exercise (const GwPaste *paste, const GwCase *one, Fit *fit)
{
  g_autoptr (GPtrArray) examples = gw_paste_read (paste, fit->exercise, NULL);
  guint n_answers = 0, n_agreeing = 0;

  for (guint i = 0; examples != NULL && i < examples->len; i++) {
    const GwExample *example = examples->pdata[i];

    if (!is_small (fit->exercise, example->instances) ||
        !gw_instances_keep_promises (fit->exercise, example->instances) || example->is_flawed)
      return FALSE;
    if (example->expected != NULL) {
      g_autoptr (GwAnswers) answers = gw_answers_new (fit->exercise, example->instances, NULL);

      n_answers++;
      n_agreeing += gw_answers_accept (answers, example->expected);
    }
  }
  if (examples == NULL)
    return FALSE;
  fit->agrees = n_answers > 0 && n_agreeing == n_answers;
  fit->evidence =
    weigh_evidence (fit->exercise, ((GwExample *) examples->pdata[0])->instances->pdata[0], one);
  return TRUE;
}

/* On a tie, the catalogue's order stays. */
static int
compare_fits (gconstpointer a, gconstpointer b)
{
  const Fit *first = a, *second = b;

  return first->agrees != second->agrees ? second->agrees - first->agrees
                                         : second->evidence - first->evidence;
}

void
gw_offer_fitting_exercises (const GwSource *source, GwCase *one, GError **error)
{
  if (one == NULL && (error == NULL || (*error)->domain != GW_ERROR))
    return;

  g_auto (GwPaste) paste = gw_paste_new (source);
  g_autoptr (GArray) fits = g_array_new (FALSE, FALSE, sizeof (Fit));
  for (const GwExercise *const *exercise = gw_exercises_list (); *exercise != NULL; exercise++) {
    Fit fit = { *exercise };

    if (try_exercise (&paste, one, &fit))
      g_array_append_val (fits, fit);
  }
  g_array_sort (fits, compare_fits);

  const Fit *all = (Fit *) fits->data;
  for (guint i = 0; i < fits->len && all[i].agrees == all->agrees; i++) {
    const GwExercise *exercise = all[i].exercise;
    g_autofree char *title =
      g_strdup_printf ("%s (%s)", gw_bilingual_get (exercise->title), exercise->id);

    if (one != NULL)
      gw_offers_add (one->offers, "exercise", exercise->id, title);
    else
      gw_error_offer (error, "exercise", exercise->id, title);
  }
}
