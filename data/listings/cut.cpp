int n; // towers are 1 to n
// The neighbours of each, lowest first
vector<vector<int>> graph;
vector<bool> visited;
vector<int> sz;

void dfs(int v) {
  visited[v] = true; // @enter
  sz[v] = 1; // @enter
  for (int w : graph[v])
    if (!visited[w]) {
      dfs(w); // @call
      sz[v] += sz[w]; // @up
    }
} // @leave

int solution(vector<vector<int>> wires) {
  visited.assign(n + 1, false);
  sz.assign(n + 1, 0);
  dfs(1); // @start
  int answer = n;
  for (auto wire : wires) {
    int a = wire[0], b = wire[1]; // @weigh
    int part = min(sz[a], sz[b]); // @weigh
    int diff = abs(n - 2 * part); // @weigh
    answer = min(answer, diff); // @weigh
  }
  return answer; // @done
}
