/* Every combination of a maze's rules, against brute force: open each wall, list each way. */
#include "puzzles/asking.h"
#include "puzzles/grid/maze.h"
#include "puzzles/input.h"
#include "replay/timeline.h"
#include "support/support.h"

#define MAX_SIDE 5
#define MAX_CELLS (MAX_SIDE * MAX_SIDE)
#define FAR 1000

typedef struct {
  const GwDocument *document;
  guint32 n, opened;
  int moves[MAX_CELLS];
} Plain;

static gboolean
has_rule (const GwDocument *document, const char *name)
{
  return gw_question_get_rule (&document->question, name) != NULL;
}

static gboolean
is_open (const Plain *self, guint32 cell)
{
  return cell == self->opened || !gw_grid_is_wall (&self->document->maze->grid, cell);
}

static gboolean
touch (const Plain *self, guint32 a, guint32 b)
{
  int columns = (int) self->document->maze->grid.columns;
  int down = abs ((int) a / columns - (int) b / columns),
      across = abs ((int) a % columns - (int) b % columns);

  return (has_rule (self->document, "diagonal") ? MAX (down, across) : down + across) == 1;
}

static gboolean
is_exit (const Plain *self, guint32 cell)
{
  const GwMaze *maze = self->document->maze;

  return maze->border_exit ? gw_grid_is_on_border (&maze->grid, cell) && self->moves[cell] > 0
                           : gw_cells_find (maze->ends[GW_END_EXIT], cell) != GW_NONE;
}

static Plain
relax (const GwDocument *document, guint32 opened)
{
  Plain self = { document, gw_grid_count_cells (&document->maze->grid), opened };

  for (guint32 cell = 0; cell < self.n; cell++)
    self.moves[cell] =
      is_open (&self, cell) && gw_cells_find (document->maze->ends[GW_END_START], cell) != GW_NONE
        ? 0
        : FAR;
  for (gboolean changed = TRUE; changed;) {
    changed = FALSE;
    for (guint32 pair = 0; pair < self.n * self.n; pair++) {
      guint32 a = pair / self.n, b = pair % self.n;

      if (self.moves[a] + 1 < self.moves[b] && is_open (&self, b) && touch (&self, a, b)) {
        self.moves[b] = self.moves[a] + 1;
        changed = TRUE;
      }
    }
  }
  return self;
}

static int
find_answer (const Plain *self)
{
  gboolean spreads = has_rule (self->document, "spread");
  int answer = spreads ? 0 : FAR;

  for (guint32 cell = 0; cell < self->n; cell++)
    if (is_open (self, cell) && (spreads || is_exit (self, cell)))
      answer = spreads ? MAX (answer, self->moves[cell]) : MIN (answer, self->moves[cell]);
  return answer;
}

static Plain
open_each_wall (const GwDocument *document, const GwWallBreak *wall_break)
{
  Plain best = relax (document, GW_NONE);
  int unbroken = find_answer (&best);

  for (guint32 cell = 0; has_rule (document, "break-wall") && cell < best.n; cell++) {
    if (!gw_grid_is_wall (&document->maze->grid, cell))
      continue;

    Plain opened = relax (document, cell);
    if (unbroken < FAR)
      g_assert_cmpint (gw_wall_break_count_saved (wall_break, cell), ==,
                       unbroken - find_answer (&opened));
    else
      g_assert_cmpint (gw_wall_break_count_saved (wall_break, cell) > 0, ==,
                       find_answer (&opened) < FAR);
    if (find_answer (&opened) < find_answer (&best))
      best = opened;
  }
  return best;
}

/* Each way is the set of its cells, and where it has come to. */
typedef struct {
  guint32 cells, last;
} Way;

static guint
list_ways (const Plain *self, int answer, guint *crossings)
{
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (Way));
  guint count = 0;

  for (guint32 cell = 0; cell < self->n; cell++)
    if (self->moves[cell] == 0)
      g_array_append_vals (ways, &(Way){ 1U << cell, cell }, 1);
  for (guint i = 0; i < ways->len; i++) {
    Way way = g_array_index (ways, Way, i);
    gboolean is_shortest = self->moves[way.last] == answer && is_exit (self, way.last);

    count += is_shortest;
    for (guint32 cell = 0; cell < self->n; cell++) {
      crossings[cell] += is_shortest && (way.cells >> cell & 1);
      if (self->moves[cell] == self->moves[way.last] + 1 && touch (self, way.last, cell))
        g_array_append_vals (ways, &(Way){ way.cells | 1U << cell, cell }, 1);
    }
  }
  return count;
}

