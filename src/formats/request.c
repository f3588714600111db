#include "formats/request.h"

static const char *const shape_names[] = {
  [GW_SHAPE_MAZE] = "maze",
  [GW_SHAPE_WIRES] = "wires",
  [GW_SHAPE_BARE_WIRES] = "bare-wires",
  [GW_SHAPE_NEIGHBOURS] = "neighbours",
  [GW_SHAPE_MATRIX] = "matrix",
  NULL,
};

GwPhrase
gw_shape_list_names (void)
{
  GwPhrase names = { "" };

  for (GwShape shape = GW_SHAPE_MAZE; shape_names[shape] != NULL; shape++)
    gw_phrase_list (&names, shape_names[shape]);
  return names;
}

gboolean
gw_shape_from_name (const char *name, GwShape *shape, GError **error)
{
  for (*shape = GW_SHAPE_MAZE; shape_names[*shape] != NULL; (*shape)++)
    if (g_str_equal (name, shape_names[*shape]))
      return TRUE;
  return gw_fail (error, GW_ERROR_USAGE, _ ("There is no reading “%s”. Choose one of: %s."),
                  gw_brief (name, -1).text, gw_shape_list_names ().text);
}

GwRules
gw_request_get_rules (const GwRequest *request)
{
  return request->rules | (g_strcmp0 (request->count, "moves") == 0 ? GW_RULE_COUNT_MOVES : 0) |
         (request->component != NULL ? GW_RULE_START_PART : 0);
}

static gboolean
has_maze_option (const GwRequest *request)
{
  return request->exits != NULL || request->open_digit != 0 || request->count != NULL ||
         (request->rules & gw_rules_of_board (GW_BOARD_MAZE)) != 0;
}

static gboolean
has_cut_option (const GwRequest *request)
{
  return (gw_request_get_rules (request) & gw_rules_of_board (GW_BOARD_NETWORK)) != 0;
}

GwBoard
gw_request_get_board (const GwRequest *request)
{
  gint64 row, column;

  if (request->board != GW_BOARD_ANY)
    return request->board;
  if (has_maze_option (request) ||
      (request->starts != NULL && gw_parse_cell (request->starts[0], &row, &column)))
    return GW_BOARD_MAZE;
  return request->starts != NULL || request->component != NULL ? GW_BOARD_NETWORK : GW_BOARD_ANY;
}

static gboolean
place_ends (GwMaze *maze, GwEnd end, char *const *places, GError **error)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (guint32));
  gint64 row, column;

  for (; *places != NULL; places++) {
    if (!gw_parse_cell (*places, &row, &column))
      return gw_fail (error, GW_ERROR_USAGE,
                      _ ("“%s” is not a cell. Write its row and column, such as 2,3."),
                      gw_brief (*places, -1).text);

    guint32 cell = gw_maze_find_cell (maze, row, column, error);
    if (cell == GW_NONE)
      return FALSE;
    g_array_append_val (cells, cell);
  }
  gw_maze_set_ends (maze, end, (GwCells){ (guint32 *) cells->data, cells->len });
  return TRUE;
}

gboolean
gw_request_place_ends (const GwRequest *request, GwMaze *maze, GError **error)
{
  if (request->starts != NULL && !place_ends (maze, GW_END_START, request->starts, error))
    return FALSE;
  if (request->exits == NULL)
    return TRUE;
  if (!g_strv_contains ((const char *const *) request->exits, "border"))
    return place_ends (maze, GW_END_EXIT, request->exits, error);
  if (request->exits[1] != NULL)
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("The exit is either the border or a list of cells, not both."));
  gw_maze_set_border_exit (maze);
  return TRUE;
}

static gboolean
check_maze_options (const GwRequest *request, GwRules rules, GError **error)
{
  if (has_cut_option (request))
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("The input is a maze, but an option was given that only networks have."));
  if ((rules & GW_RULE_SPREAD) && (request->exits != NULL || request->open_digit == '1' ||
                                   g_strcmp0 (request->count, "cells") == 0))
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ (
        "Spreading has no exit, takes 0 for open and counts moves, so --exit, --open and --count have no meaning with it."));
  return gw_rules_check (rules, error);
}

static GwDocument *
apply_to_maze (const GwRequest *request, const GwDocument *document, GwRules rules, GError **error)
{
  g_autoptr (GwMaze) maze = gw_maze_copy (document->maze);

  if (!check_maze_options (request, rules, error) || !gw_request_place_ends (request, maze, error))
    return NULL;
  return gw_document_with_maze (document, g_steal_pointer (&maze));
}

static gboolean
check_network_options (const GwRequest *request, const GwNetwork *network, GError **error)
{
  if ((request->rules & GW_RULE_WEIGHTS) && network->weights == NULL)
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ (
        "The towers have no weights to balance. Use a format that holds them, such as MATPOWER, GraphML or DOT."));
  if (request->starts != NULL && request->component != NULL)
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ ("--start is for a search and --component for the best cut. Give one of them."));
  if (has_maze_option (request))
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("The input is a network, but an option was given that only mazes have."));
  if (request->starts != NULL && request->starts[1] != NULL)
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("A search on a network has one start. Give --start once."));
  return TRUE;
}

static GwDocument *
apply_to_network (const GwRequest *request, const GwDocument *document, GError **error)
{
  const char *name = request->starts != NULL ? request->starts[0] : request->component;
  guint32 start =
    name != NULL ? gw_network_find_tower (document->network, name) : document->network->start;

  if (!check_network_options (request, document->network, error))
    return NULL;
  if (name != NULL && start == GW_NONE) {
    gw_fail (error, GW_ERROR_USAGE,
             request->starts != NULL ? _ ("There is no tower “%s” to start from.")
                                     : _ ("There is no tower “%s”."),
             gw_brief (name, -1).text);
    return NULL;
  }
  return gw_document_with_network (document, gw_network_with_start (document->network, start));
}

/* Naming a start asks for a search, and an option of the cut for the cut. */
static const char *
choose_puzzle (const GwRequest *request, const GwDocument *document)
{
  if (request->puzzle != NULL)
    return request->puzzle;
  if (request->starts != NULL && g_str_equal (document->puzzle, "cut"))
    return "bfs";
  return request->starts == NULL && has_cut_option (request) ? "cut" : document->puzzle;
}

GwDocument *
gw_request_apply (const GwRequest *request, const GwDocument *document, GError **error)
{
  GwRules rules = gw_request_get_rules (request) |
                  (document->rules & ~(request->count != NULL ? GW_RULE_COUNT_MOVES : 0));
  g_autoptr (GwDocument) placed = document->maze != NULL
                                    ? apply_to_maze (request, document, rules, error)
                                    : apply_to_network (request, document, error);
  g_autoptr (GwDocument) ruled = placed != NULL ? gw_document_with_rules (placed, rules) : NULL;

  return ruled != NULL ? gw_document_with_question (ruled, choose_puzzle (request, ruled), rules)
                       : NULL;
}
