/* Chains and rings, whose best shape is known. */
#include "layout/methods.h"

#define MAX_SINGLE_ROW 7

GwPoint *
gw_sketch_chain (const GwComponent *component)
{
  guint32 n = component->graph.n_towers, end = 0;
  guint32 n_rows = n <= MAX_SINGLE_ROW ? 1 : round (sqrt (n / GW_VIEW_ASPECT));
  guint32 n_columns = (n + n_rows - 1) / n_rows;
  GwPoint *sketch = g_new (GwPoint, n);

  /* Depth-first order runs from tower 0 to one end, and then from beside tower 0 to the other. */
  while (gw_component_get_degree (component, end) > 1)
    end++;

  /* The first row begins at the end that is nearer to a source. */
  guint32 start = component->start;
  gboolean is_reversed = component->feeder != NULL && 2 * (start <= end ? end - start : start) >= n;
  for (guint32 i = 0; i < n; i++) {
    guint32 place = is_reversed ? n - 1 - i : i, row = place / n_columns;
    guint32 column = row % 2 == 0 ? place % n_columns : n_columns - 1 - place % n_columns;

    sketch[i <= end ? end - i : i] = gw_point_scale ((GwPoint){ column, row }, GW_WIRE_LENGTH);
  }
  return sketch;
}

/* Clockwise from the top, standing on a level wire. */
GwPoint *
gw_sketch_ring (guint32 n, guint32 top)
{
  GwPoint *sketch = g_new (GwPoint, n);
  double radius = GW_WIRE_LENGTH / (2 * sin (G_PI / n));
  double start = -G_PI_2 - (n % 2 == 0 ? G_PI / n : 0);

  for (guint32 tower = 0; tower < n; tower++)
    sketch[(top + tower) % n] = gw_point_polar (radius, start + 2 * G_PI * tower / n);
  return sketch;
}
