int[][] near;
int[] at;
int seen;
List<Integer> sides = new ArrayList<>();

// The least rank that the
// subtree of v touches.
int walk(int v, int up) {
  int low = at[v] = ++seen; // @enter
  for (int w : near[v])
    if (w == up) up = -1;
    else low = Math.min(low,
        at[w] > 0 ? at[w] : walk(w, v));
  if (v > 0 && low == at[v]) // @leave
    sides.add(seen - low + 1); // @leave
  return low;
}

int bestCut() {
  int n = near.length, best = n;
  at = new int[n];
  walk(0, -1);
  for (int s : sides) {
    int gap = Math.abs(n - 2 * s); // @weigh
    best = Math.min(best, gap); // @weigh
  }
  return best < n ? best : -1; // @done
}
