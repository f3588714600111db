#include "model/paint.h"

static void
paint_dab (GwMaze *maze, guint32 cell, guint size, gboolean wall)
{
  const GwGrid *grid = &maze->grid;
  guint32 top = cell / grid->columns - (size - 1) / 2, left = cell % grid->columns - (size - 1) / 2;

  /* What lies above or left of the maze wraps round to a number past its size. */
  for (guint32 row = top; row != top + size; row++)
    for (guint32 column = left; column != left + size; column++)
      if (row < grid->rows && column < grid->columns &&
          (!wall || !gw_maze_is_end (maze, row * grid->columns + column)))
        gw_maze_set_wall (maze, row * grid->columns + column, wall);
}

void
gw_maze_paint_line (GwMaze *maze, guint32 from, guint32 to, guint size, gboolean wall)
{
  guint32 columns = maze->grid.columns, cell = from;
  gint64 down = (gint64) (to / columns) - from / columns,
         across = (gint64) (to % columns) - from % columns;

  paint_dab (maze, cell, size, wall);
  for (gint64 n_down = 0, n_across = 0; cell != to; paint_dab (maze, cell, size, wall)) {
    if ((2 * n_across + 1) * ABS (down) < (2 * n_down + 1) * ABS (across)) {
      cell += across > 0 ? 1 : -1;
      n_across++;
    } else {
      cell += down > 0 ? columns : -columns;
      n_down++;
    }
  }
}

void
gw_maze_paint_rectangle (GwMaze *maze, guint32 from, guint32 to, guint size, gboolean wall)
{
  guint32 columns = maze->grid.columns;
  guint32 corners[] = { from, from - from % columns + to % columns, to,
                        to - to % columns + from % columns };

  for (guint i = 0; i < 4; i++)
    gw_maze_paint_line (maze, corners[i], corners[(i + 1) % 4], size, wall);
}

static void
open_ends (GwMaze *maze)
{
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++)
    for (guint32 i = 0; i < maze->ends[end].n; i++)
      gw_maze_set_wall (maze, maze->ends[end].cells[i], FALSE);
}

void
gw_maze_fill (GwMaze *maze, guint32 cell)
{
  g_autofree guint32 *queue = g_new (guint32, gw_grid_count_cells (&maze->grid));
  gboolean was_wall = gw_grid_is_wall (&maze->grid, cell);
  guint32 tail = 1, neighbours[GW_MAX_NEIGHBOURS];

  queue[0] = cell;
  gw_maze_set_wall (maze, cell, !was_wall);
  for (guint32 head = 0; head < tail; head++) {
    for (guint i = 0, n = gw_grid_list_neighbours (&maze->grid, queue[head], neighbours); i < n;
         i++) {
      if (gw_grid_is_wall (&maze->grid, neighbours[i]) == was_wall) {
        gw_maze_set_wall (maze, neighbours[i], !was_wall);
        queue[tail++] = neighbours[i];
      }
    }
  }
  open_ends (maze);
}

void
gw_maze_invert (GwMaze *maze)
{
  for (guint32 cell = 0; cell < gw_grid_count_cells (&maze->grid); cell++)
    gw_maze_set_wall (maze, cell, !gw_grid_is_wall (&maze->grid, cell));
  open_ends (maze);
}

void
gw_maze_clear_walls (GwMaze *maze)
{
  for (guint32 cell = 0; cell < gw_grid_count_cells (&maze->grid); cell++)
    gw_maze_set_wall (maze, cell, FALSE);
}
