vector<vector<int>> near;
vector<int> at, sides;
int seen;

// The least rank that the
// subtree of v touches.
int walk(int v, int up) {
  int low = at[v] = seen++; // @enter
  for (int w : near[v])
    if (w == up) up = -1;
    else if (at[w] >= 0)
      low = min(low, at[w]);
    else low = min(low, walk(w, v));
  if (v > 0 && low == at[v]) // @leave
    sides.push_back(seen - low); // @leave
  return low;
}

int bestCut() {
  int n = near.size(), best = n;
  at.assign(n, -1);
  walk(0, -1);
  for (int s : sides)
    best = min(best, abs(n - 2 * s)); // @weigh
  return best < n ? best : -1; // @done
}
