/* What is known of the board that a program is watched on, and of the right way through it. */
#pragma once

#include "exercises/exercise.h"
#include "puzzles/network/towers.h"

typedef struct {
  const GwExercise *exercise; /* borrowed */
  GwDocument *document;
  GwSolution *solution;
  guint32 n_places;

  GwGrid grid;              /* of a maze, with the moves of its rules */
  GwNeighbours *neighbours; /* of a network; else NULL */

  guint8 *roles;     /* for each place, its GwPlaceRoles */
  gboolean has_goal; /* so a search may stop early */
  gboolean breaks_walls;
  gboolean has_costs;   /* not every move counts as 1 */
  gboolean needs_order; /* near places must be taken before far ones */
  double *distances;    /* from the starts; NULL unless the answer is made of them */
  double farthest;      /* the greatest of those that is finite */
} GwReference;

typedef enum {
  GW_PLACE_START = 1 << 0,
  GW_PLACE_GOAL = 1 << 1,
} GwPlaceRoles;

/* NULL only when @cancellable fires. */
GwReference *gw_reference_new (const GwExercise *exercise, const GwDocument *document,
                               GCancellable *cancellable);
void gw_reference_free (GwReference *reference);

static inline gboolean
gw_reference_is_grid (const GwReference *reference)
{
  return reference->neighbours == NULL;
}

static inline gboolean
gw_reference_is_wall (const GwReference *reference, guint32 place)
{
  return gw_reference_is_grid (reference) && gw_grid_is_wall (&reference->grid, place);
}

/* Whether no way leads through @place: a wall that may be broken does not block. */
static inline gboolean
gw_reference_blocks (const GwReference *reference, guint32 place)
{
  return !reference->breaks_walls && gw_reference_is_wall (reference, place);
}

/* Whether its puzzle is one of the "|"-separated @names. */
gboolean gw_reference_asks (const GwReference *reference, const char *names);

/* The value of a rule, or "". */
const char *gw_reference_get_rule (const GwReference *reference, const char *name);

/* The places that one move leads to, walls too. */
typedef struct {
  guint32 n;
  const GwMove *moves; /* of a tower */
  guint32 cells[GW_MAX_NEIGHBOURS];
} GwAround;

GwAround gw_reference_look_around (const GwReference *reference, guint32 place);

static inline guint32
gw_around_get (const GwAround *around, guint32 i)
{
  return around->moves != NULL ? around->moves[i].to : around->cells[i];
}

/* Of the cheapest move between the two; infinite if there is none. */
double gw_reference_get_cost (const GwReference *reference, guint32 from, guint32 to);

/* Whether a move leads from either to the other. */
gboolean gw_reference_joins (const GwReference *reference, guint32 a, guint32 b);
