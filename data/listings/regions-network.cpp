int n; // towers are 1 to n
// The neighbours of each, lowest first
vector<vector<int>> graph;
vector<bool> visited;

int bfs(int start) {
  queue<int> q;
  visited[start] = true; // @start
  q.push(start); // @start
  int size = 0;
  while (!q.empty()) {
    int v = q.front(); // @visit
    q.pop(); // @visit
    size++; // @visit
    for (int w : graph[v])
      if (!visited[w]) {
        visited[w] = true; // @add
        q.push(w); // @add
      }
  }
  return size; // @count
}

vector<int> solution() {
  visited.assign(n + 1, false);
  vector<int> sizes;
  for (int v = 1; v <= n; v++)
    if (!visited[v])
      sizes.push_back(bfs(v));
  sort(sizes.begin(), sizes.end());
  return sizes; // @done
}
