int n; // towers are 1 to n
// The neighbours of each, lowest first
int[][] graph;
boolean[] visited;
int[] parent, depth, size;

void dfs(int v) {
  visited[v] = true; // @enter
  size[v] = 1; // @enter
  for (int w : graph[v])
    if (!visited[w]) {
      parent[w] = v; // @call
      depth[w] = depth[v] + 1; // @call
      dfs(w); // @call
      size[v] += size[w]; // @up
    }
} // @leave

List<int[]> solution(int root) {
  visited = new boolean[n + 1];
  parent = new int[n + 1];
  depth = new int[n + 1];
  size = new int[n + 1];
  dfs(root); // @start
  return List.of(parent, depth, size); // @done
}
