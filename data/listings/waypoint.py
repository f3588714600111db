from collections import deque

Grid = list[list[int]]  # 1 is open
Cell = tuple[int, int]


def near(g: Grid, moves: list[Cell],
         x: int, y: int) -> list[Cell]:
    return [(x + dx, y + dy)
            for dx, dy in moves
            if 0 <= x + dx < len(g)
            and 0 <= y + dy < len(g[0])
            and g[x + dx][y + dy] == 1]


def bfs(g: Grid, moves: list[Cell],
        start: Cell, end: Cell) -> int:
    dist = [[-1] * len(row) for row in g]
    dist[start[0]][start[1]] = 0  # @start
    q = deque([start])  # @start
    while q:
        x, y = q.popleft()  # @visit
        d = dist[x][y] + 1
        for nx, ny in near(g, moves, x, y):
            if dist[nx][ny] == -1:
                dist[nx][ny] = d  # @visit
                q.append((nx, ny))  # @visit
    return dist[end[0]][end[1]]


def by_way_of(g: Grid, moves: list[Cell],
              start: Cell, point: Cell,
              end: Cell) -> int:
    a = bfs(g, moves, start, point)
    b = bfs(g, moves, point, end)
    return -1 if -1 in (a, b) else a + b  # @done
