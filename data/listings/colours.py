from collections import deque

Graph = list[list[int]]


def paint(graph: Graph, colour: list[int],
          start: int) -> bool:
    colour[start] = 1  # @start
    q = deque([start])  # @start
    while q:
        v = q.popleft()  # @start @visit
        for w in graph[v]:
            if colour[w] == colour[v]:  # @clash
                return False  # @clash
            if colour[w] == 0:
                colour[w] = 3 - colour[v]  # @start @visit
                q.append(w)  # @start @visit
    return True


def two_colours(graph: Graph) -> bool:
    colour = [0] * len(graph)
    return all(  # @done
        paint(graph, colour, v)
        for v in range(1, len(graph))
        if colour[v] == 0)
