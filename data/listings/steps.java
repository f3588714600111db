int n; // towers are 1 to n
// The neighbours of each, lowest first
int[][] graph;

int[] bfs(int start) {
  int[] dist = new int[n + 1];
  Arrays.fill(dist, -1);
  var q = new ArrayDeque<Integer>();
  dist[start] = 0; // @start
  q.add(start); // @start
  while (!q.isEmpty()) {
    int v = q.poll(); // @visit
    for (int w : graph[v])
      if (dist[w] == -1) {
        dist[w] = dist[v] + 1; // @add
        q.add(w); // @add
      }
  }
  return dist; // @done
}
