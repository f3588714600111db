int n; // towers are 1 to n
// (neighbour, length) for each wire
int[][][] graph;
long[] dist;

// Returns the farthest tower
int bfs(int start) {
  dist = new long[n + 1];
  Arrays.fill(dist, -1);
  var q = new ArrayDeque<Integer>();
  dist[start] = 0; // @start
  q.add(start); // @start
  while (!q.isEmpty()) {
    int v = q.poll(); // @visit
    for (int[] wire : graph[v]) {
      int w = wire[0], cost = wire[1];
      if (dist[w] == -1) {
        dist[w] = dist[v] + cost; // @add
        q.add(w); // @add
      }
    }
  }
  int far = 1;
  for (int v = 2; v <= n; v++)
    if (dist[v] > dist[far]) far = v;
  return far;
}

long solution(int root) {
  int a = bfs(root);
  int b = bfs(a);
  return dist[b]; // @done
}
