#include "replay/queue-replay.h"

static const GwQueueTimeline *
get_timeline (const GwTrace *trace)
{
  return trace->record;
}

static gboolean
is_grid (const GwTrace *trace)
{
  return trace->document->maze != NULL;
}

static GwShortText
name (const GwTrace *trace, guint32 place)
{
  return gw_name_subject (trace->document, place);
}

static GwMark
get_mark (const GwTrace *trace, guint32 place)
{
  GwMark mark;

  if (!is_grid (trace))
    return trace->answer.tower (&trace->answer, place);
  trace->answer.cells (&trace->answer, 0, &place, 1, &mark);
  return mark;
}

/* What the answer's picture numbers @place: its distance, or in a maze perhaps one more. */
static gint32
get_number (const GwTrace *trace, guint32 place)
{
  return get_mark (trace, place).heat;
}

GwQueueState
gw_queue_state_after (const GwTrace *trace, guint32 rank)
{
  const guint32 *tails = get_timeline (trace)->tails;

  return (GwQueueState){ rank + 1, tails[rank + 1], tails[rank + 1] - MAX (tails[rank], rank + 1),
                         rank + 1 };
}

static GwQueueState
get_state (const GwTrace *trace, guint32 step)
{
  const GwQueueTimeline *timeline = get_timeline (trace);

  if (step == 1 || timeline->n == 0)
    return (GwQueueState){ 0, timeline->tails[0], timeline->tails[0] };
  return gw_queue_state_after (trace, MIN (step - 1, timeline->n) - 1);
}

/* The part of the path that has been traced back by @step; empty while the search goes on. */
static GwCells
get_traced (const GwTrace *trace, guint32 step)
{
  guint32 n = step - 1 - get_state (trace, step).n_taken;

  return (GwCells){ n > 0 ? trace->answer.path.cells + trace->answer.path.n - n : NULL, n };
}

/* The place that @step is about; GW_NONE for the first. */
static guint32
get_subject (const GwTrace *trace, guint32 step)
{
  GwCells traced = get_traced (trace, step);

  if (traced.n > 0)
    return traced.cells[0];
  return step > 1 ? get_timeline (trace)->order[step - 2] : GW_NONE;
}

static const guint32 *
get_added (const GwTrace *trace, GwQueueState state)
{
  return get_timeline (trace)->order + state.tail - state.n_added;
}

static char *
list_added (const GwTrace *trace, GwQueueState state)
{
  const guint32 *places = get_added (trace, state);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);

  for (guint32 i = 0; i < MIN (state.n_added, GW_MAX_SHOWN_ITEMS); i++)
    gw_notes_add (items, "%s", name (trace, places[i]).text);
  return gw_collection_join (&(GwCollection){ "", items, 0, state.n_added - items->len }, ", ");
}

/* Where the answer tags towers with their distances, those are told too. */
static char *
list_measured (const GwTrace *trace, GwQueueState state)
{
  const GwMarks *answer = &trace->answer;
  const guint32 *towers = get_added (trace, state);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);

  for (guint32 i = 0; i < MIN (state.n_added, GW_MAX_SHOWN_ITEMS); i++)
    gw_notes_add (items, _ ("%s at distance %s"), name (trace, towers[i]).text,
                  gw_amount (answer->get_tag (answer, towers[i])).text);
  return gw_collection_join (&(GwCollection){ "", items, 0, state.n_added - items->len }, ", ");
}

static char *
tell_start (const GwTrace *trace, GwQueueState state)
{
  if (state.n_added == 0)
    return g_strdup (_ ("There is nowhere to start, so the queue stays empty."));

  g_autofree char *starts = list_added (trace, state);
  g_autofree char *queued = g_strdup_printf (
    state.n_added > 1 ? _ ("Mark every start as visited, and put them all in the queue: %s.")
                      : _ ("Mark the start as visited, and put it in the queue: %s."),
    starts);
  if (trace->answer.broken.n == 0)
    return g_steal_pointer (&queued);
  return g_strdup_printf (
    _ ("Break the wall at %s: the distances from both ends show that it is the best. %s"),
    name (trace, trace->answer.broken.cells[0]).text, queued);
}

char *
gw_queue_tell_visit (const GwTrace *trace, GwQueueState state, gboolean numbered)
{
  guint32 taken = get_timeline (trace)->order[state.n_taken - 1];

  if (state.n_added == 0)
    return g_strdup_printf (
      is_grid (trace)
        ? _ ("Take cell %s from the queue. It has no unvisited neighbour to add.")
        : gw_reword (trace->document,
                     _ ("Take tower %s from the queue. It has no unvisited neighbour to add.")),
      name (trace, taken).text);

  g_autofree char *added =
    (trace->answer.get_tag != NULL ? list_measured : list_added) (trace, state);
  if (numbered)
    return g_strdup_printf (_ ("Take cell %s from the queue. Add %s, numbered %s."),
                            name (trace, taken).text, added,
                            gw_count (get_number (trace, taken) + 1).text);
  return g_strdup_printf (
    is_grid (trace) ? _ ("Take cell %s from the queue. Add %s.")
                    : gw_reword (trace->document, _ ("Take tower %s from the queue. Add %s.")),
    name (trace, taken).text, added);
}

