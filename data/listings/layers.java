record Cell(int z, int x, int y) {}
int[][][] box; // 1 is open
int[][] moves; // {dz, dx, dy}
int h, n, m;

List<Cell> near(Cell v) {
  var cells = new ArrayList<Cell>();
  for (int[] d : moves) {
    int z = v.z + d[0];
    int x = v.x + d[1], y = v.y + d[2];
    if (0 <= z && z < h && 0 <= x &&
        x < n && 0 <= y && y < m &&
        box[z][x][y] == 1)
      cells.add(new Cell(z, x, y));
  }
  return cells;
}

Map<Cell, Integer> bfs(List<Cell> starts) {
  var dist = new HashMap<Cell, Integer>();
  var q = new ArrayDeque<Cell>();
  for (Cell v : starts) { // @start
    dist.put(v, 0); // @start
    q.add(v); // @start
  }
  while (!q.isEmpty()) {
    Cell v = q.poll(); // @visit
    for (Cell w : near(v))
      if (!dist.containsKey(w)) {
        dist.put(w, dist.get(v) + 1); // @visit
        q.add(w); // @visit
      }
  }
  return dist; // @done
}

// Only if there is an exit, at v
List<Cell> way(Map<Cell, Integer> dist,
               Cell v) {
  var path = new LinkedList<>(List.of(v));
  for (int d = dist.get(v); d > 0; d--)
    for (Cell w : near(path.peek()))
      if (dist.get(w) == d - 1) { // @back
        path.push(w); // @back
        break;
      }
  return path;
}
