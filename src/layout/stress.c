/* A stress layout. A small component is tried from several random starts and the cleanest is kept;
 * a large one starts from its pivots. The springs then relax, and overlaps are removed. */
#include "layout/methods.h"
#include "layout/random.h"
#include "layout/spatial-hash.h"
#include "layout/springs.h"

#define N_DESCENTS 20
#define MIN_RELAXATIONS 40
#define MAX_RELAXATIONS 400

/* From this size on a picture has no symmetry to lose by being stretched to fit the view. */
#define MIN_STRETCHED 60
#define MAX_STRETCH 1.4

/* Wires that are off level or upright by less than this are straightened. */
#define MAX_SKEW 10

/* Above 1, each move overshoots, which reaches the position of rest in fewer rounds. */
#define OVERSHOOT 1.6

static guint
count_starts (const GwGraph *graph)
{
  guint32 size = graph->n_towers + graph->n_wires;

  return CLAMP (2000 / size, 1, MIN (graph->n_towers, 12));
}

/* A tail straightens slowly, and in a small picture the least kink shows. */
static guint
count_relaxations (guint32 n_towers)
{
  return CLAMP (4000 / n_towers, MIN_RELAXATIONS, MAX_RELAXATIONS);
}

double
gw_stress_estimate_work (const GwComponent *component)
{
  const GwGraph *graph = &component->graph;
  double n_springs = (double) graph->n_towers * gw_springs_count_each (graph->n_towers);
  double each_spring = 0.3 + 0.006 * count_relaxations (graph->n_towers);

  return count_starts (graph) *
         (each_spring * n_springs + 20.0 * graph->n_towers + 4.0 * graph->n_wires);
}

/* Stochastic descent (after Zheng, Pawar and Goodman), which escapes most tangles. */
static void
descend (const GwSprings *springs, GwPoint *sketch, double step, GwRandom *random)
{
  for (guint32 i = 0; i < springs->n_towers * springs->n_each / 2; i++) {
    guint32 tower = gw_random_below (random, springs->n_towers);
    GwSpring spring = gw_springs_get (springs, tower)[gw_random_below (random, springs->n_each)];
    GwPoint a = sketch[tower], b = sketch[spring.tower];
    double excess = 1 - spring.length / (gw_point_distance (a, b) + 1e-9);
    double share = MIN (1, step * spring.stiffness) * excess / 2;

    sketch[tower] = gw_point_between (a, b, share);
    sketch[spring.tower] = gw_point_between (b, a, share);
  }
}

static GwPoint *
start_at_random (const GwSprings *springs, GwRandom *random)
{
  GwPoint *sketch = g_new0 (GwPoint, springs->n_towers);
  double reach = gw_springs_get (springs, 0)[springs->n_each - 1].length;
  double first = 4 * reach * reach, last = 0.1 * GW_WIRE_LENGTH * GW_WIRE_LENGTH;

  for (guint32 tower = 0; tower < springs->n_towers; tower++)
    sketch[tower] = gw_random_point (random, reach);
  for (guint round = 0; round < N_DESCENTS; round++)
    descend (springs, sketch, first * pow (last / first, round / (N_DESCENTS - 1.0)), random);
  return sketch;
}

static GwPoint *
start_from_pivots (const GwSprings *springs, GwRandom *random)
{
  GwPoint *sketch = gw_sketch_pivot_mds (springs);

  /* Twin towers come out on one spot, where no spring has a direction to part them in. */
  for (guint32 tower = 0; tower < springs->n_towers; tower++)
    sketch[tower] = gw_point_add (sketch[tower], gw_random_point (random, GW_TOWER_GAP / 4));
  return sketch;
}

