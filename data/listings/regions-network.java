int[][] near;

List<Integer> regions() {
  var visited = new boolean[near.length];
  var sizes = new ArrayList<Integer>();
  for (int s = 0; s < near.length; s++) {
    if (visited[s]) continue;
    var q = new ArrayDeque<Integer>();
    visited[s] = true; // @start
    q.add(s); // @start
    int size = 0;
    while (!q.isEmpty()) {
      int v = q.poll(); // @visit
      size++; // @visit
      for (int w : near[v])
        if (!visited[w]) {
          visited[w] = true; // @visit
          q.add(w); // @visit
        }
    }
    sizes.add(size); // @count
  }
  Collections.sort(sizes);
  return sizes; // @done
}
