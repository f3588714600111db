using Grid = vector<vector<int>>;
using Cell = pair<int, int>;
Grid grid; // 1 is open
vector<Cell> moves;
int n, m;

bool isOpen(int x, int y) {
  return 0 <= x && x < n && 0 <= y &&
         y < m && grid[x][y] == 1;
}

Grid bfs(vector<Cell> starts) {
  Grid dist(n, vector<int>(m, -1));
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
          dist[nx][ny] == -1) {
        dist[nx][ny] = dist[x][y] + 1; // @visit
        q.push({nx, ny}); // @visit
      }
    }
  }
  return dist; // @done
}

// Only if there is an exit, at (x, y)
deque<Cell> way(Grid dist, int x, int y) {
  deque<Cell> path{{x, y}};
  while (dist[x][y] > 0)
    for (auto [dx, dy] : moves) {
      int nx = x + dx, ny = y + dy;
      if (isOpen(nx, ny) &&
          dist[nx][ny] == dist[x][y] - 1) { // @back
        x = nx; y = ny; // @back
        path.push_front({x, y}); // @back
        break;
      }
    }
  return path;
}
