from collections import deque

Grid = list[list[int]]  # 1 is open
Cell = tuple[int, int]
INF = 10 ** 9


def near(g: Grid, moves: list[Cell],
         x: int, y: int) -> list[Cell]:
    return [(x + dx, y + dy)
            for dx, dy in moves
            if 0 <= x + dx < len(g)
            and 0 <= y + dy < len(g[0])
            and g[x + dx][y + dy] == 1]


# Enters a cell only before its limit
def bfs(g: Grid, moves: list[Cell],
        starts: list[Cell],
        limit: Grid) -> Grid:
    dist = [[INF] * len(row) for row in g]
    for x, y in starts:  # @start
        dist[x][y] = 0  # @start
    q = deque(starts)  # @start
    while q:
        x, y = q.popleft()  # @visit
        d = dist[x][y] + 1
        for nx, ny in near(g, moves, x, y):
            if (dist[nx][ny] == INF
                    and d < limit[nx][ny]):  # @visit
                dist[nx][ny] = d  # @visit
                q.append((nx, ny))  # @visit
    return dist


def escape(g: Grid, moves: list[Cell],
           fires: list[Cell],
           start: Cell) -> Grid:
    never = [[INF] * len(row) for row in g]
    burns = bfs(g, moves, fires, never)
    return bfs(g, moves, [start], burns)  # @done
