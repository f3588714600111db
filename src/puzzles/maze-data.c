/* A maze's answer for programs: the number, the JSON and the table. */
#include "puzzles/results.h"

guint32
gw_maze_count_moves (const GwSolution *solution)
{
  const GwMazeResult *result = solution->result;

  if (solution->document->rules & GW_RULE_SPREAD)
    return result->flood->n_reached == result->flood->n_open ? result->flood->farthest : GW_NONE;
  return result->path.n > 0 ? result->path.n - 1 : GW_NONE;
}

/* A thin-walled drawing's own cells are those in odd rows and columns. */
guint32
gw_maze_count_drawn_moves (const GwMazeResult *result)
{
  guint32 n = 0, columns = result->maze->grid.columns;

  for (guint32 i = 0; i < result->path.n; i++)
    n += result->path.cells[i] / columns % 2 == 1 && result->path.cells[i] % columns % 2 == 1;
  return result->path.n > 0 ? MAX (n, 1) - 1 : GW_NONE;
}

void
gw_maze_write_answer (const GwSolution *solution, GString *out)
{
  gint64 moves = gw_maze_count_moves (solution);

  gw_append_integer (out,
                     moves != GW_NONE ? moves + gw_document_count_start (solution->document) : -1);
}

static void
write_cells (const GwMaze *maze, const char *key, GwCells cells, GString *out)
{
  g_string_append_printf (out, ",\"%s\":[", key);
  for (guint32 i = 0; i < cells.n; i++)
    gw_maze_append_cell (maze, cells.cells[i], g_string_append (out, i > 0 ? "," : ""));
  g_string_append_c (out, ']');
}

/* The way that a spread takes longest over. */
static void
write_way_to_farthest (const GwMazeResult *result, GString *out)
{
  guint32 cell = 0, moves = result->flood->farthest;

  while (result->flood->moves[cell] != (gint32) moves)
    cell++;

  g_autofree guint32 *way = gw_flood_trace (result->flood, &result->maze->grid, cell);
  write_cells (result->maze, "path", (GwCells){ way, moves + 1 }, out);
}

static void
write_distances (const GwGrid *grid, const GwFlood *flood, GString *out)
{
  g_string_append (out, ",\"distances\":[");
  for (guint32 cell = 0; cell < gw_grid_count_cells (grid); cell++) {
    g_string_append (out, cell == 0 ? "[" : cell % grid->columns == 0 ? "],[" : ",");
    if (flood->moves[cell] >= 0)
      gw_append_integer (out, flood->moves[cell]);
    else
      g_string_append (out, "null");
  }
  g_string_append (out, "]]");
}

static void
write_ways (const GwMaze *maze, const GwWays *ways, GString *out)
{
  if (ways->count == GW_COUNTLESS)
    g_string_append (out, ",\"shortest_paths\":null");
  else
    g_string_append_printf (out, ",\"shortest_paths\":\"%" G_GUINT64_FORMAT "\"", ways->count);
  write_cells (maze, "chokepoints",
               (GwCells){ (guint32 *) ways->chokepoints->data, ways->chokepoints->len }, out);
}

void
gw_maze_write_json (const GwSolution *solution, gboolean all, GString *out)
{
  const GwMazeResult *result = solution->result;
  const GwMaze *maze = result->maze;
  guint32 moves = gw_maze_count_moves (solution);

  gw_json_add_integer (out, "rows", maze->grid.rows);
  gw_json_add_integer (out, "columns", maze->grid.columns);
  gw_json_add_integer (out, "open", result->flood->n_open);
  gw_json_add_count_or_null (
    out, "cells", moves != GW_NONE ? MIN (moves + 1, result->flood->n_reached) : GW_NONE);
  gw_json_add_count_or_null (out, "moves", moves);
  if (maze->thin_walls)
    gw_json_add_count_or_null (out, "drawn_moves", gw_maze_count_drawn_moves (result));
  gw_json_add_integer (out, "reached", result->flood->n_reached);
  gw_json_add_integer (out, "farthest", result->flood->farthest);
  if (result->path.n == 0 && moves != GW_NONE && result->flood->n_reached > 0)
    write_way_to_farthest (result, out);
  else
    write_cells (maze, "path", result->path, out);
  if (gw_maze_get_broken (result) != GW_NONE)
    gw_maze_append_cell (maze, result->wall_break->wall, g_string_append (out, ",\"broken\":"));
  else if (result->wall_break != NULL)
    g_string_append (out, ",\"broken\":null");
  if (result->ways != NULL)
    write_ways (maze, result->ways, out);
  if (all)
    write_distances (&maze->grid, result->flood, out);
}

/* The numbers are those of the picture. */
void
gw_maze_write_table (const GwSolution *solution, GwTable *table)
{
  const GwMazeResult *result = solution->result;
  const gint32 *moves = result->flood->moves;
  gint32 at_start = gw_document_count_start (solution->document);

  for (guint32 row = 0; row < result->maze->grid.rows; row++) {
    for (guint32 column = 0; column < result->maze->grid.columns; column++, moves++)
      gw_table_add_count (table, *moves >= 0 ? *moves + at_start : -1);
    gw_table_end_row (table);
  }
}
