/* The maze: how short is the way from start to exit? What it says of the answer is in
 * maze-report.c. */
#include "puzzles/grid/maze.h"
#include "replay/queue-replay.h"
#include "solver/grid/flood-repair.h"
#include "solver/grid/way-length.h"

static const GwOption counting = {
  .name = "count",
  .kind = GW_OPTION_CHOICE,
  .board = GW_BOARD_MAZE,
  .help = N_ ("What a maze’s answer counts"),
  .usual = "cells",
  .choices =
    (const GwChoice[]){ { "cells" }, { "moves", N_ ("Count _Moves, Not Cells") }, { NULL } },
};

static const GwOption break_wall = {
  .name = "break-wall",
  .board = GW_BOARD_MAZE,
  .help = N_ ("Allow one wall to be broken"),
  .label = N_ ("_Break One Wall"),
  .caption = N_ ("One wall may be broken."),
};

static const GwOption all_ways = {
  .name = "all-ways",
  .board = GW_BOARD_MAZE,
  .help = N_ ("Show every shortest way"),
  .label = N_ ("Show _All Shortest Ways"),
};

static void
maze_free (gpointer data)
{
  GwMazeResult *result = data;

  gw_distances_clear (&result->distances);
  g_clear_pointer (&result->wall_break, gw_wall_break_free);
  g_clear_pointer (&result->ways, gw_ways_free);
  g_free ((gpointer) result->path.cells);
  g_free (result);
}

/* FALSE only when @cancellable fires. */
static gboolean
find_way (GwMazeResult *result, const GwDocument *document, gboolean every_way,
          GCancellable *cancellable)
{
  g_autoptr (GArray) listed = gw_maze_list_exits (document->maze);
  GwCells exits = { (guint32 *) listed->data, listed->len };

  if (gw_option_is_on (&break_wall, document)) {
    GwGrid drawn = gw_document_get_grid (document);

    result->wall_break =
      gw_wall_break_find (&drawn, document->maze->ends[GW_END_START], exits, cancellable);
    if (result->wall_break == NULL)
      return FALSE;
  }
  if (!gw_distances_find (&result->distances, document, gw_maze_get_broken (result), cancellable))
    return FALSE;

  const GwGrid *grid = &result->distances.maze->grid;
  const GwFlood *flood = result->distances.flood;
  guint32 exit = gw_flood_find_nearest (flood, exits);
  if (exit != GW_NONE)
    result->path = (GwCells){ gw_flood_trace (flood, grid, exit), flood->moves[exit] + 1 };
  if (every_way)
    result->ways = gw_ways_find (flood, grid, exits, cancellable);
  return !every_way || result->ways != NULL;
}

/* FALSE if the report needs the distances after all. */
static gboolean
measure_way (GwMazeResult *result, const GwDocument *document, GCancellable *cancellable)
{
  const GwCells *ends = document->maze->ends;
  GwGrid grid = gw_document_get_grid (document);

  if (!gw_grid_is_plain (&grid) || ends[GW_END_START].n != 1 || ends[GW_END_EXIT].n != 1 ||
      gw_option_is_on (&break_wall, document))
    return FALSE;

  guint32 moves = gw_grid_measure_way (&grid, ends[GW_END_START].cells[0],
                                       ends[GW_END_EXIT].cells[0], cancellable);
  result->path.n = moves != GW_NONE ? moves + 1 : 0;
  return moves != GW_NONE;
}

static gpointer
maze_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  GwMazeResult *result = g_new0 (GwMazeResult, 1);
  gboolean every_way = depth == GW_SOLVE_ALL || gw_option_is_on (&all_ways, document);

  result->distances.at_start = g_str_equal (gw_option_get (&counting, document), "cells");
  if (depth == GW_SOLVE_BRIEF && !every_way && measure_way (result, document, cancellable))
    return result;
  if (!find_way (result, document, every_way, cancellable))
    g_clear_pointer (&result, maze_free);
  return result;
}

