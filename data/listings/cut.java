int n; // towers are 1 to n
// The neighbours of each, lowest first
int[][] graph;
boolean[] visited;
int[] size;

void dfs(int v) {
  visited[v] = true; // @enter
  size[v] = 1; // @enter
  for (int w : graph[v])
    if (!visited[w]) {
      dfs(w); // @call
      size[v] += size[w]; // @up
    }
} // @leave

int solution(int[][] wires) {
  visited = new boolean[n + 1];
  size = new int[n + 1];
  dfs(1); // @start
  int answer = n;
  for (int[] wire : wires) {
    int a = wire[0], b = wire[1]; // @weigh
    int part = Math.min(size[a], size[b]); // @weigh
    int diff = Math.abs(n - 2 * part); // @weigh
    answer = Math.min(answer, diff); // @weigh
  }
  return answer; // @done
}
