#include "judge/trial.h"

#include "solver/network/bridges.h"
#include "solver/network/neighbours.h"

const GwExercise *
gw_exercise_find (const char *puzzle, GError **error)
{
  const GwPuzzle *found = puzzle != NULL ? gw_puzzle_find (puzzle, NULL) : NULL;

  if (found != NULL)
    return &found->judged;
  gw_fail (error, GW_ERROR_USAGE,
           _ ("Say with --puzzle what the program solves. Choose one of: %s."),
           gw_puzzle_list_names ().text);
  return NULL;
}

GwTrial *
gw_trial_new_network (const GwExercise *exercise, guint32 n_towers)
{
  GwTrial *self = g_new (GwTrial, 1);

  *self =
    (GwTrial){ exercise, n_towers,           0, g_array_new (FALSE, FALSE, sizeof (GwWire)), 0,
               0,        g_string_new (NULL) };
  return self;
}

GwTrial *
gw_trial_new_maze (const GwExercise *exercise, guint32 rows, guint32 columns)
{
  GwTrial *self = gw_trial_new_network (exercise, 0);

  self->rows = rows;
  self->columns = columns;
  g_string_set_size (self->cells, (gsize) rows * columns);
  memset (self->cells->str, '1', self->cells->len);
  return self;
}

GwTrial *
gw_trial_copy (const GwTrial *trial)
{
  GwTrial *self = g_memdup2 (trial, sizeof *trial);

  self->wires = g_array_copy (trial->wires);
  self->cells = g_string_new (trial->cells->str);
  return self;
}

void
gw_trial_free (GwTrial *trial)
{
  g_array_unref (trial->wires);
  g_string_free (trial->cells, TRUE);
  g_free (trial);
}

static GwGraph
get_graph (const GwTrial *self)
{
  return (GwGraph){ self->n_towers, self->wires->len, (GwWire *) self->wires->data };
}

char *
gw_trial_write (const GwTrial *trial)
{
  GString *text = g_string_new (NULL);
  GwGraph graph = get_graph (trial);

  if (trial->exercise->input == GW_INPUT_MAZE)
    g_string_printf (text, "%u %u\n", trial->rows, trial->columns);
  else if (trial->exercise->input == GW_INPUT_SEARCH)
    g_string_printf (text, "%u %u %u\n", graph.n_towers, graph.n_wires, trial->start + 1);
  else
    g_string_printf (text, "%u\n", graph.n_towers);
  for (guint32 i = 0; i < graph.n_wires; i++)
    g_string_append_printf (text, "%u %u\n", graph.wires[i].a + 1, graph.wires[i].b + 1);
  for (gsize row = 0; row < trial->rows; row++)
    g_string_append_c (
      g_string_append_len (text, trial->cells->str + row * trial->columns, trial->columns), '\n');
  return g_string_free (text, FALSE);
}

char *
gw_trial_write_call (const GwTrial *trial)
{
  GString *text = g_string_new ("solution(");
  GwGraph graph = get_graph (trial);

  if (trial->exercise->input != GW_INPUT_MAZE)
    g_string_append_printf (text, "%u, ", graph.n_towers);
  g_string_append_c (text, '[');
  for (guint32 i = 0; i < graph.n_wires; i++)
    g_string_append_printf (text, "%s[%u, %u]", i > 0 ? ", " : "", graph.wires[i].a + 1,
                            graph.wires[i].b + 1);
  for (gsize row = 0; row < trial->rows; row++) {
    g_string_append (text, row > 0 ? ",\n          [" : "[");
    for (gsize column = 0; column < trial->columns; column++)
      g_string_append_c (g_string_append (text, column > 0 ? ", " : ""),
                         trial->cells->str[row * trial->columns + column]);
    g_string_append_c (text, ']');
  }
  return g_string_free (g_string_append (text, "])\n"), FALSE);
}

GwDocument *
gw_trial_to_document (const GwTrial *trial)
{
  if (trial->exercise->input == GW_INPUT_MAZE) {
    GwMaze *maze = gw_maze_new (trial->rows, trial->columns);

    for (guint32 cell = 0; cell < trial->cells->len; cell++)
      gw_maze_set_wall (maze, cell, trial->cells->str[cell] == '0');
    return gw_document_new_maze (maze);
  }

  g_autoptr (GwBuilder) builder = gw_builder_new ();
  GwGraph graph = get_graph (trial);
  for (guint32 tower = 0; tower < graph.n_towers; tower++)
    gw_builder_add_numbered_tower (builder, tower + 1);
  for (guint32 i = 0; i < graph.n_wires; i++)
    gw_builder_add_wire (builder, graph.wires[i].a, graph.wires[i].b, FALSE);
  if (trial->exercise->input == GW_INPUT_SEARCH)
    gw_builder_set_start (builder, trial->start);
  return gw_document_new_network (gw_builder_finish (builder, NULL), trial->exercise->puzzle);
}

char *
gw_trial_dup_answer (const GwTrial *trial)
{
  g_autoptr (GwDocument) document = gw_trial_to_document (trial);
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ANSWER, NULL);

  return gw_solution_dup_answer (solution);
}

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
gw_trial_keeps_promises (const GwTrial *trial, gboolean sealed)
{
  const GString *cells = trial->cells;
  GwGraph graph = get_graph (trial);

  if (trial->exercise->input == GW_INPUT_TREE)
    return gw_graph_is_tree (&graph);
  if (trial->exercise->input == GW_INPUT_SEARCH)
    return trial->start < graph.n_towers && has_plain_wires (&graph);
  if (cells->len < 2 || cells->str[0] != '1' || cells->str[cells->len - 1] != '1')
    return FALSE;

  g_autofree char *answer = gw_trial_dup_answer (trial);
  return sealed || !g_str_equal (answer, "-1");
}

guint64
gw_trial_weigh (const GwTrial *trial)
{
  guint64 weight = (guint64) (trial->n_towers + trial->cells->len) << 32 | trial->wires->len;

  for (gsize cell = 0; cell < trial->cells->len; cell++)
    weight += trial->cells->str[cell] == '0';
  return weight;
}
