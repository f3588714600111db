int n; // towers are 1 to n
// The neighbours of each, lowest first
vector<vector<int>> graph;
vector<bool> visited;
vector<int> parent, depth, sz;

void dfs(int v) {
  visited[v] = true; // @enter
  sz[v] = 1; // @enter
  for (int w : graph[v])
    if (!visited[w]) {
      parent[w] = v; // @call
      depth[w] = depth[v] + 1; // @call
      dfs(w); // @call
      sz[v] += sz[w]; // @up
    }
} // @leave

vector<vector<int>> solution(int root) {
  visited.assign(n + 1, false);
  parent.assign(n + 1, 0);
  depth.assign(n + 1, 0);
  sz.assign(n + 1, 0);
  dfs(root); // @start
  return {parent, depth, sz}; // @done
}
