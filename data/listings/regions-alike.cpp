vector<string> grid; // '#' is a wall
vector<pair<int, int>> moves;
int n, m;

int fill(int r, int c) {
  queue<pair<int, int>> q;
  char kind = grid[r][c]; // @start
  grid[r][c] = '#'; // @start
  q.push({r, c}); // @start
  int size = 0;
  while (!q.empty()) {
    auto [x, y] = q.front(); // @visit
    q.pop(); // @visit
    size++; // @visit
    for (auto [dx, dy] : moves) {
      int nx = x + dx, ny = y + dy;
      if (0 <= nx && nx < n &&
          0 <= ny && ny < m &&
          grid[nx][ny] == kind) { // @visit
        grid[nx][ny] = '#'; // @visit
        q.push({nx, ny}); // @visit
      }
    }
  }
  return size; // @count
}

vector<int> regions() {
  vector<int> sizes;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (grid[r][c] != '#')
        sizes.push_back(fill(r, c)); // @count
  sort(sizes.begin(), sizes.end());
  return sizes; // @done
}
