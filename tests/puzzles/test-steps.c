/* Every step of every replay, against a plain simulation that keeps a real queue or stack. */
#include "puzzles/asking.h"
#include "support/support.h"

#define MAX_THINGS 42
#define N_ROUNDS 150

/* The state after one step. @seen has a letter for each thing: '.' not yet, 'w' waiting, 'd' done.
 */
typedef struct {
  const char *event;
  guint32 subject, size;
  guint32 waiting[MAX_THINGS], n_waiting;
  char seen[MAX_THINGS + 1];
} State;

static guint32
count_things (const GwDocument *document)
{
  return document->maze != NULL ? gw_grid_count_cells (&document->maze->grid)
                                : document->network->graph.n_towers;
}

static gboolean
are_wired (const GwGraph *graph, guint32 a, guint32 b)
{
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    if (gw_graph_conducts (graph, wire) && gw_wire_other_end (graph->wires[wire], a) == b &&
        (graph->wires[wire].a == a || graph->wires[wire].b == a))
      return TRUE;
  return FALSE;
}

/* The first neighbour of @thing that has not been seen, or GW_NONE. */
static guint32
find_unseen (const GwDocument *document, const State *state, guint32 thing)
{
  if (document->network != NULL) {
    for (guint32 other = 0; other < count_things (document); other++)
      if (state->seen[other] == '.' && are_wired (&document->network->graph, thing, other))
        return other;
    return GW_NONE;
  }

  const GwGrid *grid = &document->maze->grid;
  const int moves[4][2] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
  for (guint i = 0; i < 4; i++) {
    guint32 row = thing / grid->columns + moves[i][0], column = thing % grid->columns + moves[i][1],
            cell = row * grid->columns + column;

    if (row < grid->rows && column < grid->columns && state->seen[cell] == '.' &&
        !gw_grid_is_wall (grid, cell))
      return cell;
  }
  return GW_NONE;
}

static State
begin (const GwDocument *document, guint32 start, const char *event)
{
  State state = { event, start, 0, { start }, 1 };

  memset (state.seen, '.', count_things (document));
  state.seen[start] = 'w';
  return state;
}

static void
add (State *state, guint32 thing)
{
  state->seen[thing] = 'w';
  state->waiting[state->n_waiting++] = thing;
}

static GArray *
simulate_queue (const GwDocument *document, guint32 start)
{
  GArray *states = g_array_new (FALSE, FALSE, sizeof (State));
  State state = begin (document, start, "start");

  for (g_array_append_val (states, state); state.n_waiting > 0;
       g_array_append_val (states, state)) {
    state.event = "visit";
    state.subject = state.waiting[0];
    state.seen[state.subject] = 'd';
    memmove (state.waiting, state.waiting + 1, --state.n_waiting * sizeof (guint32));
    for (guint32 next; (next = find_unseen (document, &state, state.subject)) != GW_NONE;)
      add (&state, next);
  }
  return states;
}

static GArray *
simulate_stack (const GwDocument *document, guint32 start)
{
  GArray *states = g_array_new (FALSE, FALSE, sizeof (State));
  State state = begin (document, start, "enter");
  guint32 below[MAX_THINGS] = { 0 };

  for (g_array_append_val (states, state); state.n_waiting > 0;
       g_array_append_val (states, state)) {
    state.subject = find_unseen (document, &state, state.waiting[state.n_waiting - 1]);
    state.event = state.subject != GW_NONE ? "enter" : "leave";
    if (state.subject != GW_NONE) {
      add (&state, state.subject);
      continue;
    }
    state.subject = state.waiting[--state.n_waiting];
    state.seen[state.subject] = 'd';
    state.size = below[state.subject] + 1;
    if (state.n_waiting > 0)
      below[state.waiting[state.n_waiting - 1]] += state.size;
  }
  return states;
}

static void
check_marks (const GwTrace *trace, guint32 step, const State *state)
{
  GwMarks marks = gw_trace_mark (trace, step);
  GwMark mark;

  for (guint32 thing = 0; thing < count_things (trace->document); thing++) {
    if (marks.cells != NULL)
      marks.cells (&marks, 0, &thing, 1, &mark);
    else
      mark = marks.tower (&marks, thing);
    g_assert_cmpint (mark.accent == GW_ACCENT_WAITING                         ? 'w'
                     : mark.role == GW_ROLE_HEAT || mark.role == GW_ROLE_SEEN ? 'd'
                                                                              : '.',
                     ==, state->seen[thing]);
  }
  if (!g_str_equal (state->event, "start"))
    g_assert_cmpuint (marks.current, ==, state->subject);
}

static void
check_step (const GwTrace *trace, guint32 step, const State *state)
{
  g_auto (GwStepText) told = gw_trace_tell (trace, step);
  const GwCollection *collection = &told.collections[0];
  g_autoptr (GString) json = g_string_new (NULL);
  GwQuiz quiz;

  g_assert_cmpstr (told.event, ==, state->event);
  g_assert_cmpuint (collection->n_before + collection->items->len + collection->n_after, ==,
                    state->n_waiting);
  for (guint i = 0; i < collection->items->len; i++)
    g_assert_true (
      g_str_equal (collection->items->pdata[i],
                   gw_name_place (trace->document, state->waiting[collection->n_before + i]).text));
  gw_trace_write_json (trace, step, json);
  if (g_str_equal (state->event, "leave"))
    g_assert_true (strstr (json->str, gw_short_text ("\"size\":%u,", state->size).text) != NULL);
  if (gw_trace_ask (trace, step, &quiz)) {
    g_assert_cmpfloat (quiz.answer.kind == GW_VALUE_NUMBER ? quiz.answer.number : quiz.answer.index,
                       ==, quiz.answer.kind == GW_VALUE_NUMBER ? state->size : state->subject);
    g_free (quiz.prompt);
  }
  check_marks (trace, step, state);
}

