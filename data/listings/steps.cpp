int n; // towers are 1 to n
// The neighbours of each, lowest first
vector<vector<int>> graph;

vector<int> bfs(int start) {
  vector<int> dist(n + 1, -1);
  queue<int> q;
  dist[start] = 0; // @start
  q.push(start); // @start
  while (!q.empty()) {
    int v = q.front(); // @visit
    q.pop(); // @visit
    for (int w : graph[v])
      if (dist[w] == -1) {
        dist[w] = dist[v] + 1; // @add
        q.push(w); // @add
      }
  }
  return dist; // @done
}
