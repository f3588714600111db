int[] dx = {-1, 1, 0, 0};
int[] dy = {0, 0, -1, 1};
int n, m;
// 1 is a start, 0 is open, -1 is a wall
int[][] graph;

int bfs(int[][] starts) {
  var q = new ArrayDeque<int[]>();
  for (int[] c : starts)
    q.add(c); // @start
  int days = 0;
  while (!q.isEmpty()) {
    int[] now = q.poll(); // @visit
    int x = now[0], y = now[1]; // @visit
    int d = graph[x][y]; // @visit
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (0 <= nx && nx < n &&
          0 <= ny && ny < m &&
          graph[nx][ny] == 0) {
        graph[nx][ny] = d + 1; // @add
        q.add(new int[] {nx, ny}); // @add
        days = d; // @add
      }
    }
  }
  for (int x = 0; x < n; x++)
    for (int y = 0; y < m; y++)
      if (graph[x][y] == 0) days = -1;
  return days; // @done
}
