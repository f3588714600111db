/* Replaying a breadth-first search, on towers or on cells. Step 1 fills the queue with the starts,
 * and step k + 1 takes the k-th from it. A maze then traces its path back from the exit. */
#include "puzzles/results.h"

static const GwMazeResult *
get_maze_result (const GwSolution *solution)
{
  return solution->document->maze != NULL ? solution->result : NULL;
}

static gboolean
is_maze (const GwTrace *trace)
{
  return trace->solution->document->maze != NULL;
}

static GwPhrase
name (const GwTrace *trace, guint32 thing)
{
  const GwDocument *document = trace->solution->document;

  return is_maze (trace) ? gw_name_thing (document, thing)
                         : gw_call_tower (document->network, thing);
}

static guint32
get_distance (const GwTrace *trace, guint32 thing)
{
  return is_maze (trace) ? (guint32) get_maze_result (trace->solution)->flood->moves[thing]
                         : ((GwSearch *) trace->solution->result)->depth[thing];
}

/* What the picture writes on a cell that is @distance away. */
static GwPhrase
count_at (const GwTrace *trace, guint32 distance)
{
  return gw_count (distance + gw_document_count_start (trace->solution->document));
}

static guint32
count_taken (const GwTrace *trace, guint32 step)
{
  return MIN (step - 1, ((GwQueueTimeline *) trace->timeline)->n);
}

/* The part of the path that has been traced back by @step; empty while the search goes on. */
static GwCells
get_traced (const GwTrace *trace, guint32 step)
{
  guint32 n = step - 1 - count_taken (trace, step);
  GwCells path = n > 0 ? get_maze_result (trace->solution)->path : (GwCells){ 0 };

  return n > 0 ? (GwCells){ path.cells + path.n - n, n } : path;
}

static GwCells
get_added (const GwTrace *trace, guint32 step)
{
  const GwQueueTimeline *timeline = trace->timeline;
  guint32 first = step > 1 ? timeline->tails[step - 2] : 0;

  return (GwCells){ timeline->order + first, timeline->tails[step - 1] - first };
}

/* The tower or cell that @step is about; GW_NONE for the first. */
static guint32
get_subject (const GwTrace *trace, guint32 step)
{
  GwCells traced = get_traced (trace, step);

  return traced.n > 0 ? traced.cells[0]
         : step > 1   ? ((GwQueueTimeline *) trace->timeline)->order[step - 2]
                      : GW_NONE;
}

static guint32
count_steps (const GwSolution *solution)
{
  const GwMazeResult *maze = solution->result;

  return 1 + (solution->document->maze != NULL ? maze->flood->n_reached + maze->path.n
                                               : ((GwSearch *) solution->result)->n_reached);
}

static gpointer
new_timeline (const GwSolution *solution, GCancellable *cancellable)
{
  const GwMaze *maze = solution->document->maze != NULL ? get_maze_result (solution)->maze : NULL;

  if (maze != NULL)
    return gw_queue_timeline_new_for_flood (&maze->grid, maze->ends[GW_END_START], cancellable);
  return gw_queue_timeline_new_for_search (solution->result, &solution->document->network->graph);
}

static const char *
get_listing (const GwSolution *solution)
{
  if (solution->document->rules & (GW_RULE_DIAGONAL | GW_RULE_SPREAD))
    return NULL;
  return solution->document->maze != NULL ? "maze" : "bfs";
}

static char *
list_added (const GwTrace *trace, GwCells added)
{
  GwShelf shelf = gw_shelf_new ("", trace->solution->document, added.cells, added.n, FALSE);
  g_autoptr (GPtrArray) items = shelf.items;

  return items->len > 0 ? gw_shelf_join (&shelf, ", ") : NULL;
}

static char *
tell_start (const GwTrace *trace)
{
  g_autofree char *starts = list_added (trace, get_added (trace, 1));

  if (starts == NULL)
    return g_strdup (_ ("There is nowhere to start, so the queue stays empty."));
  GwPhrase queued =
    gw_phrase (get_added (trace, 1).n > 1
                 ? _ ("Mark every start as visited, and put them all in the queue: %s.")
                 : _ ("Mark the start as visited, and put it in the queue: %s."),
               starts);
  guint32 broken = is_maze (trace) ? gw_maze_get_broken (trace->solution->result) : GW_NONE;
  if (broken == GW_NONE)
    return g_strdup (queued.text);
  return g_strdup_printf (
    _ ("Break the wall at %s: the distances from both ends show that it is the best. %s"),
    name (trace, broken).text, queued.text);
}

