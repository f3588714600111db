using Graph = vector<vector<int>>;
int n; // towers are 1 to n

int bfs(Graph graph, int start) {
  vector<bool> visited(n + 1);
  queue<int> q;
  visited[start] = true; // @start
  q.push(start); // @start
  int count = 0;
  while (!q.empty()) {
    int v = q.front(); // @visit
    q.pop(); // @visit
    for (int w : graph[v])
      if (!visited[w]) {
        visited[w] = true; // @add
        q.push(w); // @add
        count++; // @add
      }
  }
  return count;
}

// turned has every arrow turned round;
// it is empty if there are no arrows.
vector<int> solution(Graph graph,
    Graph turned, int start) {
  int out = bfs(graph, start), back = out;
  if (!turned.empty())
    back = bfs(turned, start);
  return {out, back}; // @done
}
