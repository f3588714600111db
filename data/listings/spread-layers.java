int[] dx = {-1, 1, 0, 0};
int[] dy = {0, 0, -1, 1};
int h, n, m;
// 1 is a start, 0 is open, -1 is a wall
int[][][] graph;

// Within the layer, then below and above
List<int[]> around(int z, int x, int y) {
  var cells = new ArrayList<int[]>();
  for (int i = 0; i < 4; i++) {
    int nx = x + dx[i], ny = y + dy[i];
    if (0 <= nx && nx < n &&
        0 <= ny && ny < m)
      cells.add(new int[] {z, nx, ny});
  }
  if (z > 0)
    cells.add(new int[] {z - 1, x, y});
  if (z + 1 < h)
    cells.add(new int[] {z + 1, x, y});
  return cells;
}

int bfs(int[][] starts) {
  var q = new ArrayDeque<int[]>();
  for (int[] c : starts)
    q.add(c); // @start
  int days = 0;
  while (!q.isEmpty()) {
    int[] v = q.poll(); // @visit
    int z = v[0], x = v[1], y = v[2]; // @visit
    int d = graph[z][x][y]; // @visit
    for (int[] c : around(z, x, y)) {
      int nz = c[0], nx = c[1], ny = c[2];
      if (graph[nz][nx][ny] == 0) {
        graph[nz][nx][ny] = d + 1; // @add
        q.add(c); // @add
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
