def best_cut(
    near: list[list[int]],
    wires: list[tuple[int, int]],
) -> int:
    n = len(near)
    size = [0] * n

    def walk(v: int) -> None:
        size[v] = 1  # @enter
        for w in near[v]:
            if size[w] == 0:
                walk(w)
                size[v] += size[w]  # @leave

    walk(0)  # the first tower
    best = n
    for a, b in wires:
        s = min(size[a], size[b])  # @weigh
        gap = abs(n - 2 * s)  # @weigh
        best = min(best, gap)  # @weigh
    return best  # @done