static char *
tell_back (const GwTrace *trace, GwCells traced)
{
  const char *sentence =
    gw_reword (trace->document, _ ("Step back to its neighbour %s, whose number is one less: %s."));

  if (traced.n == 1)
    sentence = _ ("The queue is empty. Trace the way back from the exit %s, numbered %s.");
  else if (traced.n == trace->answer.path.n)
    sentence = _ ("Step back to the start %s, numbered %s. The way is complete.");
  return g_strdup_printf (sentence, name (trace, traced.cells[0]).text,
                          gw_count (get_number (trace, traced.cells[0])).text);
}

GwCollection
gw_queue_collect (const GwTrace *trace, GwQueueState state)
{
  return gw_collection_new (_ ("Queue"), trace->document,
                            get_timeline (trace)->order + state.n_taken, state.tail - state.n_taken,
                            FALSE);
}

static void
tell (const GwTrace *trace, guint32 step, GwStepText *text)
{
  GwQueueState state = get_state (trace, step);
  GwCells traced = get_traced (trace, step);

  if (traced.n > 0) {
    *text = (GwStepText){ "back", tell_back (trace, traced) };
    text->ran = traced.n == 1 ? GW_RAN_EXIT : GW_RAN_BACK;
  } else if (step > 1) {
    *text = (GwStepText){ "visit", gw_queue_tell_visit (trace, state, is_grid (trace)) };
    text->ran = gw_queue_get_ran (state);
  } else {
    *text = (GwStepText){ "start", tell_start (trace, state) };
    text->ran = state.n_added > 0 ? GW_RAN_START : 0;
  }
  text->collections[0] = gw_queue_collect (trace, state);
  if (traced.n > 0)
    text->collections[1] =
      gw_collection_new (_ ("Way"), trace->document, traced.cells, traced.n, FALSE);
  else if (!is_grid (trace))
    text->collections[1] = gw_collection_new (_ ("Order"), trace->document,
                                              get_timeline (trace)->order, state.n_taken, TRUE);
}

void
gw_queue_list_values (const GwTrace *trace, guint32 place, const GwQueueState *state,
                      GwValues *values)
{
  if (place != GW_NONE)
    gw_values_add (values, is_grid (trace) ? "cell" : "tower", gw_value_place (place));
  if (state != NULL)
    gw_values_add (values, "added",
                   gw_value_list_places (get_added (trace, *state), state->n_added));
}

static void
list_values (const GwTrace *trace, guint32 step, GwValues *values)
{
  GwQueueState state = get_state (trace, step);

  gw_queue_list_values (trace, get_subject (trace, step),
                        get_traced (trace, step).n == 0 ? &state : NULL, values);
}

static inline GwMark
reveal (GwMark mark, guint32 rank, GwQueueState state, GwRole unreached)
{
  if (rank == GW_NONE && (mark.role == GW_ROLE_BURNT || mark.role == GW_ROLE_WATER))
    return mark;
  if (rank >= state.tail)
    return (GwMark){ unreached };
  if (rank >= state.n_taken)
    mark.accent = GW_ACCENT_WAITING;
  else if (mark.accent != GW_ACCENT_START)
    mark.accent = GW_ACCENT_NONE;
  mark.tag = rank < state.n_tagged ? mark.tag : 0;
  return mark;
}

GwMark
gw_queue_reveal_tower (const GwTrace *trace, GwQueueState state, guint32 tower)
{
  /* A measure, such as a distance, is known as soon as its tower joins the queue. */
  if (trace->answer.get_tag != NULL)
    state.n_tagged = state.tail;
  return reveal (trace->answer.tower (&trace->answer, tower), get_timeline (trace)->rank[tower],
                 state, GW_ROLE_FAINT);
}

void
gw_queue_reveal_cells (const GwTrace *trace, GwQueueState state, guint32 first,
                       const guint32 *columns, guint n, GwMark *out)
{
  const guint32 *ranks = get_timeline (trace)->rank + first;

  trace->answer.cells (&trace->answer, first, columns, n, out);
  for (guint i = 0; i < n; i++)
    out[i] = reveal (out[i], ranks[columns[i]], state, GW_ROLE_PLAIN);
}

static GwMark
mark_tower (const GwMarks *marks, guint32 tower)
{
  return gw_queue_reveal_tower (marks->trace, get_state (marks->trace, marks->step), tower);
}

