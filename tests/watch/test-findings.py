"""Each kind of fault is named, on the line that causes it. That line ends in "# here"."""
import tap
from watching import MAZE, NETWORK, READ_MAZE, READ_NETWORK, WatchTest, get_place

BFS = READ_MAZE + """\
from collections import deque
moves = [(-1, 0), (1, 0), (0, -1), (0, 1)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    for dx, dy in moves:
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m:
            if grid[nx][ny] == 1 and dist[nx][ny] == 0:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
print(dist[-1][-1] or -1)
"""
ORDER = READ_NETWORK + """\
visited = [False] * (n + 1)
visited[start] = True
q, order = [start], []
while q:
    v = q.pop(0)
    order.append(v)
    for w in sorted(graph[v]):
        if not visited[w]:
            visited[w] = True
            q.append(w)
print(*order)
"""
SPREAD = """\
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
def bfs(first):
    q = list(first)
    while q:
        x, y = q.pop(0)
        for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= a < n and 0 <= b < m and box[a][b] == 0:
                box[a][b] = box[x][y] + 1
                q.append((a, b))
starts = [(i, j) for i in range(n) for j in range(m) if box[i][j] == 1]
bfs(starts)
print(max(map(max, box)) - 1)
"""
SQUARE = "2 2\n11\n11\n"
LOOP = "5 4\n1111\n1011\n1111\n1001\n1111\n"


def change(source, old, new):
    assert source.count(old) == 1
    return source.replace(old, new)


def spoil(source, old, new, at=None):
    """Also marks the line that has `at`, or else the change."""
    lines = change(source, old, new).splitlines()
    marked = next(i for i, line in enumerate(lines) if (at or new) in line)
    lines[marked] += "  # here"
    return "\n".join(lines) + "\n"


