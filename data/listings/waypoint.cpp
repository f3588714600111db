using Grid = vector<vector<int>>;
using Cell = pair<int, int>;
int dx[] = {-1, 1, 0, 0};
int dy[] = {0, 0, -1, 1};
int n, m;
Grid graph; // 1 is open, 0 is a wall

Grid bfs(int sx, int sy) {
  Grid dist(n, vector<int>(m, -1));
  queue<Cell> q;
  dist[sx][sy] = 0; // @start
  q.push({sx, sy}); // @start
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
  return dist;
}

int solution(Cell start, Cell point,
             Cell end) {
  auto [px, py] = point;
  auto [ex, ey] = end;
  int answer = -1;
  Grid a = bfs(start.first, start.second);
  if (a[px][py] >= 0 && a[ex][ey] >= 0) {
    Grid b = bfs(px, py);
    answer = a[px][py] + b[ex][ey];
  }
  return answer; // @done
}
