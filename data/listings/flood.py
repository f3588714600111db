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
        starts: list[Cell]) -> Grid:
    dist = [[-1] * len(row) for row in g]
    for x, y in starts:  # @start
        dist[x][y] = 0  # @start
    q = deque(starts)  # @start
    while q:
        x, y = q.popleft()  # @visit
        d = dist[x][y] + 1
        for nx, ny in near(g, moves, x, y):
            if dist[nx][ny] == -1:
                dist[nx][ny] = d  # @visit
                q.append((nx, ny))  # @visit
    return dist  # @done


# Only if there is an exit, at (x, y)
def way(g: Grid, moves: list[Cell],
        dist: Grid, x: int,
        y: int) -> list[Cell]:
    path = [(x, y)]
    while dist[x][y] > 0:
        d = dist[x][y] - 1
        for nx, ny in near(g, moves, x, y):
            if dist[nx][ny] == d:  # @back
                x, y = nx, ny  # @back
                break
        path.append((x, y))  # @back
    return path[::-1]