class Findings(WatchTest):
    def blame(self, kind, source, text=MAZE, task="maze", words="", **options):
        """The step at which the fault shows."""
        steps, done = self.watch(source, text, task, **options)
        line = next(i for i, line in enumerate(source.splitlines(), 1) if line.endswith("# here"))
        finding = done["finding"]
        self.assertIsNotNone(finding, done)
        self.assertEqual((finding["kind"], finding["line"]), (kind, line), finding)
        self.assertRegex(finding["text"], rf"[Ll]ine {line}\b")
        self.assertIn(words, finding["text"])
        return [*steps, done][finding["step"] - 1]

    def test_a_stack_for_a_queue(self):
        step = self.blame("out-of-order", spoil(BFS, "q.popleft()", "q.pop()"), LOOP,
                          words="(2, 2) at distance 7, but its distance is 5")
        self.assertEqual((step["event"], get_place(step), step["value"]), ("set", (3, 3), 7))

    def test_adding_at_the_front(self):
        self.blame("out-of-order", spoil(BFS, "q.append(", "q.appendleft("), LOOP, words="front")

    def test_recursion_for_a_shortest_way(self):
        self.blame("out-of-order", READ_MAZE + """\
def go(x, y):
    for nx, ny in ((x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)):
        if 0 <= nx < n and 0 <= ny < m and grid[nx][ny] == 1 and (nx, ny) != (0, 0):
            grid[nx][ny] = grid[x][y] + 1
            go(nx, ny)  # here
go(0, 0)
print(grid[-1][-1])
""", LOOP, words="calls go again")

    def test_a_heap_with_the_tower_first(self):
        self.blame("out-of-order", """\
import heapq
n, m = int(input()), int(input())
buses = [tuple(map(int, input().split())) for _ in range(m)]
start, end = map(int, input().split())
cost, heap = {}, [(start, 0)]
while heap:
    v, paid = heapq.heappop(heap)  # here
    if v not in cost:
        cost[v] = paid
        for a, b, fare in buses:
            if a == v:
                heapq.heappush(heap, (b, paid + fare))
print(cost[end])
""", "4\n4\n1 2 40\n1 3 10\n3 2 10\n2 4 30\n1 4\n", "boj-1916", words="first item")

    def test_neighbours_that_are_not_sorted(self):
        self.blame("out-of-order", spoil(ORDER, "sorted(graph[v])", "graph[v]", "q.append"),
                   NETWORK, "bfs", words="visits 5, but 3 comes first")

    def test_a_stack_that_marks_as_it_adds(self):
        source = change(change(ORDER, "q.pop(0)", "q.pop()"), "graph[v])", "graph[v])[::-1]")
        self.blame("out-of-order", spoil(source, "visited[w] = True", "visited[w] = True"),
                   "4 4 1\n1 2\n1 3\n2 3\n2 4\n", "dfs", words="marks a tower as it is added")

    def test_marking_on_leaving_the_queue(self):
        step = self.blame("queued-twice", READ_MAZE + """\
from collections import deque
seen = set()
q = deque([(0, 0, 1)])
while q:
    x, y, d = q.popleft()
    seen.add((x, y))  # here
    for nx, ny in ((x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)):
        if 0 <= nx < n and 0 <= ny < m and grid[nx][ny] and (nx, ny) not in seen:
            q.append((nx, ny, d + 1))
print(d)
""", "30 30\n" + ("1" * 30 + "\n") * 30, seconds=0.5, words="only when it is taken")
        self.assertEqual((step["event"], get_place(step)), ("push", (2, 2)))

    def test_a_mark_that_is_never_looked_at(self):
        self.blame("queued-twice", spoil(BFS, " and dist[nx][ny] == 0", "", "if grid"),
                   seconds=0.5, words="marked already")

    def test_a_start_that_is_counted_twice(self):
        self.blame("queued-twice", """\
n = int(input())
grid = [list(input()) for _ in range(n)]
q, size = [(0, 0)], 0  # here
while q:
    x, y = q.pop(0)
    size += 1
    for nx, ny in ((x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)):
        if 0 <= nx < n and 0 <= ny < n and grid[nx][ny] == "1":
            grid[nx][ny] = "0"
            q.append((nx, ny))
print(1, size)
""", "5\n11000\n01000\n" + "00000\n" * 3, "boj-2667", words="(0, 0) to q a second time")

    def test_no_test_for_a_wall(self):
        step = self.blame("through-wall", spoil(BFS, "grid[nx][ny] == 1 and ", "", "if dist"),
                          words="(1, 1), which is a wall")
        self.assertEqual(get_place(step), (2, 2))

    def test_digits_that_are_still_text(self):
        source = change(BFS, "list(map(int, input()))", "input()")
        self.blame("through-wall", spoil(source, "== 1 and", "!= 0 and"))
        self.blame("never-reached", spoil(source, "== 1 and", "== 1 and"),
                   words="“grid[nx][ny] == 1” does not hold")

    def test_a_negative_index(self):
        self.blame("off-board", spoil(BFS, "0 <= nx < n and 0 <= ny < m", "nx < n and ny < m"),
                   words="(-1, 0), which is off the board")

    def test_swapped_bounds(self):
        source = spoil(BFS, "nx < n and 0 <= ny < m", "nx < m and 0 <= ny < n")
        self.blame("off-board", source, words="swapped")
        self.blame("off-board", source, "2 3\n111\n001\n", words="swapped")

    def test_a_table_with_its_sides_swapped(self):
        source = spoil(BFS, "[0] * m for _ in range(n)", "[0] * n for _ in range(m)")
        self.blame("off-board", source, words="the board is 5 × 7")

    def test_a_bound_that_is_one_too_far(self):
        self.blame("off-board", spoil(BFS, "nx < n", "nx <= n"), words="grid[5][2]")

    def test_a_list_that_is_one_too_short(self):
        self.blame("off-board", spoil(ORDER, "[False] * (n + 1)", "[False] * n"),
                   "3 2 1\n1 2\n2 3\n", "bfs", words="one too short")

    def test_a_direction_that_is_missing(self):
        self.blame("never-reached", spoil(BFS, "(-1, 0), (1, 0)", "(1, 0), (1, 0)"),
                   words="at (4, 4), but never goes on to its neighbour (3, 4)")

    def test_a_move_off_one_edge_is_not_taken_for_one_to_the_other(self):
        source = change(BFS, "dx, dy in moves", "dx, dy in zip(down, across)")
        source = change(source, "moves = [(-1, 0), (1, 0), (0, -1), (0, 1)]",
                        "down = [-1, 1, 0, 0]\nacross = [0, 0, -1, 1]")
        self.blame("never-reached", spoil(source, "-1, 1]", "-1, -1]"), SQUARE, words="directions")

    def test_a_loop_that_ends_early(self):
        self.blame("never-reached", spoil(BFS, "in moves", "in moves[:3]"), SQUARE, words="loop")
        self.blame("never-reached", spoil(BFS, "ny))\n", "ny))\n                break\n", "break"),
                   words="leaves the loop")

    def test_a_place_that_is_marked_and_not_queued(self):
        self.blame("never-reached", spoil(BFS, "q.append((nx, ny))", "pass", "] + 1"),
                   words="nothing adds it")
        self.blame("never-reached", spoil(BFS, "append((nx, ny))", "append((x, y))"),
                   words="adds (0, 0) instead")

    def test_a_place_that_is_passed_over(self):
        source = spoil(BFS, "    for dx", "    if dist[x][y] >= 1: continue\n    for dx", ">= 1")
        self.blame("never-reached", source, words="passes over")

    def test_marks_that_are_left_from_another_search(self):
        self.blame("never-reached", READ_NETWORK + """\
seen = [False] * (n + 1)  # here
def dfs(v):
    seen[v] = True
    print(v, end=" ")
    for w in sorted(graph[v]):
        if not seen[w]:
            dfs(w)
dfs(start)
print()
q = [start]
for v in q:
    for w in sorted(graph[v]):
        if not seen[w]:
            seen[w] = True
            q.append(w)
print(*q)
""", NETWORK, "boj-1260", words="earlier search")

    def test_a_spread_from_one_start_at_a_time(self):
        source = spoil(SPREAD, "bfs(starts)", "for start in starts: bfs([start])", "q.pop")
        self.blame("never-reached", source, "4 2\n1 0 0 1\n0 0 0 0\n", "boj-7576",
                   words="(0, 3) is not in the queue")

    def test_a_start_that_the_input_has_numbered(self):
        self.blame("wrong-value", spoil(SPREAD, "box)) - 1)", "box)))"),
                   "4 2\n1 0 0 1\n0 0 0 0\n", "boj-7576", words="one off")

    def test_rows_that_are_one_list(self):
        self.blame("wrong-value", spoil(BFS, "[[0] * m for _ in range(n)]", "[[0] * m] * n"),
                   words="the same list")

    def test_digits_that_are_read_as_one_number(self):
        self.blame("off-board", spoil(BFS, "int, input()))", "int, input().split()))", "grid ="),
                   words="smaller than the board")

    def test_a_cost_that_is_never_lowered(self):
        self.blame("wrong-value", """\
import heapq
n, m = int(input()), int(input())
buses = [tuple(map(int, input().split())) for _ in range(m)]
start, end = map(int, input().split())
cost, heap = {start: 0}, [(0, start)]
while heap:
    paid, v = heapq.heappop(heap)
    for a, b, fare in buses:
        if a == v and b not in cost:
            cost[b] = paid + fare  # here
            heapq.heappush(heap, (cost[b], b))
print(cost[end])
""", "2\n2\n1 2 3\n1 2 1\n1 2\n", "boj-1916", words="the distance 3, but it is 1")

    def test_a_bound_that_is_one_too_near(self):
        self.blame("never-reached", spoil(BFS, "ny < m", "ny < m - 1"), words="ny < m - 1")

    def test_wires_that_go_one_way(self):
        self.blame("never-reached", spoil(ORDER, "    graph[b].append(a)\n", "", "graph[a].append"),
                   NETWORK, "bfs", words="at 1, but never goes on to its neighbour 3")

    def test_one_pass_over_the_wires(self):
        self.blame("never-reached", """\
def solution(n, wires):
    sizes = []
    for cut in wires:
        side = {cut[0]}
        for wire in wires:
            if wire != cut and (wire[0] in side or wire[1] in side):  # here
                side |= set(wire)
        sizes.append(len(side))
    return min(abs(n - 2 * size) for size in sizes)
""", "6, [[1, 2], [2, 3], [3, 4], [4, 5], [5, 6]]", "pg-86971", words="never comes back")

    def test_counting_what_is_taken(self):
        source = change(BFS, "    for dx, dy", "    count += 1\n    for dx, dy")
        self.blame("wrong-value", spoil("count = 1\n" + source, "dist[x][y] + 1", "count + 0"),
                   words="gives (0, 2) the distance 4, but it is 3")

    def test_a_move_that_the_rules_do_not_have(self):
        self.blame("wrong-value", spoil(BFS, "(0, 1)]", "(0, 1), (1, 1)]", "q.append"),
                   words="no such move")

    def test_an_exit_that_is_sealed(self):
        step = self.blame("wrong-value", spoil(BFS, "[-1] or -1", "[-1]", "print"),
                          "2 3\n110\n001\n", words="No way leads to (1, 2)")
        self.assertEqual(step["event"], "done")

    def test_a_start_that_counts_as_nothing(self):
        source = change(change(BFS, "[[0] * m", "[[-1] * m"), "[ny] == 0", "[ny] < 0")
        self.blame("wrong-value", spoil(source, "dist[0][0] = 1", "dist[0][0] = 0"),
                   words="one off")

    def test_a_wrong_use_of_right_distances_is_only_noted(self):
        done = self.watch(change(BFS, "dist[-1][-1] or", "dist[0][-1] or"), MAZE, "maze")[1]
        self.assertIsNone(done["finding"])
        self.assertIn("Every distance that it finds is right", done["notes"][0])

    def test_a_program_without_a_search_is_not_blamed(self):
        for text, puzzle in ((MAZE, "maze"), ("2 2\n10\n01\n", "maze"), (NETWORK, "dfs")):
            done = self.watch("print(77)\n", text, puzzle)[1]
            self.assertEqual((done["verdict"], done["finding"]), ("wrong-answer", None))

    def test_a_fault_that_does_no_harm_is_not_blamed(self):
        done = self.watch(change(BFS, "q.popleft()", "q.pop()"), "1 3\n111\n", "maze")[1]
        self.assertEqual((done["verdict"], done["finding"]), ("passed", None))


tap.main()
