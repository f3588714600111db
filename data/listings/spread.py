from collections import deque

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


# 1 is a start, 0 is open, -1 is a wall
def bfs(graph, starts):  # type: (list[list[int]], list[tuple[int, int]]) -> int
    n, m = len(graph), len(graph[0])
    queue = deque()  # type: deque[tuple[int, int]]
    for x, y in starts:
        queue.append((x, y))  # @start
    days = 0
    while queue:
        x, y = queue.popleft()  # @visit
        d = graph[x][y]  # @visit
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if (0 <= nx < n and
                    0 <= ny < m and
                    graph[nx][ny] == 0):
                graph[nx][ny] = d + 1  # @add
                queue.append((nx, ny))  # @add
                days = d  # @add
    for row in graph:
        if 0 in row:
            days = -1
    return days  # @done
