/* A stress layout. A small component is shaken out from several random starts and the cleanest is
 * kept; a large one is unfolded from its pivots. Both then come to rest and are spread. */
#include "layout/crowd.h"
#include "layout/dice.h"
#include "layout/methods.h"
#include "layout/spread.h"
#include "layout/springs.h"

#define N_SHAKES 20
#define MIN_RESTS 40
#define MAX_RESTS 400

/* From this size on a picture has no symmetry to lose by being stretched to fit the view. */
#define MIN_STRETCHED 60
#define MAX_STRETCH 1.4

#define MAX_SKEW 10

/* Above 1, each move overshoots, which reaches the rest position in fewer rounds. */
#define HASTE 1.6

static guint
count_starts (const GwGraph *graph)
{
  guint32 size = graph->n_towers + graph->n_wires;

  return CLAMP (2000 / size, 1, MIN (graph->n_towers, 12));
}

/* A tail straightens slowly, and in a small picture the least kink shows. */
static guint
count_rests (guint32 n_towers)
{
  return CLAMP (4000 / n_towers, MIN_RESTS, MAX_RESTS);
}

double
gw_stress_estimate_work (const GwComponent *component)
{
  const GwGraph *graph = &component->graph;
  double n_springs = (double) graph->n_towers * gw_springs_count_each (graph->n_towers);
  double each_spring = 0.3 + 0.006 * count_rests (graph->n_towers);

  return count_starts (graph) *
         (each_spring * n_springs + 20.0 * graph->n_towers + 4.0 * graph->n_wires);
}

/* Stochastic descent (after Zheng, Pawar and Goodman), which escapes most tangles. */
static void
shake (const GwSprings *springs, GwPoint *sketch, double step, GwDice *dice)
{
  for (guint32 i = 0; i < springs->n_towers * springs->n_each / 2; i++) {
    guint32 tower = gw_dice_roll (dice, springs->n_towers);
    GwSpring spring = gw_springs_get (springs, tower)[gw_dice_roll (dice, springs->n_each)];
    GwPoint a = sketch[tower], b = sketch[spring.tower];
    double excess = 1 - spring.length / (gw_point_distance (a, b) + 1e-9);
    double share = MIN (1, step * spring.stiffness) * excess / 2;

    sketch[tower] = gw_point_between (a, b, share);
    sketch[spring.tower] = gw_point_between (b, a, share);
  }
}

static GwPoint *
shake_out (const GwSprings *springs, GwDice *dice)
{
  GwPoint *sketch = g_new0 (GwPoint, springs->n_towers);
  double reach = gw_springs_get (springs, 0)[springs->n_each - 1].length;
  double first = 4 * reach * reach, last = 0.1 * GW_WIRE_LENGTH * GW_WIRE_LENGTH;

  for (guint32 tower = 0; tower < springs->n_towers; tower++)
    sketch[tower] = gw_dice_roll_point (dice, reach);
  for (guint round = 0; round < N_SHAKES; round++)
    shake (springs, sketch, first * pow (last / first, round / (N_SHAKES - 1.0)), dice);
  return sketch;
}

static GwPoint *
unfold (const GwSprings *springs, GwDice *dice)
{
  GwPoint *sketch = gw_springs_unfold (springs);

  /* Twin towers come out on one spot, where no spring has a direction to part them in. */
  for (guint32 tower = 0; tower < springs->n_towers; tower++)
    sketch[tower] = gw_point_add (sketch[tower], gw_dice_roll_point (dice, GW_TOWER_GAP / 4));
  return sketch;
}

/* Moves @tower towards the mean of the places where its springs would have it. */
static void
rest (const GwSprings *springs, GwPoint *sketch, guint32 tower)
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
  sketch[tower] = gw_point_add (here, gw_point_scale (pull, HASTE / total));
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
sketch_once (const GwComponent *component, const GwSprings *springs, GwDice *dice,
             GCancellable *cancellable)
{
  g_autofree GwPoint *sketch =
    springs->n_pivots > 0 ? unfold (springs, dice) : shake_out (springs, dice);

  for (guint round = 0; round < count_rests (springs->n_towers); round++) {
    if (g_cancellable_is_cancelled (cancellable))
      return NULL;
    for (guint32 tower = 0; tower < springs->n_towers; tower++)
      rest (springs, sketch, tower);
  }
  if (springs->n_towers >= MIN_STRETCHED)
    stretch (&component->graph, sketch);
  return gw_sketch_spread (component, sketch, cancellable) ? g_steal_pointer (&sketch) : NULL;
}

static double
measure_stress (const GwSprings *springs, const GwPoint *sketch)
{
  double sum = 0;

  for (guint32 tower = 0; tower < springs->n_towers; tower++) {
    for (guint32 i = 0; i < springs->n_each; i++) {
      GwSpring spring = gw_springs_get (springs, tower)[i];
      double error = gw_point_distance (sketch[tower], sketch[spring.tower]) - spring.length;

      sum += spring.stiffness * error * error;
    }
  }
  return sum;
}

/* Flaws decide, and stress, which adds less than 1, breaks ties. */
static double
rate (const GwComponent *component, const GwSprings *springs, const GwPoint *sketch)
{
  double stress = measure_stress (springs, sketch);

  return gw_sketch_count_flaws (&component->graph, sketch) + stress / (stress + 1);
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
  for (guint round = 0; round < MIN_RESTS; round++) {
    for (guint32 wire = 0; wire < graph->n_wires; wire++) {
      GwWire ends = graph->wires[wire];

      align (&sketch[ends.a].x, &sketch[ends.b].x);
      align (&sketch[ends.a].y, &sketch[ends.b].y);
    }
  }
  gw_crowd_settle (sketch, graph->n_towers);
}

GwPoint *
gw_sketch_stress (const GwComponent *component, GCancellable *cancellable)
{
  g_autoptr (GwSprings) springs = gw_springs_new (component, cancellable);
  g_autofree GwPoint *best = NULL;
  guint n_starts = count_starts (&component->graph);
  double least = INFINITY;
  GwDice dice = 1;

  if (springs == NULL)
    return NULL;
  for (guint start = 0; best == NULL || start < n_starts; start++) {
    g_autofree GwPoint *sketch = sketch_once (component, springs, &dice, cancellable);

    if (sketch == NULL)
      return NULL;

    double cost = n_starts > 1 ? rate (component, springs, sketch) : 0;
    if (best == NULL || cost < least) {
      least = cost;
      g_free (best);
      best = g_steal_pointer (&sketch);
    }
  }
  gw_sketch_turn (&component->graph, best);
  if (springs->n_towers < MIN_STRETCHED)
    straighten (&component->graph, best);
  return g_steal_pointer (&best);
}
