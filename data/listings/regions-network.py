from collections import deque


def regions(
    near: list[list[int]]
) -> list[int]:
    visited = [False] * len(near)
    sizes = []
    for start in range(len(near)):
        if visited[start]:
            continue
        visited[start] = True  # @start
        queue = deque([start])  # @start
        size = 0
        while queue:
            v = queue.popleft()  # @visit
            size += 1  # @visit
            for w in near[v]:
                if not visited[w]:
                    visited[w] = True  # @visit
                    queue.append(w)  # @visit
        sizes.append(size)  # @count
    return sorted(sizes)  # @done
