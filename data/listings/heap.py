from heapq import heappop, heappush
from math import inf

# graph[v] holds (tower, length)
Graph = list[list[tuple[int, int]]]


def dijkstra(graph: Graph,
             start: int) -> list[float]:
    dist = [inf] * len(graph)
    dist[start] = 0  # @start
    heap = [(dist[start], start)]  # @start
    while heap:
        d, v = heappop(heap)  # @visit
        if d > dist[v]:
            continue  # an old entry
        for w, length in graph[v]:
            nd = d + length
            if nd < dist[w]:
                dist[w] = nd  # @visit
                heappush(heap, (nd, w))  # @visit
    return dist[1:]  # @done
