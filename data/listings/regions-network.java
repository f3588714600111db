int n; // towers are 1 to n
// The neighbours of each, lowest first
int[][] graph;
boolean[] visited;

int bfs(int start) {
  var q = new ArrayDeque<Integer>();
  visited[start] = true; // @start
  q.add(start); // @start
  int size = 0;
  while (!q.isEmpty()) {
    int v = q.poll(); // @visit
    size++; // @visit
    for (int w : graph[v])
      if (!visited[w]) {
        visited[w] = true; // @add
        q.add(w); // @add
      }
  }
  return size; // @count
}

List<Integer> solution() {
  visited = new boolean[n + 1];
  var sizes = new ArrayList<Integer>();
  for (int v = 1; v <= n; v++)
    if (!visited[v])
      sizes.add(bfs(v));
  Collections.sort(sizes);
  return sizes; // @done
}
