/* Leaving out a neighbour. */
#include "exercises/named-values.h"
#include "watch/findings/findings.h"

/* Whether every right search that is at @from goes on to @to. */
static gboolean
must_go (const GwReference *board, guint32 from, guint32 to)
{
  const char *cells = gw_reference_get_rule (board, "cells"),
             *at = gw_reference_get_rule (board, "at");

  if (*at != '\0' && board->distances != NULL)
    return board->distances[from] < g_ascii_strtod (at, NULL);
  if (!gw_reference_is_grid (board))
    return TRUE;
  if (gw_reference_is_wall (board, from) || gw_reference_is_wall (board, to))
    return FALSE;

  GwGround here = gw_maze_get_ground (board->document->maze, from),
           there = gw_maze_get_ground (board->document->maze, to);
  if (g_str_equal (cells, "alike"))
    return here.kind == there.kind;
  return !g_str_equal (cells, "water") || there.number >= here.number;
}

/* A search for two colours may stop where it finds that they will not do. */
static gboolean
has_odd_loop (const GwReference *board)
{
  const GwGraph *graph = &board->document->network->graph;
  g_autoptr (GwSearch) search = gw_search_new_everywhere (board->neighbours, GW_BY_QUEUE, NULL);

  for (guint32 i = 0; i < graph->n_wires; i++)
    if (search->depth[graph->wires[i].a] == search->depth[graph->wires[i].b])
      return TRUE;
  return FALSE;
}

/* Of some questions a right search leaves out places that no rule of ours foresees. */
static gboolean
is_foreseeable (const GwReference *board)
{
  if (gw_reference_asks (board, "colours"))
    return !has_odd_loop (board);
  return !gw_reference_asks (board, "fire|waypoint") &&
         !gw_exercise_is_laborious (board->exercise) &&
         !g_str_equal (gw_reference_get_rule (board, "ask"), "leaves") &&
         (gw_reference_is_grid (board) || board->document->network->n_queries == 0 ||
          gw_reference_asks (board, "tree"));
}

/* As programs say that there is no way. */
static gboolean
gave_up (const GwWalk *walk)
{
  double answer = g_ascii_strtod (gw_recording_get_attempt (walk->recording)->run.output, NULL);

  return answer <= 0 || answer >= 1e6;
}

/* A search for the cut leaves out one wire on purpose. Programs try them in the order of the input.
 */
static gboolean
is_left_out (const GwWalk *walk, guint32 round, guint32 n_rounds, guint32 a, guint32 b)
{
  const GwInstance *instance = walk->recording->instance;
  guint32 n_wires = gw_instance_count (instance, GW_FIELD_FROM);
  GwGraph graph = gw_instance_dup_graph (walk->board->exercise, instance);
  g_autofree GwWire *wires = (GwWire *) graph.wires;

  if (n_wires == 0)
    return FALSE;

  GwWire wire = wires[MIN (n_rounds == 2 * n_wires ? round / 2 : round, n_wires - 1)];
  return (wire.a == a && wire.b == b) || (wire.a == b && wire.b == a);
}

/* One search of a run: its steps from @first to before @end. */
typedef struct {
  const GwWalk *walk;
  guint32 first, end;

  /* By place: steps of this search, or else of an earlier one. */
  guint32 *touched, *first_arrival, *last_visit;
  guint32 stop; /* visits that last until this step may have been cut short */
} Search;

/* A program may answer as soon as it sees its goal. */
static gboolean
sees_goal (const GwWalk *walk, guint32 place)
{
  GwAround around =
    place != GW_NONE ? gw_reference_look_around (walk->board, place) : (GwAround){ 0 };

  for (guint32 i = 0; i < around.n; i++)
    if (walk->board->roles[gw_around_get (&around, i)] & GW_PLACE_GOAL)
      return !gave_up (walk);
  return FALSE;
}

static void
index_steps (Search *self)
{
  const GwWalk *walk = self->walk;
  const GwStep *at = walk->steps.at;
  gboolean was_stopped = self->end > walk->steps.n && !gw_walk_is_whole (walk);
  guint32 last_visit = self->first;

  self->stop = GW_NONE;
  for (guint32 i = self->first; i < self->end; i++) {
    guint32 place = at[i].place;

    if (place == GW_NONE || gw_step_is (at + i, GW_EVENT_PRINT))
      continue;
    self->touched[place] = i;
    if (walk->board->roles[place] & GW_PLACE_GOAL)
      self->stop = MIN (self->stop, i);
    if (gw_step_arrives (at + i) && self->first_arrival[place] < self->first)
      self->first_arrival[place] = i;
    if (gw_step_visits (at + i))
      self->last_visit[place] = last_visit = i;
  }
  if (was_stopped || sees_goal (walk, at[last_visit].place))
    self->stop = MIN (self->stop, last_visit + 1);
}

