// graph[v] holds (tower, length)
vector<vector<pair<int, int>>> graph;
vector<long long> dist;

int farthest(int start) {
  dist.assign(graph.size(), -1);
  queue<int> q;
  dist[start] = 0; // @start
  q.push(start); // @start
  while (!q.empty()) {
    int v = q.front(); q.pop(); // @visit
    for (auto [w, length] : graph[v])
      if (dist[w] == -1) {
        dist[w] = dist[v] + length; // @visit
        q.push(w); // @visit
      }
  }
  return max_element(dist.begin(),
      dist.end()) - dist.begin();
}

long long diameter(int root) {
  int a = farthest(root);
  int b = farthest(a);
  return dist[b]; // @done
}
