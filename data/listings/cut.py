# Towers are 1 to n. graph[v] lists
# the neighbours of v, lowest first.
def solution(n, graph, wires):  # type: (int, list[list[int]], list[list[int]]) -> int
    visited = [False] * (n + 1)
    size = [0] * (n + 1)

    def dfs(v):  # type: (int) -> None
        visited[v] = True  # @enter
        size[v] = 1  # @enter
        for w in graph[v]:
            if not visited[w]:
                dfs(w)  # @call
                size[v] += size[w]  # @up
        return  # @leave

    dfs(1)  # @start
    answer = n
    for a, b in wires:
        part = min(size[a], size[b])  # @weigh
        diff = abs(n - 2 * part)  # @weigh
        answer = min(answer, diff)  # @weigh
    return answer  # @done
