#include "solver/grid/wall-break.h"

/* In these floods only: a wall on which one of the flood's own sources stands. */
#define WALLED_SOURCE (GW_MOVES_WALL - 1)

static GwFlood *
flood_from (const GwGrid *grid, GwCells sources, GCancellable *cancellable)
{
  GwFlood *flood = gw_flood_new (grid, sources, NULL, cancellable);

  for (guint32 i = 0; flood != NULL && i < sources.n; i++)
    if (flood->moves[sources.cells[i]] == GW_MOVES_WALL)
      flood->moves[sources.cells[i]] = WALLED_SOURCE;
  return flood;
}

static guint32
count_moves_into (const GwFlood *flood, guint32 wall, GwCells neighbours)
{
  guint32 least = GW_NONE;

  if (flood->moves[wall] == WALLED_SOURCE)
    return 0;
  for (guint32 i = 0; i < neighbours.n; i++)
    if (flood->moves[neighbours.cells[i]] >= 0)
      least = MIN (least, (guint32) flood->moves[neighbours.cells[i]] + 1);
  return least;
}

guint32
gw_wall_break_measure (const GwWallBreak *wall_break, guint32 wall)
{
  guint32 cells[GW_MAX_NEIGHBOURS];
  GwCells neighbours = { cells, gw_grid_list_neighbours (&wall_break->grid, wall, cells) };
  guint32 in = count_moves_into (wall_break->from_starts, wall, neighbours),
          out = count_moves_into (wall_break->from_exits, wall, neighbours);

  return in != GW_NONE && out != GW_NONE ? in + out : GW_NONE;
}

static gboolean
weigh_walls (GwWallBreak *self, GCancellable *cancellable)
{
  guint32 best = self->moves, worst = 0;

  for (guint32 cell = 0; cell < gw_grid_count_cells (&self->grid); cell++) {
    guint32 moves =
      gw_grid_is_wall (&self->grid, cell) ? gw_wall_break_measure (self, cell) : GW_NONE;

    if (gw_should_stop (cancellable, cell))
      return FALSE;
    if (moves >= self->moves)
      continue;
    self->n_useful++;
    worst = MAX (worst, moves);
    if (moves < best) {
      best = moves;
      self->wall = cell;
    }
  }
  self->baseline = self->moves != GW_NONE ? self->moves : worst + 1;
  return TRUE;
}

GwWallBreak *
gw_wall_break_find (const GwGrid *grid, GwCells starts, GwCells exits, GCancellable *cancellable)
{
  g_autoptr (GwWallBreak) self = GW_NEW (GwWallBreak, *grid, flood_from (grid, starts, cancellable),
                                         flood_from (grid, exits, cancellable), GW_NONE, GW_NONE);

  if (self->from_starts == NULL || self->from_exits == NULL)
    return NULL;

  guint32 exit = gw_flood_find_nearest (self->from_starts, exits);
  if (exit != GW_NONE)
    self->moves = self->from_starts->moves[exit];
  return weigh_walls (self, cancellable) ? g_steal_pointer (&self) : NULL;
}

void
gw_wall_break_free (GwWallBreak *wall_break)
{
  g_clear_pointer (&wall_break->from_starts, gw_flood_unref);
  g_clear_pointer (&wall_break->from_exits, gw_flood_unref);
  g_free (wall_break);
}
