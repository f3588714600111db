from collections import deque

# graph[v] holds (tower, length)
Graph = list[list[tuple[int, int]]]


def bfs(graph: Graph, s: int) -> list[int]:
    dist = [-1] * len(graph)
    dist[s] = 0  # @start
    q = deque([s])  # @start
    while q:
        v = q.popleft()  # @visit
        for w, length in graph[v]:
            if dist[w] == -1:
                dist[w] = dist[v] + length  # @visit
                q.append(w)  # @visit
    return dist


def diameter(graph: Graph,
             root: int) -> int:
    dist = bfs(graph, root)
    far = dist.index(max(dist))
    return max(bfs(graph, far))  # @done
