from collections import deque

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


# In graph, 1 is open, 0 is a wall.
# visited counts the cells of the way.
def bfs(graph, x, y):  # type: (list[list[int]], int, int) -> list[list[int]]
    n, m = len(graph), len(graph[0])
    visited = [[0] * m for _ in range(n)]
    visited[x][y] = 1  # @start
    queue = deque([(x, y)])  # @start
    while queue:
        x, y = queue.popleft()  # @visit
        d = visited[x][y]  # @visit
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if (0 <= nx < n and
                    0 <= ny < m and
                    graph[nx][ny] == 1 and
                    not visited[nx][ny]):
                visited[nx][ny] = d + 1  # @add
                queue.append((nx, ny))  # @add
    return visited


# Back from the exit at (x, y)
def way(visited, x, y):  # type: (list[list[int]], int, int) -> list[tuple[int, int]]
    n, m = len(visited), len(visited[0])
    path = []
    if visited[x][y] >= 1:
        path.append((x, y))  # @exit
    while visited[x][y] > 1:
        d = visited[x][y] - 1
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if (0 <= nx < n and
                    0 <= ny < m and
                    visited[nx][ny] == d):
                x, y = nx, ny  # @back
                path.append((x, y))  # @back
                break
    return path[::-1]  # @done
