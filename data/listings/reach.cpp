using Graph = vector<vector<int>>;
// turned has every arrow turned round
Graph graph, turned;

int count(Graph &g, int start) {
  vector<bool> visited(g.size());
  queue<int> q;
  int others = 0;
  visited[start] = true; // @start
  q.push(start); // @start
  while (!q.empty()) {
    int v = q.front(); q.pop(); // @visit
    for (int w : g[v])
      if (!visited[w]) {
        visited[w] = true; // @visit
        q.push(w); // @visit
        others++; // @visit
      }
  }
  return others;
}

vector<int> reach(int start) {
  return {count(graph, start), // @done
          count(turned, start)}; // @done
}
