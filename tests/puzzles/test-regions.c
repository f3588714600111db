/* Every step of the regions' replay, against a scan with a real queue. */
#include "puzzles/asking.h"
#include "support/support.h"

#define MAX_PLACES 36

typedef struct {
  const GwTrace *trace;
  guint32 step, n_places;
  guint32 region[MAX_PLACES]; /* from 1; 0 while it is not reached */
  guint32 queue[MAX_PLACES], head, tail;
  guint32 n_regions, n_counted;
} Scan;

static gboolean
is_open (const GwDocument *document, guint32 place)
{
  return document->maze == NULL || !gw_grid_is_wall (&document->maze->grid, place);
}

static guint
list_neighbours (const GwDocument *document, guint32 place, guint32 *near)
{
  guint n = 0;

  if (document->maze != NULL) {
    GwGrid grid = document->maze->grid;

    grid.moves = gw_document_get_grid (document).moves;
    return gw_grid_list_neighbours (&grid, place, near);
  }

  const GwGraph *graph = &document->network->graph;
  for (guint32 other = 0; other < graph->n_towers; other++)
    for (const GwWire *wire = graph->wires; wire < graph->wires + graph->n_wires; wire++)
      if (gw_graph_conducts (graph, wire - graph->wires) &&
          (wire->a == place || wire->b == place) && gw_wire_other_end (*wire, place) == other)
        near[n++] = other;
  return n;
}

static void
check_marks (const Scan *scan)
{
  GwMarks marks = gw_trace_mark (scan->trace, scan->step);
  GwCells waiting = { scan->queue + scan->head, scan->tail - scan->head };
  guint32 n_tagged = 0;
  GwMark mark;

  for (guint32 place = 0; place < scan->n_places; place++) {
    if (marks.cells != NULL)
      marks.cells (&marks, 0, &place, 1, &mark);
    else
      mark = marks.tower (&marks, place);
    g_assert_cmpuint (mark.role == GW_ROLE_GROUP ? mark.group + 1 : 0, ==, scan->region[place]);
    g_assert_cmpint (mark.accent == GW_ACCENT_WAITING, ==,
                     gw_cells_find (waiting, place) != GW_NONE);
    n_tagged += mark.tag > 0;
  }
  g_assert_cmpuint (n_tagged, ==, scan->n_counted);
}

/* @answer is what practice must want for the step, if it asks. */
static void
check_step (Scan *scan, const char *event, guint32 answer, gboolean asks)
{
  g_auto (GwStepText) text = gw_trace_tell (scan->trace, ++scan->step);
  const GwCollection *queue = &text.collections[0], *sizes = &text.collections[1];
  GwQuiz quiz;

  g_assert_cmpstr (text.event, ==, event);
  g_assert_cmpuint (queue->items->len + queue->n_after, ==, scan->tail - scan->head);
  g_assert_cmpuint (sizes->items->len + sizes->n_before, ==, scan->n_counted);
  check_marks (scan);
  g_assert_cmpint (gw_trace_ask (scan->trace, scan->step, &quiz), ==, asks);
  if (!asks)
    return;
  g_assert_cmpfloat (quiz.answer.kind == GW_VALUE_NUMBER ? quiz.answer.number : quiz.answer.index,
                     ==, answer);
  g_free (quiz.prompt);
  for (guint32 place = 0; quiz.answer.kind == GW_VALUE_PLACE && place < scan->n_places; place++) {
    g_autofree char *reason = scan->trace->kind->explain (scan->trace, scan->step, place);

    g_assert_cmpint (strstr (reason, "is a wall") == NULL, ==,
                     is_open (scan->trace->document, place));
  }
}

static void
add (Scan *scan, guint32 place)
{
  if (scan->region[place] == 0 && is_open (scan->trace->document, place)) {
    scan->region[place] = scan->n_regions;
    scan->queue[scan->tail++] = place;
  }
}

static void
fill_region (Scan *scan, guint32 start)
{
  guint32 first = scan->tail, near[2 * MAX_PLACES];

  scan->n_regions++;
  add (scan, start);
  check_step (scan, "start", start, scan->n_regions > 1);
  while (scan->head < scan->tail) {
    guint32 place = scan->queue[scan->head++];

    for (guint i = 0, n = list_neighbours (scan->trace->document, place, near); i < n; i++)
      add (scan, near[i]);
    check_step (scan, "visit", place, place != start);
  }
  scan->n_counted++;
  check_step (scan, "count", scan->tail - first, TRUE);
}

static void
check_replay (const GwDocument *board, guint32 n_places)
{
  g_autoptr (GwDocument) document =
    gw_document_with_puzzle (board, gw_puzzle_find ("regions", NULL));
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
  g_autoptr (GwTrace) trace = gw_solution_trace (solution, NULL);
  Scan scan = { trace, 0, n_places };

  for (guint32 place = 0; place < n_places; place++)
    if (scan.region[place] == 0 && is_open (document, place))
      fill_region (&scan, place);
  check_step (&scan, "done", 0, FALSE);
  g_assert_cmpuint (scan.step, ==, trace->n_steps);
  g_assert_cmpuint (gw_solution_count_entries (solution), ==, scan.n_regions);
  gw_assert_spelled (gw_solution_dup_answer (solution), gw_count (scan.n_regions).text);
}

static void
test_grids (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 150; round++) {
    guint32 rows = 1 + round % 6, columns = 1 + gw_test_pick (rand, 6);
    GwMaze *maze = gw_test_random_maze (rand, rows, columns, 0.5);

    gw_maze_set_wall (maze, gw_test_pick (rand, rows * columns), FALSE);

    g_autoptr (GwDocument) board = gw_test_ask (gw_document_new_maze (maze, GW_ENDS_BOTH), "maze",
                                                round % 4 == 0 ? "diagonal" : NULL, NULL);
    check_replay (board, rows * columns);
  }
}

static void
test_networks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint round = 0; round < 150; round++) {
    guint32 n = 1 + round % 25;
    g_autoptr (GwDocument) board = gw_document_new_network (
      gw_test_random_network (rand, n, gw_test_pick (rand, n)), GW_ENDS_NONE);

    check_replay (board, n);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/regions/replay/grids", test_grids);
  g_test_add_func ("/regions/replay/networks", test_networks);
  return g_test_run ();
}
