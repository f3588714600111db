/* The questions on painted and layered grids, under each set of moves, against brute force. */
#include "checks.h"

#define MAX_CELLS 40
#define N_ROUNDS 150

/* A maze, and which open cells are a move apart: worked out from their coordinates alone. */
typedef struct {
  GwMaze *maze;
  const char *moves;
  guint32 n;
  gboolean joins[MAX_CELLS][MAX_CELLS];
} Board;

static gboolean
is_open (const Board *board, guint32 cell)
{
  return !gw_grid_is_wall (&board->maze->grid, cell);
}

static GwGround
get_ground (const Board *board, guint32 cell)
{
  return gw_maze_get_ground (board->maze, cell);
}

static gboolean
is_a_move (const Board *board, int a, int b)
{
  int columns = (int) board->maze->grid.columns,
      width = (int) gw_grid_get_width (&board->maze->grid);
  int down = ABS (a / columns - b / columns), across = ABS (a % width - b % width);
  int layers = ABS (a % columns / width - b % columns / width);

  if (layers > 0)
    return layers == 1 && down + across == 0;
  if (g_str_equal (board->moves, "knight"))
    return down * across == 2;
  return *board->moves != '\0' ? MAX (down, across) == 1 : down + across == 1;
}

/* One cell in @rarity has one of the @kinds. The ends may be walls, and there may be several. */
static void
make_board (Board *board, GRand *rand, const char *kinds, guint32 rarity)
{
  guint32 layers = gw_test_pick (rand, 3) == 0 ? 2 + gw_test_pick (rand, 2) : 1;
  guint32 rows = 1 + gw_test_pick (rand, layers > 1 ? 4 : 5);
  guint32 width = 1 + gw_test_pick (rand, layers > 1 ? 3 : 7), ends[4];
  g_autoptr (GwMaze) flat = gw_maze_new (1, 1);
  GwMaze *maze = gw_maze_resize (flat, rows, width, layers);

  *board = (Board){ maze, (const char *[]){ "", "", "diagonal", "knight" }[gw_test_pick (rand, 4)],
                    rows * width * layers };
  for (guint32 cell = 0; cell < board->n; cell++) {
    GwPaint paint = { FALSE, { GW_KIND_PLAIN, gw_test_pick (rand, 5) } };

    if (gw_test_pick (rand, rarity) == 0)
      paint.ground.kind = kinds[gw_test_pick (rand, strlen (kinds))];
    gw_maze_set_paint (maze, cell, gw_test_pick (rand, 6) == 0 ? GW_PAINT_WALL : paint);
  }
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    ends[i] = gw_test_pick (rand, board->n);
  gw_maze_set_ends (maze, GW_END_START, (GwCells){ ends, 1 + gw_test_pick (rand, 2) });
  gw_maze_set_ends (maze, GW_END_EXIT, (GwCells){ ends + 2, 1 + gw_test_pick (rand, 2) });
  if (gw_test_pick (rand, 4) == 0)
    gw_maze_set_border_exit (maze);
  for (guint32 a = 0; a < board->n; a++)
    for (guint32 b = 0; b < board->n; b++)
      board->joins[a][b] =
        is_open (board, a) && is_open (board, b) && is_a_move (board, (int) a, (int) b);
}

static GwSolution *
ask (const Board *board, const char *puzzle, const char *rule)
{
  return solve (gw_document_new_maze (gw_maze_ref (board->maze), GW_ENDS_BOTH), puzzle,
                gw_short_text ("%s %s", board->moves, rule).text);
}

static gboolean
is_start (const Board *board, guint32 cell)
{
  return gw_cells_find (board->maze->ends[GW_END_START], cell) != GW_NONE;
}

static gboolean
is_on_border (const Board *board, guint32 cell)
{
  const GwGrid *grid = &board->maze->grid;
  guint32 width = MAX (gw_grid_get_width (grid), 1);

  return cell < grid->columns || cell >= board->n - grid->columns || cell % width == 0 ||
         (cell + 1) % width == 0;
}

static gboolean
is_exit (const Board *board, guint32 cell)
{
  if (board->maze->border_exit)
    return is_on_border (board, cell) && !is_start (board, cell);
  return gw_cells_find (board->maze->ends[GW_END_EXIT], cell) != GW_NONE;
}

static void
put_starts (const Board *board, double *costs)
{
  for (guint32 cell = 0; cell < board->n; cell++)
    costs[cell] = is_start (board, cell) && is_open (board, cell) ? 0 : INFINITY;
}

