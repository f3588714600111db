/* The cheapest way: what must be paid from start to exit, if stepping onto a cell costs its number?
 */
#include "puzzles/grid/distances.h"
#include "replay/heap-replay.h"
#include "solver/grid/grid-space.h"
#include "solver/network/lengths.h"

typedef struct {
  GwGridSpace cells;
  const GwMaze *maze;
} CostSpace;

typedef struct {
  GwGrid grid; /* with its moves */
  CostSpace space;
  GwSearch *search;
  GwCells path; /* owned; empty if there is no way */
} Result;

static double
get_cost (const GwSpace *space, GwMove move)
{
  return gw_maze_get_ground (((const CostSpace *) space)->maze, move.to).number;
}

static GwCells
trace_way (const GwSearch *search, guint32 cell)
{
  return (GwCells){ gw_search_trace (search, cell), search->depth[cell] + 1 };
}

static gpointer
cheapest_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  g_autofree Result *self = GW_NEW (Result, gw_document_get_grid (document));
  g_autoptr (GArray) exits = gw_maze_list_exits (document->maze);
  GwCells starts = document->maze->ends[GW_END_START];
  guint32 best = GW_NONE;

  self->space = (CostSpace){ gw_grid_space (&self->grid), document->maze };
  self->space.cells.space.get_cost = get_cost;
  self->search =
    gw_search_new (&self->space.cells.space, GW_BY_HEAP, starts.cells, starts.n, cancellable);
  if (self->search == NULL)
    return NULL;
  for (guint i = 0; i < exits->len; i++)
    best = MIN (best, self->search->rank[g_array_index (exits, guint32, i)]);
  if (best != GW_NONE)
    self->path = trace_way (self->search, self->search->order[best]);
  return g_steal_pointer (&self);
}

static void
cheapest_free (gpointer data)
{
  Result *self = data;

  gw_search_free (self->search);
  g_free ((gpointer) self->path.cells);
  g_free (self);
}

static GwValue
get_cell_cost (const GwValue *row, guint32 column)
{
  return gw_value_distance (
    ((const GwSearch *) row->source)->cost[row->index * row->n_items + column]);
}

static void
cheapest_report (const GwSolution *solution, GwReport *report)
{
  const GwMaze *maze = solution->document->maze;
  const Result *self = solution->result;
  GwCells path = self->path;

  report->heading = _ ("Least cost");
  report->table.rows =
    gw_value_table (self->grid.rows, self->grid.columns, get_cell_cost, self->search);
  report->n_steps = 1 + self->search->n_reached;
  report->listing = self->grid.layer_columns == 0 ? "cheapest" : NULL;
  gw_report_add_fact (report, _ ("Cells reached"), gw_count (self->search->n_reached).text);
  if (!maze->has_numbers && solution->document->question.exercise == NULL)
    report->hint =
      _ ("Every cell costs 1 so far. Choose Number above the grid, and paint dearer ones.");
  if (path.n == 0) {
    report->headline = g_strdup (_ ("No way out"));
    report->sentence = g_strdup (_ ("The exit is sealed off: walls stand on every way to it."));
    return;
  }
  report->answer = gw_value_number (self->search->cost[path.cells[path.n - 1]]);
  report->headline = g_strdup (gw_amount (report->answer.number).text);
  report->sentence = gw_describe_path (solution->document, path);
}

static void
cheapest_list_values (const GwSolution *solution, gboolean all, GwValues *values)
{
  const Result *self = solution->result;

  gw_list_path_values (&self->grid, self->path, values);
  gw_values_add (values, "cost", solution->report.answer);
  if (all)
    gw_values_add (values, "costs", solution->report.table.rows);
}

static void
mark_cells (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out)
{
  const double *costs =
    ((const Result *) ((const GwSolution *) marks->source)->result)->search->cost + first;

  for (guint i = 0; i < n; i++)
    out[i] = isfinite (costs[columns[i]])
               ? (GwMark){ GW_ROLE_HEAT, .heat = (gint32) MIN (costs[columns[i]], G_MAXINT32) }
               : (GwMark){ GW_ROLE_PLAIN };
}

static void
cheapest_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  const Result *self = solution->result;
  const GwSearch *search = self->search;
  double dearest = search->n_reached > 0 ? search->cost[search->order[search->n_reached - 1]] : 0;

  marks->cells = mark_cells;
  marks->hottest = (gint32) MIN (dearest, G_MAXINT32);
  marks->path_leaps = gw_grid_has_leaps (&self->grid);
  gw_marks_add_key (marks, GW_KEY_RAMP, gw_amount (dearest).text);
  gw_marks_add_key (marks, GW_KEY_COST, _ ("dearer cell"));
  gw_marks_add_key (marks, GW_KEY_START, _ ("start"));
  gw_marks_add_key (marks, GW_KEY_EXIT, _ ("exit"));
  gw_marks_add_path (marks, self->path, _ ("way"));
}

static GwCells
find_way_to (const GwSolution *solution, guint32 cell, guint32 max_moves)
{
  const GwSearch *search = ((const Result *) solution->result)->search;

  return search->rank[cell] != GW_NONE && search->depth[cell] <= max_moves
           ? trace_way (search, cell)
           : (GwCells){ 0 };
}

static gpointer
cheapest_record (const GwSolution *solution, GCancellable *cancellable)
{
  const Result *self = solution->result;

  return gw_heap_replay_record (self->search, &self->space.cells.space,
                                solution->document->maze->ends[GW_END_START], cancellable);
}

const GwPuzzle gw_puzzle_cheapest = {
  .name = "cheapest",
  .title = N_ ("Cheapest way"),
  .board = GW_BOARD_MAZE,
  .ends = GW_ENDS_BOTH,
  .solve = cheapest_solve,
  .free_result = cheapest_free,
  .report = cheapest_report,
  .options = { &gw_option_diagonal, &gw_option_knight },
  .uses = GW_USES_NUMBERS,
  .is_advanced = TRUE,
  .caption = N_ ("Stepping onto a cell costs its number."),
  .list_values = cheapest_list_values,
  .mark = cheapest_mark,
  .find_way_to = find_way_to,
  .replay = &gw_heap_replay,
  .record = cheapest_record,
  .pose = gw_pose_task,
  .method = N_ (
    "A heap always gives the cheapest cell that is waiting. No other way to that cell can cost less, so its cost is final, and it may make its neighbours cheaper."),
  .worksheet = { N_ (
    "Stepping onto a cell costs its number; the start (the disc) is free. What is the least that a way to the exit (the square) costs?") },
  .compared = { GW_COMPARE_DISTANCES, "costs",
                N_ (
                  "Paste the table of costs that your program printed for the grid on the canvas.") },
};
