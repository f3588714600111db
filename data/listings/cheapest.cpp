using Grid = vector<vector<int>>;
using Entry = tuple<int, int, int>;
const int INF = 1e9;
int dx[] = {-1, 1, 0, 0};
int dy[] = {0, 0, -1, 1};
int n, m;
Grid graph; // costs; -1 is a wall

Grid dijkstra(int sx, int sy) {
  Grid dist(n, vector<int>(m, INF));
  priority_queue<Entry, vector<Entry>,
                 greater<Entry>> pq;
  dist[sx][sy] = 0; // @start
  pq.push({0, sx, sy}); // @start
  while (!pq.empty()) {
    auto [d, x, y] = pq.top(); // @visit
    pq.pop(); // @visit
    if (d > dist[x][y]) continue; // old
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (nx < 0 || nx >= n ||
          ny < 0 || ny >= m ||
          graph[nx][ny] == -1) continue;
      int cost = d + graph[nx][ny];
      if (cost < dist[nx][ny]) {
        dist[nx][ny] = cost; // @add
        pq.push({cost, nx, ny}); // @add
      }
    }
  }
  return dist; // @done
}
