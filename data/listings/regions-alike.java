int[] dx = {-1, 1, 0, 0};
int[] dy = {0, 0, -1, 1};
int n, m;
char[][] graph; // '#' is a wall
boolean[][] visited;

int bfs(int sx, int sy) {
  char c = graph[sx][sy];
  var q = new ArrayDeque<int[]>();
  visited[sx][sy] = true; // @start
  q.add(new int[] {sx, sy}); // @start
  int size = 0;
  while (!q.isEmpty()) {
    int[] now = q.poll(); // @visit
    int x = now[0], y = now[1]; // @visit
    size++; // @visit
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (0 <= nx && nx < n &&
          0 <= ny && ny < m &&
          graph[nx][ny] == c &&
          !visited[nx][ny]) {
        visited[nx][ny] = true; // @add
        q.add(new int[] {nx, ny}); // @add
      }
    }
  }
  return size; // @count
}

List<Integer> solution() {
  visited = new boolean[n][m];
  var sizes = new ArrayList<Integer>();
  for (int x = 0; x < n; x++)
    for (int y = 0; y < m; y++)
      if (graph[x][y] != '#' &&
          !visited[x][y])
        sizes.add(bfs(x, y));
  Collections.sort(sizes);
  return sizes; // @done
}
