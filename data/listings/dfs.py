def dfs(
    near: list[list[int]], start: int
) -> list[int]:
    order = []
    visited = set()

    def walk(v: int) -> None:
        visited.add(v)  # @enter
        order.append(v)  # @enter
        for w in near[v]:
            if w not in visited:
                walk(w)
        return  # @leave

    walk(start)
    return order  # @done