/* FALSE if the way has changed and is too long to trace at once. */
static gboolean
repair_way (GwMazeResult *result, GwCells old, gboolean keeps_way)
{
  const GwFlood *flood = result->distances.flood;
  g_autoptr (GArray) exits = gw_maze_list_exits (result->distances.maze);
  guint32 exit = gw_flood_find_nearest (flood, (GwCells){ (guint32 *) exits->data, exits->len });

  if (exit == GW_NONE)
    return TRUE;
  result->path.n = gw_flood_get (flood, exit) + 1;
  if (keeps_way && exit == old.cells[old.n - 1])
    result->path.cells = g_memdup2 (old.cells, old.n * sizeof *old.cells);
  else if (result->path.n <= GW_REPAIR_ALLOWANCE)
    result->path.cells = gw_flood_trace (flood, &result->distances.maze->grid, exit);
  return result->path.cells != NULL;
}

static gpointer
maze_repair (const GwSolution *solution, const GwDocument *document)
{
  const GwMazeResult *before = solution->result;
  GwMazeResult *result = g_new0 (GwMazeResult, 1);
  gboolean keeps_way;

  if (before->wall_break != NULL || before->ways != NULL ||
      !gw_distances_repair (&result->distances, &before->distances, before->path, document,
                            &keeps_way) ||
      !repair_way (result, before->path, keeps_way))
    g_clear_pointer (&result, maze_free);
  return result;
}

static GwAccent
accent_way (const GwWays *ways, guint32 cell)
{
  if (gw_ways_choke_at (ways, cell))
    return GW_ACCENT_CHOKEPOINT;
  return gw_ways_cross (ways, cell) ? GW_ACCENT_NONE : GW_ACCENT_ASIDE;
}

static gboolean
shows_ways (const GwSolution *solution)
{
  const GwMazeResult *result = solution->result;

  return result->ways != NULL && result->path.n > 0 &&
         gw_option_is_on (&all_ways, solution->document);
}

static void
mark_cells (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out)
{
  const GwMazeResult *result = ((const GwSolution *) marks->source)->result;

  gw_distances_mark_cells (marks, first, columns, n, out);
  for (guint i = 0, n_shown = shows_ways (marks->source) ? n : 0; i < n_shown; i++)
    out[i].accent = accent_way (result->ways, first + columns[i]);
  for (guint i = 0; result->wall_break != NULL && i < n; i++) {
    guint32 saved = gw_flood_get (result->distances.flood, first + columns[i]) == GW_MOVES_WALL
                      ? gw_wall_break_count_saved (result->wall_break, first + columns[i])
                      : 0;

    if (saved > 0)
      out[i] = (GwMark){ GW_ROLE_SHORTCUT, GW_ACCENT_NONE, (gint32) saved,
                         result->wall_break->moves != GW_NONE ? saved : 0 };
  }
}

static void
mark_wall_break (const GwWallBreak *wall_break, GwMarks *marks)
{
  if (wall_break == NULL || wall_break->wall == GW_NONE)
    return;
  marks->broken = (GwCells){ &wall_break->wall, 1 };
  marks->most_saved = gw_wall_break_count_saved (wall_break, wall_break->wall);
  g_autofree char *saving = g_strdup_printf (
    ngettext ("wall to break: saves %s move", "wall to break: saves %s moves", marks->most_saved),
    gw_count (marks->most_saved).text);
  gw_marks_add_key (marks, GW_KEY_BROKEN,
                    wall_break->moves != GW_NONE ? saving : _ ("wall to break"));
  if (wall_break->n_useful > 1)
    gw_marks_add_key (marks, GW_KEY_SHORTCUT,
                      wall_break->moves != GW_NONE ? _ ("moves that a wall would save")
                                                   : _ ("would open a way"));
}

