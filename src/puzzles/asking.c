#include "puzzles/asking.h"

void
gw_question_set_puzzle (GwQuestion *question, const GwPuzzle *puzzle)
{
  question->puzzle =
    g_intern_string (puzzle->alias.puzzle != NULL ? puzzle->alias.puzzle : puzzle->name);
  for (const GwPuzzle *const *other = gw_puzzles; *other != NULL; other++)
    if ((*other)->alias.flag != NULL)
      gw_question_set_rule (question, (*other)->alias.flag->name,
                            *other == puzzle ? GW_RULE_ON : NULL);
}

gboolean
gw_question_settle (GwQuestion *question, GError **error)
{
  const GwPuzzle *puzzle = gw_question_get_puzzle (question);
  GwQuestion settled = { question->puzzle, puzzle->ends, .exercise = question->exercise };

  for (const GwOption *const *option = gw_list_options (); *option != NULL; option++)
    gw_question_set_rule (&settled, (*option)->name,
                          gw_question_get_rule (question, (*option)->name));
  *question = settled;
  for (const GwOption *const *option = gw_list_options (); *option != NULL; option++)
    if ((*option)->rival != NULL && gw_question_get_rule (question, (*option)->name) != NULL &&
        gw_question_get_rule (question, (*option)->rival) != NULL)
      return gw_fail (error, GW_ERROR_USAGE, _ ("Choose either --%s or --%s."), (*option)->name,
                      (*option)->rival);
  return puzzle->check_rules == NULL || puzzle->check_rules (question, error);
}

gboolean
gw_question_add_rule (GwQuestion *question, GwBoard board, const char *rule, GError **error)
{
  const GwPuzzle *puzzle = gw_question_get_puzzle (question);
  g_auto (GStrv) parts = g_strsplit (rule, "=", 2);
  const GwOption *option =
    parts[0] != NULL ? gw_puzzle_find_option (puzzle, g_strstrip (parts[0]), board) : NULL;

  if (option == NULL || option->suits != NULL || option->kind == GW_OPTION_TOWER ||
      (option->kind == GW_OPTION_FLAG && parts[1] != NULL))
    return gw_fail (error, GW_ERROR_USAGE, _ ("The puzzle “%s” cannot be set with the rule “%s”."),
                    puzzle->name, gw_brief (rule, -1).text);
  return gw_option_set (option, parts[1] != NULL ? g_strstrip (parts[1]) : GW_RULE_ON, question,
                        error) &&
         gw_question_settle (question, error);
}

GwDocument *
gw_document_with_puzzle (const GwDocument *document, const GwPuzzle *puzzle)
{
  GwQuestion question = document->question;

  gw_question_set_puzzle (&question, puzzle);
  if (!gw_question_settle (&question, NULL)) {
    for (const GwOption *const *option = gw_list_options (); *option != NULL; option++)
      if (*option != puzzle->alias.flag &&
          gw_puzzle_find_option (puzzle, (*option)->name, gw_document_get_board (document)) == NULL)
        gw_question_set_rule (&question, (*option)->name, NULL);
  }
  return gw_document_with_question (document, &question);
}

const GwPuzzle *
gw_option_find_puzzle (const GwOption *option, const char *value)
{
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++)
    if ((*puzzle)->alias.flag == option)
      return value != NULL ? *puzzle : gw_puzzle_find ((*puzzle)->alias.puzzle, NULL);
  return NULL;
}

GwDocument *
gw_document_with_option (const GwDocument *document, const GwOption *option, const char *value,
                         GError **error)
{
  const GwPuzzle *puzzle = gw_option_find_puzzle (option, value);
  GwQuestion question = document->question;

  if (puzzle != NULL)
    return gw_document_with_puzzle (document, puzzle);
  if (value != NULL && option->suits != NULL && !option->suits (document)) {
    gw_fail (error, GW_ERROR_USAGE, "%s", _ (option->advice));
    return NULL;
  }
  if (value != NULL && option->rival != NULL)
    gw_question_set_rule (&question, option->rival, NULL);
  if (!gw_option_set (option, value, &question, error) || !gw_question_settle (&question, error))
    return NULL;
  return gw_document_with_question (document, &question);
}

GwDocument *
gw_document_with_rules_of (const GwDocument *document, const GwPuzzle *puzzle,
                           const GwQuestion *question)
{
  GwDocument *asked = gw_document_with_puzzle (document, puzzle);

  for (const GwRule *rule = question->rules; rule < question->rules + question->n_rules; rule++) {
    const GwOption *option =
      gw_puzzle_find_option (puzzle, rule->name, gw_document_get_board (document));
    /* A tower that was picked belongs to the other network. */
    g_autoptr (GwDocument) ruled = option != NULL && option->kind != GW_OPTION_TOWER
                                     ? gw_document_with_option (asked, option, rule->value, NULL)
                                     : NULL;

    if (ruled != NULL)
      gw_document_set (&asked, ruled);
  }
  return asked;
}

static gboolean
has_option (const GwDocument *document, gboolean must_be_set)
{
  const GwPuzzle *puzzle = gw_question_get_puzzle (&document->question);

  for (guint i = 0; i < GW_MAX_OPTIONS && puzzle->options[i] != NULL; i++)
    if (puzzle->options[i]->board == gw_document_get_board (document) &&
        (!must_be_set || gw_option_is_on (puzzle->options[i], document)))
      return TRUE;
  return FALSE;
}

gboolean
gw_document_has_options (const GwDocument *document)
{
  return has_option (document, FALSE);
}

gboolean
gw_document_follows_rules (const GwDocument *document)
{
  return has_option (document, TRUE);
}

static char *
describe (const GwDocument *document, gboolean with_caption)
{
  const GwPuzzle *puzzle = gw_question_get_puzzle (&document->question);
  g_autoptr (GPtrArray) said = g_ptr_array_new_with_free_func (g_free);

  if (with_caption && puzzle->caption != NULL)
    gw_notes_add (said, "%s", gw_reword (document, _ (puzzle->caption)));
  if (puzzle->ends == GW_ENDS_BOTH && document->maze->border_exit)
    gw_notes_add (said, _ ("Any cell on the border is an exit."));
  for (guint i = 0; i < GW_MAX_OPTIONS && puzzle->options[i] != NULL; i++) {
    const GwOption *option = puzzle->options[i];
    const GwChoice *choice = gw_option_get_choice (option, document);

    if (choice != NULL && choice->caption != NULL &&
        option->board == gw_document_get_board (document))
      gw_notes_add (said, "%s", gw_reword (document, _ (choice->caption)));
    if (option->caption != NULL && gw_option_is_on (option, document))
      gw_notes_add (said, gw_reword (document, _ (option->caption)),
                    gw_option_get (option, document));
  }
  return said->len > 0 ? gw_notes_join (said, " ") : NULL;
}

char *
gw_document_describe_rules (const GwDocument *document)
{
  return describe (document, TRUE);
}

char *
gw_document_describe_variation (const GwDocument *document)
{
  return describe (document, FALSE);
}
