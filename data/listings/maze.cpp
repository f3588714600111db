using Grid = vector<vector<int>>;
using Cell = pair<int, int>;
int dx[] = {-1, 1, 0, 0};
int dy[] = {0, 0, -1, 1};
int n, m;
Grid graph; // 1 is open, 0 is a wall
Grid visited; // the cells of the way

void bfs(int sx, int sy) {
  visited.assign(n, vector<int>(m));
  queue<Cell> q;
  visited[sx][sy] = 1; // @start
  q.push({sx, sy}); // @start
  while (!q.empty()) {
    auto [x, y] = q.front(); // @visit
    q.pop(); // @visit
    int d = visited[x][y]; // @visit
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (0 <= nx && nx < n &&
          0 <= ny && ny < m &&
          graph[nx][ny] == 1 &&
          !visited[nx][ny]) {
        visited[nx][ny] = d + 1; // @add
        q.push({nx, ny}); // @add
      }
    }
  }
}

// Back from the exit at (x, y)
deque<Cell> way(int x, int y) {
  deque<Cell> path;
  if (visited[x][y] >= 1)
    path.push_front({x, y}); // @exit
  while (visited[x][y] > 1) {
    int d = visited[x][y] - 1;
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (0 <= nx && nx < n &&
          0 <= ny && ny < m &&
          visited[nx][ny] == d) {
        x = nx; y = ny; // @back
        path.push_front({x, y}); // @back
        break;
      }
    }
  }
  return path; // @done
}
