from collections import deque


def bfs(graph, visited, start):  # type: (list[list[int]], list[bool], int) -> int
    visited[start] = True  # @start
    queue = deque([start])  # @start
    size = 0
    while queue:
        v = queue.popleft()  # @visit
        size += 1  # @visit
        for w in graph[v]:
            if not visited[w]:
                visited[w] = True  # @add
                queue.append(w)  # @add
    return size


# Towers are 1 to n. graph[v] lists
# the neighbours of v, lowest first.
def solution(n, graph):  # type: (int, list[list[int]]) -> list[int]
    visited = [False] * (n + 1)
    sizes = []
    for v in range(1, n + 1):
        if not visited[v]:
            size = bfs(graph, visited, v)
            sizes.append(size)  # @count
    return sorted(sizes)  # @done
