using Entry = pair<long long, int>;
const long long INF = 1e18;
// graph[v] holds (tower, length)
vector<vector<pair<int, int>>> graph;

vector<long long> dijkstra(int start) {
  vector dist(graph.size(), INF);
  priority_queue<Entry, vector<Entry>,
                 greater<Entry>> heap;
  dist[start] = 0; // @start
  heap.push({0, start}); // @start
  while (!heap.empty()) {
    auto [d, v] = heap.top(); // @visit
    heap.pop(); // @visit
    if (d > dist[v]) continue; // old
    for (auto [w, length] : graph[v])
      if (d + length < dist[w]) {
        dist[w] = d + length; // @visit
        heap.push({dist[w], w}); // @visit
      }
  }
  return dist; // @done
}
