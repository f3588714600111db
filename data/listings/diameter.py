from collections import deque


# Towers are 1 to n. graph[v] lists
# (neighbour, length) for each wire.
def bfs(n, graph, start):  # type: (int, list[list[tuple[int, int]]], int) -> list[int]
    dist = [-1] * (n + 1)
    dist[start] = 0  # @start
    queue = deque([start])  # @start
    while queue:
        v = queue.popleft()  # @visit
        for w, cost in graph[v]:
            if dist[w] == -1:
                dist[w] = dist[v] + cost  # @add
                queue.append(w)  # @add
    return dist


def solution(n, graph, root):  # type: (int, list[list[tuple[int, int]]], int) -> int
    dist = bfs(n, graph, root)
    far = dist.index(max(dist))
    dist = bfs(n, graph, far)
    return max(dist)  # @done
