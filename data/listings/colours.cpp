vector<vector<int>> graph;
vector<int> colour;

bool paint(int start) {
  queue<int> q;
  colour[start] = 1; // @start
  q.push(start); // @start
  while (!q.empty()) {
    int v = q.front(); q.pop(); // @start @visit
    for (int w : graph[v]) {
      if (colour[w] == colour[v]) // @clash
        return false; // @clash
      if (colour[w] == 0) {
        colour[w] = 3 - colour[v]; // @start @visit
        q.push(w); // @start @visit
      }
    }
  }
  return true;
}

bool twoColours(int n) {
  colour.assign(n + 1, 0);
  bool ok = true;
  for (int v = 1; ok && v <= n; v++)
    if (colour[v] == 0) ok = paint(v);
  return ok; // @done
}
