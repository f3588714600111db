using Grid = vector<vector<int>>;
using Cell = pair<int, int>;
Grid grid; // 1 is open
vector<Cell> moves;
int n, m;
const int INF = 1e9;

bool isOpen(int x, int y) {
  return 0 <= x && x < n && 0 <= y &&
         y < m && grid[x][y] == 1;
}

// Enters a cell only before its limit
Grid bfs(vector<Cell> starts, Grid limit) {
  Grid dist(n, vector<int>(m, INF));
  queue<Cell> q;
  for (auto [x, y] : starts) { // @start
    dist[x][y] = 0; // @start
    q.push({x, y}); // @start
  }
  while (!q.empty()) {
    auto [x, y] = q.front(); // @visit
    q.pop(); // @visit
    for (auto [dx, dy] : moves) {
      int nx = x + dx, ny = y + dy;
      if (isOpen(nx, ny) &&
          dist[nx][ny] == INF &&
          dist[x][y] + 1 < limit[nx][ny]) { // @visit
        dist[nx][ny] = dist[x][y] + 1; // @visit
        q.push({nx, ny}); // @visit
      }
    }
  }
  return dist;
}

Grid escape(vector<Cell> fires,
            Cell start) {
  Grid never(n, vector<int>(m, INF));
  Grid burns = bfs(fires, never);
  return bfs({start}, burns); // @done
}
