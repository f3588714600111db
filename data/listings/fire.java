int[][] grid; // 1 is open
int[][] moves;
int n, m;
final int INF = 1_000_000_000;

boolean isOpen(int x, int y) {
  return 0 <= x && x < n && 0 <= y &&
         y < m && grid[x][y] == 1;
}

int[][] never() {
  var t = new int[n][m];
  for (var r : t) Arrays.fill(r, INF);
  return t;
}

// Enters a cell only before its limit
int[][] bfs(int[][] starts,
            int[][] limit) {
  var dist = never();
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
          dist[nx][ny] == INF &&
          dist[x][y] + 1 < limit[nx][ny]) { // @visit
        dist[nx][ny] = dist[x][y] + 1; // @visit
        q.add(new int[] {nx, ny}); // @visit
      }
    }
  }
  return dist;
}

int[][] escape(int[][] fires,
               int[] start) {
  var burns = bfs(fires, never());
  return bfs(new int[][] {start}, burns); // @done
}
