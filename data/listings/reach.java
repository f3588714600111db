// turned has every arrow turned round
int[][] graph, turned;

int count(int[][] g, int start) {
  var visited = new boolean[g.length];
  var q = new ArrayDeque<Integer>();
  int others = 0;
  visited[start] = true; // @start
  q.add(start); // @start
  while (!q.isEmpty()) {
    int v = q.poll(); // @visit
    for (int w : g[v])
      if (!visited[w]) {
        visited[w] = true; // @visit
        q.add(w); // @visit
        others++; // @visit
      }
  }
  return others;
}

List<Integer> reach(int start) {
  return List.of(count(graph, start), // @done
                 count(turned, start)); // @done
}
