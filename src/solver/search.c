#include "solver/search.h"

#include "base/parallel-for.h"
#include "solver/arrays.h"
#include "solver/heap.h"

/* Fewer states than this are not worth a thread. */
#define MIN_SHARED 200000

/* Further neighbours would leave the cache before the walk came back for them. */
#define MAX_LOOKED_AT 8

/* A state on the stack, and the next of its moves to try. */
typedef struct {
  guint32 state;
  guint32 next;
} Visit;

/* A search under way. Each frontier has members of its own. */
typedef struct {
  GwSearch *search;
  const GwSpace *space;
  GwFrontier frontier;
  GCancellable *cancellable;
  Visit *stack;
  GwHeap *heap;
  /* The queue's and the heap's. */
  guint64 *seen;          /* a bit for each state, which fits the cache where ranks would not */
  guint32 *vias, *depths; /* by rank */
} Run;

static void
run_clear (Run *run)
{
  g_clear_pointer (&run->search, gw_search_free);
  g_clear_pointer (&run->heap, gw_heap_free);
  g_free (run->seen);
  g_free (run->vias);
  g_free (run->depths);
  g_free (run->stack);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

/* Points *@moves at the moves of @state, which may be put into @room. Returns how many. */
G_ALWAYS_INLINE static inline guint32
list_moves (const GwSpace *space, guint32 state, GwMove *room, const GwMove **moves)
{
  if (space->first == NULL) {
    *moves = room;
    return space->list_moves (space, state, room);
  }
  *moves = space->list + space->first[state];
  return space->first[state + 1] - space->first[state];
}

static inline gboolean
is_new (const Run *run, guint32 state)
{
  if (run->frontier != GW_BY_STACK)
    return (run->seen[state / 64] >> state % 64 & 1) == 0;
  return run->search->rank[state] == GW_NONE;
}

/* By queue. The search's order doubles as the queue. */

/* Keeps @move only if it leads somewhere new, without a branch, which the processor could not
 * predict. Returns the new tail. */
static inline guint32
enqueue (const Run *run, guint32 *queue, guint32 tail, GwMove move)
{
  guint64 *word = &run->seen[move.to / 64], bit = (guint64) 1 << move.to % 64;

  queue[tail] = move.to;
  run->vias[tail] = move.via;
  tail += (*word & bit) == 0;
  *word |= bit;
  return tail;
}

/* Takes the states from @head up to *@level_end, and moves that on to the end of the next level. */
static gboolean
take_level (const Run *run, guint32 head, guint32 *level_end)
{
  const GwSpace *space = run->space;
  guint32 *queue = run->search->order, end = *level_end, tail = end;
  GwMove room[GW_MAX_MOVES];
  const GwMove *moves;

  for (; head < end; head++) {
    if (gw_should_stop (run->cancellable, head))
      return FALSE;
    if (space->first != NULL && head + 2 * GW_LOOKAHEAD < tail) {
      guint32 soon = queue[head + GW_LOOKAHEAD];

      __builtin_prefetch (&space->first[queue[head + 2 * GW_LOOKAHEAD]]);
      __builtin_prefetch (&space->list[space->first[soon]]);
      __builtin_prefetch (&space->list[space->first[soon + 1] - 1]);
    }
    for (guint32 i = 0, n = list_moves (space, queue[head], room, &moves); i < n; i++)
      tail = enqueue (run, queue, tail, moves[i]);
  }
  *level_end = tail;
  return TRUE;
}

static gboolean
grow_by_queue (Run *run, const guint32 *starts, guint32 n_starts)
{
  GwSearch *search = run->search;
  guint32 level_end = search->n_reached;

  for (guint32 i = 0; i < n_starts; i++)
    level_end = enqueue (run, search->order, level_end, (GwMove){ starts[i], GW_NONE });
  for (guint32 depth = 0; search->n_reached < level_end; depth++) {
    guint32 head = search->n_reached;

    search->n_reached = level_end;
    search->farthest = MAX (search->farthest, depth);
    for (guint32 rank = head; rank < level_end; rank++)
      run->depths[rank] = depth;
    if (!take_level (run, head, &level_end))
      return FALSE;
  }
  return TRUE;
}

/* Turns the findings, which are in the order of rank, into arrays by state. Scattered
 * writes are much faster to one array at a time: 0 is the ranks, 1 the vias and 2 the depths. */
static void
index_by_state (gpointer data, guint32 first, guint32 end)
{
  const Run *run = data;
  GwSearch *search = run->search;
  guint32 **arrays[] = { &search->rank, &search->via, &search->depth };
  const guint32 *findings[] = { NULL, run->vias, run->depths };

  for (guint32 i = first; i < end; i++) {
    const guint32 *order = search->order, *by_rank = findings[i], n = search->n_reached;
    guint32 *by_state = by_rank == run->depths ? GW_NEW_LARGE0 (guint32, run->space->n_states)
                                               : gw_array_new_unset (run->space->n_states);

    for (guint32 rank = 0; rank < n; rank++) {
      __builtin_prefetch (&by_state[order[MIN (rank + 2 * GW_LOOKAHEAD, n - 1)]], 1);
      by_state[order[rank]] = by_rank != NULL ? by_rank[rank] : rank;
    }
    *arrays[i] = by_state;
  }
}

/* By stack. */

/* The walk will come to the neighbours of @tower one by one, but can wait for them all at once. */
G_ALWAYS_INLINE static inline void
look_around (const GwSearch *search, const GwSpace *space, guint32 tower)
{
  guint32 first = space->first[tower], end = MIN (space->first[tower + 1], first + MAX_LOOKED_AT);

  for (guint32 i = first; i < end; i++) {
    guint32 other = space->list[i].to;

    __builtin_prefetch (&search->rank[other]);
    __builtin_prefetch (&search->via[other]);
    __builtin_prefetch (&search->depth[other]);
    __builtin_prefetch (&search->size[other]);
    __builtin_prefetch (&search->low[other]);
    __builtin_prefetch (&space->list[space->first[other]]);
  }
}

static Visit
enter (const Run *run, GwMove move, guint32 depth)
{
  GwSearch *search = run->search;

  if (run->space->first != NULL)
    look_around (search, run->space, move.to);
  search->rank[move.to] = search->n_reached;
  search->order[search->n_reached++] = move.to;
  search->via[move.to] = move.via;
  search->depth[move.to] = depth;
  search->farthest = MAX (search->farthest, depth);
  search->size[move.to] = 1;
  search->low[move.to] = search->rank[move.to];
  return (Visit){ move.to, 0 };
}

/* The next move from @top to a new state, or one to GW_NONE. */
static inline GwMove
find_way_on (const Run *run, Visit *top)
{
  GwSearch *search = run->search;
  GwMove room[GW_MAX_MOVES];
  const GwMove *moves;

  for (guint32 n = list_moves (run->space, top->state, room, &moves); top->next < n;) {
    GwMove move = moves[top->next++];

    if (search->rank[move.to] == GW_NONE)
      return move;
    if ((search->wires != NULL ? move.via : move.to) != search->via[top->state])
      search->low[top->state] = MIN (search->low[top->state], search->rank[move.to]);
  }
  return (GwMove){ GW_NONE };
}

static gboolean
walk_from (Run *run, guint32 start)
{
  GwSearch *search = run->search;
  Visit *stack = run->stack;
  guint32 height = 1;

  stack[0] = enter (run, (GwMove){ start, GW_NONE }, 0);
  while (height > 0) {
    GwMove move = find_way_on (run, &stack[height - 1]);

    if (move.to != GW_NONE) {
      if (gw_should_stop (run->cancellable, search->n_reached))
        return FALSE;
      stack[height] = enter (run, move, height);
      height++;
    } else if (--height > 0) {
      guint32 child = stack[height].state, parent = stack[height - 1].state;

      search->size[parent] += search->size[child];
      search->low[parent] = MIN (search->low[parent], search->low[child]);
    }
  }
  return TRUE;
}

static gboolean
grow_by_stack (Run *run, const guint32 *starts, guint32 n_starts)
{
  for (guint32 i = 0; i < n_starts; i++)
    if (is_new (run, starts[i]) && !walk_from (run, starts[i]))
      return FALSE;
  return TRUE;
}

/* By heap. A cheaper way to a state leaves the dearer one in the heap, to be passed over. */

static inline void
offer_if_cheaper (Run *run, GwOfferedWay way)
{
  if (way.cost < run->search->cost[way.move.to]) {
    run->search->cost[way.move.to] = way.cost;
    gw_heap_add (run->heap, way);
  }
}

/* Asks for all that a network will be asked about the ways that are near, a stage at a time. */
G_ALWAYS_INLINE static inline void
look_near (const Run *run)
{
  const GwSpace *space = run->space;
  const GwOfferedWay *ways = run->heap->near.ways, *end = ways + run->heap->near.n;

  for (const GwOfferedWay *way = ways; way < end; way++)
    __builtin_prefetch (&space->first[way->move.to]);
  for (const GwOfferedWay *way = ways; way < end; way++)
    __builtin_prefetch (&space->list[space->first[way->move.to]]);
  for (const GwOfferedWay *way = ways; way < end; way++) {
    for (guint32 i = space->first[way->move.to]; i < space->first[way->move.to + 1]; i++) {
      __builtin_prefetch (&run->search->cost[space->list[i].to]);
      if (space->lengths != NULL)
        __builtin_prefetch (&space->lengths[space->list[i].via]);
    }
  }
}

static void
take_cheapest (Run *run)
{
  const GwSpace *space = run->space;
  GwSearch *search = run->search;
  GwOfferedWay here = gw_heap_take (run->heap);
  GwMove room[GW_MAX_MOVES];
  const GwMove *moves;

  if (!is_new (run, here.move.to))
    return;
  run->depths[search->n_reached] = here.depth;
  search->n_reached = enqueue (run, search->order, search->n_reached, here.move);
  search->farthest = MAX (search->farthest, here.depth);
  for (guint32 i = 0, n = list_moves (space, here.move.to, room, &moves); i < n; i++)
    if (is_new (run, moves[i].to))
      offer_if_cheaper (run, (GwOfferedWay){ here.cost + space->get_cost (space, moves[i]),
                                             moves[i], here.depth + 1 });
}

static gboolean
grow_by_heap (Run *run, const guint32 *starts, guint32 n_starts)
{
  for (guint32 i = 0; i < n_starts; i++)
    offer_if_cheaper (run, (GwOfferedWay){ 0, { starts[i], GW_NONE } });
  while (gw_heap_bring_near (run->heap)) {
    if (run->space->first != NULL)
      look_near (run);
    while (run->heap->near.n > 0) {
      if (gw_should_stop (run->cancellable, run->search->n_reached))
        return FALSE;
      take_cheapest (run);
    }
  }
  return TRUE;
}

/* Whatever the frontier. */

GwSearch *
gw_search_new_empty (guint32 n_states, const GwWire *wires)
{
  return GW_NEW (GwSearch, .order = GW_NEW_LARGE (guint32, n_states),
                 .groups = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint32)), 1),
                 .wires = wires);
}

