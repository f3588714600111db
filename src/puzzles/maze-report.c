/* A maze's answer in words. */
#include "puzzles/results.h"

static GwPhrase
count_moves (guint32 n)
{
  return gw_phrase (ngettext ("%s move", "%s moves", n), gw_count (n).text);
}

GwPhrase
gw_count_way (const GwDocument *document, guint32 moves)
{
  if (gw_document_count_start (document) == 0)
    return count_moves (moves);
  return gw_phrase (ngettext ("%s cell", "%s cells", moves + 1), gw_count (moves + 1).text);
}

static gboolean
all_on_walls (const GwMaze *maze, GwEnd end)
{
  for (guint32 i = 0; i < maze->ends[end].n; i++)
    if (!gw_grid_is_wall (&maze->grid, maze->ends[end].cells[i]))
      return FALSE;
  return maze->ends[end].n > 0;
}

static const char *
explain_no_way (const GwMaze *maze, const GwFlood *flood)
{
  if (all_on_walls (maze, GW_END_START))
    return _ ("The start is on a wall, so the search cannot begin.");
  if (all_on_walls (maze, GW_END_EXIT))
    return _ ("The exit is on a wall, so it cannot be reached.");
  if (flood->n_reached < flood->n_open / 4)
    return _ ("The start is walled in, so the exit is sealed off from it.");
  return _ ("The exit is sealed off: walls stand on every way to it.");
}

static char *
describe_reach (const GwFlood *flood)
{
  return g_strdup_printf (_ ("The search reaches %s of the %s open cells."),
                          gw_count (flood->n_reached).text, gw_count (flood->n_open).text);
}

static void
report_spread (const GwSolution *solution, GwReport *report)
{
  const GwMazeResult *result = solution->result;
  guint32 moves = gw_maze_count_moves (solution), n_starts = result->maze->ends[GW_END_START].n;

  report->heading = result->maze->grid.moves == GW_MOVE_SET_DIAGONAL
                      ? _ ("Time to spread, with diagonals")
                      : _ ("Time to spread");
  if (moves == GW_NONE) {
    report->headline = g_strdup (_ ("Never"));
    report->sentence = describe_reach (result->flood);
    gw_notes_add (report->notes, "%s",
                  n_starts > 0 ? _ ("Some open cells are walled off from every start.")
                               : _ ("There is no start to spread from."));
  } else {
    report->headline = g_strdup (count_moves (moves).text);
    report->sentence =
      g_strdup_printf (ngettext ("Every open cell is reached from %s start.",
                                 "Every open cell is reached from %s starts.", n_starts),
                       gw_count (n_starts).text);
  }
}

static GwPhrase
count_ways (const GwWays *ways)
{
  return ways->count <= G_MAXINT64 ? gw_count ((gint64) ways->count)
                                   : gw_phrase ("%s", _ ("more than 9 × 10¹⁸"));
}

static char *
describe_way (const GwMazeResult *result)
{
  GwCells path = result->path;
  GwPhrase way = gw_phrase (
    _ ("From %s to %s in %s"), gw_maze_name_cell (result->maze, path.cells[0]).text,
    gw_maze_name_cell (result->maze, path.cells[path.n - 1]).text, count_moves (path.n - 1).text);

  /* Translators: "From (1, 1) to (3, 3) in 4 moves, breaking the wall at (2, 1)" */
  if (gw_maze_get_broken (result) != GW_NONE)
    way = gw_phrase (_ ("%s, breaking the wall at %s"), way.text,
                     gw_maze_name_cell (result->maze, result->wall_break->wall).text);
  else if (result->wall_break != NULL)
    way = gw_phrase (_ ("%s; no wall is worth breaking"), way.text);
  if (result->ways != NULL)
    way = gw_phrase (_ ("%s. Shortest ways: %s"), way.text, count_ways (result->ways).text);
  return g_strdup (way.text);
}

static void
report_way (const GwSolution *solution, GwReport *report)
{
  const GwMazeResult *result = solution->result;

  report->heading = result->maze->grid.moves == GW_MOVE_SET_DIAGONAL
                      ? _ ("Shortest way, with diagonals")
                      : _ ("Shortest way");
  if (result->path.n > 0) {
    report->headline = g_strdup (gw_count_way (solution->document, result->path.n - 1).text);
    report->sentence = describe_way (result);
  } else {
    report->headline = g_strdup (_ ("No way out"));
    report->sentence = describe_reach (result->flood);
    gw_notes_add (report->notes, "%s", explain_no_way (result->maze, result->flood));
    report->hint = _ ("Drag the start or the exit somewhere else, or erase a wall.");
  }
}

static void
report_wall_break (const GwWallBreak *wall_break, GwReport *report)
{
  if (wall_break->wall == GW_NONE)
    gw_notes_add (report->notes, "%s",
                  wall_break->moves != GW_NONE ? _ ("Breaking a wall shortens nothing.")
                                               : _ ("Breaking one wall is not enough."));
  else if (wall_break->moves == GW_NONE)
    gw_notes_add (report->notes, _ ("Without breaking a wall there is no way out."));
  else
    gw_report_add_fact (
      report, _ ("Saved by breaking the wall"),
      count_moves (gw_wall_break_count_saved (wall_break, wall_break->wall)).text);
}

static void
report_ways (const GwWays *ways, GwReport *report)
{
  gw_report_add_fact (report, _ ("Cells on shortest ways"), gw_count (ways->n_cells).text);
  gw_report_add_fact (report, _ ("Chokepoints"), gw_count (ways->chokepoints->len).text);
}

void
gw_maze_report (const GwSolution *solution, GwReport *report)
{
  const GwMazeResult *result = solution->result;

  if (solution->document->rules & GW_RULE_SPREAD)
    report_spread (solution, report);
  else
    report_way (solution, report);
  if (result->wall_break != NULL)
    report_wall_break (result->wall_break, report);
  if (result->ways != NULL)
    report_ways (result->ways, report);
  gw_report_add_fact (report, _ ("Open cells"), gw_count (result->flood->n_open).text);
  gw_report_add_fact (report, _ ("Cells reached"), gw_count (result->flood->n_reached).text);
  gw_report_add_fact (report, _ ("Farthest cell"),
                      gw_count_way (solution->document, result->flood->farthest).text);
  if (result->maze->thin_walls && result->path.n > 0)
    gw_report_add_fact (report, _ ("In the drawing’s own cells"),
                        count_moves (gw_maze_count_drawn_moves (result)).text);
}
