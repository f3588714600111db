int[] dx = {-1, 1, 0, 0};
int[] dy = {0, 0, -1, 1};
int n, m;
int[][] graph; // 1 is open, 0 is a wall
int[][] visited; // the cells of the way

void bfs(int sx, int sy) {
  visited = new int[n][m];
  var q = new ArrayDeque<int[]>();
  visited[sx][sy] = 1; // @start
  q.add(new int[] {sx, sy}); // @start
  while (!q.isEmpty()) {
    int[] now = q.poll(); // @visit
    int x = now[0], y = now[1]; // @visit
    int d = visited[x][y]; // @visit
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (0 <= nx && nx < n &&
          0 <= ny && ny < m &&
          graph[nx][ny] == 1 &&
          visited[nx][ny] == 0) {
        visited[nx][ny] = d + 1; // @add
        q.add(new int[] {nx, ny}); // @add
      }
    }
  }
}

// Back from the exit at (x, y)
List<int[]> way(int x, int y) {
  var path = new LinkedList<int[]>();
  if (visited[x][y] >= 1)
    path.push(new int[] {x, y}); // @exit
  while (visited[x][y] > 1) {
    int d = visited[x][y] - 1;
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (0 <= nx && nx < n &&
          0 <= ny && ny < m &&
          visited[nx][ny] == d) {
        x = nx; y = ny; // @back
        path.push(new int[] {x, y}); // @back
        break;
      }
    }
  }
  return path; // @done
}