/* Whether @to is reached only after the visit @step, and by a longer way than through that. */
static gboolean
comes_late (const Search *self, guint32 step, guint32 to)
{
  const GwReference *board = self->walk->board;
  const GwSteps *steps = &self->walk->steps;
  const GwStep *arrival = steps->at + self->first_arrival[to];

  return board->distances != NULL && !board->has_costs &&
         gw_step_is (steps->at + step, GW_EVENT_TAKE) && arrival->parent > step &&
         arrival->cost > gw_steps_get_arrival (steps, step)->cost + 1;
}

/* Whether @to is marked, but is never searched from, though something lies behind it. */
static gboolean
is_dropped (const Search *self, guint32 to)
{
  const GwWalk *walk = self->walk;
  GwAround around = gw_reference_look_around (walk->board, to);

  if (self->first_arrival[to] != 0 || self->touched[to] < self->first ||
      gw_reference_asks (walk->board, "cut"))
    return FALSE;
  for (guint32 i = 0; self->stop == GW_NONE && i < around.n; i++)
    if (self->touched[gw_around_get (&around, i)] == 0 &&
        must_go (walk->board, to, gw_around_get (&around, i)))
      return TRUE;
  return FALSE;
}

static gboolean
is_omitted (const Search *self, guint32 step, guint32 to)
{
  const GwReference *board = self->walk->board;
  gboolean starts_afresh = gw_reference_asks (board, "cut|diameter|dfs");

  if ((board->distances != NULL && (board->roles[to] & GW_PLACE_START)) ||
      !must_go (board, self->walk->steps.at[step].place, to))
    return FALSE;
  return self->touched[to] < (starts_afresh ? self->first : 1) || comes_late (self, step, to) ||
         is_dropped (self, to);
}

static GwEvidence
find_omission (const Search *self)
{
  const GwWalk *walk = self->walk;
  const GwStep *at = walk->steps.at;
  gboolean is_cut = gw_reference_asks (walk->board, "cut");
  guint32 n_omitted = 0, step = 0, to = GW_NONE;

  for (guint32 i = self->first; i < self->end; i++) {
    if (at[i].place == GW_NONE || self->last_visit[at[i].place] != i ||
        gw_event_is_at (at[i].event, "chain") || gw_walk_find_end_of_visit (walk, i) >= self->stop)
      continue;

    GwAround around = gw_reference_look_around (walk->board, at[i].place);
    for (guint32 j = 0; j < around.n && n_omitted < 2; j++) {
      guint32 next = gw_around_get (&around, j);

      if (!is_omitted (self, i, next))
        continue;
      if (n_omitted++ == 0 ||
          (is_cut &&
           is_left_out (walk, at[i].search, at[walk->steps.n].search + 1, at[step].place, to))) {
        step = i;
        to = next;
      }
    }
  }
  if (n_omitted <= (guint32) is_cut)
    return (GwEvidence){ 0 };
  /* One that was dropped is explained where it was marked. */
  if (is_dropped (self, to) && at[at[self->touched[to]].current].place != GW_NONE)
    step = at[self->touched[to]].current;
  return gw_blame_omission (walk, self->first, step, to);
}

static GwEvidence
find_in_searches (const GwWalk *walk)
{
  g_autofree guint32 *touched = g_new0 (guint32, walk->board->n_places + 1),
                     *first_arrival = g_new0 (guint32, walk->board->n_places + 1),
                     *last_visit = g_new0 (guint32, walk->board->n_places + 1);
  Search search = { walk, 1, 1, touched, first_arrival, last_visit };
  GwEvidence found = { 0 };

  for (; found.text == NULL && search.first <= walk->steps.n; search.first = search.end) {
    while (search.end <= walk->steps.n &&
           walk->steps.at[search.end].search == walk->steps.at[search.first].search)
      search.end++;
    index_steps (&search);
    found = find_omission (&search);
    /* A second search may go against the arrows. */
    if (walk->board->exercise->is_directed)
      break;
  }
  return found;
}

/* A spread goes out from all of its starts at once. One at a time will do only if the later ones
 * mend what the earlier ones wrote. */
static GwEvidence
find_late_start (const GwWalk *walk)
{
  const GwReference *board = walk->board;
  const GwStep *at = walk->steps.at;
  g_autofree guint8 *is_right = g_new0 (guint8, board->n_places);
  guint32 first_take = 0, late = GW_NONE;
  gboolean does_harm = FALSE;

  for (guint32 i = 1; i <= walk->steps.n; i++) {
    first_take = first_take == 0 && gw_step_is (at + i, GW_EVENT_TAKE) ? i : first_take;
    if (gw_step_arrives (at + i) && at[i].place != GW_NONE &&
        at[i].cost == board->distances[at[i].place])
      is_right[at[i].place] |= first_take == 0 || at[i].parent != 0;
  }
  for (guint32 place = board->n_places; place-- > 0;) {
    late = !is_right[place] && board->distances[place] == 0 ? place : late;
    does_harm |=
      !is_right[place] && board->distances[place] > 0 && isfinite (board->distances[place]);
  }
  if (late == GW_NONE || !does_harm || first_take == 0)
    return (GwEvidence){ 0 };

  guint line = at[first_take].event->line;
  return (GwEvidence){
    gw_sentences_join (
      g_strdup_printf (_ ("The start %s is not in the queue when the search begins."),
                       gw_walk_name_place (walk, late).text),
      g_strdup_printf (
        _ ("Every start must be there before line %u takes the first, so that all spread at once."),
        line)),
    line, first_take, first_take, late
  };
}

