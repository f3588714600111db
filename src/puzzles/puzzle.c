#include "puzzles/puzzle.h"

extern const GwPuzzle gw_puzzle_cut, gw_puzzle_bfs, gw_puzzle_dfs, gw_puzzle_maze, gw_puzzle_spread;

const GwPuzzle *const gw_puzzles[] = { &gw_puzzle_cut, &gw_puzzle_bfs, &gw_puzzle_dfs,
                                       &gw_puzzle_maze, NULL };

GwPhrase
gw_puzzle_list_names (void)
{
  GwPhrase names = { "" };

  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++)
    gw_phrase_list (&names, (*puzzle)->name);
  return names;
}

const GwPuzzle *
gw_puzzle_find (const char *name, GError **error)
{
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++)
    if (g_str_equal ((*puzzle)->name, name))
      return *puzzle;
  gw_fail (error, GW_ERROR_USAGE, _ ("There is no puzzle “%s”. Choose one of: %s."),
           gw_brief (name, -1).text, gw_puzzle_list_names ().text);
  return NULL;
}

static gboolean
check_puzzle (const GwDocument *document, GwRules asked, GError **error)
{
  const GwPuzzle *puzzle = gw_puzzle_find (document->puzzle, error);

  if (puzzle == NULL)
    return FALSE;
  if (puzzle->board != gw_document_get_board (document))
    return gw_fail (error, GW_ERROR_USAGE,
                    document->maze != NULL
                      ? _ ("The input is a maze, but the puzzle “%s” needs a network.")
                      : _ ("The input is a network, but the puzzle “%s” needs a maze."),
                    puzzle->name);
  return (asked & ~puzzle->rules) == 0 ||
         gw_fail (
           error, GW_ERROR_USAGE,
           _ ("Weights and components matter to the best cut alone, not to the puzzle “%s”."),
           puzzle->name);
}

GwInput *
gw_puzzle_take_input (GBytes *bytes, const GwRequest *request, GwProgress *progress, GError **error)
{
  g_autoptr (GBytes) taken = bytes;
  GwRequest narrowed = *request;

  if (request->puzzle != NULL) {
    const GwPuzzle *puzzle = gw_puzzle_find (request->puzzle, error);

    if (puzzle == NULL)
      return NULL;
    narrowed.board = puzzle->board;
  }

  g_autoptr (GwInput) input = gw_input_take (g_steal_pointer (&taken), &narrowed, progress, error);
  for (guint i = 0; input != NULL && i < input->cases->len; i++)
    if (!check_puzzle (gw_input_get_case (input, i)->document, gw_request_get_rules (request),
                       error))
      return NULL;
  return g_steal_pointer (&input);
}

GwSolution *
gw_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  const GwPuzzle *puzzle = gw_puzzle_find (document->puzzle, NULL);

  g_return_val_if_fail (puzzle != NULL && puzzle->board == gw_document_get_board (document), NULL);

  if (document->rules & GW_RULE_SPREAD)
    puzzle = &gw_puzzle_spread;
  return gw_solution_new (puzzle, document, depth, cancellable);
}
