from collections import deque

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


# In graph, 1 is open, 0 is a wall
def bfs(graph, x, y):  # type: (list[list[int]], int, int) -> list[list[int]]
    n, m = len(graph), len(graph[0])
    dist = [[-1] * m for _ in range(n)]
    dist[x][y] = 0  # @start
    queue = deque([(x, y)])  # @start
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


def solution(graph, start, point, end):  # type: (list[list[int]], list[int], list[int], list[int]) -> int
    px, py = point
    ex, ey = end
    answer = -1
    a = bfs(graph, start[0], start[1])
    if a[px][py] >= 0 and a[ex][ey] >= 0:
        b = bfs(graph, px, py)
        answer = a[px][py] + b[ex][ey]
    return answer  # @done