/* Tries every move until none makes a cell cheaper. */
static void
relax (const Board *board, gboolean pays_numbers, double *costs)
{
  for (gboolean has_changed = TRUE; has_changed;) {
    has_changed = FALSE;
    for (guint32 a = 0; a < board->n; a++) {
      for (guint32 b = 0; b < board->n; b++) {
        double cost = costs[a] + (pays_numbers ? get_ground (board, b).number : 1);

        if (board->joins[a][b] && cost < costs[b]) {
          costs[b] = cost;
          has_changed = TRUE;
        }
      }
    }
  }
}

static double
get_least_at_exit (const Board *board, const double *costs)
{
  double least = INFINITY;

  for (guint32 cell = 0; cell < board->n; cell++)
    least = is_exit (board, cell) ? MIN (least, costs[cell]) : least;
  return least;
}

static void
check_table (const Board *board, GwValue table, const double *expected)
{
  guint32 columns = board->maze->grid.columns;

  g_assert_cmpuint (table.n_items, ==, board->maze->grid.rows);
  for (guint32 cell = 0; cell < board->n; cell++)
    g_assert_cmpfloat (get_item (gw_value_get_item (&table, cell / columns), cell % columns), ==,
                       expected[cell]);
}

/* The path must lead from a start by moves. Returns its cost; infinite if it is empty. */
static double
measure_path (const Board *board, const GwValues *values, gboolean pays_numbers)
{
  GwValue path = gw_values_find (values, "path");
  double cost = path.n_items > 0 ? 0 : INFINITY;

  g_assert_true (path.n_items == 0 || is_start (board, (guint32) get_item (path, 0)));
  for (guint32 i = 1; i < path.n_items; i++) {
    guint32 cell = (guint32) get_item (path, i);

    g_assert_true (board->joins[(guint32) get_item (path, i - 1)][cell]);
    cost += pays_numbers ? get_ground (board, cell).number : 1;
  }
  return cost;
}

static void
check_way (const Board *board, const char *puzzle, const char *rule, const char *table)
{
  g_autoptr (GwSolution) solution = ask (board, puzzle, rule);
  g_auto (GwValues) values = { 0 };
  gboolean pays_numbers = g_str_equal (puzzle, "cheapest");
  double costs[MAX_CELLS] = { 0 };

  check_solution (solution, &values);
  put_starts (board, costs);
  relax (board, pays_numbers, costs);
  check_table (board, gw_values_find (&values, table), costs);
  if (g_str_equal (puzzle, "spread"))
    return;
  g_assert_cmpfloat (as_number (solution->report.answer), ==, get_least_at_exit (board, costs));
  g_assert_cmpfloat (measure_path (board, &values, pays_numbers), ==,
                     get_least_at_exit (board, costs));
}

static void
check_maze (Board *board, guint32 round)
{
  if (round % 3 == 0)
    check_way (board, "spread", "", "distances");
  else
    check_way (board, "maze", round % 3 == 1 ? "count=moves" : "count=moves all-ways", "distances");
}

static void
check_cheapest (Board *board, guint32 round)
{
  check_way (board, "cheapest", "", "costs");
}

/* Opens each wall in turn. */
static void
check_break_wall (Board *board, guint32 round)
{
  g_autoptr (GwSolution) solution = ask (board, "maze", "count=moves break-wall");
  g_auto (GwValues) values = { 0 };
  double least = INFINITY, moves[MAX_CELLS] = { 0 };

  check_solution (solution, &values);
  for (guint32 wall = 0; wall < board->n; wall++) {
    Board broken = *board;

    for (guint32 cell = 0; cell < board->n; cell++)
      broken.joins[wall][cell] = broken.joins[cell][wall] =
        is_open (board, cell) && is_a_move (board, (int) wall, (int) cell);
    put_starts (board, moves);
    moves[wall] = is_start (board, wall) ? 0 : INFINITY;
    relax (&broken, FALSE, moves);
    least = MIN (least, get_least_at_exit (board, moves));
  }
  g_assert_cmpfloat (as_number (solution->report.answer), ==, least);
}

