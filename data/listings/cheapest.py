from heapq import heappop, heappush

Grid = list[list[int]]  # -1 is a wall
Cell = tuple[int, int]
INF = 10 ** 9


def near(g: Grid, moves: list[Cell],
         x: int, y: int) -> list[Cell]:
    return [(x + dx, y + dy)
            for dx, dy in moves
            if 0 <= x + dx < len(g)
            and 0 <= y + dy < len(g[0])
            and g[x + dx][y + dy] >= 0]


def costs(g: Grid, moves: list[Cell],
          x: int, y: int) -> Grid:
    cost = [[INF] * len(row) for row in g]
    cost[x][y] = 0  # @start
    pq = [(0, x, y)]  # @start
    while pq:
        c, x, y = heappop(pq)  # @visit
        if c > cost[x][y]:
            continue  # an old entry
        for nx, ny in near(g, moves, x, y):
            nc = c + g[nx][ny]
            if nc < cost[nx][ny]:
                cost[nx][ny] = nc  # @visit
                heappush(pq, (nc, nx, ny))  # @visit
    return cost  # @done
