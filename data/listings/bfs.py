from collections import deque


# Towers are 1 to n. graph[v] lists
# the neighbours of v, lowest first.
def bfs(n, graph, start):  # type: (int, list[list[int]], int) -> list[int]
    order = []
    visited = [False] * (n + 1)
    visited[start] = True  # @start
    queue = deque([start])  # @start
    while queue:
        v = queue.popleft()  # @visit
        order.append(v)  # @visit
        for w in graph[v]:
            if not visited[w]:
                visited[w] = True  # @add
                queue.append(w)  # @add
    return order  # @done