/* After the walk, the cut weighs its wires and a maze steps back along its path. */
static void
check_rest (const GwSolution *solution, const GwTrace *trace, guint32 n_searched)
{
  GwCells path = gw_solution_mark (solution, GW_FOCUS_NONE).path;
  guint32 best = GW_NONE;
  GwQuiz quiz;

  for (guint32 step = n_searched + 1; step < trace->n_steps; step++) {
    g_autoptr (GString) json = g_string_new (NULL);

    gw_trace_write_json (trace, step, json);
    if (path.n > 0) {
      g_assert_cmpuint (gw_trace_mark (trace, step).current, ==,
                        path.cells[path.n - (step - n_searched)]);
    } else {
      g_assert_true (gw_trace_ask (trace, step, &quiz));
      best = MIN (best, (guint32) quiz.answer.number);
      g_assert_true (
        strstr (
          json->str,
          gw_short_text ("\"difference\":%.0f,\"best\":%u,", quiz.answer.number, best).text) !=
        NULL);
      g_free (quiz.prompt);
    }
  }
  g_assert_cmpuint (trace->n_steps - n_searched - 1, ==,
                    path.n + (g_str_equal (solution->puzzle->name, "cut")
                                ? gw_solution_count_entries (solution)
                                : 0));
}

static void
check_replay (const GwDocument *document, gboolean has_stack)
{
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
  g_autoptr (GwTrace) trace = gw_solution_trace (solution, NULL);
  /* Which component the cut answers for is the solver's test's to check. */
  guint32 start = gw_trace_mark (trace, has_stack ? 1 : 2).current;
  g_autoptr (GArray) states =
    has_stack ? simulate_stack (document, start) : simulate_queue (document, start);

  for (guint32 step = 1; step <= states->len; step++)
    check_step (trace, step, &g_array_index (states, State, step - 1));
  for (guint32 step = states->len; step >= 1; step--)
    check_step (trace, step, &g_array_index (states, State, step - 1));
  check_rest (solution, trace, states->len);
}

static void
test_network (gconstpointer puzzle)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint round = 0; round < N_ROUNDS; round++) {
    guint32 n = 1 + gw_test_pick (rand, 24);
    g_autoptr (GwNetwork) network =
      round % 3 == 0 ? gw_test_random_tree (rand, n)
                     : gw_test_random_network (rand, n, gw_test_pick (rand, 2 * n));
    g_autoptr (GwDocument) document =
      gw_test_ask (gw_document_new_network (gw_network_with_start (network, gw_test_pick (rand, n)),
                                            GW_ENDS_START),
                   puzzle, NULL);

    check_replay (document, !g_str_equal (puzzle, "bfs"));
  }
}

static void
test_maze (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint round = 0; round < N_ROUNDS; round++) {
    guint32 rows = 1 + gw_test_pick (rand, 6);
    GwMaze *maze = gw_test_random_maze (rand, rows, 1 + gw_test_pick (rand, 7), 0.25);

    gw_maze_set_wall (maze, maze->ends[GW_END_START].cells[0], FALSE);

    g_autoptr (GwDocument) document = gw_document_new_maze (maze, GW_ENDS_BOTH);
    check_replay (document, FALSE);
  }
}

static void
test_levels (void)
{
  g_autoptr (GwDocument) document = gw_document_new_maze (gw_maze_new (3, 3), GW_ENDS_BOTH);
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
  g_autoptr (GwTrace) trace = gw_solution_trace (solution, NULL);
  const guint32 stops[] = { 1, 2, 4, 7, 9, 10, 11 };

  for (guint i = 1; i < G_N_ELEMENTS (stops); i++) {
    g_assert_cmpuint (trace->kind->find_level (trace, stops[i - 1], 1), ==, stops[i]);
    g_assert_cmpuint (trace->kind->find_level (trace, stops[i], -1), ==, stops[i - 1]);
  }
}

static void
test_nothing_to_search (void)
{
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++) {
    g_autoptr (GwDocument) board = (*puzzle)->board == GW_BOARD_MAZE
                                     ? gw_document_new_maze (gw_test_maze ("s.E"), GW_ENDS_BOTH)
                                     : gw_document_new_empty (GW_BOARD_NETWORK);
    g_autoptr (GwDocument) document = gw_document_with_puzzle (board, *puzzle);
    g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
    g_autoptr (GwTrace) trace = gw_solution_trace (solution, NULL);
    g_auto (GwStepText) first = gw_trace_tell (trace, 1),
                        last = gw_trace_tell (trace, trace->n_steps);

    g_assert_nonnull (first.sentence);
    g_assert_cmpstr (last.event, ==, "done");
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/steps/cut", "cut", test_network);
  g_test_add_data_func ("/steps/bfs", "bfs", test_network);
  g_test_add_data_func ("/steps/dfs", "dfs", test_network);
  g_test_add_func ("/steps/maze", test_maze);
  g_test_add_func ("/steps/levels", test_levels);
  g_test_add_func ("/steps/nothing-to-search", test_nothing_to_search);
  return g_test_run ();
}
