using Grid = vector<vector<int>>;
using Entry = tuple<int, int, int>;
const int INF = 1e9;
Grid grid; // -1 is a wall
vector<pair<int, int>> moves;
int n, m;

bool isOpen(int x, int y) {
  return 0 <= x && x < n && 0 <= y &&
         y < m && grid[x][y] >= 0;
}

Grid costs(int sx, int sy) {
  Grid cost(n, vector<int>(m, INF));
  priority_queue<Entry, vector<Entry>,
                 greater<Entry>> pq;
  cost[sx][sy] = 0; // @start
  pq.push({0, sx, sy}); // @start
  while (!pq.empty()) {
    auto [c, x, y] = pq.top(); // @visit
    pq.pop(); // @visit
    if (c > cost[x][y]) continue; // old
    for (auto [dx, dy] : moves) {
      int nx = x + dx, ny = y + dy;
      if (!isOpen(nx, ny)) continue;
      int nc = c + grid[nx][ny];
      if (nc < cost[nx][ny]) {
        cost[nx][ny] = nc; // @visit
        pq.push({nc, nx, ny}); // @visit
      }
    }
  }
  return cost; // @done
}
