final long INF = Long.MAX_VALUE;
int n; // towers are 1 to n
// (neighbour, length) for each wire
int[][][] graph;

long[] dijkstra(int start) {
  long[] dist = new long[n + 1];
  Arrays.fill(dist, INF);
  var pq = new PriorityQueue<long[]>(
      Arrays::compare);
  dist[start] = 0; // @start
  pq.add(new long[] {0, start}); // @start
  while (!pq.isEmpty()) {
    long[] now = pq.poll(); // @visit
    long d = now[0]; // @visit
    int v = (int) now[1]; // @visit
    if (d > dist[v]) continue; // old
    for (int[] wire : graph[v]) {
      int w = wire[0];
      long cost = d + wire[1];
      if (cost < dist[w]) {
        dist[w] = cost; // @add
        pq.add(new long[] {cost, w}); // @add
      }
    }
  }
  return dist; // @done
}
