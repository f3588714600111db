/* A one-line diagram by simulated annealing: towers hop between the points of a square lattice,
 * and wires cost for being long, slanted, bent or in the way. */
#include "layout/methods.h"
#include "layout/random.h"

#define N_STARTS 10
#define N_HOPS_EACH 900
#define FIRST_TEMPERATURE 1.2
#define LAST_TEMPERATURE 0.12

#define LENGTH_COST 0.4
#define DIAGONAL_COST 2.5
#define SLANT_COST 3.75
#define BEND_COST 0.7
#define FLAW_COST 5.0
#define OUTSIDE_COST 1.5
#define SOURCE_COST 3.0

/* An open switch costs this share of what a wire would. */
#define OPEN_SHARE 0.7

typedef struct {
  const GwComponent *component;
  GwPoint *sketch;
  GwPoint frame; /* half the size of a landscape box around the origin with room for all */
  GwRandom random;
} Lattice;

double
gw_schematic_estimate_work (const GwComponent *component)
{
  double n = component->graph.n_towers;

  return N_STARTS * N_HOPS_EACH * n * (0.2 + 0.008 * n);
}

static double
rate_wire (const Lattice *self, guint32 wire)
{
  const GwGraph *graph = &self->component->graph;
  GwPoint a = self->sketch[graph->wires[wire].a], b = self->sketch[graph->wires[wire].b];
  double across = fabs (a.x - b.x) / GW_WIRE_LENGTH, down = fabs (a.y - b.y) / GW_WIRE_LENGTH;
  /* Squared, so that the towers of a straight run share its length evenly. */
  double cost = LENGTH_COST * (across * across + down * down);

  if (across != 0 && down != 0)
    cost += across == down ? DIAGONAL_COST : SLANT_COST;
  return cost * (gw_graph_conducts (graph, wire) ? 1 : OPEN_SHARE);
}

/* A tower is a bend unless some line runs straight through it. */
static double
rate_bend (const Lattice *self, guint32 tower)
{
  const GwNeighbours *neighbours = self->component->neighbours;
  guint32 first = neighbours->first[tower], end = neighbours->first[tower + 1];

  for (guint32 i = first; i < end; i++) {
    for (guint32 k = first; k < i; k++) {
      GwPoint a = gw_point_subtract (self->sketch[neighbours->list[i].to], self->sketch[tower]);
      GwPoint b = gw_point_subtract (self->sketch[neighbours->list[k].to], self->sketch[tower]);

      if (a.x * b.y == a.y * b.x)
        return 0;
    }
  }
  return BEND_COST;
}

/* A source belongs at the left edge. */
static double
rate_source (const Lattice *self, guint32 tower)
{
  if (self->component->feeder == NULL ||
      !gw_network_is_source (self->component->feeder, self->component->towers[tower]))
    return 0;
  return SOURCE_COST * MAX (0, self->sketch[tower].x + self->frame.x) / GW_WIRE_LENGTH;
}

/* All of the cost of shape that depends on where @tower stands. */
static double
rate_shape (const Lattice *self, guint32 tower)
{
  const GwNeighbours *neighbours = self->component->neighbours;
  GwPoint p = self->sketch[tower];
  double outside = MAX (0, fabs (p.x) - self->frame.x) + MAX (0, fabs (p.y) - self->frame.y);
  double cost =
    OUTSIDE_COST * outside / GW_WIRE_LENGTH + rate_bend (self, tower) + rate_source (self, tower);

  for (guint32 i = neighbours->first[tower]; i < neighbours->first[tower + 1]; i++)
    cost += rate_wire (self, neighbours->list[i].via) + rate_bend (self, neighbours->list[i].to);
  return cost;
}

static double
rate_flaws (const Lattice *self, guint32 tower)
{
  return FLAW_COST * gw_sketch_count_flaws_at (self->component, self->sketch, tower);
}

