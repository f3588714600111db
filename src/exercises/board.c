#include "exercises/board.h"

#include "exercises/catalogue.h"
#include "puzzles/asking.h"

GwDocument *
gw_instance_to_document (const GwExercise *exercise, const GwInstance *instance)
{
  GwQuestion question = exercise->question;
  GwDocument *document =
    exercise->board == GW_BOARD_MAZE
      ? gw_document_new_maze (gw_instance_to_maze (exercise, instance), question.ends)
      : gw_document_new_network (gw_instance_to_network (exercise, instance), question.ends);

  for (guint field = GW_FIELD_FREE; field < GW_MAX_FIELDS; field++) {
    const GwOption *option = gw_exercise_find_option (exercise, field);

    if (option != NULL)
      gw_option_set (option, gw_real ((double) gw_instance_get (instance, field, 0)).text,
                     &question, NULL);
  }
  gw_question_settle (&question, NULL);
  document->question = question; /* nobody else has the document yet */
  return document;
}

GwInstance *
gw_instance_from_document (const GwExercise *exercise, const GwDocument *document)
{
  GwInstance *self = gw_instance_new ();

  if (exercise->board == GW_BOARD_MAZE)
    gw_instance_add_maze (exercise, self, document->maze);
  else if (exercise->board == GW_BOARD_NETWORK)
    gw_instance_add_network (exercise, self, document->network);
  for (guint field = GW_FIELD_FREE; field < GW_MAX_FIELDS; field++) {
    const GwOption *option = gw_exercise_find_option (exercise, field);

    if (option != NULL)
      gw_instance_set (self, field, g_ascii_strtoll (gw_option_get (option, document), NULL, 10));
  }
  gw_instance_tidy (exercise, self);
  return self;
}

static gboolean
has_whole_lengths (const GwExercise *exercise, const GwNetwork *network)
{
  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    double length = gw_network_get_length (network, wire);

    if (length != (gw_exercise_has (exercise, GW_FIELD_LENGTH) ? floor (length) : 1))
      return FALSE;
  }
  return TRUE;
}

static gboolean
says_network (const GwExercise *exercise, const GwDocument *document)
{
  const GwNetwork *network = document->network;
  GwUses uses = gw_document_get_uses (document);

  if (document->question.ends == GW_ENDS_START && !gw_exercise_has (exercise, GW_FIELD_START) &&
      gw_network_get_start (network) != 0)
    return FALSE;
  if ((uses & GW_USES_TARGET) &&
      gw_exercise_has (exercise, GW_FIELD_TARGET) != (network->target != GW_NONE))
    return FALSE;
  if ((uses & GW_USES_ARROWS) && network->is_directed != exercise->is_directed)
    return FALSE;
  return !(uses & GW_USES_LENGTHS) || has_whole_lengths (exercise, network);
}

static guint64
add_up_cells (GwCells list)
{
  guint64 sum = list.n;

  for (guint32 i = 0; i < list.n; i++)
    sum += (guint64) list.cells[i] * list.cells[i] * 0x9e3779b97f4a7c15U + list.cells[i];
  return sum;
}

/* The ends may come in another order. */
static gboolean
says_maze (const GwExercise *exercise, const GwInstance *instance, const GwMaze *maze)
{
  g_autoptr (GwMaze) said = gw_instance_to_maze (exercise, instance);

  if (said->grid.rows != maze->grid.rows || said->grid.columns != maze->grid.columns ||
      said->border_exit != maze->border_exit)
    return FALSE;
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++) {
    if (add_up_cells (said->ends[end]) != add_up_cells (maze->ends[end]))
      return FALSE;
    gw_maze_set_ends (said, end, maze->ends[end]);
  }
  said->border_exit = maze->border_exit;
  return gw_maze_equal (said, maze);
}

gboolean
gw_instance_says_all (const GwExercise *exercise, const GwInstance *instance,
                      const GwDocument *document)
{
  if (exercise->board == GW_BOARD_ANY)
    return TRUE;
  return document->maze != NULL ? says_maze (exercise, instance, document->maze)
                                : says_network (exercise, document);
}

static gboolean
is_numbered_from (const GwNetwork *network, guint32 first)
{
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    const char *name = gw_network_get_name (network, tower);
    gint64 number;

    if (!gw_parse_integer (name, strlen (name), &number) || number != first + tower ||
        (*name == '0' && name[1] != '\0'))
      return FALSE;
  }
  return TRUE;
}

GwDocument *
gw_document_take_renumbered (GwDocument *document)
{
  const GwExercise *exercise =
    document->network != NULL ? gw_document_get_exercise (document) : NULL;

  if (exercise == NULL || is_numbered_from (document->network, exercise->first))
    return document;

  g_autoptr (GwDocument) old = document;
  return gw_document_with_network (old, gw_network_renumber (old->network, exercise->first));
}

GwDocument *
gw_exercise_adopt (const GwExercise *exercise, const GwDocument *document)
{
  if (document->question.exercise == exercise->question.exercise &&
      document->question.exercise != NULL)
    return gw_document_ref (document);

  g_autoptr (GwDocument) asked = gw_document_with_question (document, &exercise->question);
  if (asked->network == NULL)
    return g_steal_pointer (&asked);
  return gw_document_take_renumbered (gw_document_with_network (
    asked, gw_network_with_arrows (asked->network, exercise->is_directed)));
}
