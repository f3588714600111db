# Towers are 1 to n. graph[v] lists
# the neighbours of v, lowest first.
def solution(n, graph, start):  # type: (int, list[list[int]], int) -> list[int]
    order = []
    visited = [False] * (n + 1)

    def dfs(v):  # type: (int) -> None
        visited[v] = True  # @enter
        order.append(v)  # @enter
        for w in graph[v]:
            if not visited[w]:
                dfs(w)  # @call
        return  # @leave

    dfs(start)  # @start
    return order  # @done
