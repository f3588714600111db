#include "judge/question.h"

#include "exercises/catalogue.h"
#include "puzzles/asking.h"

gboolean
gw_puzzle_is_judged (const GwPuzzle *puzzle)
{
  return gw_puzzle_get_exercise (puzzle, GW_BOARD_ANY, FALSE) != NULL;
}

/* What a rule may bring in that the plain input has no place for. */
static gboolean
needs_ground (const GwExercise *exercise, const GwQuestion *question)
{
  const GwPuzzle *puzzle = gw_question_get_puzzle (question);
  g_autoptr (GwDocument) empty = gw_document_new_empty (exercise->board),
                         asked = gw_document_with_question (empty, question);

  return (gw_document_get_uses (asked) & ~puzzle->uses & GW_USES_GROUND) != 0;
}

static gboolean
add_rule (GwExercise *exercise, const char *rule, GError **error)
{
  return gw_question_add_rule (&exercise->question, exercise->board, rule, error) &&
         (!needs_ground (exercise, &exercise->question) ||
          gw_fail (error, GW_ERROR_USAGE,
                   _ ("The check cannot follow the rule “%s”. Choose an exercise that has it."),
                   gw_brief (rule, -1).text));
}

gboolean
gw_exercise_for_puzzle (const char *name, const char *rules, GwExercise *exercise, GError **error)
{
  const GwPuzzle *puzzle = name != NULL ? gw_puzzle_find (name, NULL) : NULL;
  g_autofree char *names = gw_puzzle_list_names (gw_puzzle_is_judged);
  g_auto (GStrv) each = g_strsplit (rules != NULL ? rules : "", ",", -1);

  if (puzzle == NULL || !gw_puzzle_is_judged (puzzle))
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ ("Name an exercise with --exercise, or one of these puzzles with --puzzle: %s."), names);
  *exercise = *gw_puzzle_get_exercise (puzzle, GW_BOARD_ANY, FALSE);
  for (char **rule = each; *rule != NULL; rule++)
    if (!add_rule (exercise, *rule, error))
      return FALSE;
  return TRUE;
}

static gboolean
follow_rules (const GwDocument *document, GwExercise *exercise, GError **error)
{
  const GwPuzzle *puzzle = gw_question_get_puzzle (&document->question);

  for (guint i = 0; i < document->question.n_rules; i++) {
    GwRule rule = document->question.rules[i];
    const GwOption *option = gw_puzzle_find_option (puzzle, rule.name, exercise->board);

    if (option == NULL || gw_option_find_puzzle (option, rule.value) != NULL)
      continue;

    g_autofree char *spelled = option->kind == GW_OPTION_FLAG
                                 ? g_strdup (rule.name)
                                 : g_strconcat (rule.name, "=", rule.value, NULL);
    if (!add_rule (exercise, spelled, NULL))
      return gw_fail (error, GW_ERROR_USAGE,
                      _ ("The check cannot follow the rule “%s”. Choose an exercise that has it."),
                      spelled);
  }
  return TRUE;
}

static gboolean
follow_board (const GwDocument *document, GwExercise *exercise, GError **error)
{
  GwUses uses = gw_document_get_uses (document);
  const GwMaze *maze = document->maze;

  if (maze != NULL &&
      (gw_grid_count_layers (&maze->grid) > 1 ||
       (document->question.ends == GW_ENDS_BOTH && maze->border_exit != exercise->exits_at_border)))
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ ("The check cannot follow these layers or exits. Choose an exercise that has them."));
  if (maze == NULL && (uses & GW_USES_TARGET) && document->network->target != GW_NONE &&
      !gw_exercise_has (exercise, GW_FIELD_TARGET))
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ ("The check cannot follow a target. Clear it, or choose an exercise that has one."));
  if (maze == NULL && (uses & GW_USES_ARROWS))
    exercise->is_directed = document->network->is_directed;
  return TRUE;
}

gboolean
gw_exercise_for_document (const GwDocument *document, GwExercise *exercise, GError **error)
{
  const GwExercise *set = gw_document_get_exercise (document),
                   *plain = gw_puzzle_get_exercise (gw_question_get_puzzle (&document->question),
                                                    gw_document_get_board (document), FALSE);

  if (set == NULL && plain == NULL)
    return gw_fail (error, GW_ERROR_USAGE, _ ("Programs cannot be checked against this question."));
  *exercise = set != NULL ? *set : *plain;
  return set != NULL ||
         (follow_rules (document, exercise, error) && follow_board (document, exercise, error));
}
