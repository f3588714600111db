vector<vector<int>> near;
vector<int> sz;

void walk(int v) {
  sz[v] = 1; // @enter
  for (int w : near[v])
    if (sz[w] == 0) {
      walk(w);
      sz[v] += sz[w]; // @leave
    }
}

int bestCut(
    vector<pair<int, int>> wires) {
  int n = near.size(), best = n;
  sz.assign(n, 0);
  walk(0); // the first tower
  for (auto [a, b] : wires) {
    int s = min(sz[a], sz[b]); // @weigh
    best = min(best, abs(n - 2 * s)); // @weigh
  }
  return best; // @done
}
