/* The least cost of a way to every cell, where stepping onto a cell has a price: the fast twin of a
 * search by heap over a grid. */
#pragma once

#include "solver/grid.h"

#define GW_COSTS_STEP_BITS 4

/* Gives the @prices of the @n cells from @first on, which lie on one page. On any thread. */
typedef void (*GwPriceFunc) (gconstpointer data, guint32 first, guint32 n, guint16 *prices);

typedef struct {
  guint32 n_reached;
  gint64 dearest;
  guint32 exit; /* the first of the exits that was reached, or GW_NONE */

  /* Private. Below its cost a cell has the number of the step that led to it; that of a start is 0.
   */
  gint64 *cells;
  guint32 steps[GW_MAX_NEIGHBOURS + 1];
  guint n_steps;
} GwCosts;

/* The starts are free. Returns NULL only when @cancellable fires. */
GwCosts *gw_costs_find (const GwGrid *grid, GwPriceFunc get_prices, gconstpointer data,
                        GwCells starts, GwCells exits, GCancellable *cancellable);
void gw_costs_free (GwCosts *costs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwCosts, gw_costs_free)

/* Negative if @cell was not reached. */
static inline gint64
gw_costs_get (const GwCosts *costs, guint32 cell)
{
  return costs->cells[cell] >> GW_COSTS_STEP_BITS;
}

/* The cheapest way from a start to @cell, for the caller to free. It is empty if there is none, or
 * if it has more than @max_moves. */
GwCells gw_costs_trace (const GwCosts *costs, guint32 cell, guint32 max_moves);
