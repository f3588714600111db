int n; // towers are 1 to n
// The neighbours of each, lowest first
vector<vector<int>> graph;
vector<int> colour; // 0, then 1 or 2

bool bfs(int start) {
  queue<int> q;
  colour[start] = 1; // @start
  q.push(start); // @start
  while (!q.empty()) {
    int v = q.front(); // @visit
    q.pop(); // @visit
    for (int w : graph[v])
      if (colour[w] == colour[v])
        return false; // @clash
    for (int w : graph[v])
      if (colour[w] == 0) {
        colour[w] = 3 - colour[v]; // @add
        q.push(w); // @add
      }
  }
  return true;
}

bool solution() {
  colour.assign(n + 1, 0);
  bool ok = true;
  for (int v = 1; v <= n; v++)
    if (ok && colour[v] == 0)
      ok = bfs(v);
  return ok; // @done
}