static Run
begin (const GwSpace *space, GwFrontier frontier, GCancellable *cancellable)
{
  guint32 n = space->n_states;
  GwSearch *search = gw_search_new_empty (n, space->wires);
  Run run = { search, space, frontier, cancellable };

  if (frontier == GW_BY_STACK) {
    search->rank = gw_array_new_unset (n);
    search->via = gw_array_new_unset (n);
    search->depth = GW_NEW_LARGE0 (guint32, n);
    search->size = GW_NEW_LARGE0 (guint32, n);
    search->low = GW_NEW_LARGE0 (guint32, n);
    run.stack = g_new (Visit, n + 1);
    return run;
  }
  run.seen = g_new0 (guint64, n / 64 + 1);
  run.vias = GW_NEW_LARGE (guint32, n);
  run.depths = GW_NEW_LARGE (guint32, n);
  if (frontier == GW_BY_HEAP) {
    search->cost = GW_NEW_LARGE (double, n);
    for (guint32 state = 0; state < n; state++)
      search->cost[state] = INFINITY;
    run.heap = g_new0 (GwHeap, 1);
  }
  return run;
}

static gboolean
grow_group (Run *run, const guint32 *starts, guint32 n_starts)
{
  static gboolean (*const grow[]) (Run *, const guint32 *, guint32) = {
    [GW_BY_QUEUE] = grow_by_queue,
    [GW_BY_STACK] = grow_by_stack,
    [GW_BY_HEAP] = grow_by_heap,
  };

  if (gw_should_stop (run->cancellable, gw_search_count_groups (run->search)) ||
      !grow[run->frontier](run, starts, n_starts))
    return FALSE;
  if (n_starts > 0)
    g_array_append_val (run->search->groups, run->search->n_reached);
  return TRUE;
}