static void
check_waypoint (Board *board, guint32 round)
{
  g_autoptr (GwSolution) solution = ask (board, "waypoint", "");
  g_auto (GwValues) values = { 0 };
  double moves[MAX_CELLS] = { 0 };

  check_solution (solution, &values);
  put_starts (board, moves);
  relax (board, FALSE, moves);
  for (guint32 cell = 0; cell < board->n; cell++)
    if (get_ground (board, cell).kind != GW_KIND_WAYPOINT)
      moves[cell] = INFINITY;
  relax (board, FALSE, moves);
  g_assert_cmpfloat (as_number (solution->report.answer), ==, get_least_at_exit (board, moves));
  g_assert_cmpfloat (measure_path (board, &values, FALSE), ==, get_least_at_exit (board, moves));
}

/* Those next to a cell that had a time by the last round get @now, unless they are @barred. */
static void
advance (const Board *board, double *times, double now, const double *barred)
{
  for (guint32 a = 0; a < board->n; a++)
    for (guint32 b = 0; times[a] < now && b < board->n; b++)
      if (board->joins[a][b] && isinf (times[b]) && (barred == NULL || isinf (barred[b])))
        times[b] = now;
}

/* Plays the race round by round: the fire moves first. */
static void
check_fire (Board *board, guint32 round)
{
  g_autoptr (GwSolution) solution = ask (board, "fire", "");
  g_auto (GwValues) values = { 0 };
  double burns[MAX_CELLS] = { 0 }, runs[MAX_CELLS] = { 0 }, least = INFINITY;
  gboolean steps_off = board->maze->border_exit;

  check_solution (solution, &values);
  put_starts (board, runs);
  for (guint32 cell = 0; cell < board->n; cell++) {
    burns[cell] = get_ground (board, cell).kind == GW_KIND_FIRE ? 0 : INFINITY;
    runs[cell] = burns[cell] == 0 ? INFINITY : runs[cell];
  }
  for (guint32 now = 1; now < board->n; now++) {
    advance (board, burns, now, NULL);
    advance (board, runs, now, burns);
  }
  for (guint32 cell = 0; cell < board->n; cell++)
    if (steps_off ? is_on_border (board, cell) : is_exit (board, cell))
      least = MIN (least, runs[cell]);
  check_table (board, gw_values_find (&values, "burning"), burns);
  check_table (board, gw_values_find (&values, "distances"), runs);
  g_assert_cmpfloat (as_number (solution->report.answer), ==, least + steps_off);
  g_assert_cmpfloat (measure_path (board, &values, FALSE), ==, least);
}

/* Numbers the regions above @level from 1, by their first cells. Returns how many there are. */
static guint32
label (const Board *board, int level, gboolean must_be_alike, double *labels)
{
  Board dry = *board;
  guint32 n = 0;

  for (guint32 a = 0; a < board->n; a++) {
    labels[a] = INFINITY;
    for (guint32 b = 0; b < board->n; b++)
      if (get_ground (board, b).number <= level ||
          (must_be_alike && !gw_ground_equal (get_ground (board, a), get_ground (board, b))))
        dry.joins[a][b] = FALSE;
  }
  for (guint32 first = 0; first < board->n; first++) {
    double moves[MAX_CELLS] = { 0 };

    if (isfinite (labels[first]) || !is_open (board, first) ||
        get_ground (board, first).number <= level)
      continue;
    for (guint32 cell = 0; cell < board->n; cell++)
      moves[cell] = cell == first ? 0 : INFINITY;
    relax (&dry, FALSE, moves);
    n++;
    for (guint32 cell = 0; cell < board->n; cell++)
      labels[cell] = isfinite (moves[cell]) ? n : labels[cell];
  }
  return n;
}

static void
check_sums (const Board *board, GwValue sums, const double *labels, guint32 n)
{
  double expected[MAX_CELLS] = { 0 };

  for (guint32 cell = 0; cell < board->n; cell++)
    if (isfinite (labels[cell]))
      expected[(guint32) labels[cell] - 1] += get_ground (board, cell).number;
  g_assert_cmpuint (sums.n_items, ==, n);
  for (guint32 i = 0; i < n; i++) {
    guint32 least = 0;

    for (guint32 region = 0; region < n; region++)
      least = expected[region] < expected[least] ? region : least;
    g_assert_cmpfloat (get_item (sums, i), ==, expected[least]);
    expected[least] = INFINITY;
  }
}

