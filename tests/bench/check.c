/* Usage: bench-check CLI PROGRAMS [python] [java]
 *
 * Checks right solutions of the maze, beside giving each of the same inputs a process of its own.
 * That is what a time limit of less than a second does. Both sides build the program. */
#include "bench/bench.h"

static const struct {
  const char *part, *title, *file;
} programs[] = {
  { "python", "Python program", "maze.py" },
  { "python", "Python function", "maze-function.py" },
  { "java", "Java program", "maze.java" },
  { "java", "Java method", "maze-function.java" },
};

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, >=, 3);
  gw_bench_begin_table ();
  for (guint i = 0; i < G_N_ELEMENTS (programs); i++) {
    if (!gw_bench_is_chosen (argv + 2, programs[i].part))
      continue;

    g_autofree char *path = g_build_filename (argv[2], programs[i].file, NULL),
                    *title = g_strconcat ("Check a ", programs[i].title, NULL), *said = NULL,
                    *said_plainly = NULL;
    GwCost ours =
      gw_bench_run ((const char *[]){ argv[1], "check", "--puzzle=maze", path, NULL }, &said);
    GwCost plain = gw_bench_run (
      (const char *[]){ argv[1], "check", "--puzzle=maze", "--time-limit=0.99", path, NULL },
      &said_plainly);

    g_assert_cmpstr (said, ==, said_plainly);
    gw_bench_report (title, ours, "A process for each input", plain);
  }
  return 0;
}
