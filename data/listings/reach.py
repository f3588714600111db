from collections import deque


# Towers are 1 to n. graph[v] lists
# the neighbours of v, lowest first.
def bfs(n, graph, start):  # type: (int, list[list[int]], int) -> int
    visited = [False] * (n + 1)
    visited[start] = True  # @start
    queue = deque([start])  # @start
    count = 0
    while queue:
        v = queue.popleft()  # @visit
        for w in graph[v]:
            if not visited[w]:
                visited[w] = True  # @add
                queue.append(w)  # @add
                count += 1  # @add
    return count


# turned has every arrow turned round;
# it is empty if there are no arrows.
def solution(n, graph, turned, start):  # type: (int, list[list[int]], list[list[int]], int) -> list[int]
    out = back = bfs(n, graph, start)
    if turned:
        back = bfs(n, turned, start)
    return [out, back]  # @done
