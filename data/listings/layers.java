int[] dx = {-1, 1, 0, 0};
int[] dy = {0, 0, -1, 1};
int h, n, m;
// 1 is open, 0 is a wall
int[][][] graph;
int[][][] dist;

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

void bfs(int[][] starts) {
  dist = new int[h][n][m];
  for (int[][] layer : dist)
    for (int[] row : layer)
      Arrays.fill(row, -1);
  var q = new ArrayDeque<int[]>();
  for (int[] s : starts) {
    dist[s[0]][s[1]][s[2]] = 0; // @start
    q.add(s); // @start
  }
  while (!q.isEmpty()) {
    int[] v = q.poll(); // @visit
    int z = v[0], x = v[1], y = v[2]; // @visit
    int d = dist[z][x][y]; // @visit
    for (int[] c : around(z, x, y)) {
      int nz = c[0], nx = c[1], ny = c[2];
      if (graph[nz][nx][ny] == 1 &&
          dist[nz][nx][ny] == -1) {
        dist[nz][nx][ny] = d + 1; // @add
        q.add(c); // @add
      }
    }
  }
}

// Back from the exit at (z, x, y)
List<int[]> way(int z, int x, int y) {
  var path = new LinkedList<int[]>();
  if (dist[z][x][y] >= 0)
    path.push(new int[] {z, x, y}); // @exit
  while (dist[z][x][y] > 0) {
    int d = dist[z][x][y] - 1;
    for (int[] c : around(z, x, y))
      if (dist[c[0]][c[1]][c[2]] == d) {
        z = c[0]; x = c[1]; y = c[2]; // @back
        path.push(c); // @back
        break;
      }
  }
  return path; // @done
}
