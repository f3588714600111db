/* What a search moves through: states, numbered from 0, and the moves between them. A state is a
 * tower (network/neighbours.h), or a cell with what has happened on the way (grid/grid-space.h). */
#pragma once

#include "solver/graph.h"

/* The most moves that @list_moves may give for one state. */
#define GW_MAX_MOVES 10

typedef struct {
  guint32 to;
  guint32 via; /* the wire in a network; in any other space, the state that the move leaves */
} GwMove;

typedef struct GwSpace GwSpace;

/* A move need not have an opposite. A space that needs more data has this as its first member. */
struct GwSpace {
  guint32 n_states;

  /* A network stores its moves: those of state s are list[first[s] … first[s + 1]). */
  guint32 *first;
  GwMove *list;
  const GwWire *wires;

  /* Any other space works them out, and returns how many there are. */
  guint (*list_moves) (const GwSpace *space, guint32 state, GwMove *moves);

  /* Whether a search may begin at @state. NULL if it always may. */
  gboolean (*is_open) (const GwSpace *space, guint32 state);

  /* What @move costs, which is never negative. Only a search with a heap asks. */
  double (*get_cost) (const GwSpace *space, GwMove move);
  const double *lengths; /* where a network's @get_cost looks, by wire; may be NULL */
};
