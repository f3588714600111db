/* A maze's answer, in words and as values. */
#include "puzzles/grid/maze.h"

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
describe_path (const GwDocument *document, const GwMazeResult *result)
{
  g_autofree char *way = gw_describe_path (document, result->path);

  if (result->wall_break == NULL)
    return g_steal_pointer (&way);
  if (result->wall_break->wall == GW_NONE)
    return g_strdup_printf (_ ("%s; no wall is worth breaking"), way);
  /* Translators: "From (1, 1) to (3, 3) in 4 moves, breaking the wall at (2, 1)" */
  return g_strdup_printf (_ ("%s, breaking the wall at %s"), way,
                          gw_name_place (document, result->wall_break->wall).text);
}

static char *
describe_way (const GwDocument *document, const GwMazeResult *result)
{
  g_autofree char *path = describe_path (document, result);

  if (result->ways == NULL)
    return g_steal_pointer (&path);
  return g_strdup_printf (_ ("%s. Shortest ways: %s"), path,
                          result->ways->count <= G_MAXINT64
                            ? gw_count ((gint64) result->ways->count).text
                            : _ ("more than 9 × 10¹⁸"));
}

static void
report_way (const GwDocument *document, const GwMazeResult *result, GwReport *report)
{
  report->heading = result->distances.maze->grid.moves == GW_MOVE_SET_DIAGONAL
                      ? _ ("Shortest way, with diagonals")
                      : _ ("Shortest way");
  if (result->path.n > 0) {
    report->answer = gw_value_count (result->path.n - 1 + result->distances.at_start);
    report->headline = g_strdup (gw_distances_count (&result->distances, result->path.n - 1).text);
    report->sentence = describe_way (document, result);
  } else {
    report->headline = g_strdup (_ ("No way out"));
    report->sentence = gw_distances_describe_reach (&result->distances);
    gw_notes_add (report->notes, "%s",
                  explain_no_way (result->distances.maze, result->distances.flood));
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
      gw_say_moves (gw_wall_break_count_saved (wall_break, wall_break->wall)).text);
}

static void
report_briefly (const GwDocument *document, const GwMazeResult *result, GwReport *report)
{
  const GwCells *ends = document->maze->ends;

  report->answer = gw_value_count (result->path.n - 1 + result->distances.at_start);
  report->sentence = gw_describe_way (document, ends[GW_END_START].cells[0],
                                      ends[GW_END_EXIT].cells[0], result->path.n - 1);
}

void
gw_maze_report (const GwSolution *solution, GwReport *report)
{
  const GwMazeResult *result = solution->result;
  const GwMaze *maze = result->distances.maze;

  if (result->distances.flood == NULL) {
    report_briefly (solution->document, result, report);
    return;
  }
  report_way (solution->document, result, report);
  if (result->wall_break != NULL)
    report_wall_break (result->wall_break, report);
  if (result->ways != NULL) {
    gw_report_add_fact (report, _ ("Cells on shortest ways"),
                        gw_count (result->ways->n_cells).text);
    gw_report_add_fact (report, _ ("Chokepoints"), gw_count (result->ways->chokepoints->len).text);
  }
  gw_distances_report (&result->distances, result->path, report);
  if (result->distances.at_start == 1 && maze->grid.layer_columns == 0 &&
      maze->ends[GW_END_START].n == 1)
    report->listing = "maze";
}

/* The count is text, since JSON's readers would round a number of its size. */
static void
list_ways (const GwWays *ways, GwValues *values)
{
  char *count = gw_values_keep (values, g_strdup_printf ("%" G_GUINT64_FORMAT, ways->count));

  gw_values_add (values, "shortest_paths",
                 ways->count != GW_COUNTLESS ? gw_value_text (count) : (GwValue){ GW_VALUE_NONE });
  gw_values_add (
    values, "chokepoints",
    gw_value_list_places ((guint32 *) ways->chokepoints->data, ways->chokepoints->len));
}

void
gw_maze_list_values (const GwSolution *solution, gboolean all, GwValues *values)
{
  const GwMazeResult *result = solution->result;
  GwCells path = result->path;

  gw_distances_list_values (&result->distances, path.n > 0 ? path.n - 1 : GW_NONE, path, values);
  gw_values_add (values, "path", gw_value_list_places (path.cells, path.n));
  if (result->wall_break != NULL)
    gw_values_add (values, "broken", gw_value_place (result->wall_break->wall));
  if (result->ways != NULL)
    list_ways (result->ways, values);
  if (all)
    gw_values_add (values, "distances", gw_distances_list_moves (&result->distances));
}
