/* Which method a component gets. Where rules cannot tell, several sketches compete. */
#include "layout/methods.h"

#define MAX_SMALL_TREE_TOWERS 12
#define MAX_ALWAYS_HUNG_TOWERS 40
#define MAX_FEEDER_TOWERS 80
#define MAX_CONTEST_WIRES 2000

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
enter (GwBest *best, const GwGraph *graph, GwPoint *sketch, double handicap)
{
  g_autofree GwPoint *entry = sketch;

  if (entry == NULL)
    return;

  double flaws = gw_sketch_count_flaws (graph, entry);
  double cost =
    handicap * gw_sketch_get_view_width (entry, graph->n_towers) * (1 + 3 * flaws / graph->n_wires);
  gw_sketch_keep_best (best, entry, graph->n_towers, cost);
}

/* A tree of middling size with switches across it, which levels would leave no room for. One of
 * them may be closed. */
static gboolean
is_feeder (const GwComponent *component)
{
  const GwGraph *graph = &component->graph;
  guint32 n_closed = gw_graph_count_conducting (graph);

  return gw_component_has_loops (component) && n_closed < graph->n_wires &&
         n_closed <= graph->n_towers && graph->n_towers <= MAX_FEEDER_TOWERS &&
         component->max_degree <= 4;
}

/* In linear time, whatever the component: rings around its source or centre, or a spiral from the
 * source or one end. */
static GwPoint *
sketch_round (const GwComponent *component)
{
  g_autoptr (GwTree) centred = component->feeder != NULL ? gw_tree_new (component, component->start)
                                                         : gw_tree_new_centred (component);

  if (centred == NULL)
    return NULL;
  if (!gw_spiral_suits (centred))
    return gw_sketch_radial (centred);
  if (component->feeder != NULL)
    return gw_sketch_spiral (centred);

  g_autoptr (GwTree) from_end = gw_tree_new (component, centred->tower[centred->n_nodes - 1]);
  return from_end != NULL ? gw_sketch_spiral (from_end) : NULL;
}

/* A tidy tree with its root at the left, as suits a deep one in a landscape view. */
static GwPoint *
sketch_lying (const GwComponent *component)
{
  GwPoint *sketch = gw_sketch_tidy (component);

  for (guint32 tower = 0; sketch != NULL && tower < component->graph.n_towers; tower++)
    sketch[tower] = (GwPoint){ sketch[tower].y, sketch[tower].x };
  return sketch;
}

/* Order and straight lines are worth some size, hence the handicaps. Takes over @stress. */
static GwPoint *
hold_contest (const GwComponent *component, GwPoint *stress, double *budget)
{
  const GwGraph *graph = &component->graph;
  GwBest best = { 0 };

  if (is_feeder (component) && spend (budget, gw_schematic_estimate_work (component)))
    enter (&best, graph, gw_sketch_schematic (component, stress), 0.5);
  if (!gw_component_has_loops (component)) {
    gboolean small = graph->n_towers <= MAX_SMALL_TREE_TOWERS;

    enter (&best, graph, gw_sketch_tidy (component), small ? 1.3 : 0.7);
    if (graph->n_towers > MAX_ALWAYS_HUNG_TOWERS)
      enter (&best, graph, sketch_lying (component), 0.75);
    enter (&best, graph, sketch_round (component), small ? 1.3 : 1);
  }
  enter (&best, graph, stress, 1);
  return best.sketch;
}

static GwPoint *
sketch_best (const GwComponent *component, double *budget)
{
  const GwGraph *graph = &component->graph;
  gboolean is_star = component->max_degree == graph->n_wires;
  gboolean has_loops = gw_component_has_loops (component);
  gboolean contested = graph->n_wires <= MAX_CONTEST_WIRES && (!has_loops || is_feeder (component));
  double judging = contested ? 0.02 * graph->n_wires * graph->n_wires : 0;

  if (component->max_degree <= 2)
    return has_loops
             ? gw_sketch_ring (graph->n_towers, component->feeder != NULL ? component->start : 0)
             : gw_sketch_chain (component);
  if (is_star || (!contested && !has_loops) ||
      !spend (budget, gw_stress_estimate_work (component) + judging))
    return sketch_round (component);

  GwPoint *stress = gw_sketch_stress (component);
  return stress != NULL && contested ? hold_contest (component, stress, budget) : stress;
}

GwPoint *
gw_sketch_choose (const GwComponent *component, GwLayout layout, double *budget)
{
  if (layout == GW_LAYOUT_BEST)
    return sketch_best (component, budget);
  if (layout == GW_LAYOUT_TIDY)
    return gw_sketch_tidy (component);
  if (layout == GW_LAYOUT_LEVELS) {
    g_autoptr (GwTree) tree = gw_tree_new_as_searched (component);
    GwPoint *sketch = gw_sketch_tree (tree, component->cancellable);

    if (sketch != NULL && gw_component_has_loops (component) &&
        spend (budget, gw_levels_estimate_work (component)))
      gw_levels_untangle (component, tree, sketch);
    return sketch;
  }
  if (layout == GW_LAYOUT_STRESS && spend (budget, gw_stress_estimate_work (component)))
    return gw_sketch_stress (component);
  return sketch_round (component);
}
