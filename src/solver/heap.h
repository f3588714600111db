/* The ways to states that wait in a search by heap. Private to solver/. */
#pragma once

#include "solver/space.h"

typedef struct {
  double cost; /* never negative */
  GwMove move;
  guint32 depth;
} GwOfferedWay;

typedef struct {
  GwOfferedWay *ways;
  guint32 n, room;
} GwPile;

/* Zeroed, it is empty. */
typedef struct {
  GwPile near; /* a heap of those that come first, up to the pivot */
  GwOfferedWay pivot;
  /* The others, by the highest bit in which they differ from it: [0] of the state, where the cost
   * is the same, and [1] of the cost. */
  GwPile far[2][64];
  guint64 used[2]; /* a bit for each of those piles */
  guint32 n_far;
} GwHeap;

void gw_heap_free (GwHeap *heap);
void gw_heap_add (GwHeap *heap, GwOfferedWay way);

/* Once none is near, brings the next few near. FALSE if there are none. */
gboolean gw_heap_bring_near (GwHeap *heap);

/* The cheapest; on a tie, that to the lowest state. One must be near. */
GwOfferedWay gw_heap_take (GwHeap *heap);
