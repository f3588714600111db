int[][] near;
int[] size;

void walk(int v) {
  size[v] = 1; // @enter
  for (int w : near[v])
    if (size[w] == 0) {
      walk(w);
      size[v] += size[w]; // @leave
    }
}

int bestCut(int[][] wires) {
  int n = near.length, best = n;
  size = new int[n];
  walk(0); // the first tower
  for (int[] w : wires) {
    int s = Math.min( // @weigh
        size[w[0]], size[w[1]]); // @weigh
    int gap = Math.abs(n - 2 * s); // @weigh
    best = Math.min(best, gap); // @weigh
  }
  return best; // @done
}
