/* Replaying a depth-first walk: DFS itself, and the parts that the cut shares with it. */
#include "puzzles/results.h"

static GwPhrase
name (const GwTrace *trace, guint32 tower)
{
  return gw_call_tower (trace->solution->document->network, tower);
}

guint32
gw_walk_get_parent (const GwTrace *trace, const GwStackTimeline *timeline, guint32 tower)
{
  guint32 via = timeline->search->via[tower];

  return via != GW_NONE
           ? gw_wire_other_end (trace->solution->document->network->graph.wires[via], tower)
           : GW_NONE;
}

static guint32
find_top (const GwTrace *trace, const GwStackTimeline *timeline, guint32 time)
{
  guint32 tower = timeline->events[time];

  return gw_stack_timeline_enters (timeline, time) ? tower
                                                   : gw_walk_get_parent (trace, timeline, tower);
}

GwShelf
gw_walk_shelve_stack (const GwTrace *trace, const GwStackTimeline *timeline, guint32 time)
{
  guint32 height = gw_stack_timeline_height (timeline, time), n = MIN (height, GW_MAX_SHELF_ITEMS);
  guint32 towers[GW_MAX_SHELF_ITEMS], tower = find_top (trace, timeline, time);

  for (guint32 i = n; i-- > 0; tower = gw_walk_get_parent (trace, timeline, tower))
    towers[i] = tower;

  GwShelf shelf = gw_shelf_new (_ ("Stack"), trace->solution->document, towers, n, TRUE);
  shelf.n_before = height - n;
  return shelf;
}

char *
gw_walk_tell_entering (const GwTrace *trace, const GwStackTimeline *timeline, guint32 time)
{
  guint32 tower = timeline->events[time], parent = gw_walk_get_parent (trace, timeline, tower);

  if (parent == GW_NONE)
    return g_strdup_printf (_ ("Start at tower %s, and put it on the stack."),
                            name (trace, tower).text);
  return g_strdup_printf (_ ("From tower %s, enter tower %s."), name (trace, parent).text,
                          name (trace, tower).text);
}

void
gw_walk_write_json (const GwTrace *trace, const GwStackTimeline *timeline, guint32 time,
                    GString *out)
{
  gw_json_append_thing (g_string_append (out, ",\"tower\":"), trace->solution->document,
                        timeline->events[time]);
  if (!gw_stack_timeline_enters (timeline, time))
    gw_json_add_integer (out, "size", timeline->search->size[timeline->events[time]]);
}

void
gw_walk_mark (const GwTrace *trace, const GwStackTimeline *timeline, guint32 time, GwMarks *marks)
{
  marks->has_current = TRUE;
  marks->current = timeline->events[time];
  marks->previous = timeline->events[time > 0 ? time - 1 : 0];
  gw_marks_add_key (marks, GW_KEY_CURRENT, _ ("now"));
  gw_marks_add_key (marks, GW_KEY_WAITING, _ ("on the stack"));
}

gboolean
gw_walk_ask (const GwStackTimeline *timeline, guint32 time, GwQuestion *question)
{
  if (time == 0 || !gw_stack_timeline_enters (timeline, time))
    return FALSE;
  *question = (GwQuestion){ g_strdup (_ ("Which tower is entered next? Click it.")), FALSE,
                            timeline->events[time] };
  return TRUE;
}

static gboolean
are_neighbours (const GwGraph *graph, guint32 a, guint32 b)
{
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    if (gw_graph_conducts (graph, wire) &&
        MIN (graph->wires[wire].a, graph->wires[wire].b) == MIN (a, b) &&
        MAX (graph->wires[wire].a, graph->wires[wire].b) == MAX (a, b))
      return TRUE;
  return FALSE;
}

