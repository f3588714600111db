int[] dx = {-1, 1, 0, 0};
int[] dy = {0, 0, -1, 1};
int n, m;
int[][] graph; // 1 is open, 0 is a wall
int[][] dist;

void bfs(int[][] starts) {
  dist = new int[n][m];
  for (int[] row : dist)
    Arrays.fill(row, -1);
  var q = new ArrayDeque<int[]>();
  for (int[] s : starts) {
    dist[s[0]][s[1]] = 0; // @start
    q.add(s); // @start
  }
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
}

// Back from the exit at (x, y)
List<int[]> way(int x, int y) {
  var path = new LinkedList<int[]>();
  if (dist[x][y] >= 0)
    path.push(new int[] {x, y}); // @exit
  while (dist[x][y] > 0) {
    int d = dist[x][y] - 1;
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (0 <= nx && nx < n &&
          0 <= ny && ny < m &&
          dist[nx][ny] == d) {
        x = nx; y = ny; // @back
        path.push(new int[] {x, y}); // @back
        break;
      }
    }
  }
  return path; // @done
}
