/* Chains and rings, whose best shape is known. */
#include "layout/methods.h"

#define MAX_SINGLE_ROW 7

/* Depth-first order runs from tower 0 to one end, and then from beside tower 0 to the other. */
static guint32
find_chain_end (const GwComponent *component)
{
  guint32 tower = 0;

  while (gw_component_get_degree (component, tower) > 1)
    tower++;
  return tower;
}

static void
fold_chain (const GwComponent *component, GwPoint *sketch)
{
  guint32 n = component->graph.n_towers, end = find_chain_end (component);
  guint32 n_rows = n <= MAX_SINGLE_ROW ? 1 : round (sqrt (n / GW_VIEW_ASPECT));
  guint32 n_columns = (n + n_rows - 1) / n_rows;

  for (guint32 i = 0; i < n; i++) {
    guint32 row = i / n_columns;
    guint32 column = row % 2 == 0 ? i % n_columns : n_columns - 1 - i % n_columns;

    sketch[i <= end ? end - i : i] = gw_point_scale ((GwPoint){ column, row }, GW_WIRE_LENGTH);
  }
}

/* Clockwise from the top, standing on a level wire. */
static void
round_ring (guint32 n, GwPoint *sketch)
{
  double radius = GW_WIRE_LENGTH / (2 * sin (G_PI / n));
  double start = -G_PI_2 - (n % 2 == 0 ? G_PI / n : 0);

  for (guint32 tower = 0; tower < n; tower++)
    sketch[tower] = gw_point_polar (radius, start + 2 * G_PI * tower / n);
}

GwPoint *
gw_sketch_chain_or_ring (const GwComponent *component)
{
  GwPoint *sketch = g_new (GwPoint, component->graph.n_towers);

  if (gw_component_has_loops (component))
    round_ring (component->graph.n_towers, sketch);
  else
    fold_chain (component, sketch);
  return sketch;
}
