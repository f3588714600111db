int dx[] = {-1, 1, 0, 0};
int dy[] = {0, 0, -1, 1};
int n, m;
// '#' is a wall
vector<string> graph;
vector<vector<bool>> visited;

int bfs(int sx, int sy) {
  char c = graph[sx][sy];
  queue<pair<int, int>> q;
  visited[sx][sy] = true; // @start
  q.push({sx, sy}); // @start
  int size = 0;
  while (!q.empty()) {
    auto [x, y] = q.front(); // @visit
    q.pop(); // @visit
    size++; // @visit
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (0 <= nx && nx < n &&
          0 <= ny && ny < m &&
          graph[nx][ny] == c &&
          !visited[nx][ny]) {
        visited[nx][ny] = true; // @add
        q.push({nx, ny}); // @add
      }
    }
  }
  return size; // @count
}

vector<int> solution() {
  visited.assign(n, vector<bool>(m));
  vector<int> sizes;
  for (int x = 0; x < n; x++)
    for (int y = 0; y < m; y++)
      if (graph[x][y] != '#' &&
          !visited[x][y])
        sizes.push_back(bfs(x, y));
  sort(sizes.begin(), sizes.end());
  return sizes; // @done
}
