#include "solver/grid/grid-space.h"

G_STATIC_ASSERT (GW_MAX_NEIGHBOURS <= GW_MAX_MOVES);

static guint
list_moves (const GwSpace *space, guint32 state, GwMove *moves)
{
  const GwGridSpace *self = (const GwGridSpace *) space;
  guint32 n_cells = gw_grid_count_cells (self->grid), cells[GW_MAX_NEIGHBOURS];
  guint n_moves = 0;

  for (guint i = 0, n = gw_grid_list_neighbours (self->grid, state % n_cells, cells); i < n; i++) {
    guint32 phase = self->step (self->grid, cells[i], state / n_cells);

    if (phase != GW_NONE)
      moves[n_moves++] = (GwMove){ phase * n_cells + cells[i], state };
  }
  return n_moves;
}

static gboolean
is_open (const GwSpace *space, guint32 state)
{
  const GwGridSpace *self = (const GwGridSpace *) space;

  return !gw_grid_is_wall (self->grid, state % gw_grid_count_cells (self->grid));
}

GwGridSpace
gw_grid_space_with_phases (const GwGrid *grid, guint32 n_phases, GwStepRule step)
{
  GwSpace space = { .n_states = n_phases * gw_grid_count_cells (grid),
                    .list_moves = list_moves,
                    .is_open = is_open };

  return (GwGridSpace){ space, grid, step };
}

static guint32
avoid_walls (const GwGrid *grid, guint32 cell, guint32 phase)
{
  return gw_grid_is_wall (grid, cell) ? GW_NONE : phase;
}

GwGridSpace
gw_grid_space (const GwGrid *grid)
{
  return gw_grid_space_with_phases (grid, 1, avoid_walls);
}
