#include "puzzles/puzzle.h"

/* In the order of the menu. ROW (x) stands for gw_puzzle_x, which its own file defines. */
#define PUZZLES(ROW)                                                                               \
  ROW (cut)                                                                                        \
  ROW (bfs)                                                                                        \
  ROW (dfs)                                                                                        \
  ROW (maze)                                                                                       \
  ROW (spread)                                                                                     \
  ROW (regions)                                                                                    \
  ROW (distances)                                                                                  \
  ROW (reach)                                                                                      \
  ROW (colours)                                                                                    \
  ROW (tree)                                                                                       \
  ROW (diameter)                                                                                   \
  ROW (supply)                                                                                     \
  ROW (cheapest)                                                                                   \
  ROW (waypoint)                                                                                   \
  ROW (fire)                                                                                       \
  /* the end */

#define DECLARE(name) extern const GwPuzzle gw_puzzle_##name;
#define LIST(name) &gw_puzzle_##name,

PUZZLES (DECLARE)

const GwPuzzle *const gw_puzzles[] = { PUZZLES (LIST) NULL };

char *
gw_puzzle_list_names (gboolean (*is_wanted) (const GwPuzzle *puzzle))
{
  GString *names = g_string_new (NULL);

  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++)
    if (is_wanted == NULL || is_wanted (*puzzle))
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", (*puzzle)->name);
  return g_string_free (names, FALSE);
}

const GwPuzzle *
gw_puzzle_find (const char *name, GError **error)
{
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++)
    if (g_str_equal ((*puzzle)->name, name))
      return *puzzle;

  g_autofree char *names = gw_puzzle_list_names (NULL);
  gw_fail (error, GW_ERROR_USAGE, _ ("There is no puzzle “%s”. Choose one of: %s."),
           gw_brief (name, -1).text, names);
  return NULL;
}

const GwPuzzle *
gw_question_get_puzzle (const GwQuestion *question)
{
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++)
    if (g_strcmp0 ((*puzzle)->alias.puzzle, question->puzzle) == 0 &&
        gw_question_get_rule (question, (*puzzle)->alias.flag->name) != NULL)
      return *puzzle;
  return gw_puzzle_find (question->puzzle, NULL);
}

GwUses
gw_document_get_uses (const GwDocument *document)
{
  const GwPuzzle *puzzle = gw_question_get_puzzle (&document->question);
  GwUses uses = puzzle->uses;

  for (guint i = 0; i < GW_MAX_OPTIONS && puzzle->options[i] != NULL; i++) {
    const GwChoice *choice = gw_option_get_choice (puzzle->options[i], document);

    if (choice != NULL && puzzle->options[i]->board == gw_document_get_board (document))
      uses |= choice->uses;
  }
  return uses;
}

const GwOption *
gw_puzzle_find_option (const GwPuzzle *puzzle, const char *name, GwBoard board)
{
  for (guint i = 0; i < GW_MAX_OPTIONS && puzzle->options[i] != NULL; i++)
    if (puzzle->options[i]->board == board && g_str_equal (puzzle->options[i]->name, name))
      return puzzle->options[i];
  return NULL;
}

const GwOption *
gw_puzzle_find_tower_option (const GwPuzzle *puzzle)
{
  for (guint i = 0; i < GW_MAX_OPTIONS && puzzle->options[i] != NULL; i++)
    if (puzzle->options[i]->kind == GW_OPTION_TOWER)
      return puzzle->options[i];
  return NULL;
}

static const GwOption *
find_in (const GwOption *const *options, const char *name)
{
  while (*options != NULL && !g_str_equal ((*options)->name, name))
    options++;
  return *options;
}

const GwOption *const *
gw_list_options (void)
{
  static const GwOption *options[G_N_ELEMENTS (gw_puzzles) * (GW_MAX_OPTIONS + 1)];
  static gsize is_listed;
  guint n = 0;

  if (!g_once_init_enter (&is_listed))
    return options;
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++) {
    for (guint i = 0; i < GW_MAX_OPTIONS && (*puzzle)->options[i] != NULL; i++)
      if (find_in (options, (*puzzle)->options[i]->name) == NULL)
        options[n++] = (*puzzle)->options[i];
    if ((*puzzle)->alias.flag != NULL)
      options[n++] = (*puzzle)->alias.flag;
  }
  g_once_init_leave (&is_listed, TRUE);
  return options;
}

const GwOption *
gw_option_find (const char *name)
{
  return find_in (gw_list_options (), name);
}
