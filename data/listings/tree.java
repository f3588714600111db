int[][] graph;
int[] parent, depth, size;
boolean[] visited;

int dfs(int v, int p, int d) {
  visited[v] = true; // @enter
  parent[v] = p; // @enter
  depth[v] = d; // @enter
  int below = 0;
  for (int w : graph[v])
    if (!visited[w])
      below += dfs(w, v, d + 1);
  return size[v] = below + 1; // @leave
}

List<int[]> tree(int n, int root) {
  parent = new int[n + 1];
  depth = new int[n + 1];
  size = new int[n + 1];
  visited = new boolean[n + 1];
  dfs(root, 0, 0);
  return List.of(parent, depth, size); // @done
}
