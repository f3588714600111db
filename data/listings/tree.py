# Towers are 1 to n. graph[v] lists
# the neighbours of v, lowest first.
def solution(n, graph, root):  # type: (int, list[list[int]], int) -> list[list[int]]
    visited = [False] * (n + 1)
    parent = [0] * (n + 1)
    depth = [0] * (n + 1)
    size = [0] * (n + 1)

    def dfs(v):  # type: (int) -> None
        visited[v] = True  # @enter
        size[v] = 1  # @enter
        for w in graph[v]:
            if not visited[w]:
                parent[w] = v  # @call
                depth[w] = depth[v] + 1  # @call
                dfs(w)  # @call
                size[v] += size[w]  # @up
        return  # @leave

    dfs(root)  # @start
    return [parent, depth, size]  # @done
