#include "solver/grid/ways.h"

/* A cell of one level, and the number of shortest ways from it to an exit. */
typedef struct {
  guint32 cell;
  guint64 count;
} Tally;

static guint64
add_counts (guint64 a, guint64 b)
{
  return a > GW_COUNTLESS - b ? GW_COUNTLESS : a + b;
}

/* A cell's place is its number as it was met, from 1. @level holds the cells that were met last. */
static void
credit (GwWays *self, GArray *level, guint32 cell, guint64 count)
{
  if (self->places[cell] == 0) {
    g_array_append_vals (level, &(Tally){ cell, 0 }, 1);
    self->places[cell] = ++self->n_cells;
  }

  Tally *tally =
    &g_array_index (level, Tally, level->len - 1 - (self->n_cells - self->places[cell]));
  tally->count = add_counts (tally->count, count);
}

/* Replaces @level by the one before it. */
static void
step_back (GwWays *self, const GwFlood *flood, const GwGrid *grid, GArray *level)
{
  guint n_old = level->len;

  for (guint i = 0; i < n_old; i++) {
    Tally from = g_array_index (level, Tally, i);
    guint32 neighbours[GW_MAX_NEIGHBOURS];

    for (guint n = gw_grid_list_neighbours (grid, from.cell, neighbours); n > 0; n--)
      if (flood->moves[neighbours[n - 1]] == flood->moves[from.cell] - 1)
        credit (self, level, neighbours[n - 1], from.count);
  }
  g_array_remove_range (level, 0, n_old);
}

GwWays *
gw_ways_find (const GwFlood *flood, const GwGrid *grid, GwCells exits, GCancellable *cancellable)
{
  g_autoptr (GwWays) self = g_new0 (GwWays, 1);
  g_autoptr (GArray) level = g_array_new (FALSE, FALSE, sizeof (Tally));
  guint32 nearest = gw_flood_find_nearest (flood, exits);

  self->chokepoints = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->places = g_new0 (guint32, gw_grid_count_cells (grid));
  if (nearest == GW_NONE)
    return g_steal_pointer (&self);
  for (guint32 i = 0; i < exits.n; i++)
    if (flood->moves[exits.cells[i]] == flood->moves[nearest] &&
        !gw_ways_cross (self, exits.cells[i]))
      credit (self, level, exits.cells[i], 1);

  /* The chokepoints are met backwards, so their list is filled from its end. */
  guint n_unused = g_array_set_size (self->chokepoints, flood->moves[nearest])->len;
  for (gint32 moves = flood->moves[nearest] - 1; moves >= 0; moves--) {
    if (g_cancellable_is_cancelled (cancellable))
      return NULL;
    step_back (self, flood, grid, level);
    if (level->len == 1 && moves > 0) {
      g_array_index (self->chokepoints, guint32, --n_unused) = g_array_index (level, Tally, 0).cell;
      self->places[g_array_index (level, Tally, 0).cell] = GW_NONE;
    }
  }
  for (guint i = 0; i < level->len; i++)
    self->count = add_counts (self->count, g_array_index (level, Tally, i).count);
  g_array_remove_range (self->chokepoints, 0, n_unused);
  return g_steal_pointer (&self);
}

void
gw_ways_free (GwWays *ways)
{
  g_array_unref (ways->chokepoints);
  g_free (ways->places);
  g_free (ways);
}
