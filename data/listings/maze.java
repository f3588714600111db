record Cell(int r, int c) {
  List<Cell> near() {
    return List.of(
        new Cell(r - 1, c), new Cell(r + 1, c),
        new Cell(r, c - 1), new Cell(r, c + 1));
  }
}

List<Cell> way(Set<Cell> free,
    Cell start, Cell end) {
  var dist = new HashMap<Cell, Integer>();
  var q = new ArrayDeque<Cell>();
  dist.put(start, 1); // @start
  q.add(start); // @start
  while (!q.isEmpty()) {
    Cell v = q.poll(); // @visit
    for (Cell w : v.near())
      if (free.contains(w)
          && !dist.containsKey(w)) {
        dist.put(w, dist.get(v) + 1); // @visit
        q.add(w); // @visit
      }
  }
  var path = new LinkedList<Cell>();
  if (dist.containsKey(end)) path.add(end);
  for (int d = dist.getOrDefault(end, 0);
       d > 1; d--)
    for (Cell w : path.peek().near())
      if (dist.getOrDefault(w, 0) == d - 1) { // @back
        path.push(w); // @back
        break;
      }
  return path; // @done
}
