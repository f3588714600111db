/* How many moves every cell is from the start: the fast twin of a search by queue over a grid. */
#pragma once

#include "solver/grid.h"

enum {
  GW_MOVES_UNREACHED = -1,
  GW_MOVES_WALL = -2,
};

#define GW_FLOOD_PAGE 512 /* cells */

typedef struct GwFlood GwFlood;

struct GwFlood {
  /* For each cell: moves from the nearest start, or a GW_MOVES_ value. NULL in a flood that was
   * repaired; gw_flood_get () reads either kind. */
  gint32 *moves;
  guint32 n_open;
  guint32 n_reached;
  guint32 farthest;
  guint32 n_cells;
  gint32 **pages; /* these two are a repaired flood's: see flood-pages.c */
  GwFlood *whole;
};

static inline gint32
gw_flood_get (const GwFlood *flood, guint32 cell)
{
  return flood->moves != NULL ? flood->moves[cell]
                              : flood->pages[cell / GW_FLOOD_PAGE][cell % GW_FLOOD_PAGE];
}

/* Floods @grid from all @starts at once; one on a wall reaches nothing. If @order is not NULL it
 * receives the cells as they were reached, and needs room for every open cell.
 * O(cells); safe on any thread. Returns NULL only when @cancellable fires. */
GwFlood *gw_flood_new (const GwGrid *grid, GwCells starts, guint32 *order,
                       GCancellable *cancellable);
void gw_flood_unref (GwFlood *flood);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwFlood, gw_flood_unref)

/* The nearest of @exits that was reached, the first on a tie; or GW_NONE. */
guint32 gw_flood_find_nearest (const GwFlood *flood, GwCells exits);

/* One shortest way from a start to @cell, which was reached: a cell more than its moves.
 * It is always the same one. O(its length). */
guint32 *gw_flood_trace (const GwFlood *flood, const GwGrid *grid, guint32 cell);
