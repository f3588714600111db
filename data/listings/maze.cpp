using Cell = pair<int, int>;

vector<Cell> near(Cell v) {
  auto [r, c] = v;
  return {{r - 1, c}, {r + 1, c},
          {r, c - 1}, {r, c + 1}};
}

deque<Cell> way(set<Cell> free,
    Cell start, Cell end) {
  map<Cell, int> dist{{start, 1}}; // @start
  queue<Cell> q({start}); // @start
  while (!q.empty()) {
    Cell v = q.front(); q.pop(); // @visit
    for (Cell w : near(v))
      if (free.count(w) && !dist[w]) {
        dist[w] = dist[v] + 1; // @visit
        q.push(w); // @visit
      }
  }
  if (!dist[end]) return {};
  deque<Cell> path{end};
  while (path[0] != start)
    for (Cell w : near(path[0]))
      if (dist[w] == dist[path[0]] - 1) { // @back
        path.push_front(w); // @back
        break;
      }
  return path; // @done
}
