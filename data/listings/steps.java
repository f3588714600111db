int[][] graph;

int[] distances(int start) {
  var dist = new int[graph.length];
  Arrays.fill(dist, -1);
  var q = new ArrayDeque<Integer>();
  dist[start] = 0; // @start
  q.add(start); // @start
  while (!q.isEmpty()) {
    int v = q.poll(); // @visit
    for (int w : graph[v])
      if (dist[w] == -1) {
        dist[w] = dist[v] + 1; // @visit
        q.add(w); // @visit
      }
  }
  return dist; // @done
}
