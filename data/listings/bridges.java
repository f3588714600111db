int n; // towers are 1 to n
// The neighbours of each, lowest first
int[][] graph;
int[] num; // the order of entry
int[] low;
List<Integer> parts = new ArrayList<>();
int seen = 0;

// low[v] is the least num that a wire
// from the subtree of v leads to.
void dfs(int v, int parent) {
  num[v] = low[v] = ++seen; // @enter
  for (int w : graph[v])
    if (w == parent) {
      parent = 0; // skip it once
    } else if (num[w] > 0) {
      low[v] = Math.min(low[v], num[w]);
    } else {
      int before = seen; // @call
      dfs(w, v); // @call
      low[v] = Math.min(low[v], low[w]); // @up
      if (low[w] > num[v]) // @up
        parts.add(seen - before); // @split
    }
} // @leave

int solution() {
  num = new int[n + 1];
  low = new int[n + 1];
  dfs(1, 0); // @start
  int answer = n;
  for (int part : parts) {
    int diff = Math.abs(n - 2 * part); // @weigh
    answer = Math.min(answer, diff); // @weigh
  }
  return answer < n ? answer : -1; // @done
}
