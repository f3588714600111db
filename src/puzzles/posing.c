#include "puzzles/posing.h"

#include "model/naming.h"
#include "puzzles/puzzle.h"

/* A longer list would not be read. */
#define MAX_LISTED 40

gboolean
gw_posing_follows (const GwPosing *posing, const char *rule, const char *value)
{
  return g_strcmp0 (gw_question_get_rule (&posing->document->question, rule), value) == 0;
}

void
gw_pose (const GwPosing *posing, const char *sentence)
{
  gw_notes_add (posing->sentences, "%s", gw_reword (posing->document, sentence));
}

void
gw_pose_tower (const GwPosing *posing, const char *format, guint32 tower)
{
  if (tower < posing->document->network->graph.n_towers)
    gw_notes_add (posing->sentences, gw_reword (posing->document, format),
                  gw_name_subject (posing->document, tower).text);
}

void
gw_pose_start (const GwPosing *posing, const char *format)
{
  gw_pose_tower (posing, format, gw_network_get_start (posing->document->network));
}

static char *
list_towers (const GwNetwork *network)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint32 tower = 0; tower < MIN (network->graph.n_towers, MAX_LISTED); tower++)
    gw_notes_add (names, "%s", gw_name_tower (network, tower).text);
  if (network->graph.n_towers > MAX_LISTED)
    gw_notes_add (names, "…");
  return gw_notes_join (names, ", ");
}

void
gw_pose_order (const GwPosing *posing)
{
  const GwNetwork *network = posing->document->network;
  gboolean are_numbers = TRUE, are_letters = TRUE;
  gint64 number;

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    const char *name = gw_network_get_name (network, tower);

    are_numbers = are_numbers && gw_parse_integer (name, strlen (name), &number);
    are_letters = are_letters && g_ascii_isalpha (name[0]);
  }
  if (are_numbers) {
    gw_pose (posing, _ ("Take the lowest neighbour first."));
  } else if (gw_network_is_in_name_order (network)) {
    gw_pose (posing, are_letters ? _ ("Take neighbours in alphabetical order.")
                                 : _ ("Take neighbours in the order of their names."));
  } else {
    g_autofree char *names = list_towers (network);
    gw_notes_add (posing->sentences,
                  gw_reword (posing->document, _ ("Take neighbours in this order: %s.")), names);
  }
}

void
gw_pose_task (const GwPosing *posing)
{
  gw_pose (posing, _ (gw_question_get_puzzle (&posing->document->question)->worksheet.task));
}
