int[][] grid; // 1 is open
int[][] moves;
int n, m;

boolean isOpen(int x, int y) {
  return 0 <= x && x < n && 0 <= y &&
         y < m && grid[x][y] == 1;
}

int bfs(int[] start, int[] end) {
  var dist = new int[n][m];
  for (var r : dist) Arrays.fill(r, -1);
  var q = new ArrayDeque<int[]>();
  dist[start[0]][start[1]] = 0; // @start
  q.add(start); // @start
  while (!q.isEmpty()) {
    int[] v = q.poll(); // @visit
    int x = v[0], y = v[1];
    for (int[] d : moves) {
      int nx = x + d[0], ny = y + d[1];
      if (isOpen(nx, ny) &&
          dist[nx][ny] == -1) {
        dist[nx][ny] = dist[x][y] + 1; // @visit
        q.add(new int[] {nx, ny}); // @visit
      }
    }
  }
  return dist[end[0]][end[1]];
}

int byWayOf(int[] start, int[] point,
            int[] end) {
  int a = bfs(start, point);
  int b = bfs(point, end);
  return a < 0 || b < 0 ? -1 : a + b; // @done
}
