/* What a good contestant would write instead of running Gridwalk: one fread, numbers parsed by
 * hand, flat arrays and one queue.
 *
 *   bench-plain-solve tree|maze FILE */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* As in any contest, the arrays are as large as the limits allow, and only touched pages count. */
#define MAX_TOWERS 1000001
#define MAX_PLACES (4098 * 4098)

static char text[MAX_PLACES];
static const char *next = text;
static int queue[MAX_PLACES];

static int
take_number (void)
{
  int number = 0;

  while (*next >= '0')
    number = number * 10 + *next++ - '0';
  next++;
  return number;
}

static int
cut_tree (void)
{
  static int ends[2 * MAX_TOWERS], first[MAX_TOWERS + 1], neighbours[2 * MAX_TOWERS];
  static int parents[MAX_TOWERS], sizes[MAX_TOWERS];
  int n = take_number (), n_ends = 2 * take_number (), tail = 1, best = n;

  for (int i = 0; i < n_ends; i++) {
    ends[i] = take_number ();
    first[ends[i]]++;
  }
  for (int tower = 1; tower <= n + 1; tower++)
    first[tower] += first[tower - 1];
  for (int i = 0; i < n_ends; i++)
    neighbours[--first[ends[i]]] = ends[i ^ 1];
  queue[0] = 1;
  for (int head = 0; head < tail; head++) {
    int tower = queue[head];

    for (int i = first[tower]; i < first[tower + 1]; i++) {
      if (neighbours[i] != parents[tower]) {
        parents[neighbours[i]] = tower;
        queue[tail++] = neighbours[i];
      }
    }
  }
  for (int i = n - 1; i > 0; i--) {
    int size = sizes[queue[i]] + 1;

    sizes[parents[queue[i]]] += size;
    best = abs (n - 2 * size) < best ? abs (n - 2 * size) : best;
  }
  return best;
}

/* A frame of walls spares the tests for the border, and a cell that is reached becomes a wall. */
static int
walk_maze (void)
{
  static char cells[MAX_PLACES];
  static int distances[MAX_PLACES];
  int rows = take_number (), columns = take_number (), width = columns + 2, tail = 1;
  const int moves[] = { -width, width, -1, 1 }, goal = rows * width + columns;

  for (long row = 1; row <= rows; row++, next += columns + 1)
    memcpy (cells + row * width + 1, next, columns);
  queue[0] = width + 1;
  cells[width + 1] = '0';
  distances[width + 1] = 1;
  for (int head = 0; head < tail; head++) {
    int cell = queue[head];

    if (cell == goal)
      return distances[cell];
    for (int i = 0; i < 4; i++) {
      int to = cell + moves[i];

      if (cells[to] == '1') {
        cells[to] = '0';
        distances[to] = distances[cell] + 1;
        queue[tail++] = to;
      }
    }
  }
  return -1;
}

int
main (int argc, char **argv)
{
  FILE *file = argc == 3 ? fopen (argv[2], "r") : NULL;

  if (file == NULL)
    return 2;
  (void) fread (text, 1, sizeof text - 1, file);
  (void) fclose (file);
  printf ("%d\n", strcmp (argv[1], "tree") == 0 ? cut_tree () : walk_maze ());
}
