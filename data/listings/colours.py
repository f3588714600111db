from collections import deque


def bfs(graph, colour, start):  # type: (list[list[int]], list[int], int) -> bool
    colour[start] = 1  # @start
    queue = deque([start])  # @start
    while queue:
        v = queue.popleft()  # @visit
        for w in graph[v]:
            if colour[w] == colour[v]:
                return False  # @clash
        for w in graph[v]:
            if colour[w] == 0:
                colour[w] = 3 - colour[v]  # @add
                queue.append(w)  # @add
    return True


# Towers are 1 to n. graph[v] lists
# the neighbours of v, lowest first.
def solution(n, graph):  # type: (int, list[list[int]]) -> bool
    colour = [0] * (n + 1)  # then 1 or 2
    ok = True
    for v in range(1, n + 1):
        if ok and colour[v] == 0:
            ok = bfs(graph, colour, v)
    return ok  # @done
