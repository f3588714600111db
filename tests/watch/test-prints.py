"""In any language, printed places and tables become steps."""
import tap
from watching import MAZE, MOVES_TO_CELL, NETWORK, READ_NETWORK, WatchTest, list_places

SEARCH = r"""
#include <stdio.h>
char grid[9][9];
int dist[9][9], xs[99], ys[99], head, tail = 1, n, m;
int main(void) {
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n; i++) scanf("%s", grid[i]);
  dist[0][0] = 1;
  while (head < tail) {
    int x = xs[head], y = ys[head++];
    TAKEN
    for (int i = 0; i < 4; i++) {
      int a = x + (i == 0) - (i == 1), b = y + (i == 2) - (i == 3);
      if (a >= 0 && b >= 0 && a < m && b < n && grid[b][a] == '1' && !dist[b][a])
        dist[b][a] = dist[y][x] + STEP, xs[tail] = a, ys[tail++] = b;
    }
  }
  ENDED
  printf("%d\n", dist[n - 1][m - 1]);
}
"""
TABLE = r'for (int i = 0; i < n * m; i++)' \
    r' printf("%d%c", dist[i / m][i % m], " \n"[i % m == m - 1]);'


class Prints(WatchTest):
    def watch_c(self, taken="", ended="", step="1"):
        source = SEARCH.replace("TAKEN", taken).replace("ENDED", ended).replace("STEP", step)
        return self.watch(source, MAZE, "maze", name="mine.c")

    def test_places_on_either_stream(self):
        for taken in (r'fprintf(stderr, "%d %d\n", y + 1, x + 1);',
                      r'printf("at (%d, %d) %d\n", x, y, dist[y][x]);'):
            with self.subTest(taken):
                steps, done = self.watch_c(taken)
                self.assertEqual(sorted(list_places(steps, "print")), sorted(MOVES_TO_CELL))
                self.assertEqual((done["verdict"], done["finding"]), ("passed", None))
                self.assertEqual("A judge would count them" in str(done["notes"]), "at" in taken)

    def test_a_table_is_one_step_and_its_first_wrong_entry_is_named(self):
        steps, done = self.watch_c(ended=TABLE, step="1 + (a == 2 && b == 3)")
        self.assertEqual([step["output"].count("\n") for step in steps], [4, 0])
        self.assertEqual((done["finding"]["kind"], done["finding"]["step"]), ("wrong-value", 1))
        self.assertIn("7 for (4,\xa03), but it is 6", done["finding"]["text"])

    def test_triples_are_no_table_on_a_board_of_three_columns(self):
        source = SEARCH.replace("TAKEN", r'printf("[%d, %d, %d]\n", y, x, dist[y][x]);')
        steps = self.watch(source.replace("ENDED", "").replace("STEP", "1"), "2 3\n111\n111\n",
                           "maze", name="mine.c")[0]
        self.assertEqual(len(set(list_places(steps, "print"))), 6)

    def test_a_crash_keeps_what_was_printed(self):
        steps, done = self.watch_c(r'printf("%d %d\n", y, x); if (head == 4) __builtin_trap();')
        self.assertEqual((done["verdict"], len(list_places(steps, "print"))), ("crash", 4))

    def test_without_prints_it_says_what_to_print(self):
        steps, done = self.watch_c()
        self.assertEqual((list_places(steps, "print"), done["verdict"]), ([], "passed"))
        self.assertIn("print each cell", done["notes"][0])

    def test_a_second_answer_is_not_taken_for_a_print(self):
        self.assertEqual(self.watch_c(ended='puts("IMPOSSIBLE");')[1]["verdict"], "wrong-answer")

    def test_towers_in_javascript(self):
        steps, done = self.watch("""
            const [[n, m, start], ...wires] = require("fs").readFileSync(0, "utf8").trim()
              .split("\\n").map(line => line.split(" ").map(Number));
            const order = [start];
            for (const v of order) {
              console.error("visit", v);
              const near = wires.filter(wire => wire.includes(v)).map(([a, b]) => a + b - v);
              order.push(...near.filter(w => !order.includes(w)).sort());
            }
            console.log(order.join(" "));
            """, NETWORK, "bfs", name="mine.js")
        self.assertEqual(" ".join(map(str, list_places(steps, "print"))), done["expected"])

    def test_pieces_of_a_line_in_python(self):
        steps = self.watch(READ_NETWORK + 'print("a\\tb", end="\\\\")\nprint("<한>")\n',
                           NETWORK, "bfs")[0]
        self.assertEqual([(step["line"], step["output"]) for step in steps], [(8, "a\tb\\<한>")])


tap.main()
