/* Which method a component gets. Where rules cannot tell, several sketches compete. */
#include "layout/methods.h"

#define MAX_SMALL_TREE_TOWERS 12
#define MAX_FEEDER_TOWERS 80
#define MAX_CONTEST_WIRES 2000

/* The best sketch so far. */
typedef struct {
  const GwComponent *component;
  GwPoint *sketch;
  double cost;
} Contest;

static gboolean
spend (double *budget, double work)
{
  if (work > *budget)
    return FALSE;
  *budget -= work;
  return TRUE;
}

/* Takes over @sketch, which is NULL if it was cancelled. The one that needs the smallest view
 * wins; flaws count against it, and so does a @handicap above 1. */
static void
enter (Contest *contest, GwPoint *sketch, double handicap)
{
  const GwGraph *graph = &contest->component->graph;
  g_autofree GwPoint *entry = sketch;

  if (entry == NULL)
    return;

  double flaws = gw_sketch_count_flaws (graph, entry);
  double cost =
    handicap * gw_sketch_get_view_width (entry, graph->n_towers) * (1 + 3 * flaws / graph->n_wires);
  gw_sketch_keep_best (&contest->sketch, &contest->cost, entry, graph->n_towers, cost);
}

/* A tree of middling size with open switches across it, which levels would leave no room for. */
static gboolean
is_feeder (const GwComponent *component)
{
  const GwGraph *graph = &component->graph;

  return component->n_open > 0 && graph->n_towers <= MAX_FEEDER_TOWERS &&
         graph->n_wires - component->n_open < graph->n_towers && component->max_degree <= 4;
}

/* In linear time, whatever the component: rings around its centre, or a spiral from one end. */
static GwPoint *
sketch_round (const GwComponent *component, GCancellable *cancellable)
{
  g_autoptr (GwTree) centred = gw_tree_new_centred (component, cancellable);

  if (centred == NULL)
    return NULL;
  if (!gw_spiral_suits (centred))
    return gw_sketch_radial (centred);

  g_autoptr (GwTree) from_end =
    gw_tree_new (component, centred->tower[centred->n_nodes - 1], cancellable);
  return from_end != NULL ? gw_sketch_spiral (from_end) : NULL;
}

/* Order and straight lines are worth some size, hence the handicaps. Takes over @stress. */
static GwPoint *
hold_contest (const GwComponent *component, GwPoint *stress, double *budget,
              GCancellable *cancellable)
{
  Contest contest = { component, NULL, INFINITY };

  if (is_feeder (component) && spend (budget, gw_schematic_estimate_work (component)))
    enter (&contest, gw_sketch_schematic (component, stress, cancellable), 0.5);
  if (!gw_component_has_loops (component)) {
    gboolean small = component->graph.n_towers <= MAX_SMALL_TREE_TOWERS;

    enter (&contest, gw_sketch_tidy (component, cancellable), small ? 1.3 : 0.7);
    enter (&contest, sketch_round (component, cancellable), small ? 1.3 : 1);
  }
  enter (&contest, stress, 1);
  return contest.sketch;
}

static GwPoint *
sketch_best (const GwComponent *component, double *budget, GCancellable *cancellable)
{
  const GwGraph *graph = &component->graph;
  gboolean is_star = component->max_degree == graph->n_wires;
  gboolean contested = graph->n_wires <= MAX_CONTEST_WIRES &&
                       (!gw_component_has_loops (component) || is_feeder (component));
  double judging = contested ? 0.02 * graph->n_wires * graph->n_wires : 0;

  if (component->max_degree <= 2)
    return gw_sketch_chain_or_ring (component);
  if (is_star || (!contested && !gw_component_has_loops (component)))
    return sketch_round (component, cancellable);
  if (!spend (budget, gw_stress_estimate_work (component) + judging))
    return sketch_round (component, cancellable);

  GwPoint *stress = gw_sketch_stress (component, cancellable);
  return stress != NULL && contested ? hold_contest (component, stress, budget, cancellable)
                                     : stress;
}

GwPoint *
gw_sketch_choose (const GwComponent *component, GwLayout layout, double *budget,
                  GCancellable *cancellable)
{
  if (layout == GW_LAYOUT_BEST)
    return sketch_best (component, budget, cancellable);
  if (layout == GW_LAYOUT_TIDY)
    return gw_sketch_tidy (component, cancellable);
  if (layout == GW_LAYOUT_LEVELS) {
    gboolean reorder =
      gw_component_has_loops (component) && spend (budget, gw_levels_estimate_work (component));

    return gw_sketch_levels (component, reorder, cancellable);
  }
  if (layout == GW_LAYOUT_STRESS && spend (budget, gw_stress_estimate_work (component)))
    return gw_sketch_stress (component, cancellable);
  return sketch_round (component, cancellable);
}
