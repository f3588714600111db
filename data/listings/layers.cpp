using Cell = array<int, 3>;
using Grid = vector<vector<int>>;
int dx[] = {-1, 1, 0, 0};
int dy[] = {0, 0, -1, 1};
int h, n, m;
// 1 is open, 0 is a wall
vector<Grid> graph;
vector<Grid> dist;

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

void bfs(vector<Cell> starts) {
  Grid layer(n, vector<int>(m, -1));
  dist.assign(h, layer);
  queue<Cell> q;
  for (auto [z, x, y] : starts) {
    dist[z][x][y] = 0; // @start
    q.push({z, x, y}); // @start
  }
  while (!q.empty()) {
    auto [z, x, y] = q.front(); // @visit
    q.pop(); // @visit
    int d = dist[z][x][y]; // @visit
    for (Cell c : around(z, x, y)) {
      auto [nz, nx, ny] = c;
      if (graph[nz][nx][ny] == 1 &&
          dist[nz][nx][ny] == -1) {
        dist[nz][nx][ny] = d + 1; // @add
        q.push(c); // @add
      }
    }
  }
}

// Back from the exit at (z, x, y)
deque<Cell> way(int z, int x, int y) {
  deque<Cell> path;
  if (dist[z][x][y] >= 0)
    path.push_front({z, x, y}); // @exit
  while (dist[z][x][y] > 0) {
    int d = dist[z][x][y] - 1;
    for (Cell c : around(z, x, y))
      if (dist[c[0]][c[1]][c[2]] == d) {
        z = c[0]; x = c[1]; y = c[2]; // @back
        path.push_front(c); // @back
        break;
      }
  }
  return path; // @done
}