static GwSearch *
finish (Run *run)
{
  if (run->frontier != GW_BY_STACK)
    gw_parallel_for (index_by_state, run, 3, run->space->n_states >= MIN_SHARED ? 1 : 3, NULL);
  return g_steal_pointer (&run->search);
}

static gboolean
may_start_at (const GwSpace *space, guint32 state)
{
  return state < space->n_states && (space->is_open == NULL || space->is_open (space, state));
}

GwSearch *
gw_search_new (const GwSpace *space, GwFrontier frontier, const guint32 *starts, guint32 n_starts,
               GCancellable *cancellable)
{
  g_auto (Run) run = begin (space, frontier, cancellable);
  g_autofree guint32 *open = g_new (guint32, n_starts);
  guint32 n_open = 0;

  for (guint32 i = 0; i < n_starts; i++)
    if (may_start_at (space, starts[i]))
      open[n_open++] = starts[i];
  return grow_group (&run, open, n_open) ? finish (&run) : NULL;
}

GwSearch *
gw_search_new_everywhere (const GwSpace *space, GwFrontier frontier, GCancellable *cancellable)
{
  g_auto (Run) run = begin (space, frontier, cancellable);

  for (guint32 state = 0; state < space->n_states; state++)
    if (is_new (&run, state) && may_start_at (space, state) && !grow_group (&run, &state, 1))
      return NULL;
  return finish (&run);
}

void
gw_search_free (GwSearch *search)
{
  g_array_unref (search->groups);
  g_free (search->order);
  g_free (search->rank);
  g_free (search->depth);
  g_free (search->via);
  g_free (search->size);
  g_free (search->low);
  g_free (search->cost);
  g_free (search);
}
