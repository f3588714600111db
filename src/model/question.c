#include "model/question.h"

GwQuestion
gw_question_usual (GwBoard board, GwEnds ends)
{
  if (board == GW_BOARD_NETWORK)
    return (GwQuestion){ g_intern_static_string (ends == GW_ENDS_START ? "bfs" : "cut"), ends };

  GwQuestion question = { g_intern_static_string ("maze"), ends };
  gw_question_set_rule (&question, "spread", ends == GW_ENDS_START ? GW_RULE_ON : NULL);
  return question;
}

/* The number of rules if there is none of that name. */
static guint
find_rule (const GwQuestion *question, const char *name)
{
  guint i = 0;

  while (i < question->n_rules && !g_str_equal (question->rules[i].name, name))
    i++;
  return i;
}

const char *
gw_question_get_rule (const GwQuestion *question, const char *name)
{
  guint i = find_rule (question, name);

  return i < question->n_rules ? question->rules[i].value : NULL;
}

gboolean
gw_question_set_rule (GwQuestion *question, const char *name, const char *value)
{
  guint i = find_rule (question, name);

  if (value != NULL && i == GW_MAX_RULES)
    return FALSE;
  if (value != NULL) {
    question->rules[i] = (GwRule){ g_intern_string (name), g_intern_string (value) };
    question->n_rules = MAX (question->n_rules, i + 1);
  } else if (i < question->n_rules) {
    question->n_rules--;
    memmove (question->rules + i, question->rules + i + 1,
             (question->n_rules - i) * sizeof (GwRule));
  }
  return TRUE;
}

gboolean
gw_question_equal (const GwQuestion *a, const GwQuestion *b)
{
  return a->puzzle == b->puzzle && a->exercise == b->exercise && a->n_rules == b->n_rules &&
         memcmp (a->rules, b->rules, a->n_rules * sizeof (GwRule)) == 0;
}
