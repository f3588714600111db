final int INF = 1_000_000_000;
int[] dx = {-1, 1, 0, 0};
int[] dy = {0, 0, -1, 1};
int n, m;
int[][] graph; // costs; -1 is a wall

int[][] dijkstra(int sx, int sy) {
  int[][] dist = new int[n][m];
  for (int[] row : dist)
    Arrays.fill(row, INF);
  var pq = new PriorityQueue<int[]>(
      Arrays::compare);
  dist[sx][sy] = 0; // @start
  pq.add(new int[] {0, sx, sy}); // @start
  while (!pq.isEmpty()) {
    int[] e = pq.poll(); // @visit
    int d = e[0], x = e[1], y = e[2]; // @visit
    if (d > dist[x][y]) continue; // old
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (nx < 0 || nx >= n ||
          ny < 0 || ny >= m ||
          graph[nx][ny] == -1) continue;
      int cost = d + graph[nx][ny];
      if (cost < dist[nx][ny]) {
        dist[nx][ny] = cost; // @add
        pq.add(new int[] {cost, nx, ny}); // @add
      }
    }
  }
  return dist; // @done
}
