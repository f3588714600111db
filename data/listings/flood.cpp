using Grid = vector<vector<int>>;
using Cell = pair<int, int>;
int dx[] = {-1, 1, 0, 0};
int dy[] = {0, 0, -1, 1};
int n, m;
Grid graph; // 1 is open, 0 is a wall
Grid dist;

void bfs(vector<Cell> starts) {
  dist.assign(n, vector<int>(m, -1));
  queue<Cell> q;
  for (auto [x, y] : starts) {
    dist[x][y] = 0; // @start
    q.push({x, y}); // @start
  }
  while (!q.empty()) {
    auto [x, y] = q.front(); // @visit
    q.pop(); // @visit
    int d = dist[x][y]; // @visit
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (0 <= nx && nx < n &&
          0 <= ny && ny < m &&
          graph[nx][ny] == 1 &&
          dist[nx][ny] == -1) {
        dist[nx][ny] = d + 1; // @add
        q.push({nx, ny}); // @add
      }
    }
  }
}

// Back from the exit at (x, y)
deque<Cell> way(int x, int y) {
  deque<Cell> path;
  if (dist[x][y] >= 0)
    path.push_front({x, y}); // @exit
  while (dist[x][y] > 0) {
    int d = dist[x][y] - 1;
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (0 <= nx && nx < n &&
          0 <= ny && ny < m &&
          dist[nx][ny] == d) {
        x = nx; y = ny; // @back
        path.push_front({x, y}); // @back
        break;
      }
    }
  }
  return path; // @done
}
