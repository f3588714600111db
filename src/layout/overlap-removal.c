#include "layout/spatial-hash.h"

#define N_ROUNDS 30
#define N_ENLARGEMENTS 16
#define ENLARGEMENT 1.12

/* The picture grows until a tower has no more than this many others within the easy gap. */
#define MAX_CROWDING 1.0

/* Towers times wires, up to which every tower is held against every wire. */
#define MAX_GRAZE_PAIRS 400000

static double
measure_crowding (const GwPoint *sketch, guint32 n)
{
  g_autofree GwSpatialHash *hash = gw_spatial_hash_new (sketch, n, GW_EASY_GAP);
  guint32 near[GW_MAX_NEAR];
  double n_pairs = 0;

  for (guint32 tower = 0; tower < n; tower++) {
    for (guint i = gw_spatial_hash_list_near (hash, sketch[tower], near); i-- > 0;)
      n_pairs += gw_point_distance (sketch[tower], sketch[near[i]]) < GW_EASY_GAP;
    gw_spatial_hash_add (hash, tower);
  }
  return 2 * n_pairs / n;
}

/* Half of the move that takes @p to @gap from @obstacle; none if it is that far already. */
static GwPoint
find_push (GwPoint p, GwPoint obstacle, double gap)
{
  double distance = gw_point_distance (p, obstacle);

  if (distance >= gap)
    return (GwPoint){ 0, 0 };
  if (distance < 1e-6)
    return (GwPoint){ 0.6, 0.8 };
  return gw_point_scale (gw_point_subtract (p, obstacle), (gap - distance) / distance / 2);
}

/* Returns the longest push. */
static double
part_towers (GwPoint *sketch, guint32 n)
{
  g_autofree GwSpatialHash *hash = gw_spatial_hash_new (sketch, n, GW_EASY_GAP);
  guint32 near[GW_MAX_NEAR];
  double longest = 0;

  for (guint32 tower = 0; tower < n; tower++) {
    for (guint i = gw_spatial_hash_list_near (hash, sketch[tower], near); i-- > 0;) {
      GwPoint push = find_push (sketch[tower], sketch[near[i]], GW_EASY_GAP);

      sketch[tower] = gw_point_add (sketch[tower], push);
      sketch[near[i]] = gw_point_subtract (sketch[near[i]], push);
      longest = MAX (longest, fabs (push.x) + fabs (push.y));
    }
    gw_spatial_hash_add (hash, tower);
  }
  return longest;
}

/* Returns the longest push. */
static double
clear_wire (GwPoint *sketch, guint32 n, GwWire ends)
{
  double clearance = 1.25 * GW_WIRE_CLEARANCE, longest = 0;
  GwPoint a = sketch[ends.a], b = sketch[ends.b];

  for (guint32 tower = 0; tower < n; tower++) {
    if (!gw_wire_grazes (a, b, sketch[tower], clearance) || tower == ends.a || tower == ends.b)
      continue;

    GwPoint push =
      find_push (sketch[tower], gw_segment_find_nearest (a, b, sketch[tower]), clearance);
    sketch[tower] = gw_point_add (sketch[tower], push);
    sketch[ends.a] = gw_point_subtract (sketch[ends.a], gw_point_scale (push, 0.5));
    sketch[ends.b] = gw_point_subtract (sketch[ends.b], gw_point_scale (push, 0.5));
    longest = MAX (longest, fabs (push.x) + fabs (push.y));
  }
  return longest;
}

gboolean
gw_remove_overlaps (const GwComponent *component, GwPoint *sketch)
{
  const GwGraph *graph = &component->graph;
  guint32 n = graph->n_towers;
  gboolean clears_wires = (double) n * graph->n_wires <= MAX_GRAZE_PAIRS;

  for (guint i = 0; i < N_ENLARGEMENTS && measure_crowding (sketch, n) > MAX_CROWDING; i++)
    for (guint32 tower = 0; tower < n; tower++)
      sketch[tower] = gw_point_scale (sketch[tower], ENLARGEMENT);
  for (guint round = 0; round < N_ROUNDS; round++) {
    double off_wires = 0;

    if (g_cancellable_is_cancelled (component->cancellable))
      return FALSE;
    for (guint32 wire = 0; clears_wires && wire < graph->n_wires; wire++)
      off_wires = fmax (off_wires, clear_wire (sketch, n, graph->wires[wire]));
    if (part_towers (sketch, n) + off_wires < 1)
      break;
  }
  /* Pushing promises nothing: a jammed tower must step out. */
  gw_settle_towers (sketch, n);
  return TRUE;
}
