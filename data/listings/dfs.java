int n; // towers are 1 to n
// The neighbours of each, lowest first
int[][] graph;
boolean[] visited;
List<Integer> order = new ArrayList<>();

void dfs(int v) {
  visited[v] = true; // @enter
  order.add(v); // @enter
  for (int w : graph[v])
    if (!visited[w])
      dfs(w); // @call
} // @leave

List<Integer> solution(int start) {
  visited = new boolean[n + 1];
  dfs(start); // @start
  return order; // @done
}
