"""Right programs, as differently as learners write them. Each prints one answer at its end."""

# These follow READ_MAZE, and print the cells on the way out.
MAZES = {
    "distances written into the input": """
from collections import deque
dx, dy = [-1, 1, 0, 0], [0, 0, -1, 1]
q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    for i in range(4):
        nx, ny = x + dx[i], y + dy[i]
        if nx < 0 or ny < 0 or nx >= n or ny >= m:
            continue
        if grid[nx][ny] == 1:
            grid[nx][ny] = grid[x][y] + 1
            q.append((nx, ny))
print(grid[-1][-1])
""",
    "x as the column, in a list": """
seen = [[False] * m for _ in range(n)]
seen[0][0] = True
todo = [[0, 0, 1]]
while todo:
    x, y, d = todo.pop(0)
    if (x, y) == (m - 1, n - 1):
        answer = d
    for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= a < m and 0 <= b < n and grid[b][a] and not seen[b][a]:
            seen[b][a] = True
            todo.append([a, b, d + 1])
print(answer)
""",
    "a padded grid": """
from queue import Queue
board = [[0] * (m + 2)] + [[0] + row + [0] for row in grid] + [[0] * (m + 2)]
dist = [[0] * (m + 2) for _ in range(n + 2)]
q = Queue()
q.put((1, 1))
dist[1][1] = 1
while not q.empty():
    r, c = q.get()
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        if board[r + dr][c + dc] and not dist[r + dr][c + dc]:
            dist[r + dr][c + dc] = dist[r][c] + 1
            q.put((r + dr, c + dc))
print(dist[n][m])
""",
    "a heap and a dictionary": """
import heapq
dist = {}
heap = [(1, (0, 0))]
while heap:
    d, (r, c) = heapq.heappop(heap)
    if (r, c) in dist:
        continue
    dist[r, c] = d
    for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if a in range(n) and b in range(m) and grid[a][b]:
            heapq.heappush(heap, (d + 1, (a, b)))
print(dist[n - 1, m - 1])
""",
    "a level at a time": """
level, seen, count = [(0, 0)], {(0, 0)}, 1
while level:
    following = []
    for r, c in level:
        if (r, c) == (n - 1, m - 1):
            answer = count
        for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= a < n and 0 <= b < m and grid[a][b] and (a, b) not in seen:
                seen.add((a, b))
                following.append((a, b))
    level = following
    count += 1
print(answer)
""",
    "levels as sets": """
free = {(r, c) for r in range(n) for c in range(m) if grid[r][c]}
level, count = {(0, 0)}, 1
while level:
    if (n - 1, m - 1) in level:
        answer = count
    free -= level
    level = {p for r, c in level for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
             if p in free}
    count += 1
print(answer)
""",
    "recursion that mends its distances, in a closure": """
def main():
    best = [[10 ** 9] * m for _ in range(n)]
    def go(r, c, d):
        if r < 0 or c < 0 or r >= n or c >= m or not grid[r][c] or best[r][c] <= d:
            return
        best[r][c] = d
        go(r + 1, c, d + 1)
        go(r, c + 1, d + 1)
        go(r - 1, c, d + 1)
        go(r, c - 1, d + 1)
    go(0, 0, 1)
    return best[-1][-1]
print(main())
""",
    "a growing list of cell numbers": """
dist = [0] * (n * m)
dist[0] = 1
order = [0]
for cell in order:
    r, c = divmod(cell, m)
    for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= a < n and 0 <= b < m and grid[a][b] and not dist[a * m + b]:
            dist[a * m + b] = dist[cell] + 1
            order.append(a * m + b)
print(dist[-1])
""",
    "one queue for rows and one for columns": """
rows, columns = [0], [0]
while rows:
    r, c = rows.pop(0), columns.pop(0)
    for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= a < n and 0 <= b < m and grid[a][b] == 1:
            grid[a][b] = grid[r][c] + 1
            rows.append(a)
            columns.append(b)
print(grid[-1][-1])
""",
    "whole ways in a list that is sliced, and filled by a helper": """
def extend(ways, way, a, b):
    if 0 <= a < n and 0 <= b < m and grid[a][b] == 1:
        grid[a][b] = len(way) + 1
        ways.append(way + [(a, b)])
q = [[(0, 0)]]
while q:
    way = q[0]
    q = q[1:]
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        extend(q, way, way[-1][0] + dr, way[-1][1] + dc)
print(grid[-1][-1])
""",
    "a class, a head index and a look after taking": """
class Point:
    def __init__(self, y, x, d):
        self.y, self.x, self.d = y, x, d
class Search:
    def run(self):
        self.dist = [[0] * m for _ in range(n)]
        self.q, head = [Point(0, 0, 1)], 0
        while head < len(self.q):
            p = self.q[head]
            head += 1
            if 0 <= p.y < n and 0 <= p.x < m and grid[p.y][p.x] and not self.dist[p.y][p.x]:
                self.dist[p.y][p.x] = p.d
                for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                    self.q.append(Point(p.y + dy, p.x + dx, p.d + 1))
        return self.dist[-1][-1]
print(Search().run())
""",
}

# These follow READ_MAZE, and print the number of regions.
REGIONS = {
    "a depth-first flood with globals": """
def flood(x, y):
    global size
    if x <= -1 or x >= n or y <= -1 or y >= m:
        return False
    if grid[x][y] == 1:
        grid[x][y] = 0
        size += 1
        for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            flood(x + dx, y + dy)
        return True
    return False
size = 0
print(sum(flood(i, j) for i in range(n) for j in range(m)))
""",
    "a stack and a set": """
left = {(c, r) for r in range(n) for c in range(m) if grid[r][c]}
count = 0
for first in sorted(left):
    if first in left:
        count += 1
        left.remove(first)
        stack = [first]
        while stack:
            x, y = stack.pop()
            for other in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if other in left:
                    left.remove(other)
                    stack.append(other)
print(count)
""",
}

# These follow READ_NETWORK. Each has its puzzle.
NETWORKS = {
    "a deque and a list of flags": ("bfs", """
from collections import deque
visited = [False] * (n + 1)
visited[start] = True
q, order = deque([start]), []
while q:
    v = q.popleft()
    order.append(v)
    for w in sorted(graph[v]):
        if not visited[w]:
            visited[w] = True
            q.append(w)
print(*order)
"""),
    "towers from 0, and a dictionary": ("bfs", """
near = {v - 1: sorted(w - 1 for w in graph[v]) for v in range(1, n + 1)}
dist = {start - 1: 0}
q = [start - 1]
while q:
    v = q.pop(0)
    for w in near[v]:
        if w not in dist:
            dist[w] = dist[v] + 1
            q.append(w)
print(*[v + 1 for v in dist])
"""),
    "recursion with a list of visits": ("dfs", """
def dfs(v, visits):
    visits.append(v)
    for w in sorted(graph[v]):
        if w not in visits:
            dfs(w, visits)
    return visits
print(*dfs(start, []))
"""),
    "a stack that is filled backwards": ("dfs", """
stack, done = [start], {}
while stack:
    v = stack.pop()
    if v not in done:
        done[v] = True
        stack.extend(sorted(graph[v], reverse=True))
print(*done)
"""),
}
