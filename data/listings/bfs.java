int[][] near;

List<Integer> bfs(int start) {
  var order = new ArrayList<Integer>();
  var visited = new boolean[near.length];
  var q = new ArrayDeque<Integer>();
  visited[start] = true; // @start
  q.add(start); // @start
  while (!q.isEmpty()) {
    int v = q.poll(); // @visit
    order.add(v);
    for (int w : near[v])
      if (!visited[w]) {
        visited[w] = true; // @visit
        q.add(w); // @visit
      }
  }
  return order; // @done
}
