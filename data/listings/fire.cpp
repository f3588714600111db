using Grid = vector<vector<int>>;
using Cell = pair<int, int>;
int dx[] = {-1, 1, 0, 0};
int dy[] = {0, 0, -1, 1};
int n, m;
Grid graph; // 1 is open, 0 is a wall
const int INF = 1e9;

// Enters a cell only before the fire
Grid bfs(vector<Cell> starts, Grid fire) {
  Grid dist(n, vector<int>(m, INF));
  queue<Cell> q;
  for (auto [x, y] : starts) {
    dist[x][y] = 0; // @start
    q.push({x, y}); // @start
  }
  while (!q.empty()) {
    auto [x, y] = q.front(); // @visit
    q.pop(); // @visit
    int d = dist[x][y]; // @visit
    for (int i = 0; i < 4; i++) {
      int nx = x + dx[i], ny = y + dy[i];
      if (0 <= nx && nx < n &&
          0 <= ny && ny < m &&
          graph[nx][ny] == 1 &&
          d + 1 < fire[nx][ny] &&
          dist[nx][ny] == INF) {
        dist[nx][ny] = d + 1; // @add
        q.push({nx, ny}); // @add
      }
    }
  }
  return dist;
}

Grid solution(vector<Cell> fires,
              Cell start) {
  Grid never(n, vector<int>(m, INF));
  Grid fire = bfs(fires, never);
  Grid dist = bfs({start}, fire);
  return dist; // @done
}
