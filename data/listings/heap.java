record Entry(long d, int v) {}
final long INF = Long.MAX_VALUE;
// graph[v] holds {tower, length}
int[][][] graph;

long[] dijkstra(int start) {
  var dist = new long[graph.length];
  Arrays.fill(dist, INF);
  var heap = new PriorityQueue<>(
      Comparator.comparing(Entry::d)
          .thenComparing(Entry::v));
  dist[start] = 0; // @start
  heap.add(new Entry(0, start)); // @start
  while (!heap.isEmpty()) {
    Entry e = heap.poll(); // @visit
    if (e.d > dist[e.v]) continue; // old
    for (int[] wire : graph[e.v]) {
      int w = wire[0];
      long nd = e.d + wire[1];
      if (nd < dist[w]) {
        dist[w] = nd; // @visit
        heap.add(new Entry(nd, w)); // @visit
      }
    }
  }
  return dist; // @done
}
