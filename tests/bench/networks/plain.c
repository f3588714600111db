/* What a good contestant writes: flat arrays, and one queue, stack or heap. */
#include <math.h>
#include <string.h>

#include "peers.h"

#define NONE G_MAXUINT32

/* The neighbours of tower t are to[first[t] … first[t + 1]). */
typedef struct {
  guint32 *first, *to;
  double *lengths; /* beside @to */
} Lists;

static void
lists_clear (Lists *lists)
{
  g_free (lists->first);
  g_free (lists->to);
  g_free (lists->lengths);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Lists, lists_clear)

static Lists
list_neighbours (PeerWires wires)
{
  guint32 n_ends = 2 * wires.n_wires;
  Lists lists = { g_new0 (guint32, wires.n_towers + 1), g_new (guint32, n_ends),
                  wires.lengths != NULL ? g_new (double, n_ends) : NULL };

  for (guint32 end = 0; end < n_ends; end++)
    lists.first[wires.ends[end]]++;
  for (guint32 tower = 0; tower < wires.n_towers; tower++)
    lists.first[tower + 1] += lists.first[tower];
  for (guint32 end = 0; end < n_ends; end++) {
    guint32 i = --lists.first[wires.ends[end]];

    lists.to[i] = wires.ends[end ^ 1];
    if (wires.lengths != NULL)
      lists.lengths[i] = wires.lengths[end / 2];
  }
  return lists;
}

static guint32 *
new_unset (gsize n)
{
  return memset (g_new (guint32, n), 0xff, n * sizeof (guint32));
}

/* Returns the towers in breadth-first order. */
static guint32 *
find_parents (PeerWires wires, guint32 *parents)
{
  g_auto (Lists) lists = list_neighbours (wires);
  guint32 *queue = g_new0 (guint32, wires.n_towers);

  parents[0] = NONE;
  for (guint32 head = 0, tail = 1; head < tail; head++) {
    guint32 tower = queue[head], parent = parents[tower];

    for (guint32 i = lists.first[tower]; i < lists.first[tower + 1]; i++) {
      if (lists.to[i] != parent) {
        parents[lists.to[i]] = tower;
        queue[tail++] = lists.to[i];
      }
    }
  }
  return queue;
}

double
peer_plain_cut (PeerWires wires)
{
  guint32 n = wires.n_towers, least = NONE;
  g_autofree guint32 *parents = g_new0 (guint32, n), *sizes = g_new0 (guint32, n);
  g_autofree guint32 *order = find_parents (wires, parents);

  for (guint32 rank = n - 1; rank > 0; rank--) {
    guint32 size = ++sizes[order[rank]];

    sizes[parents[order[rank]]] += size;
    least = MIN (least, peer_difference (n, size));
  }
  return least;
}

double
peer_plain_tree (PeerWires wires)
{
  guint32 n = wires.n_towers;
  g_autofree guint32 *parents = g_new0 (guint32, n), *sizes = g_new0 (guint32, n),
                     *depths = g_new0 (guint32, n);
  g_autofree guint32 *order = find_parents (wires, parents);
  guint64 sum_of_sizes = n, sum_of_depths = 0;

  for (guint32 rank = 1; rank < n; rank++)
    sum_of_depths += depths[order[rank]] = depths[parents[order[rank]]] + 1;
  for (guint32 rank = n - 1; rank > 0; rank--) {
    sum_of_sizes += ++sizes[order[rank]];
    sizes[parents[order[rank]]] += sizes[order[rank]];
  }
  g_assert_cmpuint (sum_of_sizes, ==, sum_of_depths + n);
  return (double) sum_of_sizes;
}

/* Tarjan's search, without recursion. The way back to the parent is passed over only once, since a
 * second wire to it closes a loop. */
double
peer_plain_cut_bridge (PeerWires wires)
{
  typedef struct {
    guint32 tower, parent, next, rank, low;
  } Frame;
  g_auto (Lists) lists = list_neighbours (wires);
  g_autofree guint32 *ranks = new_unset (wires.n_towers);
  g_autofree Frame *stack = g_new (Frame, wires.n_towers);
  guint32 n_reached = 1, least = NONE;

  stack[0] = (Frame){ 0, NONE };
  ranks[0] = 0;
  for (Frame *top = stack; top > stack || top->next < lists.first[1];) {
    if (top->next == lists.first[top->tower + 1]) {
      if (top->low == top->rank)
        least = MIN (least, peer_difference (wires.n_towers, n_reached - top->rank));
      top[-1].low = MIN (top[-1].low, top->low);
      top--;
      continue;
    }

    guint32 to = lists.to[top->next++];
    if (to == top->parent) {
      top->parent = NONE;
    } else if (ranks[to] != NONE) {
      top->low = MIN (top->low, ranks[to]);
    } else {
      top[1] = (Frame){ to, top->tower, lists.first[to], n_reached, n_reached };
      ranks[to] = n_reached++;
      top++;
    }
  }
  return least;
}

