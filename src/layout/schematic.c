/* A one-line diagram by simulated annealing: towers hop between the points of a square lattice,
 * and wires cost for being long, slanted, bent or in the way. */
#include "layout/dice.h"
#include "layout/methods.h"

#define N_STARTS 10
#define N_HOPS_EACH 900
#define FIRST_HEAT 1.2
#define LAST_HEAT 0.12

#define LENGTH_COST 0.4
#define SLANT_COST 2.5
#define BEND_COST 0.7
#define FLAW_COST 5.0
#define OUTSIDE_COST 1.5
#define OPEN_SHARE 0.7

typedef struct {
  const GwComponent *component;
  GwPoint *sketch;
  GwPoint frame; /* half the size of a landscape box around the origin with room for all */
  GwDice dice;
} Board;

double
gw_schematic_estimate_work (const GwComponent *component)
{
  double n = component->graph.n_towers;

  return N_STARTS * N_HOPS_EACH * n * (0.2 + 0.008 * n);
}

static double
rate_wire (const Board *board, guint32 wire)
{
  const GwGraph *graph = &board->component->graph;
  GwPoint a = board->sketch[graph->wires[wire].a], b = board->sketch[graph->wires[wire].b];
  double across = fabs (a.x - b.x) / GW_WIRE_LENGTH, down = fabs (a.y - b.y) / GW_WIRE_LENGTH;
  double slant = across == 0 || down == 0 ? 0 : across == down ? 1 : 1.5;
  /* Squared, so that the towers of a straight run share its length evenly. */
  double cost = LENGTH_COST * (across * across + down * down) + SLANT_COST * slant;

  return cost * (gw_graph_conducts (graph, wire) ? 1 : OPEN_SHARE);
}

/* A tower is a bend unless some line runs straight through it. */
static double
rate_bend (const Board *board, guint32 tower)
{
  const GwNeighbours *neighbours = board->component->neighbours;
  guint32 first = neighbours->first[tower], end = neighbours->first[tower + 1];

  for (guint32 i = first; i < end; i++) {
    for (guint32 k = first; k < i; k++) {
      GwPoint a = gw_point_subtract (board->sketch[neighbours->list[i].to], board->sketch[tower]);
      GwPoint b = gw_point_subtract (board->sketch[neighbours->list[k].to], board->sketch[tower]);

      if (a.x * b.y == a.y * b.x)
        return 0;
    }
  }
  return BEND_COST;
}

static double
rate_place (const Board *board, guint32 tower)
{
  GwPoint p = board->sketch[tower];
  double outside = MAX (0, fabs (p.x) - board->frame.x) + MAX (0, fabs (p.y) - board->frame.y);

  return OUTSIDE_COST * outside / GW_WIRE_LENGTH;
}

/* All of the cost of shape that depends on where @tower stands. */
static double
rate_shape (const Board *board, guint32 tower)
{
  const GwNeighbours *neighbours = board->component->neighbours;
  double cost = rate_place (board, tower) + rate_bend (board, tower);

  for (guint32 i = neighbours->first[tower]; i < neighbours->first[tower + 1]; i++)
    cost += rate_wire (board, neighbours->list[i].via) + rate_bend (board, neighbours->list[i].to);
  return cost;
}

static double
rate_flaws (const Board *board, guint32 tower)
{
  const GwNeighbours *neighbours = board->component->neighbours;
  const GwGraph *graph = &board->component->graph;
  guint n = gw_sketch_count_tower_flaws (graph, board->sketch, tower);

  for (guint32 i = neighbours->first[tower]; i < neighbours->first[tower + 1]; i++)
    n += gw_sketch_count_wire_flaws (graph, board->sketch, neighbours->list[i].via);
  return FLAW_COST * n;
}

static gboolean
is_taken (const Board *board, guint32 n, GwPoint p)
{
  for (guint32 tower = 0; tower < n; tower++)
    if (board->sketch[tower].x == p.x && board->sketch[tower].y == p.y)
      return TRUE;
  return FALSE;
}

