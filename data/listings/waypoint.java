int[] dx = {-1, 1, 0, 0};
int[] dy = {0, 0, -1, 1};
int n, m;
int[][] graph; // 1 is open, 0 is a wall

int[][] bfs(int sx, int sy) {
  int[][] dist = new int[n][m];
  for (int[] row : dist)
    Arrays.fill(row, -1);
  var q = new ArrayDeque<int[]>();
  dist[sx][sy] = 0; // @start
  q.add(new int[] {sx, sy}); // @start
  while (!q.isEmpty()) {
    int[] now = q.poll(); // @visit
    int x = now[0], y = now[1]; // @visit
    int d = dist[x][y]; // @visit
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (0 <= nx && nx < n &&
          0 <= ny && ny < m &&
          graph[nx][ny] == 1 &&
          dist[nx][ny] == -1) {
        dist[nx][ny] = d + 1; // @add
        q.add(new int[] {nx, ny}); // @add
      }
    }
  }
  return dist;
}

int solution(int[] start, int[] point,
             int[] end) {
  int px = point[0], py = point[1];
  int ex = end[0], ey = end[1];
  int answer = -1;
  int[][] a = bfs(start[0], start[1]);
  if (a[px][py] >= 0 && a[ex][ey] >= 0) {
    int[][] b = bfs(px, py);
    answer = a[px][py] + b[ex][ey];
  }
  return answer; // @done
}
