#include <stdio.h>
#include <stdlib.h>

enum {
  FIRST = 1,
  WAYS = 4,
  SIDE = 104
};

int
main (void)
{
  static char cells[SIDE * SIDE];
  static int counts[SIDE * SIDE], queue[SIDE * SIDE];
  const int steps[] = { 1, SIDE, -1, -SIDE };
  char line[SIDE], *rest = fgets (line, SIDE, stdin);
  long n = strtol (rest, &rest, 10), m = strtol (rest, NULL, 10), tail = 1;

  for (long row = 1; row <= n; row++)
    if (fgets (cells + row * SIDE + 1, SIDE - 1, stdin) == NULL)
      return 1;
  queue[0] = SIDE + 1;
  counts[n * SIDE + m] = -1;
  counts[SIDE + 1] = FIRST;
  cells[SIDE + 1] = '0';
  for (int head = 0; head < tail; head++) {
    for (int way = 0; way < WAYS; way++) {
      int next = queue[head] + steps[way];

      if (cells[next] == '1') {
        cells[next] = '0';
        counts[next] = counts[queue[head]] + 1;
        queue[tail++] = next;
      }
    }
  }
  return printf ("%d\n", counts[n * SIDE + m]) < 0;
}
