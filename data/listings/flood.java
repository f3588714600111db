int[][] grid; // 1 is open
int[][] moves;
int n, m;

boolean isOpen(int x, int y) {
  return 0 <= x && x < n && 0 <= y &&
         y < m && grid[x][y] == 1;
}

int[][] bfs(int[][] starts) {
  var dist = new int[n][m];
  for (var r : dist) Arrays.fill(r, -1);
  var q = new ArrayDeque<int[]>();
  for (int[] s : starts) { // @start
    dist[s[0]][s[1]] = 0; // @start
    q.add(s); // @start
  }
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
  return dist; // @done
}

// Only if there is an exit, at (x, y)
List<int[]> way(int[][] dist,
                int x, int y) {
  var path = new LinkedList<int[]>();
  path.push(new int[] {x, y});
  while (dist[x][y] > 0)
    for (int[] d : moves) {
      int nx = x + d[0], ny = y + d[1];
      if (isOpen(nx, ny) &&
          dist[nx][ny] == dist[x][y] - 1) { // @back
        x = nx; y = ny; // @back
        path.push(new int[] {x, y}); // @back
        break;
      }
    }
  return path;
}
