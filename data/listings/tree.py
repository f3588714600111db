Lists = list[list[int]]


def tree(graph: Lists, root: int) -> Lists:
    parent = [0] * len(graph)
    depth = [0] * len(graph)
    size = [0] * len(graph)
    visited = [False] * len(graph)

    def dfs(v: int, p: int, d: int) -> int:
        visited[v] = True  # @enter
        parent[v], depth[v] = p, d  # @enter
        below = 0
        for w in graph[v]:
            if not visited[w]:
                below += dfs(w, v, d + 1)
        size[v] = below + 1  # @leave
        return size[v]  # @leave

    dfs(root, 0, 0)
    return [parent, depth, size]  # @done
