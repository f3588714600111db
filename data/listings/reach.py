from collections import deque

Graph = list[list[int]]


def count(graph: Graph, start: int) -> int:
    visited = [False] * len(graph)
    visited[start] = True  # @start
    q = deque([start])  # @start
    while q:
        v = q.popleft()  # @visit
        for w in graph[v]:
            if not visited[w]:
                visited[w] = True  # @visit
                q.append(w)  # @visit
    return sum(visited) - 1


# turned has every arrow turned round
def reach(graph: Graph, turned: Graph,
          start: int) -> list[int]:
    return [count(graph, start),  # @done
            count(turned, start)]  # @done
