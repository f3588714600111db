char[][] grid; // '#' is a wall
int[][] moves;
int n, m;

int fill(int r, int c) {
  var q = new ArrayDeque<int[]>();
  char kind = grid[r][c]; // @start
  grid[r][c] = '#'; // @start
  q.add(new int[] {r, c}); // @start
  int size = 0;
  while (!q.isEmpty()) {
    int[] v = q.poll(); // @visit
    size++; // @visit
    for (int[] d : moves) {
      int nx = v[0] + d[0];
      int ny = v[1] + d[1];
      if (0 <= nx && nx < n &&
          0 <= ny && ny < m &&
          grid[nx][ny] == kind) { // @visit
        grid[nx][ny] = '#'; // @visit
        q.add(new int[] {nx, ny}); // @visit
      }
    }
  }
  return size; // @count
}

List<Integer> regions() {
  var sizes = new ArrayList<Integer>();
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (grid[r][c] != '#')
        sizes.add(fill(r, c)); // @count
  Collections.sort(sizes);
  return sizes; // @done
}
