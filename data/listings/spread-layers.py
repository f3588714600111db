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


# 1 is a start, 0 is open, -1 is a wall
def bfs(graph, starts):  # type: (list[list[list[int]]], list[tuple[int, int, int]]) -> int
    queue = deque()  # type: deque[tuple[int, int, int]]
    for z, x, y in starts:
        queue.append((z, x, y))  # @start
    days = 0
    while queue:
        z, x, y = queue.popleft()  # @visit
        d = graph[z][x][y]  # @visit
        cells = around(graph, z, x, y)
        for nz, nx, ny in cells:
            if graph[nz][nx][ny] == 0:
                graph[nz][nx][ny] = d + 1  # @add
                queue.append((nz, nx, ny))  # @add
                days = d  # @add
    for layer in graph:
        if any(0 in row for row in layer):
            days = -1
    return days  # @done
