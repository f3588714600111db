int n; // towers are 1 to n
// The neighbours of each, lowest first
vector<vector<int>> graph;

vector<int> bfs(int start) {
  vector<int> order;
  vector<bool> visited(n + 1);
  queue<int> q;
  visited[start] = true; // @start
  q.push(start); // @start
  while (!q.empty()) {
    int v = q.front(); // @visit
    q.pop(); // @visit
    order.push_back(v); // @visit
    for (int w : graph[v])
      if (!visited[w]) {
        visited[w] = true; // @add
        q.push(w); // @add
      }
  }
  return order; // @done
}
