from collections import deque

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]
INF = 10 ** 9


# In graph, 1 is open, 0 is a wall.
# Enters a cell only before the fire.
def bfs(graph, starts, fire):  # type: (list[list[int]], list[tuple[int, int]], list[list[int]]) -> list[list[int]]
    n, m = len(graph), len(graph[0])
    dist = [[INF] * m for _ in range(n)]
    queue = deque()  # type: deque[tuple[int, int]]
    for x, y in starts:
        dist[x][y] = 0  # @start
        queue.append((x, y))  # @start
    while queue:
        x, y = queue.popleft()  # @visit
        d = dist[x][y] + 1  # @visit
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if (0 <= nx < n and
                    0 <= ny < m and
                    graph[nx][ny] == 1 and
                    d < fire[nx][ny] and
                    dist[nx][ny] == INF):
                dist[nx][ny] = d  # @add
                queue.append((nx, ny))  # @add
    return dist


def solution(graph, fires, start):  # type: (list[list[int]], list[tuple[int, int]], tuple[int, int]) -> list[list[int]]
    n, m = len(graph), len(graph[0])
    never = [[INF] * m for _ in range(n)]
    fire = bfs(graph, fires, never)
    dist = bfs(graph, [start], fire)
    return dist  # @done