/* Returns the tower that is reached last. */
static guint32
count_wires_from (const Lists *lists, guint32 n, guint32 start, guint32 *distances)
{
  g_autofree guint32 *queue = g_new (guint32, n);
  guint32 tail = 0;

  memset (distances, 0xff, n * sizeof *distances);
  distances[queue[tail++] = start] = 0;
  for (guint32 head = 0; head < tail; head++) {
    guint32 tower = queue[head], next = distances[tower] + 1;

    for (guint32 i = lists->first[tower]; i < lists->first[tower + 1]; i++)
      if (distances[lists->to[i]] == NONE)
        distances[queue[tail++] = lists->to[i]] = next;
  }
  return queue[tail - 1];
}

double
peer_plain_bfs (PeerWires wires)
{
  g_auto (Lists) lists = list_neighbours (wires);
  g_autofree guint32 *distances = g_new (guint32, wires.n_towers);
  guint64 sum = 0;

  count_wires_from (&lists, wires.n_towers, 0, distances);
  for (guint32 tower = 0; tower < wires.n_towers; tower++)
    sum += distances[tower];
  return (double) sum;
}

double
peer_plain_diameter (PeerWires wires)
{
  g_auto (Lists) lists = list_neighbours (wires);
  g_autofree guint32 *distances = g_new (guint32, wires.n_towers);
  guint32 end = count_wires_from (&lists, wires.n_towers, 0, distances);

  return distances[count_wires_from (&lists, wires.n_towers, end, distances)];
}

typedef struct {
  double distance;
  guint32 tower;
} Offer;

/* The heap counts from 1. */
static void
push (Offer *heap, guint32 *n, Offer offer)
{
  guint32 i = ++*n;

  for (; i > 1 && offer.distance < heap[i / 2].distance; i /= 2)
    heap[i] = heap[i / 2];
  heap[i] = offer;
}

static Offer
pop (Offer *heap, guint32 *n)
{
  Offer top = heap[1], last = heap[(*n)--];
  guint32 i = 1;

  for (guint32 child = 2; child <= *n; i = child, child *= 2) {
    child += heap[child + 1].distance < heap[child].distance;
    if (last.distance <= heap[child].distance)
      break;
    heap[i] = heap[child];
  }
  heap[i] = last;
  return top;
}

double
peer_plain_dijkstra (PeerWires wires)
{
  g_assert (wires.lengths != NULL);

  g_auto (Lists) lists = list_neighbours (wires);
  g_autofree double *distances = g_new0 (double, wires.n_towers);
  g_autofree Offer *heap = g_new0 (Offer, wires.n_wires + 2);
  guint32 n_waiting = 0;
  double sum = 0;

  for (guint32 tower = 1; tower < wires.n_towers; tower++)
    distances[tower] = INFINITY;
  push (heap, &n_waiting, (Offer){ 0, 0 });
  while (n_waiting > 0) {
    Offer here = pop (heap, &n_waiting);

    if (here.distance > distances[here.tower])
      continue;
    sum += here.distance;
    for (guint32 i = lists.first[here.tower]; i < lists.first[here.tower + 1]; i++) {
      Offer next = { here.distance + lists.lengths[i], lists.to[i] };

      if (next.distance < distances[next.tower]) {
        distances[next.tower] = next.distance;
        push (heap, &n_waiting, next);
      }
    }
  }
  return sum;
}

/* A set's leader holds minus its size. */
static gint32
find_leader (gint32 *sets, gint32 i)
{
  while (sets[i] >= 0) {
    if (sets[sets[i]] >= 0)
      sets[i] = sets[sets[i]];
    i = sets[i];
  }
  return i;
}

/* Merging sets needs no lists of neighbours, and is faster than a queue. */
double
peer_plain_regions (PeerWires wires)
{
  g_autofree gint32 *sets = (gint32 *) new_unset (wires.n_towers);
  guint32 n_regions = 0;

  for (guint32 end = 0; end < 2 * wires.n_wires; end += 2) {
    gint32 a = find_leader (sets, (gint32) wires.ends[end]),
           b = find_leader (sets, (gint32) wires.ends[end + 1]);

    if (a != b) {
      gint32 larger = sets[a] <= sets[b] ? a : b, smaller = a ^ b ^ larger;

      sets[larger] += sets[smaller];
      sets[smaller] = larger;
    }
  }
  for (gint32 tower = 0; tower < (gint32) wires.n_towers; tower++) {
    if (sets[tower] < 0)
      n_regions++;
    else
      sets[tower] = find_leader (sets, tower);
  }
  return n_regions;
}

double
peer_plain_grid_regions (const guint8 *open, guint32 rows, guint32 columns)
{
  guint32 n = rows * columns, n_regions = 0;
  const guint32 steps[] = { -columns, -1, 1, columns };
  g_autofree guint8 *is_new = g_memdup2 (open, n);
  g_autofree guint32 *labels = g_new (guint32, n), *sizes = g_new (guint32, n),
                     *queue = g_new (guint32, n);

  for (guint32 first = 0; first < n; first++) {
    guint32 tail = 0;

    if (!is_new[first])
      continue;
    is_new[queue[tail++] = first] = FALSE;
    for (guint32 head = 0; head < tail; head++) {
      guint32 cell = queue[head];

      labels[cell] = n_regions;
      for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
        if (is_new[cell + steps[i]])
          is_new[queue[tail++] = cell + steps[i]] = FALSE;
    }
    sizes[n_regions++] = tail;
  }
  return n_regions;
}
