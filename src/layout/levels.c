/* A row for each distance from a root. The tidy search tree is already free of crossings; where
 * there are other wires too, the rows are reordered for their sake. */
#include <stdlib.h>

#include "layout/methods.h"

#define N_SWEEPS 12
#define N_SWAP_ROUNDS 3
#define SWAP_REACH 4

/* Up to this many wires, flaws are counted; beyond it, the length of the wires stands in. */
#define MAX_JUDGED 600

typedef struct {
  guint32 tower;
  double wish; /* where it would stand if the row had room */
} Seat;

/* Neighbours in a row that press against each other. */
typedef struct {
  guint32 n;
  double sum; /* of the wishes, each less its seat's distance from the row's first */
} Block;

typedef struct {
  const GwComponent *component;
  guint32 n_rows;
  guint32 *first; /* row r is seats[first[r] … first[r + 1]) */
  Seat *seats;
  Block *blocks;
  GwPoint *sketch;
} Rows;

static int
compare_seats (const void *first, const void *second)
{
  const Seat *a = first, *b = second;

  if (a->wish != b->wish)
    return a->wish < b->wish ? -1 : 1;
  return (a->tower > b->tower) - (a->tower < b->tower);
}

/* The middle of the neighbours of @tower, leaving out those ahead of a sweep that goes @way: 1
 * down, −1 up, or 0 to leave out none. Its own place counts a little, to settle ties. */
static double
find_wish (const Rows *rows, guint32 tower, int way)
{
  const GwNeighbours *neighbours = rows->component->neighbours;
  GwPoint here = rows->sketch[tower];
  double weight = 0.1, sum = weight * here.x;

  for (guint32 i = neighbours->first[tower]; i < neighbours->first[tower + 1]; i++) {
    GwPoint there = rows->sketch[neighbours->list[i].to];

    if ((there.y - here.y) * way <= 0) {
      sum += there.x;
      weight++;
    }
  }
  return sum / weight;
}

static double
get_place (Block block)
{
  return block.sum / block.n;
}

/* Sorts @row by its wishes, and grants them as nearly as the gaps allow. */
static void
seat_row (Rows *rows, guint32 row, int way)
{
  Seat *seats = rows->seats + rows->first[row];
  guint32 n = rows->first[row + 1] - rows->first[row], n_blocks = 0;

  for (guint32 i = 0; i < n; i++)
    seats[i].wish = find_wish (rows, seats[i].tower, way);
  qsort (seats, n, sizeof *seats, compare_seats);
  for (guint32 i = 0; i < n; i++) {
    Block block = { 1, seats[i].wish - i * GW_EASY_GAP };

    while (n_blocks > 0 && get_place (rows->blocks[n_blocks - 1]) > get_place (block)) {
      block.n += rows->blocks[--n_blocks].n;
      block.sum += rows->blocks[n_blocks].sum;
    }
    rows->blocks[n_blocks++] = block;
  }
  for (guint32 block = 0, i = 0; block < n_blocks; block++)
    for (guint32 k = 0; k < rows->blocks[block].n; k++, i++)
      rows->sketch[seats[i].tower].x = get_place (rows->blocks[block]) + i * GW_EASY_GAP;
}

static double
rate (const GwGraph *graph, const GwPoint *sketch)
{
  double length = 0;

  if (graph->n_wires <= MAX_JUDGED)
    return gw_sketch_count_flaws (graph, sketch);
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    length += fabs (sketch[graph->wires[wire].a].x - sketch[graph->wires[wire].b].x);
  return length;
}

