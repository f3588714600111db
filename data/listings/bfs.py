from collections import deque


def bfs(
    near: list[list[int]], start: int
) -> list[int]:
    order = []
    visited = {start}  # @start
    queue = deque([start])  # @start
    while queue:
        v = queue.popleft()  # @visit
        order.append(v)
        for w in near[v]:
            if w not in visited:
                visited.add(w)  # @visit
                queue.append(w)  # @visit
    return order  # @done