/* Moves @tower towards the mean of the places where its springs would have it. */
static void
relax (const GwSprings *springs, GwPoint *sketch, guint32 tower)
{
  const GwSpring *list = gw_springs_get (springs, tower);
  GwPoint here = sketch[tower], pull = { 0, 0 };
  double total = 0;

  for (guint32 i = 0; i < springs->n_each; i++) {
    GwPoint span = gw_point_subtract (sketch[list[i].tower], here);
    float excess = 1 - list[i].length / sqrtf (span.x * span.x + span.y * span.y + 1e-6);

    pull = gw_point_add (pull, gw_point_scale (span, list[i].stiffness * excess));
    total += list[i].stiffness;
  }
  sketch[tower] = gw_point_add (here, gw_point_scale (pull, OVERSHOOT / total));
}

static void
stretch (const GwGraph *graph, GwPoint *sketch)
{
  gw_sketch_turn (graph, sketch);

  GwBox box = gw_sketch_get_bounds (sketch, graph->n_towers);
  double wanted = GW_VIEW_ASPECT * gw_box_height (box) / gw_box_width (box);
  double factor = sqrt (CLAMP (wanted, 1, MAX_STRETCH));
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    sketch[tower] = (GwPoint){ sketch[tower].x * factor, sketch[tower].y / factor };
}

static GwPoint *
sketch_once (const GwComponent *component, const GwSprings *springs, GwRandom *random)
{
  g_autofree GwPoint *sketch =
    springs->n_pivots > 0 ? start_from_pivots (springs, random) : start_at_random (springs, random);

  for (guint round = 0; round < count_relaxations (springs->n_towers); round++) {
    if (g_cancellable_is_cancelled (component->cancellable))
      return NULL;
    for (guint32 tower = 0; tower < springs->n_towers; tower++)
      relax (springs, sketch, tower);
  }
  if (springs->n_towers >= MIN_STRETCHED)
    stretch (&component->graph, sketch);
  return gw_remove_overlaps (component, sketch) ? g_steal_pointer (&sketch) : NULL;
}

/* Flaws decide, and stress, which adds less than 1, breaks ties. */
static double
rate (const GwGraph *graph, const GwSprings *springs, const GwPoint *sketch)
{
  double stress = 0;

  for (guint32 tower = 0; tower < springs->n_towers; tower++) {
    for (guint32 i = 0; i < springs->n_each; i++) {
      GwSpring spring = gw_springs_get (springs, tower)[i];
      double error = gw_point_distance (sketch[tower], sketch[spring.tower]) - spring.length;

      stress += spring.stiffness * error * error;
    }
  }
  return gw_sketch_count_flaws (graph, sketch) + stress / (stress + 1);
}

static void
align (double *a, double *b)
{
  if (fabs (*a - *b) < MAX_SKEW)
    *a = *b = (*a + *b) / 2;
}

/* A wire that is almost level or upright looks like a slip of the hand. */
static void
straighten (const GwGraph *graph, GwPoint *sketch)
{
  for (guint round = 0; round < MIN_RELAXATIONS; round++) {
    for (guint32 wire = 0; wire < graph->n_wires; wire++) {
      GwWire ends = graph->wires[wire];

      align (&sketch[ends.a].x, &sketch[ends.b].x);
      align (&sketch[ends.a].y, &sketch[ends.b].y);
    }
  }
  gw_settle_towers (sketch, graph->n_towers);
}

GwPoint *
gw_sketch_stress (const GwComponent *component)
{
  const GwGraph *graph = &component->graph;
  g_autofree GwSprings *springs = gw_springs_new (component);
  guint n_starts = count_starts (graph);
  GwBest best = { 0 };
  GwRandom random = 1;

  for (guint start = 0; best.sketch == NULL || start < n_starts; start++) {
    g_autofree GwPoint *sketch = springs != NULL ? sketch_once (component, springs, &random) : NULL;

    if (sketch == NULL)
      return best.sketch;
    gw_sketch_keep_best (&best, sketch, graph->n_towers,
                         n_starts > 1 ? rate (graph, springs, sketch) : 0);
  }
  gw_sketch_turn (graph, best.sketch);
  if (graph->n_towers < MIN_STRETCHED)
    straighten (graph, best.sketch);
  gw_sketch_face_source (component, best.sketch);
  return best.sketch;
}
