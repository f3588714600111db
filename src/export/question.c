#include "export/question.h"

#include "exercises/catalogue.h"
#include "puzzles/asking.h"
#include "values/names.h"

/* A longer list would not be read. */
#define MAX_LISTED 40

const char *
gw_name_question (const GwDocument *document)
{
  const GwExercise *exercise = gw_document_get_exercise (document);

  if (exercise != NULL && *gw_bilingual_get (exercise->title) != '\0')
    return gw_bilingual_get (exercise->title);

  const GwPuzzle *puzzle = gw_question_get_puzzle (&document->question);
  return gw_reword (document, _ (puzzle->long_title != NULL ? puzzle->long_title : puzzle->title));
}

char *
gw_pose_question (const GwDocument *document)
{
  const GwExercise *exercise = gw_document_get_exercise (document);

  if (exercise != NULL && *gw_bilingual_get (exercise->task) != '\0')
    return g_strdup (gw_bilingual_get (exercise->task));

  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  const GwPuzzle *puzzle = gw_question_get_puzzle (&document->question);
  const GwPosing posing = { document, sentences };

  if (puzzle->pose != NULL)
    puzzle->pose (&posing);

  g_autofree char *rules =
    (sentences->len == 0 ? gw_document_describe_rules : gw_document_describe_variation) (document);
  if (rules != NULL)
    gw_pose (&posing, rules);
  if (sentences->len == 0)
    gw_notes_add (sentences, "%s", gw_name_question (document));
  return gw_notes_join (sentences, " ");
}

char *
gw_pose_both_searches (const GwDocument *document)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  const GwPosing posing = { document, sentences };

  gw_pose_start (&posing, _ ("Search from tower %s, once breadth first and once depth first."));
  gw_pose_order (&posing);
  gw_pose (&posing, _ ("In which order are the towers visited?"));
  return gw_notes_join (sentences, " ");
}

static GwMark
mark_start (const GwMarks *marks, guint32 tower)
{
  return (GwMark){ .accent = tower == marks->start ? GW_ACCENT_START : GW_ACCENT_NONE };
}

GwMarks
gw_mark_question (const GwDocument *document)
{
  const GwNetwork *network = document->network;
  GwMarks marks = { 0 };

  if (network == NULL)
    return marks;
  if ((gw_document_get_uses (document) & GW_USES_SOURCES) != 0) {
    gw_marks_add_source (&marks, network);
  } else if (document->question.ends != GW_ENDS_NONE && network->graph.n_towers > 0) {
    marks.start = gw_network_get_start (network);
    marks.tower = mark_start;
    gw_marks_add_key (&marks, GW_KEY_START_TOWER,
                      gw_question_get_puzzle (&document->question)->hangs_from_root ? _ ("root")
                                                                                    : _ ("start"));
  }
  if (gw_puzzle_find_option (gw_question_get_puzzle (&document->question), "weights",
                             GW_BOARD_NETWORK) != NULL &&
      gw_question_get_rule (&document->question, "weights") != NULL)
    gw_marks_show_loads (&marks, network);
  gw_marks_add_switch_key (&marks, &network->graph);
  return marks;
}

static char *
describe_grid (const GwDocument *document)
{
  const GwMaze *maze = document->maze;
  g_autoptr (GPtrArray) said = g_ptr_array_new_with_free_func (g_free);

  gw_notes_add (said, _ ("A grid of %u × %u cells."), maze->grid.rows, maze->grid.columns);
  if (maze->ends[GW_END_START].n == 1)
    gw_notes_add (said, _ ("Start: %s."),
                  gw_name_place (document, maze->ends[GW_END_START].cells[0]).text);
  if (maze->ends[GW_END_EXIT].n == 1)
    gw_notes_add (said, _ ("Exit: %s."),
                  gw_name_place (document, maze->ends[GW_END_EXIT].cells[0]).text);
  return gw_notes_join (said, " ");
}

char *
gw_describe_board (const GwDocument *document)
{
  const GwNetwork *network = document->network;

  if (network == NULL)
    return describe_grid (document);

  g_autoptr (GPtrArray) wires = g_ptr_array_new_with_free_func (g_free);
  for (guint32 i = 0; network->graph.n_wires <= MAX_LISTED && i < network->graph.n_wires; i++)
    gw_notes_add (wires, "%s", gw_name_wire (network, i).text);

  g_autofree char *listed = gw_notes_join (wires, ", ");
  g_autofree char *size = g_strdup_printf (gw_reword (document, _ ("A network of %s and %s")),
                                           gw_say_towers (document, network->graph.n_towers).text,
                                           gw_say_wires (document, network->graph.n_wires).text);
  return g_strconcat (size, wires->len > 0 ? ": " : "", listed, NULL);
}
