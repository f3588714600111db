#include "layout/sketch.h"

#define N_TURNS 36
#define N_WIRE_TURNS 64
#define GRAZE_FLAWS 4

GwBox
gw_sketch_get_bounds (const GwPoint *sketch, guint32 n)
{
  GwBox box = GW_BOX_EMPTY;

  for (guint32 tower = 0; tower < n; tower++)
    box = gw_box_include (box, sketch[tower]);
  return box;
}

double
gw_sketch_get_view_width (const GwPoint *sketch, guint32 n)
{
  GwBox box = gw_sketch_get_bounds (sketch, n);

  return gw_view_width (gw_box_width (box), gw_box_height (box));
}

/* @p as seen with the unit vector @axis pointing right. */
static GwPoint
turn (GwPoint p, GwPoint axis)
{
  return (GwPoint){ p.x * axis.x + p.y * axis.y, p.y * axis.x - p.x * axis.y };
}

static double
rate_axis (const GwGraph *graph, const GwPoint *sketch, GwPoint axis)
{
  GwBox box = GW_BOX_EMPTY;
  guint32 n_aligned = 0;

  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    box = gw_box_include (box, turn (sketch[tower], axis));
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    GwWire ends = graph->wires[wire];
    GwPoint span = turn (gw_point_subtract (sketch[ends.a], sketch[ends.b]), axis);

    n_aligned += fabs (span.x) < 1 || fabs (span.y) < 1;
  }
  return gw_view_width (gw_box_width (box), gw_box_height (box)) *
         (1 - 0.4 * sqrt (n_aligned) / sqrt (graph->n_wires + 1));
}

/* Even steps first, then along and across each wire. */
static GwPoint
get_axis (const GwGraph *graph, const GwPoint *sketch, guint index)
{
  if (index < N_TURNS)
    return gw_point_polar (1, G_PI * index / N_TURNS);

  GwWire ends = graph->wires[(index - N_TURNS) / 2];
  GwPoint span = gw_point_subtract (sketch[ends.a], sketch[ends.b]);
  return gw_point_polar (1, atan2 (span.y, span.x) + index % 2 * G_PI_2);
}

void
gw_sketch_turn (const GwGraph *graph, GwPoint *sketch)
{
  GwPoint best = { 1, 0 };
  double least = INFINITY;

  for (guint i = 0; i < N_TURNS + MIN (2 * graph->n_wires, N_WIRE_TURNS); i++) {
    GwPoint axis = get_axis (graph, sketch, i);
    double cost = rate_axis (graph, sketch, axis);

    if (cost < least) {
      least = cost;
      best = axis;
    }
  }
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    sketch[tower] = turn (sketch[tower], best);
  gw_sketch_mirror (sketch, graph->n_towers);
}

void
gw_sketch_mirror (GwPoint *sketch, guint32 n)
{
  GwPoint centre = gw_box_centre (gw_sketch_get_bounds (sketch, n)), sign = { 0, 0 };

  for (guint32 tower = 0; tower < n; tower++) {
    if (sign.x == 0 && fabs (sketch[tower].x - centre.x) > 10)
      sign.x = sketch[tower].x < centre.x ? 1 : -1;
    if (sign.y == 0 && fabs (sketch[tower].y - centre.y) > 10)
      sign.y = sketch[tower].y < centre.y ? 1 : -1;
  }
  for (guint32 tower = 0; tower < n; tower++) {
    sketch[tower].x *= sign.x < 0 ? -1 : 1;
    sketch[tower].y *= sign.y < 0 ? -1 : 1;
  }
}

void
gw_sketch_face_source (const GwComponent *component, GwPoint *sketch)
{
  guint32 n = component->feeder != NULL ? component->graph.n_towers : 0;
  GwPoint offset =
    gw_point_subtract (sketch[component->start], gw_box_centre (gw_sketch_get_bounds (sketch, n)));

  for (guint32 tower = 0; tower < n; tower++) {
    sketch[tower].x *= offset.x > 0 ? -1 : 1;
    sketch[tower].y *= offset.y > 0 ? -1 : 1;
  }
}

/* Its sign tells on which side of the line from @a to @b the point @p lies. */
static double
side (GwPoint a, GwPoint b, GwPoint p)
{
  return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

/* Wires that share a tower do not cross. The margin keeps noise on a straight line out. */
static gboolean
cross (GwPoint a, GwPoint b, GwPoint c, GwPoint d)
{
  return side (a, b, c) * side (a, b, d) < -1 && side (c, d, a) * side (c, d, b) < -1;
}

static gboolean
runs_over (const GwPoint *sketch, GwWire ends, guint32 tower)
{
  return gw_wire_grazes (sketch[ends.a], sketch[ends.b], sketch[tower], GW_WIRE_CLEARANCE) &&
         tower != ends.a && tower != ends.b;
}

static guint
count_wire_flaws (const GwGraph *graph, const GwPoint *sketch, guint32 wire)
{
  GwWire ends = graph->wires[wire];
  guint n = 0;

  for (guint32 other = 0; other < graph->n_wires; other++)
    n += cross (sketch[ends.a], sketch[ends.b], sketch[graph->wires[other].a],
                sketch[graph->wires[other].b]);
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    n += GRAZE_FLAWS * runs_over (sketch, ends, tower);
  return n;
}

guint
gw_sketch_count_flaws_at (const GwComponent *component, const GwPoint *sketch, guint32 tower)
{
  const GwGraph *graph = &component->graph;
  const GwNeighbours *neighbours = component->neighbours;
  guint n = 0;

  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    n += GRAZE_FLAWS * runs_over (sketch, graph->wires[wire], tower);
  for (guint32 i = neighbours->first[tower]; i < neighbours->first[tower + 1]; i++)
    n += count_wire_flaws (graph, sketch, neighbours->list[i].via);
  return n;
}

guint
gw_sketch_count_flaws (const GwGraph *graph, const GwPoint *sketch)
{
  guint n = 0;

  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    n += count_wire_flaws (graph, sketch, wire);
  return n;
}

void
gw_sketch_keep_best (GwBest *best, const GwPoint *sketch, guint32 n, double cost)
{
  if (best->sketch == NULL || cost < best->cost) {
    g_free (best->sketch);
    *best = (GwBest){ g_memdup2 (sketch, n * sizeof *sketch), cost };
  }
}
