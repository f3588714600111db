FIRST = 1
WAYS = 4

n, m = map(int, input().split())
rows = [input() for _ in range(n)]
counts = {(0, 0): FIRST}
queue = [(0, 0)]
for r, c in queue:
    for y, x in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)][:WAYS]:
        if 0 <= y < n and 0 <= x < m and rows[y][x] == "1" and (y, x) not in counts:
            counts[y, x] = counts[r, c] + 1
            queue.append((y, x))
print(counts.get((n - 1, m - 1), -1))
