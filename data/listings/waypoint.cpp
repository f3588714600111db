using Grid = vector<vector<int>>;
using Cell = pair<int, int>;
Grid grid; // 1 is open
vector<Cell> moves;
int n, m;

bool isOpen(int x, int y) {
  return 0 <= x && x < n && 0 <= y &&
         y < m && grid[x][y] == 1;
}

int bfs(Cell start, Cell end) {
  Grid dist(n, vector<int>(m, -1));
  queue<Cell> q;
  dist[start.first][start.second] = 0; // @start
  q.push(start); // @start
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
  return dist[end.first][end.second];
}

int byWayOf(Cell start, Cell point,
            Cell end) {
  int a = bfs(start, point);
  int b = bfs(point, end);
  return a < 0 || b < 0 ? -1 : a + b; // @done
}
