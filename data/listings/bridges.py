# Towers are 1 to n. graph[v] lists
# the neighbours of v, lowest first.
def solution(n, graph):  # type: (int, list[list[int]]) -> int
    visited = []  # in the order of entry
    num = [0] * (n + 1)  # place in that
    low = [0] * (n + 1)
    parts = []

    # low[v] is the least num that a wire
    # from the subtree of v leads to.
    def dfs(v, parent):  # type: (int, int) -> None
        visited.append(v)  # @enter
        num[v] = low[v] = len(visited)  # @enter
        for w in graph[v]:
            if w == parent:
                parent = 0  # skip it once
            elif num[w] > 0:
                low[v] = min(low[v],
                             num[w])
            else:
                seen = len(visited)  # @call
                dfs(w, v)  # @call
                size = len(visited) - seen  # @up
                if low[w] > num[v]:  # @up
                    parts.append(size)  # @split
                elif low[w] < low[v]:
                    low[v] = low[w]
        return  # @leave

    dfs(1, 0)  # @start
    answer = n
    for part in parts:
        diff = abs(n - 2 * part)  # @weigh
        answer = min(answer, diff)  # @weigh
    return answer if parts else -1  # @done
