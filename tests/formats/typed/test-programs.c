/* Whole source files and pages, in which the data is a small part. */
#include "formats/examples.h"

static void
test_calls (void)
{
  static const Example examples[] = {
    { "int main() {\n"
      "  graph[1].push_back(2);\n"
      "  graph[1].push_back(3);\n"
      "  graph[2].push_back(1);\n"
      "  graph[3].push_back(1);\n"
      "  dfs(1);\n"
      "}\n",
      "bfs 1-2 1-3 from 1" },
    { "for (int i = 0; i < 4; i++) {\n"
      "    graph.add(new ArrayList<Integer>());\n"
      "}\n"
      "// node 1\n"
      "graph.get(1).add(2);\n"
      "graph.get(1).add(3);\n"
      "\n"
      "graph.get(2).add(1);\n"
      "graph.get(3).add(1);\n"
      "dfs(1);\n",
      "bfs 1-2 1-3 from 1", "Lines 1–2 were left out" },
    { "g[1].append(2)\ng[2].append(1)\n", "bfs 1-2" },
    { "g = Graph()\n"
      "g.addEdge(0, 1)\n"
      "g.addEdge(0, 2)\n"
      "g.addEdge(2, 3)\n"
      "g.BFS(2)\n",
      "bfs 0-1 0-2 2-3 from 2", "Line 1 was left out" },
    { "int main() {\n"
      "  addEdge(adj, 0, 1);\n"
      "  addEdge(adj, 0, 2);\n"
      "  addEdge(adj, 2, 3);\n"
      "}\n",
      "cut 0-1 0-2 2-3", "Line 1 was left out" },
    { "edges = []\nedges.append((1, 2))\nedges.append((2, 3))\n", "cut 1-2 2-3",
      "Line 1 was left out" },
    { "fun main() {\n"
      "    val wires = arrayOf(intArrayOf(1,2), intArrayOf(2,3))\n"
      "    println(Solution().solution(4, wires))\n"
      "}\n",
      "cut 1-2 2-3 4", "Line 1 was left out" },
    { "graph[1].append((2, 5))\ngraph[2].append((3, 7))\n", "1:1", "list of lists" },
  };

  check_examples (examples, NULL);
}

static void
test_literals (void)
{
  static const Example examples[] = {
    { "val edges = listOf(1 to 2, 2 to 3, 3 to 4)\n", "cut 1-2 2-3 3-4" },
    { "graph = {'A': set(['B', 'C']), 'B': set(['A']), 'C': set(['A'])}\n", "bfs A-B A-C" },
    { "n, wires = 5, [[1,2],[2,3]]\n", "cut 1-2 2-3 4 5" },
    { "{\"links\": [{\"weight\": 7, \"target\": 2, \"source\": 1}, {\"weight\": 9, \"source\": 2, \"target\": 3}]}",
      "cut 1-2 2-3", "“weight”" },
    { "[[True, False, True],[True, True, True]]\n", "maze S#./..E", "True was read as 1" },
    { "maze = \"\"\"\n#####\n#S E#\n#####\n\"\"\"\nprint(solve(maze))\n", "maze #####/#S.E#/#####",
      "Lines 1, 6 were left out" },
    { "data = \"\"\"3 2\n"
      "1 2\n"
      "2 3\"\"\"\n"
      "for line in data.split(\"\\n\"):\n"
      "    print(line)\n",
      "cut 1-2 2-3", "Lines 4–5 were left out" },
  };

  check_examples (examples, NULL);
}

static void
test_what_is_no_data (void)
{
  static const Example examples[] = {
    { "def solution(n, wires):\n"
      "    answer: int = 0\n"
      "    start = 0\n"
      "    return 1\n"
      "print(solution(3, [[1,2],[2,3]]))\n",
      "cut 1-2 2-3", "Lines 1–4 were left out" },
    { "def solution(maps):\n"
      "    target = (1, 1)\n"
      "maps = [[1,0,1],[1,1,1]]\n",
      "maze S#./..E", "Lines 1–2 were left out" },
    { "moves = [(0,1),(1,0),(0,-1),(-1,0)]\nm = [[1,0,1],[1,1,1]]\n", "maze S#./..E",
      "Line 1 was left out" },
    { "graph = [[0]*5 for _ in range(5)]\ndata = [[1,2],[2,3]]\n", "cut 1-2 2-3", "passed over" },
    { "half = max(n // 2, a[n//2])\n"
      "wires = [[1,2], // 1) first\n"
      "[2,3]]",
      "cut 1-2 2-3", "Line 1 was left out" },
    { "import java.util.*;\n"
      "class Solution {\n"
      "    static int[][] d = {{0,1},{1,0},{0,-1},{-1,0}};\n"
      "    static ArrayList<Integer>[] graph;\n"
      "    public int solution(int n, int[][] wires) {\n"
      "        graph = new ArrayList[n + 1];\n"
      "        for (int i = 0; i <= n; i++) { graph[i] = new ArrayList<>(); }\n"
      "        char c = '(';\n"
      "        return 0;\n"
      "    }\n"
      "    public static void main(String[] args) {\n"
      "        Solution s = new Solution();\n"
      "        int n = 5;\n"
      "        int[][] wires = {{1, 2}, {2, 3}, {3, 4}};\n"
      "        System.out.println(s.solution(n, wires));\n"
      "    }\n"
      "}\n",
      "cut 1-2 2-3 3-4 5", "Lines 1–12, 15 were left out" },
    { "입출력 예\n"
      "n\twires\tresult\n"
      "4\t[[1,2],[2,3],[3,4]]\t0\n"
      "3\t[[1,2],[2,3]]\t1\n"
      "입출력 예 설명\n"
      "입출력 예 #1\n"
      "\n"
      "다음 그림은 4번과 7번을 (그림) 끊으면\n",
      "cut 1-2 2-3 3-4 = 0; cut 1-2 2-3 = 1", "Lines 6–8 were left out" },
    { "graph TD\n a -- b\n", "cut a-b" },
    { "from to\na-b, b-c, c-d\n", "cut a-b b-c c-d" },
    { "S.*\n*.E\n", "1:3", "“*” is not a cell" },
  };

  check_examples (examples, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/programs/calls", test_calls);
  g_test_add_func ("/programs/literals", test_literals);
  g_test_add_func ("/programs/what-is-no-data", test_what_is_no_data);
  return g_test_run ();
}
