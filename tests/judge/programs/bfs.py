n, m, start = map(int, input().split())
near = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    near[a].append(b)
    near[b].append(a)
order = [start]
for tower in order:
    order += [other for other in sorted(near[tower]) if other not in order]
print(*order)
