using Cell = pair<int, int>;
int dx[] = {-1, 1, 0, 0};
int dy[] = {0, 0, -1, 1};
int n, m;
// 1 is a start, 0 is open, -1 is a wall
vector<vector<int>> graph;

int bfs(vector<Cell> starts) {
  queue<Cell> q;
  for (Cell c : starts)
    q.push(c); // @start
  int days = 0;
  while (!q.empty()) {
    auto [x, y] = q.front(); // @visit
    q.pop(); // @visit
    int d = graph[x][y]; // @visit
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (0 <= nx && nx < n &&
          0 <= ny && ny < m &&
          graph[nx][ny] == 0) {
        graph[nx][ny] = d + 1; // @add
        q.push({nx, ny}); // @add
        days = d; // @add
      }
    }
  }
  for (int x = 0; x < n; x++)
    for (int y = 0; y < m; y++)
      if (graph[x][y] == 0) days = -1;
  return days; // @done
}
