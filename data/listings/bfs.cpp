vector<vector<int>> near;

vector<int> bfs(int start) {
  vector<int> order;
  vector<bool> visited(near.size());
  queue<int> q;
  visited[start] = true; // @start
  q.push(start); // @start
  while (!q.empty()) {
    int v = q.front(); q.pop(); // @visit
    order.push_back(v);
    for (int w : near[v])
      if (!visited[w]) {
        visited[w] = true; // @visit
        q.push(w); // @visit
      }
  }
  return order; // @done
}