/* A program without a queue grows a set of towers by going through the wires. */

static GwEvidence
blame_single_pass (const GwWalk *walk, const GwWrite *joined, guint32 first_step, guint32 to)
{
  const GwEvent *test = gw_walk_find_test (walk, first_step, joined->step, to),
                *set = walk->steps.at[joined->step].event;
  GwShortText inside = gw_walk_name_place (walk, joined->place),
              outside = gw_walk_name_place (walk, to), name = gw_brief (set->name, -1);
  char *symptom = g_strdup_printf (_ ("%s joins %s, but its neighbour %s never does."), inside.text,
                                   name.text, outside.text);

  if (test == NULL)
    return (GwEvidence){ symptom, set->line, joined->step, joined->step, to };
  return (GwEvidence){
    gw_sentences_join (
      symptom,
      g_strdup_printf (
        gw_reword (
          walk->board->document,
          _ (
            "Line %u looked at their wire before that, and one pass over the wires never comes back to it. Repeat until nothing is added, or search with a queue.")),
        test->line)),
    test->line, joined->step, joined->step, to
  };
}

static GwEvidence
find_in_set (const GwWalk *walk, GwDrawn set, guint32 first_step, guint32 round, guint32 n_rounds)
{
  const GwGraph *graph = &walk->board->document->network->graph;
  gboolean is_cut = gw_reference_asks (walk->board, "cut");
  const GwWrite *joined = NULL;
  guint32 n_omitted = 0, to = GW_NONE;

  for (guint32 i = 0; i < graph->n_wires && n_omitted < 2; i++) {
    GwWire wire = graph->wires[i];
    const GwWrite *a = gw_table_history_find (set.history, set.object, wire.a, GW_NONE),
                  *b = gw_table_history_find (set.history, set.object, wire.b, GW_NONE);

    if ((a == NULL) == (b == NULL) || (a == NULL && walk->board->exercise->is_directed))
      continue;
    if (n_omitted++ == 0 || (is_cut && is_left_out (walk, round, n_rounds, joined->place, to))) {
      joined = a != NULL ? a : b;
      to = a != NULL ? wire.b : wire.a;
    }
  }
  return n_omitted > (guint32) is_cut ? blame_single_pass (walk, joined, first_step, to)
                                      : (GwEvidence){ 0 };
}

static gboolean
is_flag (const GwEvent *set)
{
  return *set->text == '\0' || g_str_equal (set->text, "True");
}

static GwEvidence
find_in_sets (const GwWalk *walk)
{
  const GwDrawn *drawn = walk->tables->drawn;
  g_autoptr (GArray) beginnings = g_array_new (FALSE, FALSE, sizeof (guint32));
  GwEvidence found = { 0 };

  for (guint32 i = 1; i <= walk->steps.n; i++)
    if (drawn[i].history != NULL && drawn[i].history->kind == GW_TABLE_HISTORY_TABLE &&
        !drawn[i].history->has_numbers &&
        is_flag (walk->steps.at[drawn[i].history->first_step].event) &&
        (i == 1 || drawn[i].object != drawn[i - 1].object))
      g_array_append_val (beginnings, i);
  for (guint round = 0; found.text == NULL && round < MIN (beginnings->len, 1000); round++) {
    guint32 first = g_array_index (beginnings, guint32, round);

    found = find_in_set (walk, drawn[first], first, round, beginnings->len);
  }
  return found;
}

GwEvidence
gw_find_never_reached (const GwWalk *walk)
{
  const GwVariable *main = walk->fit->main;

  if (main == NULL || main->kind == GW_VARIABLE_PRINT || !is_foreseeable (walk->board))
    return (GwEvidence){ 0 };
  if (main->kind != GW_VARIABLE_TABLE) {
    GwEvidence found = gw_reference_asks (walk->board, "spread") && walk->board->distances != NULL
                         ? find_late_start (walk)
                         : (GwEvidence){ 0 };

    return found.text != NULL ? found : find_in_searches (walk);
  }
  return !gw_reference_is_grid (walk->board) && gw_walk_is_whole (walk) ? find_in_sets (walk)
                                                                        : (GwEvidence){ 0 };
}
