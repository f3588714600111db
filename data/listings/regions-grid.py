from collections import deque

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs(graph, visited, x, y):  # type: (list[list[int]], list[list[bool]], int, int) -> int
    n, m = len(graph), len(graph[0])
    visited[x][y] = True  # @start
    queue = deque([(x, y)])  # @start
    size = 0
    while queue:
        x, y = queue.popleft()  # @visit
        size += 1  # @visit
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if (0 <= nx < n and
                    0 <= ny < m and
                    graph[nx][ny] == 1 and
                    not visited[nx][ny]):
                visited[nx][ny] = True  # @add
                queue.append((nx, ny))  # @add
    return size


# In graph, 1 is open, 0 is a wall
def solution(graph):  # type: (list[list[int]]) -> list[int]
    n, m = len(graph), len(graph[0])
    visited = [[False] * m for _ in graph]
    sizes = []
    for x in range(n):
        for y in range(m):
            if (graph[x][y] == 1 and
                    not visited[x][y]):
                size = bfs(graph, visited,
                           x, y)
                sizes.append(size)  # @count
    return sorted(sizes)  # @done
