/* A maze's answer as the window finds it: whole, under the brush, and with prices. The rivals begin
 * with their arrays or their graph already built, and trace no way. */
#include "bench/bench.h"
#include "bench/mazes/boost.h"
#include "bench/mazes/plain.h"
#include "model/generate.h"
#include "model/paint.h"
#include "puzzles/puzzle.h"
#include "support/support.h"

#define SIDE 4096
#define N_STROKES 20
#define N_MOTIONS 10    /* of a stroke */
#define MOTION_CELLS 16 /* four pixels, when the maze fills the window */

typedef struct {
  const char *title;
  const char *generator;
} Shape;

static const Shape shapes[] = {
  { "open", "open" },
  { "rooms", "rooms" },
  { "30 % walls", "scattered" },
  { "corridors", "corridors" },
};

static GwDocument *
make_maze (const char *shape)
{
  GwRecipe recipe = { .generator = gw_generators, .rows = SIDE, .columns = SIDE, .seed = 1 };

  while (!g_str_equal (recipe.generator->shape, shape))
    recipe.generator++;
  return gw_generate (&recipe, NULL, NULL);
}

static int
add_border (guint32 cell)
{
  return (int) ((cell / SIDE + 1) * (SIDE + 2) + cell % SIDE + 1);
}

static GwPlainMaze
build_plain (const GwMaze *maze)
{
  gsize size = sizeof (int16_t) * (SIDE + 2) * (SIDE + 2);
  GwPlainMaze plain = { SIDE + 2, SIDE + 2, add_border (maze->ends[GW_END_START].cells[0]),
                        memset (g_malloc (size), -1, size) };

  for (guint32 cell = 0; cell < SIDE * SIDE; cell++)
    if (!gw_grid_is_wall (&maze->grid, cell))
      plain.cells[add_border (cell)] = (int16_t) gw_maze_get_ground (maze, cell).number;
  return plain;
}

static GwBoostMaze *
build_boost (const GwMaze *maze)
{
  g_autofree guint8 *walls = g_new (guint8, (gsize) SIDE * SIDE);

  for (guint32 cell = 0; cell < SIDE * SIDE; cell++)
    walls[cell] = gw_grid_is_wall (&maze->grid, cell);
  return gw_boost_maze_new (walls, SIDE, SIDE, maze->ends[GW_END_START].cells[0]);
}

static void
run_ours (gpointer document)
{
  gw_solution_unref (gw_solve (document, GW_SOLVE_ENTRIES, NULL));
}

static void
run_plain_flood (gpointer plain)
{
  free (gw_plain_flood (plain));
}

static void
run_plain_costs (gpointer plain)
{
  free (gw_plain_find_costs (plain));
}

static void
run_boost (gpointer boost)
{
  gw_boost_maze_flood (boost);
}

/* Holds the table of the answer to @document against the @plain one, which it frees. */
static void
check_agreement (const GwDocument *document, int at_start, int *plain)
{
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);

  for (guint32 cell = 0; cell < SIDE * SIDE; cell++) {
    GwValue row = gw_value_get_item (&solution->report.table.rows, cell / SIDE),
            ours = gw_value_get_item (&row, cell % SIDE);

    g_assert_cmpint (ours.kind == GW_VALUE_NUMBER ? (int) ours.number - at_start : -1, ==,
                     plain[add_border (cell)]);
  }
  free (plain);
}

static void
compare_floods (const Shape *shape)
{
  g_autofree char *work = g_strdup_printf ("All distances, %u², %s", SIDE, shape->title);
  g_autoptr (GwDocument) document = make_maze (shape->generator);
  GwPlainMaze plain = build_plain (document->maze);
  GwCost ours = gw_bench_measure_ours (run_ours, document);

  check_agreement (document, 1, gw_plain_flood (&plain));
  gw_bench_report (work, ours, "Plain C", gw_bench_measure (run_plain_flood, &plain));

  GwBoostMaze *boost = build_boost (document->maze);
  g_autofree int *moves = gw_plain_flood (&plain);
  guint32 exit = document->maze->ends[GW_END_EXIT].cells[0];

  gw_bench_report (work, ours, "Boost", gw_bench_measure (run_boost, boost));
  g_assert_cmpint (gw_boost_maze_get_moves (boost, exit), ==, moves[add_border (exit)]);
  gw_boost_maze_free (boost);
  g_free (plain.cells);
}

