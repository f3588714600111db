int n; // towers are 1 to n
// The neighbours of each, lowest first
vector<vector<int>> graph;
vector<bool> visited;
vector<int> order;

void dfs(int v) {
  visited[v] = true; // @enter
  order.push_back(v); // @enter
  for (int w : graph[v])
    if (!visited[w])
      dfs(w); // @call
} // @leave

vector<int> solution(int start) {
  visited.assign(n + 1, false);
  dfs(start); // @start
  return order; // @done
}
