"""Right programs of any style are followed over the right places, and are not blamed."""
import styles
import tap
from watching import (MAZE, MOVES_TO_CELL, MOVES_TO_TOWER, NETWORK, OPEN, READ_MAZE, READ_NETWORK,
                      WatchTest, get_place, list_places)

# The search stays right, so there is still no line to blame.
SPOILER = "print(77)\n"


class Styles(WatchTest):
    def follow(self, source, text, puzzle):
        steps, done = self.watch(source, text, puzzle)
        self.assertEqual((done["verdict"], done["finding"]), ("passed", None), done)
        self.assertEqual(steps[-1]["line"], source.count("\n"))
        done = self.watch(source + SPOILER, text, puzzle)[1]
        self.assertEqual((done["verdict"], done["finding"]), ("wrong-answer", None))
        return steps

    def test_mazes(self):
        for style, source in styles.MAZES.items():
            with self.subTest(style):
                steps = self.follow(READ_MAZE + source, MAZE, "maze")
                visits = list_places(steps, "take", "enter")
                self.assertEqual(visits[0], (1, 1))
                self.assertEqual(set(visits) & OPEN, set(MOVES_TO_CELL))
                values = {get_place(step): step["value"] for step in steps
                          if step["event"] == "set" and step["value"] != "True"}
                values.pop((1, 1), None)
                self.assertEqual(values, {cell: MOVES_TO_CELL[cell] + 1 for cell in values})

    def test_regions(self):
        for style, source in styles.REGIONS.items():
            with self.subTest(style):
                steps = self.follow(READ_MAZE + source, MAZE, "regions")
                self.assertEqual(set(list_places(steps, "take", "enter")), OPEN)

    def test_networks(self):
        for style, (puzzle, source) in styles.NETWORKS.items():
            with self.subTest(style):
                steps = self.follow(READ_NETWORK + source, NETWORK, puzzle)
                order = list(dict.fromkeys(list_places(steps, "take", "enter")))
                self.assertEqual(" ".join(map(str, order)), steps[-1]["output"])
                self.assertEqual(set(order), set(MOVES_TO_TOWER))

    def test_costs_in_a_heap(self):
        steps = self.follow("""\
from heapq import heappop as pop, heappush as push
n, m = int(input()), int(input())
buses = [tuple(map(int, input().split())) for _ in range(m)]
start, end = map(int, input().split())
cost = [float("inf")] * (n + 1)
cost[start], heap = 0, [(0, start)]
while heap:
    paid, v = pop(heap)
    for a, b, fare in buses:
        if a == v and paid + fare < cost[b]:
            cost[b] = paid + fare
            push(heap, (cost[b], b))
print(cost[end])
""", "4\n4\n1 2 4\n1 3 1\n3 2 1\n2 4 3\n1 4\n", "boj-1916")
        self.assertEqual(list_places(steps, "take"), [1, 3, 2, 2, 4])

    def test_a_call_of_the_learners_own_is_left_out(self):
        steps, done = self.watch("""\
            def solution(n, wires):
                def count(v, parent):
                    size[v] = 1 + sum(count(a + b - v, v) for a, b in wires
                                      if v in (a, b) and a + b - v != parent)
                    return size[v]
                size = {}
                count(1, 0)
                return min(abs(n - 2 * part) for part in size.values())
            print(solution(2, [[1, 2]]))
            """, "4, [[1, 3], [3, 4], [3, 2]]", "pg-86971")
        self.assertEqual(done["verdict"], "passed")
        self.assertEqual(list_places(steps, "enter"), [1, 3, 4, 2])
        self.assertEqual(list_places(steps, "leave"), [4, 2, 3, 1])

    def test_rows_from_the_bottom(self):
        steps, done = self.watch("""\
            rows, columns, k = map(int, input().split())
            paper = [[0] * columns for _ in range(rows)]
            for _ in range(k):
                x1, y1, x2, y2 = map(int, input().split())
                for y in range(y1, y2):
                    for x in range(x1, x2):
                        paper[y][x] = 1
            def fill(y, x):
                if not (0 <= y < rows and 0 <= x < columns) or paper[y][x]:
                    return 0
                paper[y][x] = 1
                return 1 + fill(y + 1, x) + fill(y - 1, x) + fill(y, x + 1) + fill(y, x - 1)
            sizes = [fill(y, x) for y in range(rows) for x in range(columns) if not paper[y][x]]
            print(len(sizes))
            print(*sorted(sizes))
            """, "2 3 1\n0 0 2 1\n", "boj-2583")
        self.assertEqual(done["verdict"], "passed")
        self.assertEqual(set(list_places(steps, "enter")), {(1, 1), (1, 2), (1, 3), (2, 3)})


tap.main()
