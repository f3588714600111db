#include "judge/test-case.h"

#include "model/builder.h"
#include "puzzles/asking.h"
#include "solver/network/bridges.h"
#include "solver/network/neighbours.h"

gboolean
gw_puzzle_is_judged (const GwPuzzle *puzzle)
{
  return puzzle->judged.puzzle != NULL;
}

const GwExercise *
gw_exercise_find (const char *puzzle, GError **error)
{
  const GwPuzzle *found = puzzle != NULL ? gw_puzzle_find (puzzle, NULL) : NULL;

  if (found != NULL && gw_puzzle_is_judged (found))
    return &found->judged;

  g_autofree char *names = gw_puzzle_list_names (gw_puzzle_is_judged);
  gw_fail (error, GW_ERROR_USAGE,
           _ ("Programs can be checked for these puzzles: %s. Name one with --puzzle."), names);
  return NULL;
}

GwTestCase *
gw_test_case_new_network (const GwExercise *exercise, guint32 n_towers)
{
  return GW_NEW (GwTestCase, exercise, n_towers,
                 .wires = g_array_new (FALSE, FALSE, sizeof (GwWire)),
                 .cells = g_string_new (NULL));
}

GwTestCase *
gw_test_case_new_open_maze (const GwExercise *exercise, guint32 rows, guint32 columns)
{
  GwTestCase *self = gw_test_case_new_network (exercise, 0);

  self->rows = rows;
  self->columns = columns;
  g_string_set_size (self->cells, (gsize) rows * columns);
  memset (self->cells->str, '1', self->cells->len);
  return self;
}

GwTestCase *
gw_test_case_copy (const GwTestCase *test)
{
  GwTestCase *self = g_memdup2 (test, sizeof *test);

  self->wires = g_array_copy (test->wires);
  self->cells = g_string_new (test->cells->str);
  return self;
}

void
gw_test_case_free (GwTestCase *test)
{
  g_array_unref (test->wires);
  g_string_free (test->cells, TRUE);
  g_free (test);
}

char *
gw_test_case_write (const GwTestCase *test)
{
  GString *text = g_string_new (NULL);
  GwGraph graph = gw_test_case_get_graph (test);

  if (test->exercise->input == GW_INPUT_MAZE)
    g_string_printf (text, "%u %u\n", test->rows, test->columns);
  else if (test->exercise->input == GW_INPUT_SEARCH)
    g_string_printf (text, "%u %u %u\n", graph.n_towers, graph.n_wires, test->start + 1);
  else
    g_string_printf (text, "%u\n", graph.n_towers);
  for (guint32 i = 0; i < graph.n_wires; i++)
    g_string_append_printf (text, "%u %u\n", graph.wires[i].a + 1, graph.wires[i].b + 1);
  for (gsize row = 0; row < test->rows; row++)
    g_string_append_printf (text, "%.*s\n", (int) test->columns,
                            test->cells->str + row * test->columns);
  return g_string_free (text, FALSE);
}

char *
gw_test_case_write_call (const GwTestCase *test)
{
  GString *text = g_string_new ("solution(");
  GwGraph graph = gw_test_case_get_graph (test);

  if (test->exercise->input != GW_INPUT_MAZE)
    g_string_append_printf (text, "%u, ", graph.n_towers);
  g_string_append_c (text, '[');
  for (guint32 i = 0; i < graph.n_wires; i++)
    g_string_append_printf (text, "%s[%u, %u]", i > 0 ? ", " : "", graph.wires[i].a + 1,
                            graph.wires[i].b + 1);
  for (gsize row = 0; row < test->rows; row++) {
    g_string_append (text, row > 0 ? ",\n          [" : "[");
    for (gsize column = 0; column < test->columns; column++)
      g_string_append_c (g_string_append (text, column > 0 ? ", " : ""),
                         test->cells->str[row * test->columns + column]);
    g_string_append_c (text, ']');
  }
  return g_string_free (g_string_append (text, "])\n"), FALSE);
}

GwDocument *
gw_test_case_to_document (const GwTestCase *test)
{
  if (test->exercise->input == GW_INPUT_MAZE) {
    GwMaze *maze = gw_maze_new (test->rows, test->columns);

    for (guint32 cell = 0; cell < test->cells->len; cell++)
      gw_maze_set_wall (maze, cell, test->cells->str[cell] == '0');
    return gw_document_new_maze (maze, GW_ENDS_BOTH);
  }

  g_autoptr (GwBuilder) builder = gw_builder_new ();
  GwGraph graph = gw_test_case_get_graph (test);
  for (guint32 tower = 0; tower < graph.n_towers; tower++)
    gw_builder_add_numbered_tower (builder, tower + 1);
  for (guint32 i = 0; i < graph.n_wires; i++)
    gw_builder_add_wire (builder, graph.wires[i].a, graph.wires[i].b, FALSE);
  if (test->exercise->input == GW_INPUT_SEARCH)
    gw_builder_set_start (builder, test->start);
  g_autoptr (GwDocument) plain =
    gw_document_new_network (gw_builder_finish (builder, NULL), GW_ENDS_NONE);
  return gw_document_with_puzzle (plain, gw_puzzle_find (test->exercise->puzzle, NULL));
}

char *
gw_test_case_dup_answer (const GwTestCase *test)
{
  g_autoptr (GwDocument) document = gw_test_case_to_document (test);
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ANSWER, NULL);

  return gw_solution_dup_answer (solution);
}

/* At least one wire, none from a tower to itself, and no two alike. */
static gboolean
has_plain_wires (const GwGraph *graph)
{
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (graph);

  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    for (guint32 i = neighbours->first[tower] + 1; i < neighbours->first[tower + 1]; i++)
      if (neighbours->list[i].to == neighbours->list[i - 1].to)
        return FALSE;
  return graph->n_wires > 0 && neighbours->first[graph->n_towers] == 2 * graph->n_wires;
}

gboolean
gw_test_case_keeps_promises (const GwTestCase *test, gboolean sealed)
{
  const GString *cells = test->cells;
  GwGraph graph = gw_test_case_get_graph (test);

  if (test->exercise->input == GW_INPUT_TREE)
    return gw_graph_is_tree (&graph);
  if (test->exercise->input == GW_INPUT_SEARCH)
    return test->start < graph.n_towers && has_plain_wires (&graph);
  if (cells->len < 2 || cells->str[0] != '1' || cells->str[cells->len - 1] != '1')
    return FALSE;

  g_autofree char *answer = gw_test_case_dup_answer (test);
  return sealed || !g_str_equal (answer, "-1");
}

guint32
gw_test_case_count_walls (const GwTestCase *test)
{
  guint32 n = 0;

  for (gsize cell = 0; cell < test->cells->len; cell++)
    n += test->cells->str[cell] == '0';
  return n;
}

int
gw_test_case_compare_sizes (const GwTestCase *a, const GwTestCase *b)
{
  if (gw_test_case_count_places (a) != gw_test_case_count_places (b))
    return (int) gw_test_case_count_places (a) - (int) gw_test_case_count_places (b);
  return (int) (a->wires->len + gw_test_case_count_walls (a)) -
         (int) (b->wires->len + gw_test_case_count_walls (b));
}
