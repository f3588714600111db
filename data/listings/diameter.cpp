int n; // towers are 1 to n
// (neighbour, length) for each wire
vector<vector<pair<int, int>>> graph;
vector<long long> dist;

// Returns the farthest tower
int bfs(int start) {
  dist.assign(n + 1, -1);
  queue<int> q;
  dist[start] = 0; // @start
  q.push(start); // @start
  while (!q.empty()) {
    int v = q.front(); // @visit
    q.pop(); // @visit
    for (auto [w, cost] : graph[v]) {
      if (dist[w] == -1) {
        dist[w] = dist[v] + cost; // @add
        q.push(w); // @add
      }
    }
  }
  int far = 1;
  for (int v = 2; v <= n; v++)
    if (dist[v] > dist[far]) far = v;
  return far;
}

long long solution(int root) {
  int a = bfs(root);
  int b = bfs(a);
  return dist[b]; // @done
}
