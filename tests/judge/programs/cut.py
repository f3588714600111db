def solution(n, wires):
    near = [[] for _ in range(n + 1)]
    for a, b in wires:
        near[a].append(b)
        near[b].append(a)  # the way back
    differences = []

    def count(tower, parent):
        size = 1
        for other in near[tower]:
            if other != parent:
                size += count(other, tower)
        differences.append(abs(n - 2 * size))
        return size

    count(1, 0)
    return min(differences)
