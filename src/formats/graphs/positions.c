#include "formats/graphs/positions.h"

#include "base/sort.h"

/* A drawing whose usual wire is within these lengths keeps its scale. */
#define MIN_USUAL_LENGTH 80
#define MAX_USUAL_LENGTH 400

/* The length that a third of the wires are shorter than; 0 if none has a length. */
static double
measure_usual_wire (const GwNetwork *network)
{
  g_autofree guint64 *keys = g_new (guint64, network->graph.n_wires + 1);
  g_autofree double *lengths = g_new (double, network->graph.n_wires + 1);
  guint32 n = 0;

  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    lengths[n] = gw_point_distance (network->positions[network->graph.wires[wire].a],
                                    network->positions[network->graph.wires[wire].b]);
    keys[n] = gw_sort_key_of_real (lengths[n]);
    n += lengths[n] > 0;
  }

  g_autofree guint32 *order = gw_sort_order (keys, n);
  return n > 0 ? lengths[order[n / 3]] : 0;
}

/* Sorting by position brings the towers on one spot together. All but the first lose it. */
static void
unplace_hidden_towers (GwPoint *positions, guint32 n)
{
  g_autofree guint64 *keys = g_new0 (guint64, n + 1);

  for (guint32 tower = 0; tower < n; tower++)
    if (!isnan (positions[tower].x))
      keys[tower] =
        (guint64) llround (positions[tower].x) << 32 ^ (guint32) llround (positions[tower].y);

  g_autofree guint32 *order = gw_sort_order (keys, n);
  for (guint32 i = 1, shown = 0; i < n; i++) {
    if (gw_point_distance (positions[order[i]], positions[order[shown]]) < 1)
      positions[order[i]] = (GwPoint){ NAN, NAN };
    else if (!isnan (positions[order[i]].x))
      shown = i;
  }
}

GwNetwork *
gw_network_adapt_positions (const GwNetwork *network)
{
  guint32 n = network->graph.n_towers;
  GwBox bounds = gw_network_get_bounds (network);
  double usual = measure_usual_wire (network),
         span = MAX (gw_box_width (bounds), gw_box_height (bounds));
  gboolean fits = usual == 0 || (usual >= MIN_USUAL_LENGTH && usual <= MAX_USUAL_LENGTH);

  if (span == 0 && n > 1)
    return gw_network_with_positions (network, NULL);

  g_autofree GwPoint *positions = g_memdup2 (network->positions, n * sizeof *positions);
  for (guint32 tower = 0; !fits && tower < n; tower++) {
    GwPoint p =
      gw_point_scale (gw_point_subtract (positions[tower], (GwPoint){ bounds.left, bounds.top }),
                      MIN (GW_WIRE_LENGTH / usual, GW_MAX_COORDINATE / span));
    positions[tower] =
      isfinite (p.x + p.y) ? (GwPoint){ floor (p.x), floor (p.y) } : (GwPoint){ NAN, NAN };
  }
  unplace_hidden_towers (positions, n);
  return gw_network_with_positions (network, positions);
}
