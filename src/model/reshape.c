/* Copying a maze into another shape. */
#include "model/maze.h"

/* Where a cell lies, each from 0. */
typedef struct {
  guint32 row, column, layer;
} Position;

static Position
locate (const GwGrid *grid, guint32 cell)
{
  guint32 width = gw_grid_get_width (grid);

  return (Position){ cell / grid->columns, cell % width, cell % grid->columns / width };
}

static gboolean
is_inside (const GwGrid *grid, Position position)
{
  return position.row < grid->rows && position.column < gw_grid_get_width (grid) &&
         position.layer < gw_grid_count_layers (grid);
}

static guint32
find_nearest_cell (const GwGrid *grid, Position position)
{
  guint32 width = gw_grid_get_width (grid);

  return MIN (position.row, grid->rows - 1) * grid->columns +
         MIN (position.layer, gw_grid_count_layers (grid) - 1) * width +
         MIN (position.column, width - 1);
}

static GwMaze *
new_in_layers (guint32 rows, guint32 columns, guint32 layers)
{
  GwMaze *self = gw_maze_new (rows, columns * layers);

  self->grid.layer_columns = layers > 1 ? columns : 0;
  return self;
}

static void
carry_ends_over (const GwMaze *from, GwMaze *to, GwEnd end)
{
  GwCells old = from->ends[end];
  g_autofree guint32 *cells = g_new (guint32, old.n + 1);

  for (guint32 i = 0; i < old.n; i++) {
    Position position = locate (&from->grid, old.cells[i]);
    gboolean in_corner =
      end == GW_END_EXIT && old.cells[i] == gw_grid_count_cells (&from->grid) - 1;

    cells[i] =
      in_corner ? gw_grid_count_cells (&to->grid) - 1 : find_nearest_cell (&to->grid, position);
    if (!is_inside (&to->grid, position))
      gw_maze_set_wall (to, cells[i], FALSE);
  }
  gw_maze_set_ends (to, end, (GwCells){ cells, old.n });
}

GwMaze *
gw_maze_resize (const GwMaze *maze, guint32 rows, guint32 columns, guint32 layers)
{
  const GwGrid *old = &maze->grid;
  guint32 width = gw_grid_get_width (old);

  g_return_val_if_fail (old->columns > 0 && width > 0, NULL);

  GwMaze *self = new_in_layers (rows, columns, layers);
  for (guint32 row = 0; row < MIN (rows, old->rows); row++)
    for (guint32 layer = 0; layer < MIN (layers, gw_grid_count_layers (old)); layer++)
      for (guint32 column = 0; column < MIN (columns, width); column++)
        gw_maze_set_paint (self, (row * layers + layer) * columns + column,
                           gw_maze_get_paint (maze, row * old->columns + layer * width + column));
  carry_ends_over (maze, self, GW_END_START);
  carry_ends_over (maze, self, GW_END_EXIT);
  self->border_exit = maze->border_exit;
  return self;
}

static guint32
unstack_cell (const GwGrid *stacked, const GwGrid *grid, guint32 cell)
{
  Position position = locate (stacked, cell);

  return find_nearest_cell (
    grid, (Position){ position.row % grid->rows, position.column, position.row / grid->rows });
}

GwMaze *
gw_maze_unstack (const GwMaze *maze, guint32 layers)
{
  const GwGrid *old = &maze->grid;

  g_return_val_if_fail (layers > 0 && old->rows % layers == 0 && old->layer_columns == 0, NULL);

  GwMaze *self = new_in_layers (old->rows / layers, old->columns, layers);
  for (guint32 cell = 0; cell < gw_grid_count_cells (old); cell++)
    gw_maze_set_paint (self, unstack_cell (old, &self->grid, cell), gw_maze_get_paint (maze, cell));
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++) {
    g_autofree guint32 *cells = g_new (guint32, maze->ends[end].n + 1);

    for (guint32 i = 0; i < maze->ends[end].n; i++)
      cells[i] = unstack_cell (old, &self->grid, maze->ends[end].cells[i]);
    gw_maze_set_ends (self, end, (GwCells){ cells, maze->ends[end].n });
  }
  self->border_exit = maze->border_exit;
  return self;
}
