/* A grid as a space to search. */
#pragma once

#include "solver/grid.h"
#include "solver/search.h"

/* The phase after stepping onto @cell in @phase, or GW_NONE if that step is not allowed. A phase
 * is what has happened on the way: 1 may say that a lever is pulled, or that a wall is broken. */
typedef guint32 (*GwStepRule) (const GwGrid *grid, guint32 cell, guint32 phase);

/* A state is phase × cells + cell, and the moves are the grid's. */
typedef struct {
  GwSpace space;
  const GwGrid *grid;
  GwStepRule step;
} GwGridSpace;

/* Both borrow @grid. In the first there is one phase, and any open cell may be stepped onto. */
GwGridSpace gw_grid_space (const GwGrid *grid);
GwGridSpace gw_grid_space_with_phases (const GwGrid *grid, guint32 n_phases, GwStepRule step);
