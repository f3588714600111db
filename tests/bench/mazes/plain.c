#include "bench/mazes/plain.h"

#include <stdlib.h>
#include <string.h>

static int *
new_unreached (const GwPlainMaze *maze)
{
  size_t size = sizeof (int) * maze->width * maze->height;

  return memset (malloc (size), -1, size);
}

int *
gw_plain_flood (const GwPlainMaze *maze)
{
  const int steps[] = { -maze->width, maze->width, -1, 1 };
  const int16_t *cells = maze->cells;
  int *moves = new_unreached (maze), *queue = malloc (sizeof (int) * maze->width * maze->height);
  int tail = 0;

  moves[queue[tail++] = maze->start] = 0;
  for (int head = 0; head < tail; head++) {
    int cell = queue[head];

    for (int i = 0; i < 4; i++)
      if (cells[cell + steps[i]] >= 0 && moves[cell + steps[i]] < 0)
        moves[queue[tail++] = cell + steps[i]] = moves[cell] + 1;
  }
  free (queue);
  return moves;
}

static inline void
push (uint64_t *heap, size_t *n, uint64_t item)
{
  size_t i = ++*n;

  for (; i > 1 && item < heap[i / 2]; i /= 2)
    heap[i] = heap[i / 2];
  heap[i] = item;
}

static inline uint64_t
pop (uint64_t *heap, size_t *n)
{
  uint64_t least = heap[1], last = heap[(*n)--];
  size_t i = 1;

  for (size_t child = 2; child <= *n; i = child, child *= 2) {
    child += child < *n && heap[child + 1] < heap[child];
    if (last <= heap[child])
      break;
    heap[i] = heap[child];
  }
  heap[i] = last;
  return least;
}

/* It knows that the first way into a cell is the cheapest. */
int *
gw_plain_find_costs (const GwPlainMaze *maze)
{
  const int steps[] = { -maze->width, maze->width, -1, 1 };
  const int16_t *cells = maze->cells;
  int *costs = new_unreached (maze);
  uint64_t *heap = malloc (sizeof (uint64_t) * maze->width * maze->height);
  size_t n = 0;

  costs[maze->start] = 0;
  push (heap, &n, maze->start);
  while (n > 0) {
    int cell = (int) (uint32_t) pop (heap, &n);

    for (int i = 0; i < 4; i++) {
      int to = cell + steps[i];

      if (cells[to] >= 0 && costs[to] < 0) {
        costs[to] = costs[cell] + cells[to];
        push (heap, &n, (uint64_t) costs[to] << 32 | to);
      }
    }
  }
  free (heap);
  return costs;
}
