def best_cut(
    near: list[list[int]],
) -> int:
    n = len(near)
    rank: dict[int, int] = {}
    sides = []

    # The least rank that the
    # subtree of v touches.
    def walk(v: int, up: int) -> int:
        low = rank[v] = len(rank)  # @enter
        for w in near[v]:
            if w == up:
                up = -1
            elif w in rank:
                low = min(low, rank[w])
            else:
                low = min(low, walk(w, v))
        if v > 0 and low == rank[v]:  # @leave
            sides.append(len(rank) - low)  # @leave
        return low

    walk(0, -1)
    gaps = [abs(n - 2 * s)  # @weigh
            for s in sides]  # @weigh
    return min(gaps, default=-1)  # @done
