int n; // towers are 1 to n
// The neighbours of each, lowest first
int[][] graph;
int[] colour; // 0, then 1 or 2

boolean bfs(int start) {
  var q = new ArrayDeque<Integer>();
  colour[start] = 1; // @start
  q.add(start); // @start
  while (!q.isEmpty()) {
    int v = q.poll(); // @visit
    for (int w : graph[v])
      if (colour[w] == colour[v])
        return false; // @clash
    for (int w : graph[v])
      if (colour[w] == 0) {
        colour[w] = 3 - colour[v]; // @add
        q.add(w); // @add
      }
  }
  return true;
}

boolean solution() {
  colour = new int[n + 1];
  boolean ok = true;
  for (int v = 1; v <= n; v++)
    if (ok && colour[v] == 0)
      ok = bfs(v);
  return ok; // @done
}
