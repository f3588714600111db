from heapq import heappop, heappush

INF = 10 ** 18


# Towers are 1 to n. graph[v] lists
# (neighbour, length) for each wire.
def dijkstra(n, graph, start):  # type: (int, list[list[tuple[int, int]]], int) -> list[int]
    dist = [INF] * (n + 1)
    dist[start] = 0  # @start
    heap = [(0, start)]  # @start
    while heap:
        d, v = heappop(heap)  # @visit
        if d > dist[v]:
            continue  # an old entry
        for w, length in graph[v]:
            cost = d + length
            if cost < dist[w]:
                dist[w] = cost  # @add
                heappush(heap, (cost, w))  # @add
    return dist  # @done
