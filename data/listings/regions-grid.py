from collections import deque

Grid = list[list[int]]
Moves = list[tuple[int, int]]


def is_open(g: Grid, x: int,
            y: int) -> bool:
    return (0 <= x < len(g)
            and 0 <= y < len(g[0])
            and g[x][y] == 1)


def fill(g: Grid, moves: Moves,
         r: int, c: int) -> int:
    g[r][c] = 0  # @start
    q = deque([(r, c)])  # @start
    size = 0
    while q:
        x, y = q.popleft()  # @visit
        size += 1  # @visit
        for dx, dy in moves:
            nx, ny = x + dx, y + dy
            if is_open(g, nx, ny):
                g[nx][ny] = 0  # @visit
                q.append((nx, ny))  # @visit
    return size  # @count


def regions(g: Grid,
            moves: Moves) -> list[int]:
    sizes = [fill(g, moves, r, c)
             for r in range(len(g))
             for c in range(len(g[0]))
             if g[r][c] == 1]
    return sorted(sizes)  # @done