/* Sweeps down and up the rows, and keeps the best picture that it meets. */
static void
sweep (Rows *rows, GCancellable *cancellable)
{
  const GwGraph *graph = &rows->component->graph;
  gsize size = graph->n_towers * sizeof (GwPoint);
  g_autofree GwPoint *best = g_memdup2 (rows->sketch, size);
  double least = rate (graph, best);

  for (guint i = 0; i < N_SWEEPS && !g_cancellable_is_cancelled (cancellable); i++) {
    int way = (int) (i % 3) - 1;

    for (guint32 row = 0; row < rows->n_rows; row++)
      seat_row (rows, way < 0 ? rows->n_rows - 1 - row : row, way);

    double cost = rate (graph, rows->sketch);
    if (cost < least) {
      least = cost;
      memcpy (best, rows->sketch, size);
    }
  }
  memcpy (rows->sketch, best, size);
}

static guint
count_flaws_at (const Rows *rows, guint32 tower)
{
  const GwGraph *graph = &rows->component->graph;
  const GwNeighbours *neighbours = rows->component->neighbours;
  guint n = gw_sketch_count_tower_flaws (graph, rows->sketch, tower);

  for (guint32 i = neighbours->first[tower]; i < neighbours->first[tower + 1]; i++)
    n += gw_sketch_count_wire_flaws (graph, rows->sketch, neighbours->list[i].via);
  return n;
}

static void
swap_if_better (Rows *rows, Seat *a, Seat *b)
{
  guint before = count_flaws_at (rows, a->tower) + count_flaws_at (rows, b->tower);
  GwPoint at_a = rows->sketch[a->tower], at_b = rows->sketch[b->tower];

  rows->sketch[a->tower] = at_b;
  rows->sketch[b->tower] = at_a;
  if (count_flaws_at (rows, a->tower) + count_flaws_at (rows, b->tower) < before)
    return;
  rows->sketch[a->tower] = at_a;
  rows->sketch[b->tower] = at_b;
}

/* Sweeps do not see a wire within a row run over the towers between its ends; this does. */
static void
try_swaps (Rows *rows, guint32 row)
{
  Seat *seats = rows->seats + rows->first[row];
  guint32 n = rows->first[row + 1] - rows->first[row];

  for (guint32 i = 0; i < n; i++)
    seats[i].wish = rows->sketch[seats[i].tower].x;
  qsort (seats, n, sizeof *seats, compare_seats);
  for (guint32 i = 0; i < n; i++)
    for (guint32 k = i + 1; k < n && k <= i + SWAP_REACH; k++)
      swap_if_better (rows, &seats[i], &seats[k]);
}

static void
untangle (const GwComponent *component, const GwTree *tree, GwPoint *sketch,
          GCancellable *cancellable)
{
  g_autofree guint32 *first = g_new0 (guint32, tree->height + 2);
  g_autofree Seat *seats = g_new0 (Seat, tree->n_nodes);
  g_autofree Block *blocks = g_new0 (Block, tree->n_nodes);
  Rows rows = { component, tree->height + 1, first, seats, blocks, sketch };

  for (guint32 node = 0; node < tree->n_nodes; node++) {
    seats[node].tower = tree->tower[node];
    first[tree->depth[node] + 1] = node + 1;
  }
  sweep (&rows, cancellable);
  if (component->graph.n_wires > MAX_JUDGED)
    return;
  for (guint round = 0; round < N_SWAP_ROUNDS; round++)
    for (guint32 row = 0; row < rows.n_rows; row++)
      try_swaps (&rows, row);
}

double
gw_levels_estimate_work (const GwComponent *component)
{
  double n_wires = component->graph.n_wires;

  return n_wires <= MAX_JUDGED ? n_wires * n_wires : 3 * n_wires;
}

GwPoint *
gw_sketch_levels (const GwComponent *component, gboolean reorder, GCancellable *cancellable)
{
  g_autoptr (GwTree) tree = gw_tree_new (component, component->start, cancellable);
  g_autofree GwPoint *sketch = tree != NULL ? gw_sketch_hanging (tree, cancellable) : NULL;

  if (sketch != NULL && reorder)
    untangle (component, tree, sketch, cancellable);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&sketch);
}
