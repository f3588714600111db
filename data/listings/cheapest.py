from heapq import heappop, heappush

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]
INF = 10 ** 9


# graph holds costs; -1 is a wall
def dijkstra(graph, x, y):  # type: (list[list[int]], int, int) -> list[list[int]]
    n, m = len(graph), len(graph[0])
    dist = [[INF] * m for _ in range(n)]
    dist[x][y] = 0  # @start
    q = [(0, x, y)]  # @start
    while q:
        d, x, y = heappop(q)  # @visit
        if d > dist[x][y]:
            continue  # an old entry
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if not (0 <= nx < n and
                    0 <= ny < m and
                    graph[nx][ny] != -1):
                continue
            nd = d + graph[nx][ny]
            if nd < dist[nx][ny]:
                dist[nx][ny] = nd  # @add
                heappush(q, (nd, nx, ny))  # @add
    return dist  # @done
