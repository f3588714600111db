from collections import deque

Grid = list[list[str]]  # "#" is a wall
Moves = list[tuple[int, int]]


def fill(g: Grid, moves: Moves,
         r: int, c: int) -> int:
    kind = g[r][c]  # @start
    g[r][c] = "#"  # @start
    q = deque([(r, c)])  # @start
    size = 0
    while q:
        x, y = q.popleft()  # @visit
        size += 1  # @visit
        for dx, dy in moves:
            nx, ny = x + dx, y + dy
            if (0 <= nx < len(g)
                    and 0 <= ny < len(g[0])
                    and g[nx][ny] == kind):  # @visit
                g[nx][ny] = "#"  # @visit
                q.append((nx, ny))  # @visit
    return size  # @count


def regions(g: Grid,
            moves: Moves) -> list[int]:
    sizes = [fill(g, moves, r, c)
             for r in range(len(g))
             for c in range(len(g[0]))
             if g[r][c] != "#"]
    return sorted(sizes)  # @done
