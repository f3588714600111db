from collections import deque

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


# Within the layer, then below and above
def around(graph, z, x, y):  # type: (list[list[list[int]]], int, int, int) -> list[tuple[int, int, int]]
    h, n = len(graph), len(graph[0])
    m = len(graph[0][0])
    cells = []
    for i in range(4):
        nx, ny = x + dx[i], y + dy[i]
        if 0 <= nx < n and 0 <= ny < m:
            cells.append((z, nx, ny))
    for nz in z - 1, z + 1:
        if 0 <= nz < h:
            cells.append((nz, x, y))
    return cells


# In graph, 1 is open, 0 is a wall
def bfs(graph, starts):  # type: (list[list[list[int]]], list[tuple[int, int, int]]) -> list[list[list[int]]]
    dist = [[[-1] * len(row)
             for row in layer]
            for layer in graph]
    queue = deque()  # type: deque[tuple[int, int, int]]
    for z, x, y in starts:
        dist[z][x][y] = 0  # @start
        queue.append((z, x, y))  # @start
    while queue:
        z, x, y = queue.popleft()  # @visit
        d = dist[z][x][y]  # @visit
        cells = around(graph, z, x, y)
        for nz, nx, ny in cells:
            if (graph[nz][nx][ny] == 1 and
                    dist[nz][nx][ny] < 0):
                dist[nz][nx][ny] = d + 1  # @add
                queue.append((nz, nx, ny))  # @add
    return dist


# Back from the exit at (z, x, y)
def way(dist, z, x, y):  # type: (list[list[list[int]]], int, int, int) -> list[tuple[int, int, int]]
    path = []
    if dist[z][x][y] >= 0:
        path.append((z, x, y))  # @exit
    while dist[z][x][y] > 0:
        d = dist[z][x][y] - 1
        cells = around(dist, z, x, y)
        for nz, nx, ny in cells:
            if dist[nz][nx][ny] == d:
                z, x, y = nz, nx, ny  # @back
                path.append((z, x, y))  # @back
                break
    return path[::-1]  # @done
