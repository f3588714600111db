from collections import deque


# Towers are 1 to n. graph[v] lists
# the neighbours of v, lowest first.
def bfs(n, graph, start):  # type: (int, list[list[int]], int) -> list[int]
    dist = [-1] * (n + 1)
    dist[start] = 0  # @start
    queue = deque([start])  # @start
    while queue:
        v = queue.popleft()  # @visit
        for w in graph[v]:
            if dist[w] == -1:
                dist[w] = dist[v] + 1  # @add
                queue.append(w)  # @add
    return dist  # @done
