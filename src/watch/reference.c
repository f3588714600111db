#include "watch/reference.h"

#include "exercises/answer.h"
#include "exercises/named-values.h"
#include "solver/grid/grid-space.h"

gboolean
gw_reference_asks (const GwReference *reference, const char *names)
{
  const char *name = reference->solution->puzzle->name;

  return gw_is_one_of (name, strlen (name), names);
}

const char *
gw_reference_get_rule (const GwReference *reference, const char *name)
{
  const char *value = gw_question_get_rule (&reference->document->question, name);

  return value != NULL ? value : "";
}

/* A spread that only counts what it reaches may go in any order. */
static gboolean
counts_letters (const GwExercise *exercise)
{
  return exercise->n_outputs > 0 &&
         g_strcmp0 (exercise->outputs[0].terms[0].name, "reached_letters") == 0;
}

typedef struct {
  GwGridSpace cells;
  const GwReference *reference;
} CostSpace;

static double
get_cell_cost (const GwReference *self, guint32 cell)
{
  return self->has_costs ? gw_maze_get_ground (self->document->maze, cell).number : 1;
}

static double
get_move_cost (const GwSpace *space, GwMove move)
{
  return get_cell_cost (((const CostSpace *) space)->reference, move.to);
}

static double *
measure_cells (const GwReference *self, GCancellable *cancellable)
{
  CostSpace space = { gw_grid_space (&self->grid), self };
  GwCells starts = self->document->maze->ends[GW_END_START];

  space.cells.space.get_cost = get_move_cost;

  g_autoptr (GwSearch) search =
    gw_search_new (&space.cells.space, GW_BY_HEAP, starts.cells, starts.n, cancellable);
  return search != NULL ? g_steal_pointer (&search->cost) : NULL;
}

static double *
measure_towers (const GwReference *self, GCancellable *cancellable)
{
  const GwNetwork *network = self->document->network;
  const double *lengths = self->has_costs ? network->lengths : NULL;
  g_autoptr (GwSearch) search =
    gw_search_shortest (self->neighbours, lengths, gw_network_get_start (network), cancellable);

  return search != NULL ? gw_search_measure (search, self->n_places) : NULL;
}

static void
take_maze (GwReference *self, const GwMaze *maze)
{
  g_autoptr (GArray) exits = gw_maze_list_exits (maze);

  self->grid = gw_document_get_grid (self->document);
  self->n_places = gw_grid_count_cells (&self->grid);
  self->roles = g_new0 (guint8, self->n_places);
  self->has_costs = gw_reference_asks (self, "cheapest");
  self->breaks_walls =
    gw_reference_asks (self, "maze") && *gw_reference_get_rule (self, "break-wall") != '\0';
  self->has_goal = self->document->question.ends == GW_ENDS_BOTH;
  for (guint32 i = 0; i < maze->ends[GW_END_START].n; i++)
    self->roles[maze->ends[GW_END_START].cells[i]] |= GW_PLACE_START;
  for (guint i = 0; self->has_goal && i < exits->len; i++)
    self->roles[g_array_index (exits, guint32, i)] |= GW_PLACE_GOAL;
}

static void
take_network (GwReference *self, const GwNetwork *network)
{
  GwUses uses = gw_document_get_uses (self->document);

  self->neighbours = gw_network_list_neighbours (network);
  self->n_places = network->graph.n_towers;
  self->roles = g_new0 (guint8, self->n_places + 1);
  self->has_costs = (uses & GW_USES_LENGTHS) && network->lengths != NULL;
  self->has_goal = (uses & GW_USES_TARGET) && network->target != GW_NONE;
  self->roles[gw_network_get_start (network)] |= GW_PLACE_START;
  if (self->has_goal)
    self->roles[network->target] |= GW_PLACE_GOAL;
}

GwReference *
gw_reference_new (const GwExercise *exercise, const GwDocument *document, GCancellable *cancellable)
{
  GwSolution *solution = gw_answer (document, GW_SOLVE_ENTRIES, cancellable);

  if (solution == NULL)
    return NULL;

  GwReference *self = GW_NEW (GwReference, exercise, gw_document_ref (document), solution);
  if (document->maze != NULL)
    take_maze (self, document->maze);
  else
    take_network (self, document->network);

  gboolean measures = self->n_places > 0 && !counts_letters (exercise) &&
                      gw_reference_asks (self, "maze|spread|cheapest|fire|waypoint|distances|bfs");
  /* A tree has only one way to each tower. */
  self->needs_order = measures && !(exercise->promises & (GW_PROMISE_TREE | GW_PROMISE_FOREST));
  if (measures && !gw_reference_asks (self, "fire|waypoint") && !self->breaks_walls &&
      !gw_exercise_is_laborious (exercise))
    self->distances = (document->maze != NULL ? measure_cells : measure_towers) (self, cancellable);
  for (guint32 i = 0; self->distances != NULL && i < self->n_places; i++)
    if (isfinite (self->distances[i]))
      self->farthest = MAX (self->farthest, self->distances[i]);
  if (g_cancellable_is_cancelled (cancellable))
    g_clear_pointer (&self, gw_reference_free);
  return self;
}

void
gw_reference_free (GwReference *reference)
{
  gw_document_unref (reference->document);
  gw_solution_unref (reference->solution);
  g_clear_pointer (&reference->neighbours, gw_neighbours_free);
  g_free (reference->roles);
  g_free (reference->distances);
  g_free (reference);
}

GwAround
gw_reference_look_around (const GwReference *reference, guint32 place)
{
  const GwNeighbours *towers = reference->neighbours;
  GwAround around = { 0 };

  if (towers != NULL)
    return (GwAround){ towers->first[place + 1] - towers->first[place],
                       towers->list + towers->first[place] };
  around.n = gw_grid_list_neighbours (&reference->grid, place, around.cells);
  return around;
}

double
gw_reference_get_cost (const GwReference *reference, guint32 from, guint32 to)
{
  GwAround around = gw_reference_look_around (reference, from);
  guint32 low = 0, high = around.n;
  double least = INFINITY;

  if (gw_reference_is_grid (reference))
    return gw_cells_find ((GwCells){ around.cells, around.n }, to) != GW_NONE
             ? get_cell_cost (reference, to)
             : INFINITY;
  /* A hub may have a wire to every tower. */
  while (low < high) {
    guint32 middle = (low + high) / 2;

    if (around.moves[middle].to < to)
      low = middle + 1;
    else
      high = middle;
  }
  for (; low < around.n && around.moves[low].to == to; low++)
    least =
      MIN (least,
           reference->has_costs ? reference->document->network->lengths[around.moves[low].via] : 1);
  return least;
}

gboolean
gw_reference_joins (const GwReference *reference, guint32 a, guint32 b)
{
  return isfinite (gw_reference_get_cost (reference, a, b)) ||
         isfinite (gw_reference_get_cost (reference, b, a));
}
