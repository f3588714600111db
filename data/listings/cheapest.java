final int INF = 1_000_000_000;
int[][] grid; // -1 is a wall
int[][] moves;
int n, m;

boolean isOpen(int x, int y) {
  return 0 <= x && x < n && 0 <= y &&
         y < m && grid[x][y] >= 0;
}

int[][] costs(int sx, int sy) {
  var cost = new int[n][m];
  for (var r : cost) Arrays.fill(r, INF);
  var pq = new PriorityQueue<int[]>(
      Arrays::compare);
  cost[sx][sy] = 0; // @start
  pq.add(new int[] {0, sx, sy}); // @start
  while (!pq.isEmpty()) {
    int[] e = pq.poll(); // @visit
    int c = e[0], x = e[1], y = e[2];
    if (c > cost[x][y]) continue; // old
    for (int[] d : moves) {
      int nx = x + d[0], ny = y + d[1];
      if (!isOpen(nx, ny)) continue;
      int nc = c + grid[nx][ny];
      if (nc < cost[nx][ny]) {
        cost[nx][ny] = nc; // @visit
        pq.add(new int[] {nc, nx, ny}); // @visit
      }
    }
  }
  return cost; // @done
}