static char *
tell_visit (const GwTrace *trace, guint32 step)
{
  guint32 taken = get_subject (trace, step);
  g_autofree char *added = list_added (trace, get_added (trace, step));

  if (added == NULL)
    return g_strdup_printf (
      is_maze (trace) ? _ ("Take cell %s from the queue. It has no unvisited neighbour to add.")
                      : _ ("Take tower %s from the queue. It has no unvisited neighbour to add."),
      name (trace, taken).text);
  if (is_maze (trace))
    return g_strdup_printf (_ ("Take cell %s from the queue. Add %s, numbered %s."),
                            name (trace, taken).text, added,
                            count_at (trace, get_distance (trace, taken) + 1).text);
  return g_strdup_printf (_ ("Take tower %s from the queue. Add %s."), name (trace, taken).text,
                          added);
}

static char *
tell_back (const GwTrace *trace, GwCells traced)
{
  guint32 cell = traced.cells[0], distance = get_distance (trace, cell);
  const char *sentence =
    traced.n == 1   ? _ ("The queue is empty. Trace the way back from the exit %s, numbered %s.")
    : distance == 0 ? _ ("Step back to the start %s, numbered %s. The way is complete.")
                    : _ ("Step back to its neighbour %s, whose number is one less: %s.");

  return g_strdup_printf (sentence, name (trace, cell).text, count_at (trace, distance).text);
}

static void
tell (const GwTrace *trace, guint32 step, GwTelling *telling)
{
  const GwQueueTimeline *timeline = trace->timeline;
  const GwDocument *document = trace->solution->document;
  guint32 n_taken = count_taken (trace, step);
  GwCells traced = get_traced (trace, step);

  if (traced.n > 0)
    *telling = (GwTelling){ "back", tell_back (trace, traced) };
  else if (step > 1)
    *telling = (GwTelling){ "visit", tell_visit (trace, step) };
  else
    *telling = (GwTelling){ "start", tell_start (trace) };
  telling->shelves[0] = gw_shelf_new (_ ("Queue"), document, timeline->order + n_taken,
                                      timeline->tails[n_taken] - n_taken, FALSE);
  if (traced.n > 0)
    telling->shelves[1] = gw_shelf_new (_ ("Way"), document, traced.cells, traced.n, FALSE);
  else if (!is_maze (trace))
    telling->shelves[1] = gw_shelf_new (_ ("Order"), document, timeline->order, n_taken, TRUE);
}

static void
write_json (const GwTrace *trace, guint32 step, GString *out)
{
  const GwDocument *document = trace->solution->document;

  if (step > 1)
    gw_json_append_thing (g_string_append (out, is_maze (trace) ? ",\"cell\":" : ",\"tower\":"),
                          document, get_subject (trace, step));
  if (get_traced (trace, step).n > 0)
    return;

  GwCells added = get_added (trace, step);
  g_string_append (out, ",\"added\":[");
  for (guint32 i = 0; i < added.n; i++)
    gw_json_append_thing (g_string_append (out, i > 0 ? "," : ""), document, added.cells[i]);
  g_string_append_c (out, ']');
}

static GwMark
mark_tower (const GwMarks *marks, guint32 tower)
{
  const GwTrace *trace = marks->trace;
  const GwQueueTimeline *timeline = trace->timeline;
  guint32 n_taken = count_taken (trace, marks->step), rank = timeline->rank[tower];

  if (rank >= timeline->tails[n_taken])
    return (GwMark){ GW_ROLE_FAINT };
  return (GwMark){ GW_ROLE_HEAT, rank >= n_taken ? GW_ACCENT_WAITING : GW_ACCENT_NONE,
                   (gint32) get_distance (trace, tower), rank < n_taken ? rank + 1 : 0 };
}

