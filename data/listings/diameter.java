// graph[v] holds {tower, length}
int[][][] graph;
long[] dist;

int farthest(int start) {
  dist = new long[graph.length];
  Arrays.fill(dist, -1);
  var q = new ArrayDeque<Integer>();
  dist[start] = 0; // @start
  q.add(start); // @start
  while (!q.isEmpty()) {
    int v = q.poll(); // @visit
    for (int[] wire : graph[v]) {
      int w = wire[0];
      if (dist[w] == -1) {
        dist[w] = dist[v] + wire[1]; // @visit
        q.add(w); // @visit
      }
    }
  }
  int far = 1;
  for (int v = 2; v < dist.length; v++)
    if (dist[v] > dist[far]) far = v;
  return far;
}

long diameter(int root) {
  int a = farthest(root);
  int b = farthest(a);
  return dist[b]; // @done
}
