#include <stdlib.h>

int solution (int n, int **wires, size_t wires_rows, size_t wires_cols);

int
solution (int n, int **wires, size_t wires_rows, size_t wires_cols)
{
  static char joined[101][101];
  static int order[101] = { 1 }, parents[101], below[101];
  int n_reached = 1, best = n;

  for (size_t i = 0; i < wires_rows; i++) {
    joined[wires[i][0]][wires[i][1]] = 1;
    joined[wires[i][1]][wires[i][0]] = 1; // the way back
  }
  for (int i = 0; i < n_reached; i++) {
    for (int other = 1; other <= n; other++) {
      if (joined[order[i]][other] && other != parents[order[i]]) {
        parents[other] = order[i];
        order[n_reached++] = other;
      }
    }
  }
  while (n_reached-- > 0) {
    int size = below[order[n_reached]] + 1;

    below[parents[order[n_reached]]] += size;
    best = abs (n - 2 * size) < best ? abs (n - 2 * size) : best;
  }
  return best;
}
