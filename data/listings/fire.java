int[] dx = {-1, 1, 0, 0};
int[] dy = {0, 0, -1, 1};
int n, m;
int[][] graph; // 1 is open, 0 is a wall
final int INF = 1_000_000_000;

int[][] never() {
  int[][] table = new int[n][m];
  for (int[] row : table)
    Arrays.fill(row, INF);
  return table;
}

// Enters a cell only before the fire
int[][] bfs(int[][] starts,
            int[][] fire) {
  int[][] dist = never();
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
          d + 1 < fire[nx][ny] &&
          dist[nx][ny] == INF) {
        dist[nx][ny] = d + 1; // @add
        q.add(new int[] {nx, ny}); // @add
      }
    }
  }
  return dist;
}

int[][] solution(int[][] fires,
                 int[] start) {
  int[][] fire = bfs(fires, never());
  int[][] starts = {start};
  int[][] dist = bfs(starts, fire);
  return dist; // @done
}
