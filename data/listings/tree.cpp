vector<vector<int>> graph;
vector<int> parent, depth, sizes;
vector<bool> visited;

int dfs(int v, int p, int d) {
  visited[v] = true; // @enter
  parent[v] = p; // @enter
  depth[v] = d; // @enter
  int below = 0;
  for (int w : graph[v])
    if (!visited[w])
      below += dfs(w, v, d + 1);
  return sizes[v] = below + 1; // @leave
}

vector<vector<int>> tree(int n, int root) {
  parent.assign(n + 1, 0);
  depth = sizes = parent;
  visited.assign(n + 1, false);
  dfs(root, 0, 0);
  return {parent, depth, sizes}; // @done
}