static void
mark_cells (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out)
{
  const GwTrace *trace = marks->trace;
  const GwQueueTimeline *timeline = trace->timeline;
  const gint32 *moves = get_maze_result (trace->solution)->flood->moves + first;
  guint32 n_taken = count_taken (trace, marks->step), tail = timeline->tails[n_taken];

  for (guint i = 0; i < n; i++) {
    guint32 rank = timeline->rank[first + columns[i]];

    out[i] = rank < tail
               ? (GwMark){ GW_ROLE_HEAT, rank >= n_taken ? GW_ACCENT_WAITING : GW_ACCENT_NONE,
                           moves[columns[i]] + marks->coldest }
               : (GwMark){ GW_ROLE_PLAIN };
  }
}

static void
mark (const GwTrace *trace, guint32 step, GwMarks *marks)
{
  if (is_maze (trace)) {
    marks->cells = mark_cells;
    marks->path = get_traced (trace, step);
    marks->n_keys = MIN (marks->n_keys, 1);
    if (marks->broken.n > 0)
      gw_marks_add_key (marks, GW_KEY_BROKEN, _ ("wall to break"));
  } else {
    marks->tower = mark_tower;
  }
  marks->has_current = step > 1;
  marks->current = get_subject (trace, step);
  marks->previous = step > 2 ? get_subject (trace, step - 1) : marks->current;
  gw_marks_add_key (marks, GW_KEY_CURRENT, _ ("now"));
  gw_marks_add_key (marks, GW_KEY_WAITING, _ ("in the queue"));
}

static gboolean
ask (const GwTrace *trace, guint32 step, GwQuestion *question)
{
  if (step == 1 || get_traced (trace, step).n > 0)
    return FALSE;
  *question =
    (GwQuestion){ g_strdup (is_maze (trace)
                              ? _ ("Which cell is taken from the queue next? Click it.")
                              : _ ("Which tower is taken from the queue next? Click it.")),
                  FALSE, get_subject (trace, step) };
  return TRUE;
}

static char *
explain (const GwTrace *trace, guint32 step, guint32 answer)
{
  const GwQueueTimeline *timeline = trace->timeline;
  guint32 head = step - 2, rank = timeline->rank[answer];
  const char *reason;

  if (rank == head)
    reason = _ ("%s was at the front of the queue: first in, first out.");
  else if (rank < head)
    reason = _ ("%s has been taken already. Nothing enters the queue twice.");
  else if (rank < timeline->tails[head])
    reason = _ ("%s is in the queue, but another has waited there longer.");
  else if (is_maze (trace) &&
           gw_grid_is_wall (&get_maze_result (trace->solution)->maze->grid, answer))
    reason = _ ("%s is a wall, and walls never enter the queue.");
  else
    reason = _ ("%s is not in the queue: none of its neighbours has been taken.");
  return g_strdup_printf (reason, name (trace, answer).text);
}

/* How many are nearer than @distance. The order is sorted by distance. */
static guint32
count_nearer (const GwTrace *trace, guint32 distance)
{
  const GwQueueTimeline *timeline = trace->timeline;
  guint32 low = 0, high = timeline->n;

  while (low < high) {
    guint32 middle = low + (high - low) / 2;

    if (get_distance (trace, timeline->order[middle]) < distance)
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
  const GwQueueTimeline *timeline = trace->timeline;
  guint32 next = direction > 0 ? step - 1 : step - 2;

  if (next >= timeline->n)
    return step + direction;
  return 1 + count_nearer (trace, get_distance (trace, timeline->order[next]) + (direction > 0));
}

static char *
tell_level (const GwTrace *trace, guint32 step)
{
  const GwQueueTimeline *timeline = trace->timeline;

  if (step == 1 || step > timeline->n || find_level (trace, step - 1, 1) != step)
    return NULL;

  guint32 distance = get_distance (trace, timeline->order[step - 1]);
  return g_strdup_printf (
    _ ("Level %s is done. The queue now holds the whole of level %s: %s in all."),
    count_at (trace, distance - 1).text, count_at (trace, distance).text,
    gw_count (timeline->tails[step - 1] - (step - 1)).text);
}

const GwReplayKind gw_queue_replay = {
  .count_steps = count_steps,
  .new_timeline = new_timeline,
  .free_timeline = (GDestroyNotify) gw_queue_timeline_free,
  .get_listing = get_listing,
  .tell = tell,
  .write_json = write_json,
  .mark = mark,
  .ask = ask,
  .explain = explain,
  .find_level = find_level,
  .tell_level = tell_level,
};
