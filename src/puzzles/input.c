#include "puzzles/input.h"

#include "puzzles/asking.h"

static gboolean
check_board (const GwPuzzle *puzzle, GwBoard board, GError **error)
{
  return gw_puzzle_suits (puzzle, board) ||
         gw_fail (error, GW_ERROR_USAGE,
                  board == GW_BOARD_MAZE
                    ? _ ("The input is a maze, but the puzzle “%s” needs a network.")
                    : _ ("The input is a network, but the puzzle “%s” needs a maze."),
                  puzzle->name);
}

/* A rule that was dropped here would be lost with the next Save. */
static gboolean
settle_saved (GwQuestion *question, GwBoard board, GError **error)
{
  const GwPuzzle *puzzle = gw_puzzle_find (question->puzzle, error);
  const GwQuestion saved = *question;

  if (puzzle == NULL || !check_board (puzzle, board, error))
    return FALSE;
  for (const GwRule *rule = saved.rules; rule < saved.rules + saved.n_rules; rule++) {
    const GwOption *option = gw_option_find (rule->name);
    gboolean is_flag = g_str_equal (rule->value, GW_RULE_ON);

    if (option == NULL || option->board != board ||
        is_flag != (option->kind == GW_OPTION_FLAG || option->kind == GW_OPTION_TOWER) ||
        !gw_option_set (option, rule->value, question, NULL))
      return gw_fail (
        error, GW_ERROR_INPUT,
        _ ("The rule “%s” is not one that this document can have. Correct or remove it."),
        gw_brief (rule->name, -1).text);
  }
  if (puzzle->alias.flag != NULL)
    gw_question_set_puzzle (question, puzzle);
  return gw_question_settle (question, error);
}

/* Whether @puzzle has @option, or becomes another puzzle by it. */
static gboolean
takes_option (const GwPuzzle *puzzle, const GwOption *option)
{
  GwQuestion question = { puzzle->name };

  gw_question_set_rule (&question, option->name, GW_RULE_ON);
  return gw_question_get_puzzle (&question)->alias.flag == option ||
         gw_puzzle_find_option (puzzle, option->name, option->board) != NULL;
}

/* NULL to keep the document's own. */
static const GwPuzzle *
choose_puzzle (const GwRequest *request, const GwDocument *document, gboolean is_saved)
{
  GwBoard board = gw_document_get_board (document);
  const GwPuzzle *own = gw_puzzle_find (document->question.puzzle, NULL);

  if (request->puzzle != NULL)
    return gw_puzzle_find (request->puzzle, NULL);
  /* Such input is seldom meant to be cut, but a saved document keeps its question. */
  if (board == GW_BOARD_NETWORK && request->rules->name == NULL &&
      !(gw_document_get_uses (document) & GW_USES_TARGET) &&
      (request->target != NULL || (request->has_lengths && !is_saved)))
    return gw_puzzle_find ("distances", NULL);
  if ((request->starts != NULL || request->exits != NULL || (request->is_directed && !is_saved)) &&
      own->ends == GW_ENDS_NONE)
    return gw_puzzle_find (gw_question_usual (board, GW_ENDS_START).puzzle, NULL);
  for (const GwRule *rule = request->rules; request->starts == NULL && rule->name != NULL; rule++) {
    const GwOption *option = gw_option_find (rule->name);

    for (guint i = 0; !takes_option (own, option) && gw_puzzles[i] != NULL; i++)
      if (gw_puzzle_suits (gw_puzzles[i], board) && takes_option (gw_puzzles[i], option))
        return gw_puzzles[i];
  }
  return NULL;
}

static gboolean
add_rule (const GwRule *rule, const GwCase *one, GwQuestion *question, GError **error)
{
  const GwDocument *document = one->document;
  const GwOption *option = gw_option_find (rule->name);

  if (option->board != gw_document_get_board (document))
    return gw_fail (
      error, GW_ERROR_USAGE, "%s",
      document->maze != NULL
        ? _ ("The input is a maze, but an option was given that only networks have.")
        : _ ("The input is a network, but an option was given that only mazes have."));
  if (option->suits == NULL || option->suits (document))
    return gw_option_set (option, rule->value, question, error);
  if (one->load_error == NULL)
    return gw_fail (error, GW_ERROR_USAGE, "%s", _ (option->refusal));
  g_propagate_error (error, g_error_copy (one->load_error));
  return FALSE;
}

/* Holds @rule against the option as @puzzle has it, which may allow fewer values. */
static gboolean
check_rule (const GwRule *rule, const GwPuzzle *puzzle, GError **error)
{
  const GwOption *option = gw_option_find (rule->name);
  const GwOption *own = gw_puzzle_find_option (puzzle, rule->name, option->board);

  if (own != NULL)
    return gw_option_set (own, rule->value, &(GwQuestion){ 0 }, error);
  return option == puzzle->alias.flag ||
         gw_fail (error, GW_ERROR_USAGE, _ ("The puzzle “%s” has no option --%s."), puzzle->name,
                  option->old_flag != NULL
                    ? gw_short_text ("%s (--%s)", option->old_flag, option->flag).text
                    : gw_option_get_flag (option));
}

