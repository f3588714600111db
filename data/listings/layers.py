from collections import deque

Box = list[list[list[int]]]  # 1 is open
Cell = tuple[int, int, int]  # layer first
Dist = dict[Cell, int]


def near(box: Box, moves: list[Cell],
         v: Cell) -> list[Cell]:
    z, x, y = v
    cells = [(z + dz, x + dx, y + dy)
             for dz, dx, dy in moves]
    return [(nz, nx, ny)
            for nz, nx, ny in cells
            if 0 <= nz < len(box)
            and 0 <= nx < len(box[0])
            and 0 <= ny < len(box[0][0])
            and box[nz][nx][ny] == 1]


def bfs(box: Box, moves: list[Cell],
        starts: list[Cell]) -> Dist:
    dist = {v: 0 for v in starts}  # @start
    q = deque(starts)  # @start
    while q:
        v = q.popleft()  # @visit
        for w in near(box, moves, v):
            if w not in dist:
                dist[w] = dist[v] + 1  # @visit
                q.append(w)  # @visit
    return dist  # @done


# Only if there is an exit, at v
def way(box: Box, moves: list[Cell],
        dist: Dist, v: Cell) -> list[Cell]:
    path = [v]
    while dist[v] > 0:
        for w in near(box, moves, v):
            if dist[w] == dist[v] - 1:  # @back
                v = w  # @back
                break
        path.append(v)  # @back
    return path[::-1]