static void
compare_costs (const Shape *shape, guint16 least, guint16 most)
{
  g_autofree char *work =
    g_strdup_printf ("Cheapest way, %u², %s, prices %u to %u", SIDE, shape->title, least, most);
  g_autoptr (GwDocument) walls = make_maze (shape->generator);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GwMaze *maze = gw_maze_copy (walls->maze);

  for (guint32 cell = 0; cell < SIDE * SIDE; cell++)
    if (!gw_grid_is_wall (&maze->grid, cell))
      gw_maze_set_paint (
        maze, cell,
        (GwPaint){ FALSE, { GW_KIND_PLAIN, g_rand_int_range (rand, least, most + 1) } });

  g_autoptr (GwDocument) document =
    gw_test_ask (gw_document_with_maze (walls, maze), "cheapest", NULL);
  GwPlainMaze plain = build_plain (maze);
  GwCost ours = gw_bench_measure_ours (run_ours, document);

  check_agreement (document, 0, gw_plain_find_costs (&plain));
  gw_bench_report (work, ours, "Plain C", gw_bench_measure (run_plain_costs, &plain));
  g_free (plain.cells);
}

/* What one motion of the brush cost. */
typedef struct {
  double milliseconds;
  double of_whole; /* after a failed repair: as a multiple of the whole solve */
  gboolean was_repaired;
} Motion;

static double
count_milliseconds (gint64 since)
{
  return (double) (g_get_monotonic_time () - since) / 1e3;
}

/* As the editor does, it repairs or else solves.  */
static Motion
move_brush (GwSolution **solution, guint32 from, guint32 to, GwPaint paint)
{
  g_autoptr (GwSolution) before = *solution;
  GwMaze *maze = gw_maze_copy (before->document->maze);

  gw_maze_paint_line (maze, from, to, 1, paint);

  g_autoptr (GwDocument) document = gw_document_with_maze (before->document, maze);
  gint64 start = g_get_monotonic_time ();
  GwSolution *repaired = gw_solution_repair (before, document);
  double spent = count_milliseconds (start);

  if (repaired != NULL) {
    *solution = repaired;
    return (Motion){ spent, 0, TRUE };
  }
  start = g_get_monotonic_time ();
  *solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);

  double whole = count_milliseconds (start);
  return (Motion){ spent + whole, (spent + whole) / whole, FALSE };
}

static int
compare_motions (const void *a, const void *b)
{
  double first = ((const Motion *) a)->milliseconds, second = ((const Motion *) b)->milliseconds;

  return (first > second) - (first < second);
}

/* Each stroke begins anywhere on the maze as it was made, and draws or erases a straight line. */
static void
measure_strokes (const Shape *shape)
{
  g_autoptr (GwDocument) document = make_maze (shape->generator);
  g_autoptr (GwSolution) first = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const gint32 reach = N_MOTIONS * MOTION_CELLS;
  Motion motions[N_STROKES * N_MOTIONS];
  guint n = 0, n_repaired = 0;
  double worst = 0;

  for (guint stroke = 0; stroke < N_STROKES; stroke++) {
    g_autoptr (GwSolution) solution = gw_solution_ref (first);
    double angle = g_rand_double_range (rand, 0, 2 * G_PI);
    guint32 step = lround (MOTION_CELLS * sin (angle)) * SIDE + lround (MOTION_CELLS * cos (angle));
    guint32 cell = g_rand_int_range (rand, reach, SIDE - reach) * SIDE;

    cell += g_rand_int_range (rand, reach, SIDE - reach);
    for (guint i = 0; i < N_MOTIONS; i++, n++, cell += step) {
      motions[n] =
        move_brush (&solution, cell, cell + step, stroke % 2 == 0 ? GW_PAINT_WALL : GW_PAINT_OPEN);
      n_repaired += motions[n].was_repaired;
      worst = MAX (worst, motions[n].of_whole);
    }

    g_autoptr (GwSolution) whole = gw_solve (solution->document, GW_SOLVE_ENTRIES, NULL);
    g_assert_cmpstr (solution->report.sentence, ==, whole->report.sentence);
  }
  qsort (motions, n, sizeof *motions, compare_motions);
  g_print ("| %s | %u %% | %.1f ms | %.1f ms | %.2f× |\n", shape->title, 100 * n_repaired / n,
           motions[n / 2].milliseconds, motions[n - 1].milliseconds, worst);
}

int
main (int argc, char **argv)
{
  gw_bench_begin_table ();
  for (guint i = 0; i < G_N_ELEMENTS (shapes) && gw_bench_is_chosen (argv, "whole"); i++)
    compare_floods (shapes + i);
  if (gw_bench_is_chosen (argv, "prices")) {
    compare_costs (shapes, 1, 9);
    compare_costs (shapes + 2, 0, 999);
  }
  if (gw_bench_is_chosen (argv, "brush")) {
    g_print ("\n| Under the brush | Repaired | Median | Slowest | At most, of a whole solve |\n"
             "|---|--:|--:|--:|--:|\n");
    for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
      measure_strokes (shapes + i);
  }
  return 0;
}