static void
maze_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  const GwMazeResult *result = solution->result;

  gw_distances_mark (
    &result->distances,
    result->distances.maze->border_exit ? _ ("nearest exit on the border") : _ ("exit"), marks);
  marks->cells = mark_cells;
  if (result->wall_break == NULL && !shows_ways (solution))
    marks->flood = result->distances.flood;
  gw_marks_add_path (marks, result->path, _ ("way"));
  mark_wall_break (result->wall_break, marks);
  if (shows_ways (solution) && result->ways->n_cells < result->distances.flood->n_reached)
    gw_marks_add_key (marks, GW_KEY_ASIDE, _ ("on no shortest way"));
  if (shows_ways (solution) && result->ways->chokepoints->len > 0)
    gw_marks_add_key (marks, GW_KEY_CHOKEPOINT, _ ("chokepoint"));
}

gboolean
gw_maze_is_shortest_way (const GwSolution *solution, const char *moves)
{
  const GwMazeResult *result = solution->result;
  const GwMaze *maze = result->distances.maze;
  const GwGrid *grid = &maze->grid;

  if (strlen (moves) + 1 != result->path.n || moves[strspn (moves, "UDLR")] != '\0')
    return FALSE;

  guint32 cell = result->path.cells[0], row = cell / grid->columns, column = cell % grid->columns;
  for (; *moves != '\0'; moves++) {
    row += (*moves == 'D') - (*moves == 'U');
    column += (*moves == 'R') - (*moves == 'L');
    cell = row * grid->columns + column;
    if (row >= grid->rows || column >= grid->columns || gw_grid_is_wall (grid, cell))
      return FALSE;
  }
  return maze->border_exit ? gw_grid_is_on_border (grid, cell)
                           : gw_cells_find (maze->ends[GW_END_EXIT], cell) != GW_NONE;
}

/* YES may stand above the length, and the moves below it. */
static gboolean
maze_agrees_with_lines (const GwSolution *solution, char **lines)
{
  const GwMazeResult *result = solution->result;
  g_autofree char *answer = gw_solution_dup_answer (solution);

  lines += g_ascii_strcasecmp (*lines, result->path.n > 0 ? "yes" : "no") == 0;
  return g_str_equal (lines[0], answer) &&
         (lines[1] == NULL || (lines[2] == NULL && gw_maze_is_shortest_way (solution, lines[1])));
}

static void
maze_pose (const GwPosing *posing)
{
  gw_pose (
    posing,
    gw_posing_follows (posing, "count", "moves")
      ? _ (
          "Go from the start (the disc) to the exit (the square). What is the least number of moves?")
      : _ (
          "Go from the start (the disc) to the exit (the square). How many cells are on the shortest way, the first and the last included?"));
}

const GwPuzzle gw_puzzle_maze = {
  .name = "maze",
  .title = N_ ("Shortest way"),
  .board = GW_BOARD_MAZE,
  .ends = GW_ENDS_BOTH,
  .solve = maze_solve,
  .repair = maze_repair,
  .free_result = maze_free,
  .report = gw_maze_report,
  .options = { &counting, &gw_option_diagonal, &gw_option_knight, &break_wall, &all_ways },
  .agrees_with_lines = maze_agrees_with_lines,
  .list_values = gw_maze_list_values,
  .mark = maze_mark,
  .find_way_to = gw_distances_find_way_to,
  .replay = &gw_queue_replay,
  .record = gw_distances_record,
  .pose = maze_pose,
  .method = N_ (
    "A breadth-first search numbers the cells as it reaches them, each one higher than the cell that it came from. Following the numbers down from the exit gives a shortest way."),
  .worksheet = { N_ (
                   "The start (the disc) counts as 1. Number every cell that you can reach. How many cells are on the shortest way to the exit (the square)?"),
                 "corridors" },
  .compared = { GW_COMPARE_DISTANCES, "distances",
                N_ (
                  "Paste the table of distances that your program printed for the maze on the canvas.") },
};
