vector<vector<int>> near;
vector<bool> visited;
vector<int> order;

void walk(int v) {
  visited[v] = true; // @enter
  order.push_back(v); // @enter
  for (int w : near[v])
    if (!visited[w])
      walk(w);
} // @leave

vector<int> dfs(int start) {
  visited.assign(near.size(), false);
  walk(start);
  return order; // @done
}
