using Cell = array<int, 3>;
using Grid = vector<vector<int>>;
int dx[] = {-1, 1, 0, 0};
int dy[] = {0, 0, -1, 1};
int h, n, m;
// 1 is a start, 0 is open, -1 is a wall
vector<Grid> graph;

// Within the layer, then below and above
vector<Cell> around(int z, int x, int y) {
  vector<Cell> cells;
  for (int i = 0; i < 4; i++) {
    int nx = x + dx[i], ny = y + dy[i];
    if (0 <= nx && nx < n &&
        0 <= ny && ny < m)
      cells.push_back({z, nx, ny});
  }
  if (z > 0)
    cells.push_back({z - 1, x, y});
  if (z + 1 < h)
    cells.push_back({z + 1, x, y});
  return cells;
}

int bfs(vector<Cell> starts) {
  queue<Cell> q;
  for (Cell c : starts)
    q.push(c); // @start
  int days = 0;
  while (!q.empty()) {
    auto [z, x, y] = q.front(); // @visit
    q.pop(); // @visit
    int d = graph[z][x][y]; // @visit
    for (Cell c : around(z, x, y)) {
      auto [nz, nx, ny] = c;
      if (graph[nz][nx][ny] == 0) {
        graph[nz][nx][ny] = d + 1; // @add
        q.push(c); // @add
        days = d; // @add
      }
    }
  }
  for (int z = 0; z < h; z++)
    for (int x = 0; x < n; x++)
      for (int y = 0; y < m; y++)
        if (graph[z][x][y] == 0)
          days = -1;
  return days; // @done
}
