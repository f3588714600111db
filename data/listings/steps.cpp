vector<vector<int>> graph;

vector<int> distances(int start) {
  vector<int> dist(graph.size(), -1);
  queue<int> q;
  dist[start] = 0; // @start
  q.push(start); // @start
  while (!q.empty()) {
    int v = q.front(); q.pop(); // @visit
    for (int w : graph[v])
      if (dist[w] == -1) {
        dist[w] = dist[v] + 1; // @visit
        q.push(w); // @visit
      }
  }
  return dist; // @done
}
