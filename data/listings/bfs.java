int n; // towers are 1 to n
// The neighbours of each, lowest first
int[][] graph;

List<Integer> bfs(int start) {
  var order = new ArrayList<Integer>();
  var visited = new boolean[n + 1];
  var q = new ArrayDeque<Integer>();
  visited[start] = true; // @start
  q.add(start); // @start
  while (!q.isEmpty()) {
    int v = q.poll(); // @visit
    order.add(v); // @visit
    for (int w : graph[v])
      if (!visited[w]) {
        visited[w] = true; // @add
        q.add(w); // @add
      }
  }
  return order; // @done
}
