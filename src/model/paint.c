#include "model/paint.h"

static void
paint_dab (GwMaze *maze, guint32 cell, guint size, GwPaint paint)
{
  const GwGrid *grid = &maze->grid;
  guint32 top = cell / grid->columns - (size - 1) / 2, left = cell % grid->columns - (size - 1) / 2;

  /* What lies above or left of the maze wraps round to a number past its size. */
  for (guint32 row = top; row != top + size; row++)
    for (guint32 column = left; column != left + size; column++)
      if (row < grid->rows && column < grid->columns &&
          (!paint.is_wall || !gw_maze_is_end (maze, row * grid->columns + column)))
        gw_maze_set_paint (maze, row * grid->columns + column, paint);
}

void
gw_maze_paint_line (GwMaze *maze, guint32 from, guint32 to, guint size, GwPaint paint)
{
  guint32 columns = maze->grid.columns, cell = from;
  gint64 down = (gint64) (to / columns) - from / columns,
         across = (gint64) (to % columns) - from % columns;

  paint_dab (maze, cell, size, paint);
  for (gint64 n_down = 0, n_across = 0; cell != to; paint_dab (maze, cell, size, paint)) {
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
gw_maze_paint_rectangle (GwMaze *maze, guint32 from, guint32 to, guint size, GwPaint paint)
{
  guint32 columns = maze->grid.columns;
  guint32 corners[] = { from, from - from % columns + to % columns, to,
                        to - to % columns + from % columns };

  for (guint i = 0; i < 4; i++)
    gw_maze_paint_line (maze, corners[i], corners[(i + 1) % 4], size, paint);
}

static void
open_ends (GwMaze *maze)
{
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++)
    for (guint32 i = 0; i < maze->ends[end].n; i++)
      gw_maze_set_wall (maze, maze->ends[end].cells[i], FALSE);
}

void
gw_maze_fill (GwMaze *maze, guint32 cell, GwPaint paint)
{
  const GwGrid *grid = &maze->grid;
  g_autofree guint32 *queue = g_new (guint32, gw_grid_count_cells (grid));
  GwPaint old = gw_maze_get_paint (maze, cell);
  guint32 tail = gw_paint_equal (old, paint) ? 0 : 1, neighbours[GW_MAX_NEIGHBOURS];
  guint32 width = gw_grid_get_width (grid), layer = cell % grid->columns / width;

  queue[0] = cell;
  gw_maze_set_paint (maze, cell, paint);
  for (guint32 head = 0; head < tail; head++) {
    for (guint i = 0, n = gw_grid_list_neighbours (grid, queue[head], neighbours); i < n; i++) {
      if (gw_paint_equal (gw_maze_get_paint (maze, neighbours[i]), old) &&
          neighbours[i] % grid->columns / width == layer) {
        gw_maze_set_paint (maze, neighbours[i], paint);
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
    gw_maze_set_paint (maze, cell,
                       gw_grid_is_wall (&maze->grid, cell) ? GW_PAINT_OPEN : GW_PAINT_WALL);
  open_ends (maze);
}

void
gw_maze_clear_walls (GwMaze *maze)
{
  for (guint32 cell = 0; cell < gw_grid_count_cells (&maze->grid); cell++)
    gw_maze_set_wall (maze, cell, FALSE);
}
