using Entry = pair<long long, int>;
const long long INF = 1e18;
int n; // towers are 1 to n
// (neighbour, length) for each wire
vector<vector<pair<int, int>>> graph;

vector<long long> dijkstra(int start) {
  vector<long long> dist(n + 1, INF);
  priority_queue<Entry, vector<Entry>,
                 greater<Entry>> pq;
  dist[start] = 0; // @start
  pq.push({0, start}); // @start
  while (!pq.empty()) {
    auto [d, v] = pq.top(); // @visit
    pq.pop(); // @visit
    if (d > dist[v]) continue; // old
    for (auto [w, length] : graph[v]) {
      long long cost = d + length;
      if (cost < dist[w]) {
        dist[w] = cost; // @add
        pq.push({cost, w}); // @add
      }
    }
  }
  return dist; // @done
}
