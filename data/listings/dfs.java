int[][] near;
boolean[] visited;
List<Integer> order = new ArrayList<>();

void walk(int v) {
  visited[v] = true; // @enter
  order.add(v); // @enter
  for (int w : near[v])
    if (!visited[w])
      walk(w);
} // @leave

List<Integer> dfs(int start) {
  visited = new boolean[near.length];
  walk(start);
  return order; // @done
}
