/* The cheapest way: what must be paid from start to exit, if stepping onto a cell costs its number?
 */
#include "puzzles/grid/distances.h"
#include "replay/heap-replay.h"
#include "solver/grid/costs.h"
#include "solver/grid/grid-space.h"

typedef struct {
  GwGridSpace cells;
  const GwMaze *maze;
} CostSpace;

typedef struct {
  GwGrid grid; /* with its moves */
  GwCosts *costs;
  GwCells path; /* owned; empty if there is no way */
} Result;

static double
get_cost (const GwSpace *space, GwMove move)
{
  return gw_maze_get_ground (((const CostSpace *) space)->maze, move.to).number;
}

static void
get_prices (gconstpointer maze, guint32 first, guint32 n, guint16 *prices)
{
  for (guint32 i = 0; i < n; i++)
    prices[i] = gw_maze_get_ground (maze, first + i).number;
}

static gpointer
cheapest_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  g_autofree Result *self = GW_NEW (Result, gw_document_get_grid (document));
  g_autoptr (GArray) exits = gw_maze_list_exits (document->maze);

  self->costs =
    gw_costs_find (&self->grid, get_prices, document->maze, document->maze->ends[GW_END_START],
                   (GwCells){ (guint32 *) exits->data, exits->len }, cancellable);
  if (self->costs == NULL)
    return NULL;
  if (self->costs->exit != GW_NONE)
    self->path = gw_costs_trace (self->costs, self->costs->exit, G_MAXUINT32);
  return g_steal_pointer (&self);
}

static void
cheapest_free (gpointer data)
{
  Result *self = data;

  gw_costs_free (self->costs);
  g_free ((gpointer) self->path.cells);
  g_free (self);
}

static GwValue
get_cell_cost (const GwValue *row, guint32 column)
{
  gint64 cost = gw_costs_get (row->source, row->index * row->n_items + column);

  return gw_value_distance (cost >= 0 ? (double) cost : INFINITY);
}

static void
cheapest_report (const GwSolution *solution, GwReport *report)
{
  const GwMaze *maze = solution->document->maze;
  const Result *self = solution->result;
  GwCells path = self->path;

  report->heading = _ ("Least cost");
  report->table.rows =
    gw_value_table (self->grid.rows, self->grid.columns, get_cell_cost, self->costs);
  report->n_steps = 1 + self->costs->n_reached;
  report->listing = self->grid.layer_columns == 0 ? "cheapest" : NULL;
  gw_report_add_fact (report, _ ("Cells reached"), gw_count (self->costs->n_reached).text);
  if (!maze->has_numbers && solution->document->question.exercise == NULL)
    report->hint =
      _ ("Every cell costs 1 so far. Choose Number above the grid, and paint dearer ones.");
  if (path.n == 0) {
    report->headline = g_strdup (_ ("No way out"));
    report->sentence = g_strdup (_ ("The exit is sealed off: walls stand on every way to it."));
    return;
  }
  report->answer = gw_value_number ((double) gw_costs_get (self->costs, self->costs->exit));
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
  const GwCosts *costs = ((const Result *) ((const GwSolution *) marks->source)->result)->costs;

  for (guint i = 0; i < n; i++) {
    gint64 cost = gw_costs_get (costs, first + columns[i]);

    out[i] = cost >= 0 ? (GwMark){ GW_ROLE_HEAT, .heat = (gint32) MIN (cost, G_MAXINT32) }
                       : (GwMark){ GW_ROLE_PLAIN };
  }
}

static void
cheapest_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  const Result *self = solution->result;
  double dearest = (double) self->costs->dearest;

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
  return gw_costs_trace (((const Result *) solution->result)->costs, cell, max_moves);
}

static gpointer
cheapest_record (const GwSolution *solution, GCancellable *cancellable)
{
  const Result *self = solution->result;
  const GwMaze *maze = solution->document->maze;
  CostSpace space = { gw_grid_space (&self->grid), maze };

  space.cells.space.get_cost = get_cost;
  return gw_heap_replay_search (&space.cells.space, maze->ends[GW_END_START], cancellable);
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