static void
check_regions (Board *board, guint32 round)
{
  enum {
    PLAIN,
    ALIKE,
    SUMS,
    WATER
  } variant = round % 4;
  const char *rules[] = { "", "cells=alike", "cells=sums", "cells=water" };
  double labels[MAX_CELLS] = { 0 };
  int best = -1;

  /* With five numbers, few cells would be alike. */
  for (guint32 cell = 0; variant == ALIKE && cell < board->n; cell++)
    if (is_open (board, cell))
      gw_maze_set_paint (
        board->maze, cell,
        (GwPaint){ FALSE, { get_ground (board, cell).kind, get_ground (board, cell).number / 4 } });
  for (int level = 0; variant == WATER && level < 5; level++)
    if (label (board, level, FALSE, labels) > label (board, best, FALSE, labels))
      best = level;

  g_autoptr (GwSolution) solution = ask (board, "regions", rules[variant]);
  g_auto (GwValues) values = { 0 };
  guint32 n = label (board, best, variant == ALIKE, labels);
  check_solution (solution, &values);
  g_assert_cmpfloat (as_number (solution->report.answer), ==, n);
  check_table (board, gw_values_find (&values, "regions"), labels);
  if (variant == SUMS)
    check_sums (board, gw_values_find (&values, "sums"), labels, n);
  if (variant == WATER)
    g_assert_cmpfloat (as_number (gw_values_find (&values, "level")), ==,
                       best < 0 ? INFINITY : best);
}

typedef struct {
  const char *path;
  void (*check) (Board *board, guint32 round);
  const char *kinds;
  guint32 rarity;
} Property;

static void
test_property (gconstpointer data)
{
  const Property *property = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (15);
  Board board;

  for (guint32 round = 0; round < N_ROUNDS; round++) {
    make_board (&board, rand, property->kinds, property->rarity);
    property->check (&board, round);
    gw_maze_unref (board.maze);
  }
}

static void
test_without_ends (void)
{
  const char *puzzles[] = { "cheapest", "waypoint", "fire" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (puzzles); i++) {
    GwMaze *maze = gw_maze_new (2, 3);
    g_auto (GwValues) values = { 0 };

    gw_maze_set_paint (maze, 2, (GwPaint){ FALSE, { GW_KIND_WAYPOINT, 1 } });
    gw_maze_set_paint (maze, 3, (GwPaint){ FALSE, { GW_KIND_FIRE, 1 } });
    gw_maze_set_ends (maze, i % 2, (GwCells){ 0 });

    g_autoptr (GwSolution) solution =
      solve (gw_document_new_maze (maze, GW_ENDS_BOTH), puzzles[i / 2], "");
    check_solution (solution, &values);
    g_assert_cmpint (solution->report.answer.kind, ==, GW_VALUE_NONE);
  }
}

static void
test_sentences (void)
{
  Board board = { gw_maze_new (1, 3), "" };

  gw_maze_set_paint (board.maze, 0, (GwPaint){ FALSE, { GW_KIND_PLAIN, 7 } });
  gw_maze_set_paint (board.maze, 2, (GwPaint){ FALSE, { GW_KIND_FIRE, 4 } });

  g_autoptr (GwSolution) sums = ask (&board, "regions", "cells=sums"),
                         water = ask (&board, "regions", "cells=water"),
                         cheapest = ask (&board, "cheapest", ""), fire = ask (&board, "fire", "");
  check_told (sums, 5,
              "The queue is empty, so region 1 is complete: 3 cells. Its numbers add up to 12.");
  check_told (
    water, 1,
    "Of all levels, water up to height 1 leaves the most regions. Cell (1, 1) is the first that is not visited, so region 1 begins there. Put it in the queue.");
  check_told (cheapest, 3,
              "Take cell (1, 2) from the heap: its cost 1 is final. Add (1, 3) at cost 5.");
  check_told (
    fire, 6,
    "Take cell (1, 1) from the queue. It has no unvisited neighbour to add. Leave out (1, 2): the fire gets there no later.");
  gw_maze_unref (board.maze);
}

int
main (int argc, char **argv)
{
  static const Property properties[] = {
    { "/ground/maze", check_maze, "A", 9 },
    { "/ground/break-wall", check_break_wall, "A", 9 },
    { "/ground/cheapest", check_cheapest, "A", 9 },
    { "/ground/waypoint", check_waypoint, "+", 7 },
    { "/ground/fire", check_fire, "*", 12 },
    { "/ground/regions", check_regions, "RG", 2 },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    g_test_add_data_func (properties[i].path, &properties[i], test_property);
  g_test_add_func ("/ground/without-ends", test_without_ends);
  g_test_add_func ("/ground/sentences", test_sentences);
  return g_test_run ();
}