static void
mark_cells (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out)
{
  gw_queue_reveal_cells (marks->trace, get_state (marks->trace, marks->step), first, columns, n,
                         out);
}

static void
mark (const GwTrace *trace, guint32 step, GwMarks *marks)
{
  if (is_grid (trace)) {
    marks->cells = mark_cells;
    marks->path = get_traced (trace, step);
    if (marks->broken.n > 0)
      gw_marks_add_key (marks, GW_KEY_BROKEN, _ ("wall to break"));
  } else {
    marks->tower = mark_tower;
  }
  marks->has_current = step > 1;
  marks->current = get_subject (trace, step);
  marks->previous = step > 2 ? get_subject (trace, step - 1) : marks->current;
  gw_marks_add_step_keys (marks, gw_document_get_board (trace->document), _ ("in the queue"));
}

GwQuiz
gw_queue_ask (const GwTrace *trace, guint32 rank)
{
  return (
    GwQuiz){ g_strdup (is_grid (trace)
                         ? _ ("Which cell is taken from the queue next? Click it.")
                         : gw_reword (trace->document,
                                      _ ("Which tower is taken from the queue next? Click it."))),
             gw_value_place (get_timeline (trace)->order[rank]), .is_waiting = TRUE };
}

static gboolean
ask (const GwTrace *trace, guint32 step, GwQuiz *quiz)
{
  if (step == 1 || get_traced (trace, step).n > 0)
    return FALSE;
  *quiz = gw_queue_ask (trace, step - 2);
  return TRUE;
}

char *
gw_queue_explain (const GwTrace *trace, guint32 rank, guint32 answer)
{
  const GwQueueTimeline *timeline = get_timeline (trace);
  const char *reason;

  if (timeline->rank[answer] == rank)
    reason = _ ("%s was at the front of the queue: first in, first out.");
  else if (timeline->rank[answer] < rank)
    reason = _ ("%s has been taken already. Nothing enters the queue twice.");
  else if (timeline->rank[answer] < timeline->tails[rank])
    reason = _ ("%s is in the queue, but another has waited there longer.");
  else if (is_grid (trace) && gw_grid_is_wall (&trace->document->maze->grid, answer) &&
           gw_cells_find (trace->answer.broken, answer) == GW_NONE)
    reason = _ ("%s is a wall, and walls never enter the queue.");
  else if (timeline->rank[answer] == GW_NONE && get_mark (trace, answer).role == GW_ROLE_BURNT)
    reason = _ ("The fire gets to %s first, so it never enters the queue.");
  else if (timeline->rank[answer] == GW_NONE && get_mark (trace, answer).role == GW_ROLE_WATER)
    reason = _ ("%s is under water, so it never enters the queue.");
  else if (is_grid (trace) ? gw_maze_is_painted (trace->document->maze)
                           : trace->document->network->is_directed)
    reason = _ ("%s is not in the queue: nothing that was taken leads to it.");
  else
    reason = gw_reword (trace->document,
                        _ ("%s is not in the queue: none of its neighbours has been taken."));
  return g_strdup_printf (reason, name (trace, answer).text);
}

static char *
explain (const GwTrace *trace, guint32 step, guint32 answer)
{
  return gw_queue_explain (trace, step - 2, answer);
}

/* How many places have less than @number. The order is sorted by their numbers. */
static guint32
count_below (const GwTrace *trace, gint32 number)
{
  const GwQueueTimeline *timeline = get_timeline (trace);
  guint32 low = 0, high = timeline->n;

  while (low < high) {
    guint32 middle = low + (high - low) / 2;

    if (get_number (trace, timeline->order[middle]) < number)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* A level is complete at a step after which the queue holds the next level and nothing else. */
static guint32
find_level (const GwTrace *trace, guint32 step, int direction)
{
  const GwQueueTimeline *timeline = get_timeline (trace);
  guint32 next = direction > 0 ? step - 1 : step - 2;

  if (next >= timeline->n)
    return step + direction;
  return 1 + count_below (trace, get_number (trace, timeline->order[next]) + (direction > 0));
}

static char *
tell_level (const GwTrace *trace, guint32 step)
{
  const GwQueueTimeline *timeline = get_timeline (trace);

  if (step == 1 || step > timeline->n || find_level (trace, step - 1, 1) != step)
    return NULL;

  gint32 level = get_number (trace, timeline->order[step - 1]);
  return g_strdup_printf (
    _ ("Level %s is done. The queue now holds the whole of level %s: %s in all."),
    gw_count (level - 1).text, gw_count (level).text,
    gw_count (timeline->tails[step - 1] - (step - 1)).text);
}

const GwTraceKind gw_queue_replay = {
  .free_record = (GDestroyNotify) gw_queue_timeline_free,
  .tell = tell,
  .mark = mark,
  .list_values = list_values,
  .ask = ask,
  .explain = explain,
  .find_level = find_level,
  .tell_level = tell_level,
};
