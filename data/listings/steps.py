from collections import deque


def distances(graph: list[list[int]],
              start: int) -> list[int]:
    dist = [-1] * len(graph)
    dist[start] = 0  # @start
    q = deque([start])  # @start
    while q:
        v = q.popleft()  # @visit
        for w in graph[v]:
            if dist[w] == -1:
                dist[w] = dist[v] + 1  # @visit
                q.append(w)  # @visit
    return dist[1:]  # @done
