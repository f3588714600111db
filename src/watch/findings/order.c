/* Taking places in the wrong order. */
#include "watch/findings/findings.h"

/* The first visit of a place while a nearer one waits in the same container, or 0. Calls have no
 * container: theirs is the first that goes two moves deep. */
static guint32
find_inversion (const GwSteps *steps, guint32 *nearer)
{
  for (guint32 i = 1; i <= steps->n; i++) {
    const GwStep *step = steps->at + i, *arrival = gw_steps_get_arrival (steps, i);

    *nearer = 0;
    if (gw_step_is (step, GW_EVENT_ENTER) && steps->at[step->parent].parent != 0)
      return i;
    if (!gw_step_is (step, GW_EVENT_TAKE))
      continue;

    /* The oldest and the next are enough: a queue that is in order has the nearest there. */
    guint n_looked = 0;
    for (guint32 j = step->oldest; j < i && n_looked < 64; j++, n_looked++) {
      const GwStep *other = steps->at + j;

      if (gw_step_is (other, GW_EVENT_PUSH) && other->until > i && other->place != GW_NONE &&
          other->event->object == step->event->object && other->cost < arrival->cost) {
        *nearer = j;
        return i;
      }
    }
  }
  return 0;
}

/* The first arrival by a way that is too long, at a place that no better way ever reaches; or 0. */
static guint32
find_detour (const GwWalk *walk, gboolean must_last)
{
  const GwSteps *steps = &walk->steps;
  const double *distances = walk->board->distances;
  g_autofree guint8 *is_right = g_new0 (guint8, walk->board->n_places);
  guint32 last_visit = 0;

  for (guint32 i = 1; must_last && i <= steps->n; i++) {
    const GwStep *step = steps->at + i;

    /* One that turns back at once has not mended anything. */
    if (gw_step_arrives (step) && step->place != GW_NONE && step->cost <= distances[step->place] &&
        (step->parent == 0 || gw_walk_find_mark (walk, i, NULL) != 0 ||
         steps->at[gw_step_is (step, GW_EVENT_ENTER) ? i : step->partner].n_children > 0))
      is_right[step->place] = TRUE;
    last_visit = gw_step_visits (step) ? i : last_visit;
  }
  for (guint32 i = 1; i <= steps->n; i++) {
    const GwStep *step = steps->at + i;

    if (gw_step_arrives (step) && step->place != GW_NONE && step->cost > distances[step->place] &&
        (!is_right[step->place] ||
         (step->partner == last_visit && (walk->board->roles[step->place] & GW_PLACE_GOAL))) &&
        (step->partner != 0 || !walk->board->has_costs))
      return i;
  }
  return 0;
}

static char *
describe_habit (const GwWalk *walk, const GwStep *visit)
{
  const GwEvent *event = visit->event;
  GwShortText name = gw_brief (event->name, -1);
  const char *remedy =
    walk->board->has_costs
      ? _ ("Where moves differ in cost, take the cheapest first, from a heap of (cost, place).")
      : _ ("A breadth-first search takes the oldest from a queue.");
  const char *habit = _ ("Line %u takes the oldest from %s, so far places go before near ones.");

  if (event->kind == GW_EVENT_ENTER)
    habit = _ (
      "Line %u calls %s again at once, so it follows one way to its end before it tries a nearer one.");
  else if (gw_event_is_at (event, "heap"))
    habit =
      _ ("Line %u takes from %s by the first item of each entry, and that is not the distance.");
  else if (gw_event_is_at (event, "back"))
    habit = _ ("Line %u takes the newest from %s, so far places go before near ones.");
  return gw_sentences_join (g_strdup_printf (habit, event->line, name.text), g_strdup (remedy));
}

/* A queue that is taken from at the front, and added to there, is a stack. */
static GwEvidence
blame_order (const GwWalk *walk, guint32 inversion, char *symptom, guint32 step)
{
  const GwStep *visit = walk->steps.at + inversion,
               *arrival = gw_steps_get_arrival (&walk->steps, inversion);
  gboolean jumps = gw_step_is (arrival, GW_EVENT_PUSH) &&
                   gw_event_is_at (arrival->event, "front") &&
                   gw_event_is_at (visit->event, "front");
  char *cause =
    jumps
      ? g_strdup_printf (_ ("Line %u adds at the front of %s, so far places go before near ones."),
                         arrival->event->line, gw_brief (arrival->event->name, -1).text)
      : describe_habit (walk, visit);

  return (GwEvidence){ gw_sentences_join (symptom, cause), (jumps ? arrival : visit)->event->line,
                       MIN (inversion, step), step, walk->steps.at[step].place };
}

static GwEvidence
blame_detour (const GwWalk *walk, guint32 inversion, guint32 detour)
{
  const GwTableHistory *table = walk->tables->distances;
  guint32 mark = table != NULL ? gw_walk_find_mark (walk, detour, table) : 0,
          step = mark != 0 ? mark : detour;
  const GwStep *arrival = walk->steps.at + detour;
  double offset = mark != 0 ? table->offset : 0;

  return blame_order (
    walk, inversion,
    g_strdup_printf (_ ("Line %u reaches %s at distance %s, but its distance is %s."),
                     walk->steps.at[step].event->line,
                     gw_walk_name_place (walk, arrival->place).text,
                     gw_amount (arrival->cost + offset).text,
                     gw_amount (walk->board->distances[arrival->place] + offset).text),
    step);
}