static GwPoint
roll_step (Board *board, GwPoint from)
{
  int step = gw_dice_roll (&board->dice, 9), across = step % 3 - 1, down = step / 3 - 1;

  return gw_point_add (from, gw_point_scale ((GwPoint){ across, down }, GW_WIRE_LENGTH));
}

/* Flaws are costly to count, so they are looked at only for a hop whose shape is good enough. */
static void
try_hop (Board *board, guint32 tower, double heat)
{
  GwPoint from = board->sketch[tower], to = roll_step (board, from);

  if (is_taken (board, board->component->graph.n_towers, to))
    return;

  double allowance = rate_shape (board, tower) - heat * log (gw_dice_roll_share (&board->dice));
  board->sketch[tower] = to;
  allowance -= rate_shape (board, tower);
  double flaws = allowance >= 0 ? rate_flaws (board, tower) : INFINITY;
  if (flaws <= allowance)
    return;
  board->sketch[tower] = from;
  if (allowance >= 0 && flaws <= allowance + rate_flaws (board, tower))
    board->sketch[tower] = to;
}

/* Fits @draft to @scale times the frame, since hops alone hardly change the overall shape. */
static void
snap (Board *board, const GwPoint *draft, double scale)
{
  guint32 n = board->component->graph.n_towers;
  GwBox box = gw_box_grow (gw_sketch_get_bounds (draft, n), 1);
  double across = 2 * scale * board->frame.x / gw_box_width (box) / GW_WIRE_LENGTH;
  double down = 2 * scale * board->frame.y / gw_box_height (box) / GW_WIRE_LENGTH;

  for (guint32 tower = 0; tower < n; tower++) {
    GwPoint p = gw_point_subtract (draft[tower], gw_box_centre (box));

    p = gw_point_scale ((GwPoint){ round (p.x * across), round (p.y * down) }, GW_WIRE_LENGTH);
    while (is_taken (board, tower, p))
      p = roll_step (board, p);
    board->sketch[tower] = p;
  }
}

static void
anneal (Board *board)
{
  for (guint hop = 0; hop < N_HOPS_EACH; hop++) {
    double heat = FIRST_HEAT * pow (LAST_HEAT / FIRST_HEAT, (double) hop / N_HOPS_EACH);

    for (guint32 tower = 0; tower < board->component->graph.n_towers; tower++)
      try_hop (board, tower, heat);
  }
}

static double
rate_board (const Board *board)
{
  const GwGraph *graph = &board->component->graph;
  double cost = FLAW_COST * gw_sketch_count_flaws (graph, board->sketch);

  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    cost += rate_wire (board, wire);
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    cost += rate_bend (board, tower);
  return cost + 2 * gw_sketch_get_view_width (board->sketch, graph->n_towers) / GW_WIRE_LENGTH;
}

GwPoint *
gw_sketch_schematic (const GwComponent *component, const GwPoint *draft, GCancellable *cancellable)
{
  guint32 n = component->graph.n_towers;
  g_autofree GwPoint *best = g_new0 (GwPoint, n);
  g_autofree GwPoint *sketch = g_new0 (GwPoint, n);
  double half_height = 0.5 * sqrt (n) * GW_WIRE_LENGTH;
  Board board = { component, sketch, { 2 * half_height, half_height } };
  double least = INFINITY;

  for (guint start = 0; start < N_STARTS; start++) {
    if (g_cancellable_is_cancelled (cancellable))
      return NULL;
    snap (&board, draft, 0.9 + 0.04 * start);
    anneal (&board);

    double cost = rate_board (&board);
    if (cost < least) {
      least = cost;
      memcpy (best, sketch, n * sizeof *sketch);
    }
  }
  gw_sketch_mirror (best, n);
  return g_steal_pointer (&best);
}