static void
check_ways (const Plain *plain, const GwWays *ways)
{
  int answer = find_answer (plain);
  guint crossings[MAX_CELLS] = { 0 }, count = list_ways (plain, answer, crossings),
        n_chokepoints = 0;

  g_assert_cmpuint (ways->count, ==, count);
  for (guint32 cell = 0; cell < plain->n; cell++) {
    gboolean chokes = count > 0 && crossings[cell] == count && plain->moves[cell] > 0 &&
                      plain->moves[cell] < answer;

    g_assert_cmpint (gw_ways_cross (ways, cell), ==, crossings[cell] > 0);
    g_assert_cmpint (gw_ways_choke_at (ways, cell), ==, chokes);
    n_chokepoints += chokes;
  }
  g_assert_cmpuint (ways->chokepoints->len, ==, n_chokepoints);
}

static void
check_replay (const GwSolution *solution, const Plain *plain)
{
  g_autoptr (GwTrace) trace = gw_solution_trace (solution, NULL);
  const GwQueueTimeline *timeline = trace->record;

  for (guint32 cell = 0; cell < plain->n; cell++)
    g_assert_cmpint (timeline->rank[cell] != GW_NONE, ==, plain->moves[cell] < FAR);
  g_assert_cmpuint (timeline->tails[timeline->n], ==, timeline->n);
}

static void
check_document (const GwDocument *document)
{
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ALL, NULL);
  const GwMazeResult *result =
    has_rule (document, "spread") ? &(GwMazeResult){ 0 } : solution->result;
  Plain plain = open_each_wall (document, result->wall_break);
  int answer = find_answer (&plain);

  gw_assert_spelled (
    gw_solution_dup_answer (solution),
    gw_count (
      answer < FAR ? answer + !(has_rule (document, "count") || has_rule (document, "spread")) : -1)
      .text);
  g_assert_cmpuint (gw_maze_get_broken (result), ==, plain.opened);
  for (guint32 i = 1; i < result->path.n; i++)
    g_assert_true (is_open (&plain, result->path.cells[i]) &&
                   touch (&plain, result->path.cells[i - 1], result->path.cells[i]));
  if (!has_rule (document, "spread"))
    check_ways (&plain, result->ways);
  check_replay (solution, &plain);

  g_autoptr (GwSolution) brief = gw_solve (document, GW_SOLVE_BRIEF, NULL);
  g_autoptr (GwSolution) usual = gw_solve (document, GW_SOLVE_ANSWER, NULL);
  g_assert_cmpfloat (brief->report.answer.number, ==, usual->report.answer.number);
  g_assert_cmpstr (brief->report.sentence, ==, usual->report.sentence);
  g_assert_cmpuint (brief->report.notes->len, ==, usual->report.notes->len);
}

static void
check_saving (const GwDocument *document)
{
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes = gw_format_write (&gw_format_gridwalk, document, losses, NULL);
  g_autoptr (GwInput) input =
    gw_puzzle_take_input (g_bytes_ref (bytes), &(GwRequest){ 0 }, NULL, NULL);

  g_assert_true (
    gw_question_equal (&gw_input_get_case (input, 0)->document->question, &document->question));
  g_assert_true (gw_maze_equal (gw_input_get_case (input, 0)->document->maze, document->maze));
}

static void
test_combinations (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 4000; round++) {
    guint32 rows = 1 + round % MAX_SIDE, columns = 1 + gw_test_pick (rand, MAX_SIDE);
    GwMaze *maze = gw_test_random_maze (rand, rows, columns, 0.6 * g_rand_double (rand));

    for (guint n = gw_test_pick (rand, 3); n > 0; n--)
      gw_maze_toggle_end (maze, g_rand_boolean (rand), gw_test_pick (rand, rows * columns));
    if (gw_test_pick (rand, 4) == 0)
      gw_maze_set_border_exit (maze);
    g_autoptr (GwDocument) document = gw_document_new_maze (maze, GW_ENDS_BOTH);
    for (const GwOption *const *option = gw_list_options (); *option != NULL; option++) {
      /* test-ground.c has the knight and the kinds of region. */
      gboolean is_covered = *option != &gw_option_knight && !g_str_equal ((*option)->name, "cells");

      if ((*option)->board == GW_BOARD_MAZE && is_covered && g_rand_int_range (rand, 0, 5) < 2) {
        g_autoptr (GwDocument) ruled = gw_document_with_option (document, *option, "moves", NULL);

        gw_document_set (&document, ruled);
      }
    }
    check_document (document);
    check_saving (document);
  }
}

/* An open square of side n has C(2n − 2, n − 1) ways, which passes 2⁶⁴ at 35. */
static void
test_countless_ways (void)
{
  const guint64 counts[] = { G_GUINT64_CONSTANT (7219428434016265740), GW_COUNTLESS };

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++) {
    g_autoptr (GwDocument) document =
      gw_document_new_maze (gw_maze_new (34 + i, 34 + i), GW_ENDS_BOTH);
    g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ALL, NULL);

    g_assert_cmpuint (((GwMazeResult *) solution->result)->ways->count, ==, counts[i]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/combinations", test_combinations);
  g_test_add_func ("/rules/countless-ways", test_countless_ways);
  return g_test_run ();
}
