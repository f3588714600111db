from collections import deque

Cell = tuple[int, int]


def way(
    free: set[Cell], start: Cell, end: Cell
) -> list[Cell]:
    def near(v: Cell) -> list[Cell]:
        r, c = v
        return [(r - 1, c), (r + 1, c),
                (r, c - 1), (r, c + 1)]

    dist = {start: 1}  # @start
    queue = deque([start])  # @start
    while queue:
        v = queue.popleft()  # @visit
        for w in near(v):
            if w in free and w not in dist:
                dist[w] = dist[v] + 1  # @visit
                queue.append(w)  # @visit
    path = [end] if end in dist else []
    while path and path[-1] != start:
        v = path[-1]
        path.append(next(  # @back
            w for w in near(v)  # @back
            if dist.get(w) == dist[v] - 1))  # @back
    return path[::-1]  # @done
