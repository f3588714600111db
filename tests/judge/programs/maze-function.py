from collections import deque


def solution(maps):
    n, m = len(maps), len(maps[0])
    counts = [[-1] * m for _ in range(n)]
    counts[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < m and maps[y][x] and counts[y][x] < 0:
                counts[y][x] = counts[r][c] + 1
                queue.append((y, x))
    return counts[-1][-1]
