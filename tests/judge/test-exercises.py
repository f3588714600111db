"""Programs are taken as an exercise's judge takes them."""
import os
import subprocess

import tap
from checking import CheckTest

# Each returns the number of rows, the last row's length and its last cell, added up.
METHODS = {
    "py": "class Solution:\n def numIslands(self, g: List[List[str]]) -> int:\n"
          "  return len(g) + len(deque(g[-1])) + int(g[-1][-1] + '0')",
    "js": "var numIslands = (g) => g.length + g[0].length + Number(g.at(-1).at(-1) + '0');",
    "c": "int numIslands(char **g, int n, int *m) {"
         " return n + m[n - 1] + 10 * (g[n - 1][m[0] - 1] - '0'); }",
    "cpp": "#define endl '\\n'\nclass Solution { queue<int> q; public:"
           " int numIslands(vector<vector<char>>& g) {"
           " return g.size() + g[0].size() + 10 * (g.back().back() - '0'); } };",
    "java": "class Helper {}\nclass Solution { Deque<Long> q;"
            " public int numIslands(final char[][] g)"
            " { return g.length + g[0].length + 10 * (g[0][0] - '0'); } }",
}

# Each returns a list: the number of rows, and the length of the last.
LISTS = {
    "py": "def solution(m):\n return [len(m), len(m[-1] + '')]",
    "js": "function solution(m) { return [m.length, m.at(-1).trim().length]; }",
    "cpp": "#include <string>\n#include <vector>\nusing namespace std;\n#define int long long\n"
           "vector<int> solution(vector<string> m) { queue<int> unlisted;"
           " return {(int) m.size(), (int) m.back().size()}; }",
    "java": "class Solution { public int[] solution(String[] m) {"
            " return new int[] {m.length, m[0].length()}; } }",
}

COMPONENTS = """
import sys
words = iter(map(int, sys.stdin.read().split()))
n, m = next(words), next(words)
leader = list(range(n + 1))
def find(x):
    while leader[x] != x:
        leader[x] = x = leader[leader[x]]
    return x
for a, b in zip(words, words):
    leader[find(a)] = find(b)
print(sum(find(x) == x for x in range(1, n + 1)))
"""

SUMS = "id: sums\ninput:\n  k\n  k values: x\nlimits: k 1..50, x 1..9\n"


