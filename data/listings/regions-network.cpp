vector<vector<int>> near;

vector<int> regions() {
  int n = near.size();
  vector<bool> visited(n);
  vector<int> sizes;
  for (int s = 0; s < n; s++) {
    if (visited[s]) continue;
    queue<int> q;
    visited[s] = true; // @start
    q.push(s); // @start
    int size = 0;
    while (!q.empty()) {
      int v = q.front(); // @visit
      q.pop(); // @visit
      size++; // @visit
      for (int w : near[v])
        if (!visited[w]) {
          visited[w] = true; // @visit
          q.push(w); // @visit
        }
    }
    sizes.push_back(size); // @count
  }
  sort(sizes.begin(), sizes.end());
  return sizes; // @done
}
