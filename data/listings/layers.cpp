using Cell = array<int, 3>; // layer first
using Dist = map<Cell, int>;
// 1 is open
vector<vector<vector<int>>> box;
vector<Cell> moves;
int h, n, m;

vector<Cell> near(Cell v) {
  vector<Cell> cells;
  for (auto [dz, dx, dy] : moves) {
    int z = v[0] + dz;
    int x = v[1] + dx, y = v[2] + dy;
    if (0 <= z && z < h && 0 <= x &&
        x < n && 0 <= y && y < m &&
        box[z][x][y] == 1)
      cells.push_back({z, x, y});
  }
  return cells;
}

Dist bfs(vector<Cell> starts) {
  Dist dist;
  queue<Cell> q;
  for (Cell v : starts) { // @start
    dist[v] = 0; // @start
    q.push(v); // @start
  }
  while (!q.empty()) {
    Cell v = q.front(); q.pop(); // @visit
    for (Cell w : near(v))
      if (!dist.count(w)) {
        dist[w] = dist[v] + 1; // @visit
        q.push(w); // @visit
      }
  }
  return dist; // @done
}

// Only if there is an exit, at v
deque<Cell> way(Dist dist, Cell v) {
  deque<Cell> path{v};
  while (dist[v] > 0)
    for (Cell w : near(v))
      if (dist[w] == dist[v] - 1) { // @back
        path.push_front(v = w); // @back
        break;
      }
  return path;
}