static gboolean
is_taken (const Lattice *self, guint32 n, GwPoint p)
{
  for (guint32 tower = 0; tower < n; tower++)
    if (self->sketch[tower].x == p.x && self->sketch[tower].y == p.y)
      return TRUE;
  return FALSE;
}

static GwPoint
step_at_random (Lattice *self, GwPoint from)
{
  int step = gw_random_below (&self->random, 9), across = step % 3 - 1, down = step / 3 - 1;

  return gw_point_add (from, gw_point_scale ((GwPoint){ across, down }, GW_WIRE_LENGTH));
}

/* Flaws are costly to count, so they are looked at only for a hop whose shape is good enough. */
static void
try_hop (Lattice *self, guint32 tower, double temperature)
{
  GwPoint from = self->sketch[tower], to = step_at_random (self, from);

  if (is_taken (self, self->component->graph.n_towers, to))
    return;

  double allowance = rate_shape (self, tower) - temperature * log (gw_random_share (&self->random));
  self->sketch[tower] = to;
  allowance -= rate_shape (self, tower);
  double flaws = allowance >= 0 ? rate_flaws (self, tower) : INFINITY;
  if (flaws <= allowance)
    return;
  self->sketch[tower] = from;
  if (allowance >= 0 && flaws <= allowance + rate_flaws (self, tower))
    self->sketch[tower] = to;
}

/* Fits @initial to @scale times the frame, since hops alone hardly change the overall shape. */
static void
snap (Lattice *self, const GwPoint *initial, double scale)
{
  guint32 n = self->component->graph.n_towers;
  GwBox box = gw_box_grow (gw_sketch_get_bounds (initial, n), 1);
  double across = 2 * scale * self->frame.x / gw_box_width (box) / GW_WIRE_LENGTH;
  double down = 2 * scale * self->frame.y / gw_box_height (box) / GW_WIRE_LENGTH;

  for (guint32 tower = 0; tower < n; tower++) {
    GwPoint p = gw_point_subtract (initial[tower], gw_box_centre (box));

    p = gw_point_scale ((GwPoint){ round (p.x * across), round (p.y * down) }, GW_WIRE_LENGTH);
    while (is_taken (self, tower, p))
      p = step_at_random (self, p);
    self->sketch[tower] = p;
  }
}

static double
rate_whole (const Lattice *self)
{
  const GwGraph *graph = &self->component->graph;
  double cost = FLAW_COST * gw_sketch_count_flaws (graph, self->sketch);

  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    cost += rate_wire (self, wire);
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    cost += rate_bend (self, tower) + rate_source (self, tower);
  return cost + 2 * gw_sketch_get_view_width (self->sketch, graph->n_towers) / GW_WIRE_LENGTH;
}

GwPoint *
gw_sketch_schematic (const GwComponent *component, const GwPoint *initial)
{
  guint32 n = component->graph.n_towers;
  g_autofree GwPoint *sketch = g_new0 (GwPoint, n);
  double half_height = 0.5 * sqrt (n) * GW_WIRE_LENGTH;
  Lattice self = { component, sketch, { 2 * half_height, half_height } };
  GwBest best = { 0 };

  for (guint start = 0; start < N_STARTS; start++) {
    if (g_cancellable_is_cancelled (component->cancellable))
      return best.sketch;
    snap (&self, initial, 0.9 + 0.04 * start);
    for (guint hop = 0; hop < N_HOPS_EACH; hop++) {
      double temperature =
        FIRST_TEMPERATURE * pow (LAST_TEMPERATURE / FIRST_TEMPERATURE, (double) hop / N_HOPS_EACH);

      for (guint32 tower = 0; tower < n; tower++)
        try_hop (&self, tower, temperature);
    }
    gw_sketch_keep_best (&best, sketch, n, rate_whole (&self));
  }
  gw_sketch_mirror (best.sketch, n);
  gw_sketch_face_source (component, best.sketch);
  return best.sketch;
}
