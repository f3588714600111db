/* A row for each distance from a root. The tidy search tree is already free of crossings; where
 * there are other wires too, the rows are reordered for their sake. */
#include "layout/methods.h"

#define N_SWEEPS 12
#define N_SWAP_ROUNDS 3
#define SWAP_REACH 4

/* Up to this many wires, flaws are counted; beyond it, the length of the wires stands in. */
#define MAX_JUDGED 600

typedef struct {
  guint32 tower;
  double wanted; /* where it would stand if the row had room */
} Slot;

/* Neighbours in a row that press against each other. */
typedef struct {
  guint32 n;
  double sum; /* of the wanted places, each less its slot's distance from the row's first */
} Block;

typedef struct {
  const GwComponent *component;
  guint32 n_rows;
  guint32 *first; /* row r is slots[first[r] … first[r + 1]) */
  Slot *slots;
  Block *blocks;
  GwPoint *sketch;
} Rows;

static int
compare_slots (const void *first, const void *second)
{
  const Slot *a = first, *b = second;

  if (a->wanted != b->wanted)
    return a->wanted < b->wanted ? -1 : 1;
  return (a->tower > b->tower) - (a->tower < b->tower);
}

/* The middle of the neighbours of @tower, leaving out those ahead of a sweep that goes @way: 1
 * down, −1 up, or 0 to leave out none. Its own place counts a little, to settle ties. */
static double
find_wanted_x (const Rows *rows, guint32 tower, int way)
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

/* Sorts @row by where its towers want to be, and puts them as near there as the gaps allow. */
static void
arrange_row (Rows *rows, guint32 row, int way)
{
  Slot *slots = rows->slots + rows->first[row];
  guint32 n = rows->first[row + 1] - rows->first[row], n_blocks = 0;

  for (guint32 i = 0; i < n; i++)
    slots[i].wanted = find_wanted_x (rows, slots[i].tower, way);
  qsort (slots, n, sizeof *slots, compare_slots);
  for (guint32 i = 0; i < n; i++) {
    Block block = { 1, slots[i].wanted - i * GW_EASY_GAP };

    while (n_blocks > 0 && get_place (rows->blocks[n_blocks - 1]) > get_place (block)) {
      block.n += rows->blocks[--n_blocks].n;
      block.sum += rows->blocks[n_blocks].sum;
    }
    rows->blocks[n_blocks++] = block;
  }
  for (guint32 block = 0, i = 0; block < n_blocks; block++)
    for (guint32 k = 0; k < rows->blocks[block].n; k++, i++)
      rows->sketch[slots[i].tower].x = get_place (rows->blocks[block]) + i * GW_EASY_GAP;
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
sweep (Rows *rows)
{
  const GwGraph *graph = &rows->component->graph;
  GwBest best = { 0 };

  gw_sketch_keep_best (&best, rows->sketch, graph->n_towers, rate (graph, rows->sketch));
  for (guint i = 0; i < N_SWEEPS && !g_cancellable_is_cancelled (rows->component->cancellable);
       i++) {
    int way = (int) (i % 3) - 1;

    for (guint32 row = 0; row < rows->n_rows; row++)
      arrange_row (rows, way < 0 ? rows->n_rows - 1 - row : row, way);
    gw_sketch_keep_best (&best, rows->sketch, graph->n_towers, rate (graph, rows->sketch));
  }
  memcpy (rows->sketch, best.sketch, graph->n_towers * sizeof (GwPoint));
  g_free (best.sketch);
}

static guint
count_flaws_at (const Rows *rows, const Slot *a, const Slot *b)
{
  return gw_sketch_count_flaws_at (rows->component, rows->sketch, a->tower) +
         gw_sketch_count_flaws_at (rows->component, rows->sketch, b->tower);
}

static void
swap_if_better (Rows *rows, Slot *a, Slot *b)
{
  guint before = count_flaws_at (rows, a, b);
  GwPoint at_a = rows->sketch[a->tower], at_b = rows->sketch[b->tower];

  rows->sketch[a->tower] = at_b;
  rows->sketch[b->tower] = at_a;
  if (count_flaws_at (rows, a, b) < before)
    return;
  rows->sketch[a->tower] = at_a;
  rows->sketch[b->tower] = at_b;
}

/* Sweeps do not see a wire within a row run over the towers between its ends; this does. */
static void
try_swaps (Rows *rows, guint32 row)
{
  Slot *slots = rows->slots + rows->first[row];
  guint32 n = rows->first[row + 1] - rows->first[row];

  for (guint32 i = 0; i < n; i++)
    slots[i].wanted = rows->sketch[slots[i].tower].x;
  qsort (slots, n, sizeof *slots, compare_slots);
  for (guint32 i = 0; i < n; i++)
    for (guint32 k = i + 1; k < n && k <= i + SWAP_REACH; k++)
      swap_if_better (rows, &slots[i], &slots[k]);
}

void
gw_levels_untangle (const GwComponent *component, const GwTree *tree, GwPoint *sketch)
{
  g_autofree guint32 *first = g_new0 (guint32, tree->height + 2);
  g_autofree Slot *slots = g_new0 (Slot, tree->n_nodes);
  g_autofree Block *blocks = g_new0 (Block, tree->n_nodes);
  Rows rows = { component, tree->height + 1, first, slots, blocks, sketch };

  for (guint32 node = 0; node < tree->n_nodes; node++) {
    slots[node].tower = tree->tower[node];
    first[tree->depth[node] + 1] = node + 1;
  }
  sweep (&rows);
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
