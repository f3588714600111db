from collections import deque

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


# In graph, 1 is open, 0 is a wall
def bfs(graph, starts):  # type: (list[list[int]], list[tuple[int, int]]) -> list[list[int]]
    n, m = len(graph), len(graph[0])
    dist = [[-1] * m for _ in range(n)]
    queue = deque()  # type: deque[tuple[int, int]]
    for x, y in starts:
        dist[x][y] = 0  # @start
        queue.append((x, y))  # @start
    while queue:
        x, y = queue.popleft()  # @visit
        d = dist[x][y]  # @visit
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if (0 <= nx < n and
                    0 <= ny < m and
                    graph[nx][ny] == 1 and
                    dist[nx][ny] == -1):
                dist[nx][ny] = d + 1  # @add
                queue.append((nx, ny))  # @add
    return dist


# Back from the exit at (x, y)
def way(dist, x, y):  # type: (list[list[int]], int, int) -> list[tuple[int, int]]
    n, m = len(dist), len(dist[0])
    path = []
    if dist[x][y] >= 0:
        path.append((x, y))  # @exit
    while dist[x][y] > 0:
        d = dist[x][y] - 1
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if (0 <= nx < n and
                    0 <= ny < m and
                    dist[nx][ny] == d):
                x, y = nx, ny  # @back
                path.append((x, y))  # @back
                break
    return path[::-1]  # @done
