int[][] graph;
int[] colour;

boolean paint(int start) {
  var q = new ArrayDeque<Integer>();
  colour[start] = 1; // @start
  q.add(start); // @start
  while (!q.isEmpty()) {
    int v = q.poll(); // @start @visit
    for (int w : graph[v]) {
      if (colour[w] == colour[v]) // @clash
        return false; // @clash
      if (colour[w] == 0) {
        colour[w] = 3 - colour[v]; // @start @visit
        q.add(w); // @start @visit
      }
    }
  }
  return true;
}

boolean twoColours(int n) {
  colour = new int[n + 1];
  boolean ok = true;
  for (int v = 1; ok && v <= n; v++)
    if (colour[v] == 0) ok = paint(v);
  return ok; // @done
}