char *
gw_walk_explain (const GwTrace *trace, const GwStackTimeline *timeline, guint32 time,
                 guint32 answer)
{
  guint32 top = gw_walk_get_parent (trace, timeline, timeline->events[time]);
  const char *reason;

  if (answer == timeline->events[time])
    reason = _ ("Tower %s is the first unvisited neighbour of tower %s, the top of the stack.");
  else if (gw_stack_timeline_enter (timeline, answer) < time)
    reason = _ ("Tower %s has been visited already. Look among the other neighbours of tower %s.");
  else if (are_neighbours (&trace->solution->document->network->graph, top, answer))
    reason = _ ("Tower %s must wait: tower %s has an unvisited neighbour that comes before it.");
  else
    reason = _ ("Tower %s is no neighbour of tower %s, the top of the stack.");
  return g_strdup_printf (reason, name (trace, answer).text, name (trace, top).text);
}

static guint32
dfs_count_steps (const GwSolution *solution)
{
  return 2 * ((GwSearch *) solution->result)->n_reached;
}

static gpointer
dfs_new_timeline (const GwSolution *solution, GCancellable *cancellable)
{
  const GwSearch *search = solution->result;

  return gw_stack_timeline_new (search, search->n_reached > 0 ? search->order[0] : GW_NONE);
}

static const char *
dfs_get_listing (const GwSolution *solution)
{
  return "dfs";
}

static char *
tell_leaving (const GwTrace *trace, guint32 tower)
{
  guint32 parent = gw_walk_get_parent (trace, trace->timeline, tower);

  if (parent == GW_NONE)
    return g_strdup_printf (_ ("Tower %s has no unvisited neighbour left, and the stack is empty."),
                            name (trace, tower).text);
  return g_strdup_printf (_ ("Tower %s has no unvisited neighbour left: go back to tower %s."),
                          name (trace, tower).text, name (trace, parent).text);
}

static void
dfs_tell (const GwTrace *trace, guint32 step, GwTelling *telling)
{
  const GwStackTimeline *timeline = trace->timeline;
  gboolean enters = gw_stack_timeline_enters (timeline, step - 1);
  guint32 n_entered = (step + gw_stack_timeline_height (timeline, step - 1)) / 2;

  telling->event = enters ? "enter" : "leave";
  telling->sentence = enters ? gw_walk_tell_entering (trace, timeline, step - 1)
                             : tell_leaving (trace, timeline->events[step - 1]);
  telling->shelves[0] = gw_walk_shelve_stack (trace, timeline, step - 1);
  telling->shelves[1] =
    gw_shelf_new (_ ("Order"), trace->solution->document, timeline->search->order, n_entered, TRUE);
}

static void
dfs_write_json (const GwTrace *trace, guint32 step, GString *out)
{
  gw_walk_write_json (trace, trace->timeline, step - 1, out);
}

static GwMark
mark_tower (const GwMarks *marks, guint32 tower)
{
  const GwStackTimeline *timeline = ((const GwTrace *) marks->trace)->timeline;

  if (gw_stack_timeline_enter (timeline, tower) >= marks->step)
    return (GwMark){ GW_ROLE_FAINT };
  return (GwMark){ GW_ROLE_HEAT,
                   gw_stack_timeline_leave (timeline, tower) >= marks->step ? GW_ACCENT_WAITING
                                                                            : GW_ACCENT_NONE,
                   (gint32) timeline->search->depth[tower], timeline->search->rank[tower] + 1 };
}

static void
dfs_mark (const GwTrace *trace, guint32 step, GwMarks *marks)
{
  marks->tower = mark_tower;
  gw_walk_mark (trace, trace->timeline, step - 1, marks);
}

static gboolean
dfs_ask (const GwTrace *trace, guint32 step, GwQuestion *question)
{
  return gw_walk_ask (trace->timeline, step - 1, question);
}

static char *
dfs_explain (const GwTrace *trace, guint32 step, guint32 answer)
{
  return gw_walk_explain (trace, trace->timeline, step - 1, answer);
}

const GwReplayKind gw_dfs_replay = {
  .count_steps = dfs_count_steps,
  .new_timeline = dfs_new_timeline,
  .free_timeline = (GDestroyNotify) gw_stack_timeline_free,
  .get_listing = dfs_get_listing,
  .tell = dfs_tell,
  .write_json = dfs_write_json,
  .mark = dfs_mark,
  .ask = dfs_ask,
  .explain = dfs_explain,
};