static GwEvidence
find_far_before_near (const GwWalk *walk)
{
  const GwStep *at = walk->steps.at;
  guint32 nearer = 0, inversion = find_inversion (&walk->steps, &nearer);

  if (inversion == 0 || at[inversion].place == GW_NONE)
    return (GwEvidence){ 0 };
  /* A search that mends its distances may go in any order, if it has the time. */
  if (walk->board->distances != NULL && !gw_reference_asks (walk->board, "bfs")) {
    guint32 detour = find_detour (walk, gw_walk_get_ending (walk) != GW_ENDED_LATE);

    return detour != 0 ? blame_detour (walk, inversion, detour) : (GwEvidence){ 0 };
  }
  /* Without the right distances, only a plain stack is sure to be wrong. */
  if (nearer == 0 || !gw_event_is_at (at[inversion].event, "back") ||
      !gw_event_is_at (at[nearer].event, "back"))
    return (GwEvidence){ 0 };
  return blame_order (walk, inversion,
                      g_strdup_printf (_ ("%s is taken while %s, which is nearer, still waits."),
                                       gw_walk_name_place (walk, at[inversion].place).text,
                                       gw_walk_name_place (walk, at[nearer].place).text),
                      inversion);
}

/* Where the order of the visits is the answer. */

/* Whether the visit @step takes at the end that its container is added to. */
static gboolean
takes_newest (const GwSteps *steps, guint32 step)
{
  const GwEvent *visit = steps->at[step].event,
                *arrival = gw_steps_get_arrival (steps, step)->event;

  return arrival == NULL || gw_event_is_at (visit, arrival->text);
}

/* The first of @place in @search, or 0. */
static guint32
find_arrival (const GwSteps *steps, guint32 search, guint32 place)
{
  for (guint32 i = 1; i <= steps->n; i++)
    if (steps->at[i].search == search && steps->at[i].place == place &&
        gw_step_arrives (steps->at + i))
      return i;
  return 0;
}

static GwEvidence
blame_visit (const GwWalk *walk, guint32 step, const GwSearch *right, guint32 expected,
             gboolean is_broad)
{
  const GwStep *at = walk->steps.at, *visit = at + step,
               *arrival = gw_steps_get_arrival (&walk->steps, step);
  guint32 mark = gw_step_is (visit, GW_EVENT_TAKE) && visit->partner != 0
                   ? gw_walk_find_mark (walk, visit->partner, NULL)
                   : 0;
  char *symptom = g_strdup_printf (_ ("Line %u visits %s, but %s comes first."), visit->event->line,
                                   gw_walk_name_place (walk, visit->place).text,
                                   gw_walk_name_place (walk, expected).text);
  const char *cause =
    _ ("The lowest neighbour must go first, and line %u gets them in another order.");
  guint line = arrival->event != NULL ? arrival->event->line : visit->event->line;

  if (is_broad && takes_newest (&walk->steps, step))
    return blame_order (walk, step, symptom, step);
  guint32 parent = gw_search_get_parent (right, expected),
          waiting = find_arrival (&walk->steps, visit->search, expected);
  if (!is_broad && mark != 0 && at[at[waiting].parent].place != parent) {
    cause = gw_reword (
      walk->board->document,
      _ (
        "Line %u marks a tower as it is added. A depth-first search marks it when it is taken, since it may be met again deeper down."));
    line = at[mark].event->line;
  } else if (at[arrival->parent].place != parent) {
    return (GwEvidence){ symptom, visit->event->line, step, step, visit->place };
  }
  return (GwEvidence){ gw_sentences_join (symptom, g_strdup_printf (cause, line)), line, step, step,
                       visit->place };
}

static GwEvidence
find_wrong_visit (const GwWalk *walk)
{
  const GwReference *board = walk->board;
  guint32 start = gw_network_get_start (board->document->network), search = GW_NONE, n_visited = 0;
  g_autoptr (GwSearch) deep = gw_search_new (board->neighbours, GW_BY_STACK, &start, 1, NULL),
                       broad = gw_search_new (board->neighbours, GW_BY_QUEUE, &start, 1, NULL);

  for (guint32 i = 1; i <= walk->steps.n; i++) {
    const GwStep *step = walk->steps.at + i;

    if (!gw_step_visits (step) || step->place == GW_NONE)
      continue;

    /* An exercise may ask for both orders. */
    gboolean is_broad =
      gw_reference_asks (board, "bfs") ||
      (board->exercise->n_outputs > 1 &&
       (!takes_newest (&walk->steps, i) || (step->search > 0 && gw_step_is (step, GW_EVENT_TAKE))));
    const GwSearch *right = is_broad ? broad : deep;
    n_visited = step->search == search ? n_visited : 0;
    search = step->search;
    if (right->rank[step->place] <= n_visited) {
      n_visited += right->rank[step->place] == n_visited;
      continue;
    }

    guint32 expected = n_visited < right->n_reached ? right->order[n_visited] : GW_NONE;
    if (n_visited == 0 || expected == GW_NONE || find_arrival (&walk->steps, search, expected) == 0)
      break;
    return blame_visit (walk, i, right, expected, is_broad);
  }
  return (GwEvidence){ 0 };
}

GwEvidence
gw_find_out_of_order (const GwWalk *walk)
{
  GwEvidence found = walk->board->needs_order ? find_far_before_near (walk) : (GwEvidence){ 0 };

  return found.text == NULL && gw_reference_asks (walk->board, "bfs|dfs") ? find_wrong_visit (walk)
                                                                          : found;
}
