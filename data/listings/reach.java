int n; // towers are 1 to n

int bfs(int[][] graph, int start) {
  var visited = new boolean[n + 1];
  var q = new ArrayDeque<Integer>();
  visited[start] = true; // @start
  q.add(start); // @start
  int count = 0;
  while (!q.isEmpty()) {
    int v = q.poll(); // @visit
    for (int w : graph[v])
      if (!visited[w]) {
        visited[w] = true; // @add
        q.add(w); // @add
        count++; // @add
      }
  }
  return count;
}

// turned has every arrow turned round;
// it is empty if there are no arrows.
int[] solution(int[][] graph,
    int[][] turned, int start) {
  int out = bfs(graph, start), back = out;
  if (turned.length > 0)
    back = bfs(turned, start);
  return new int[] {out, back}; // @done
}