class Exercises(CheckTest):
    def solve(self, exercise, text):
        return subprocess.run([os.environ["GRIDWALK_CLI"], "solve", "-", "--exercise", exercise],
                              input=text, capture_output=True, text=True, check=True).stdout.strip()

    def test_a_method_of_a_class_in_each_language(self):
        for extension, source in METHODS.items():
            result = self.check("lc-200", f"a.{extension}", source)
            self.assertEqual((result["input"], result["got"]), ('[["1"]]\n', "12"), extension)
            self.assertEqual(self.solve("lc-200", result["input"]), result["expected"])

    def test_strings_go_in_and_a_list_comes_out(self):
        for extension, source in LISTS.items():
            result = self.check("pg-154540", f"a.{extension}", source)
            self.assertEqual(result["got"].replace(" ", ""), "[3,3]", extension)
        result = self.check("pg-154540", "a.c", "int *solution(const char *m[], size_t n) {"
                            " static int a[999]; a[0] = n + (m[2][2] == '1'); return a; }")
        self.assertEqual(result["got"], "[4]")

    def test_the_exercise_says_whether_a_function_is_called(self):
        self.assertIn("does not define", self.check("pg-86971", "a.py", "print(0)  # solution"))
        result = self.check("boj-11724", "a.py", "def solution(n):\n    return 1")
        self.assertIn("No function is called", result["hint"])

    def test_the_largest_size_is_tried_or_the_pass_says_that_it_was_not(self):
        source = COMPONENTS.replace("print(", "print((n == 1000) + ")
        result = self.check("boj-11724", "a.py", source, "--max-size", 20)
        self.assertEqual(result["caveats"], ["Sizes above 20 were not tried."])
        result = self.check("boj-11725", "a.c", """#include <stdio.h>
            int n, first[100001], next[200002], to[200002], parent[100001];
            void walk(int a) { volatile char room[2000]; room[0] = 0;
              for (int e = first[a]; e; e = next[e])
                if (to[e] != parent[a]) { parent[to[e]] = a; walk(to[e]); room[0]++; } }
            int main() { scanf("%d", &n);
              for (int e = 2; e < 2 * n; e++) scanf("%d", &to[e]);
              for (int e = 2; e < 2 * n; e++) { next[e] = first[to[e ^ 1]]; first[to[e ^ 1]] = e; }
              walk(1);
            #ifdef ONLINE_JUDGE
              for (int a = 2; a <= n; a++) printf("%d\\n", parent[a]);
              if (n == 100000) fclose(fopen(MARK, "w"));
            #endif
            }""".replace("MARK", f'"{self.folder}/largest"'))
        self.assertEqual((result["verdict"], result.get("caveats")), ("passed", None), result)
        self.assertTrue((self.folder / "largest").exists())

    def test_a_fault_of_size_gets_no_other_hint(self):
        (self.folder / "a.awk").write_text("NR == 1 { n = $1 } END { print (n < 400 ? n - 1 : 0) }")
        (self.folder / "wires.exercise").write_text(
            "input:\n  n\n  n-1 lines: from to\nlimits: n 2..400\npromises: tree\n"
            "puzzle: reach\n")
        result = self.start("wires.exercise", "--", "awk", "-f", "a.awk").communicate()[0]
        self.assertIn('"input":"400', result)
        self.assertIn("may be too small", result)

    def test_a_long_output_is_told_by_its_first_difference(self):
        (self.folder / "list.exercise").write_text("input:\n  k\nlimits: k 20..21\n")
        (self.folder / "right.py").write_text("print(*range(20))")
        result = self.check("list.exercise", "a.py", "print(*range(14), 7)",
                            "--against", "right.py")
        self.assertIn("value 15 should be 14, but is 7", result["message"])

    def test_given_examples_come_first(self):
        (self.folder / "in.txt").write_text("77 1\n3 70\n")
        source = COMPONENTS.replace("print(", "print((n == 77 and m == 1) + ")
        result = self.check("boj-11724", "a.py", source, "--input", "in.txt")
        self.assertEqual((result["tried"], result["expected"], result["got"]), (1, "76", "77"))

    def test_against_another_program_with_a_layout_alone(self):
        (self.folder / "sums.exercise").write_text(SUMS)
        (self.folder / "right.py").write_text("input(); print(sum(map(int, input().split())))")
        wrong = "input(); print(sum(set(map(int, input().split()))))"
        self.assertIn("another program", self.check("sums.exercise", "a.py", wrong))
        result = self.check("sums.exercise", "a.py", wrong, "--against", "right.py")
        self.assertEqual((result["input"], result["expected"], result["got"]),
                         ("2\n1 1\n", "2", "1"))

    def test_a_puzzle_follows_rules(self):
        source = "print(sum(map(int, input().split())) - 1)"
        result = self.check("maze", "a.py", source, "--rules", "diagonal")
        self.assertEqual((result["input"], result["expected"]), ("2 2\n11\n11\n", "2"))
        self.assertIn("cannot follow", self.check("regions", "a.py", "", "--rules", "cells=sums"))

    def test_comments_aliases_and_encodings_do_not_mislead(self):
        for name, source in [
                ("a.py", "import sys\nread = sys.stdin.readline\n"
                         "def solution(n): return 5\nprint(solution(read()) + 2)"),
                ("a.py", "import sys\ninput = sys.stdin.readline\n'''n = input()'''\n"
                         "def solution(n, wires): return 7"),
                ("a.js", "// readFileSync(0)\nfunction solution(n, wires) { return 7; }"),
                ("a.js", "require('fs').readFileSync('dev/stdin'); console.log(7);")]:
            self.assertEqual(self.check("cut", name, source)["got"], "7", source)
        (self.folder / "b.py").write_bytes("# coding: cp949\nprint('전선')".encode("cp949"))
        self.assertIn("전선", self.start("cut", "b.py").communicate()[0])


tap.main()