static gboolean
check_ends (const GwRequest *request, const GwPuzzle *puzzle, GwBoard board, GError **error)
{
  if (board == GW_BOARD_MAZE && puzzle->ends == GW_ENDS_START &&
      (request->exits != NULL || request->open_digit == '1'))
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ (
        "Spreading has no exit and takes 0 for open, so --exit and --open have no meaning with it."));
  if (puzzle->ends == GW_ENDS_NONE && gw_puzzle_find_tower_option (puzzle) == NULL &&
      (request->starts != NULL || request->exits != NULL))
    return gw_fail (error, GW_ERROR_USAGE, _ ("The puzzle “%s” has no start and no exit."),
                    puzzle->name);
  return TRUE;
}

/* Makes the tower that @rule names, if it names one, the start of *@document. */
static gboolean
pick_tower (const GwRequest *request, const GwRule *rule, GwDocument **document, GError **error)
{
  if (gw_option_find (rule->name)->kind != GW_OPTION_TOWER)
    return TRUE;

  guint32 tower = gw_network_find_tower ((*document)->network, rule->value);
  if (request->starts != NULL)
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("--start and --%s both name a tower. Give one of them."),
                    gw_option_get_flag (gw_option_find (rule->name)));
  if (tower == GW_NONE)
    return gw_fail (error, GW_ERROR_USAGE, _ ("There is no tower “%s”."),
                    gw_brief (rule->value, -1).text);

  g_autoptr (GwDocument) started =
    gw_document_with_network (*document, gw_network_with_start ((*document)->network, tower));
  gw_document_set (document, started);
  return TRUE;
}

static gboolean
order_by_name (GwDocument **document, GError **error)
{
  if ((*document)->network == NULL)
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("The input is a maze, but an option was given that only networks have."));

  g_autoptr (GwDocument) sorted =
    gw_document_with_network (*document, gw_network_sort_by_name ((*document)->network));
  gw_document_set (document, sorted);
  return TRUE;
}

/* The start that the user gives is the source, whichever the input names. */
static gboolean
feed_from_start (const GwRequest *request, GwDocument **document, GError **error)
{
  if (request->sources != NULL)
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("--start and --%s both name a tower. Give one of them."), "source");

  g_autoptr (GwDocument) fed =
    gw_document_with_network (*document, gw_network_with_sources ((*document)->network, NULL, 0));
  gw_document_set (document, fed);
  return TRUE;
}

gboolean
gw_case_ask (const GwRequest *request, GwCase *one, GError **error)
{
  GwDocument **document = &one->document;
  GwBoard board = gw_document_get_board (*document);
  GwQuestion question = (*document)->question;
  const GwPuzzle *puzzle = choose_puzzle (
    request, *document, (gw_format_find (one->format, NULL)->holds & GW_HOLDS_RULES) != 0);

  /* Asking for a maze leaves one that spreads as it is. */
  if (puzzle != NULL && !g_str_equal (puzzle->name, question.puzzle))
    gw_question_set_puzzle (&question, puzzle);
  for (const GwRule *rule = request->rules; rule->name != NULL; rule++)
    if (!add_rule (rule, one, &question, error) || !pick_tower (request, rule, document, error))
      return FALSE;
  puzzle = gw_question_get_puzzle (&question);
  if (!check_board (puzzle, board, error) || !check_ends (request, puzzle, board, error) ||
      !gw_question_settle (&question, error))
    return FALSE;
  for (const GwRule *rule = request->rules; rule->name != NULL; rule++)
    if (!check_rule (rule, puzzle, error))
      return FALSE;

  if (request->orders_by_name && !order_by_name (document, error))
    return FALSE;

  if ((puzzle->uses & GW_USES_SOURCES) && request->starts != NULL &&
      !feed_from_start (request, document, error))
    return FALSE;

  /* An exercise stands for its own question. */
  if (!gw_question_equal (&question, &(*document)->question))
    question.exercise = NULL;

  g_autoptr (GwDocument) asked = gw_document_with_question (*document, &question);
  gw_document_set (document, asked);
  return request->target == NULL || (gw_document_get_uses (asked) & GW_USES_TARGET) ||
         gw_fail (error, GW_ERROR_USAGE, _ ("This question has no target."));
}

/* Tells the readers what the puzzle and the rules say about the input. */
static gboolean
add_hints (GwRequest *request, GError **error)
{
  if (request->puzzle != NULL) {
    const GwPuzzle *puzzle = gw_puzzle_find (request->puzzle, error);

    if (puzzle == NULL)
      return FALSE;
    request->board = puzzle->board;
    request->ends = puzzle->ends;
  }
  for (const GwRule *rule = request->rules; rule->name != NULL; rule++) {
    const GwOption *option = gw_option_find (rule->name);

    if (option->board == GW_BOARD_MAZE || option->kind == GW_OPTION_TOWER)
      request->likely_board = option->board;
    for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++)
      if ((*puzzle)->alias.flag == option)
        request->ends = (*puzzle)->ends;
  }
  request->settle_saved = settle_saved;
  return TRUE;
}

GwInput *
gw_puzzle_take_input (GBytes *bytes, const GwRequest *request, GwProgress *progress, GError **error)
{
  g_autoptr (GBytes) taken = bytes;
  GwRequest hinted = *request;

  if (!add_hints (&hinted, error))
    return NULL;

  g_autoptr (GwInput) input = gw_input_take (g_steal_pointer (&taken), &hinted, progress, error);
  for (guint i = 0; input != NULL && i < input->cases->len; i++) {
    GwCase *one = gw_input_get_case (input, i);

    if (!gw_case_ask (request, one, one->is_aside ? NULL : error) && !one->is_aside)
      return NULL;
  }
  return g_steal_pointer (&input);
}
