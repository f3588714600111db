/* Which reading a table gets. A silent misread is the worst fault, so where two readings fit, the
 * one that makes a proper puzzle wins and the other is named; if both do, neither is taken. */
#include "base/files.h"
#include "formats/typed/read.h"
#include "formats/wires/wire-list.h"
#include "solver/network/bridges.h"

/* A tree, or a maze whose ends are open. */
static gboolean
is_proper (const GwCase *one)
{
  const GwMaze *maze = one->document->maze;

  if (maze == NULL)
    return gw_graph_is_tree (&one->document->network->graph);
  return maze->ends[GW_END_START].n > 0 &&
         !gw_grid_is_wall (&maze->grid, maze->ends[GW_END_START].cells[0]) &&
         (maze->border_exit || !gw_grid_is_wall (&maze->grid, maze->ends[GW_END_EXIT].cells[0]));
}

/* Wires or neighbour lists, for a table without keys. */
static GwCase *
read_network (const GwTokenTable *table, GError **error)
{
  if (table->kind != GW_TABLE_LISTS)
    return gw_read_wires (table, FALSE, error);

  guint32 n_pairs = gw_token_table_count_width (table, 0, 2);
  gboolean pairs = n_pairs == table->rows->len, triples = gw_token_table_has_width (table, 0, 3);

  if (!gw_token_table_lists_both_ends (table)) {
    /* If most rows are pairs, the odd one is a mistake rather than a neighbour list. */
    gboolean mostly_pairs = pairs || (2 * (guint64) n_pairs >= table->rows->len &&
                                      gw_token_table_count_width (table, 0, 0) == 0);

    return mostly_pairs || triples || table->hint == GW_SHAPE_WIRES
             ? gw_read_wires (table, FALSE, error)
             : gw_read_neighbours (table, error);
  }

  g_autoptr (GwCase) wires = pairs || triples ? gw_read_wires (table, FALSE, NULL) : NULL;
  if (wires == NULL)
    return gw_read_neighbours (table, error);
  if (table->hint == GW_SHAPE_WIRES || (pairs && is_proper (wires)))
    return gw_case_name_rival (g_steal_pointer (&wires), GW_SHAPE_NEIGHBOURS);
  return gw_case_name_rival (gw_read_neighbours (table, error), GW_SHAPE_WIRES);
}

/* A matrix of costs has more than 0 and 1, but like any other it mirrors itself. */
static GwCase *
read_mirrored_matrix (const GwTokenTable *table)
{
  g_autoptr (GwCase) matrix =
    gw_token_table_is_square (table) && table->rows->len > 2 ? gw_read_matrix (table, NULL) : NULL;

  /* A note would be on wires that one end alone lists, or on entries that no maze has. */
  return matrix != NULL && matrix->notes->len == 0 && matrix->document->network->graph.n_wires > 0
           ? g_steal_pointer (&matrix)
           : NULL;
}

/* For a table that must be a network: a square of cells, or one with zeros down its diagonal. */
static gboolean
looks_like_matrix (const GwTokenTable *table)
{
  guint32 n = gw_token_table_width (table, table->rows->len - 1), first = table->rows->len - n;
  gint64 value;

  if (!gw_token_table_is_square (table) || table->hint == GW_SHAPE_WIRES || n == 2)
    return FALSE;
  if (gw_token_table_looks_like_maze (table))
    return TRUE;
  for (guint32 i = 0; i < n; i++)
    if (gw_token_table_width (table, first + i) != n ||
        !gw_token_table_integer_at (table, first + i, i, &value) || value != 0)
      return FALSE;
  return TRUE;
}

/* Two columns of 0 and 1 are both a maze and wires. */
static GwCase *
choose_maze_or_wires (const GwTokenTable *table, GwCase **maze, GwCase **network, GError **error)
{
  gboolean maze_is_proper = is_proper (*maze), network_is_proper = is_proper (*network);

  if (table->hint == GW_SHAPE_MAZE || (table->hint == GW_SHAPE_ANY && !network_is_proper))
    return gw_case_name_rival (g_steal_pointer (maze), GW_SHAPE_WIRES);
  if (table->hint != GW_SHAPE_ANY || !maze_is_proper)
    return gw_case_name_rival (g_steal_pointer (network), GW_SHAPE_MAZE);
  gw_token_table_fail (
    table, gw_token_table_row (table, 0).offset, error,
    _ (
      "This is both a maze and a list of wires. Write “maze =” or “wires =” before it, or say which it is (--as maze or --as wires)."));
  gw_error_offer_shape (error, GW_SHAPE_MAZE);
  gw_error_offer_shape (error, GW_SHAPE_WIRES);
  return NULL;
}

static GwCase *
read_maze_or_network (const GwTokenTable *table, GError **error)
{
  g_autoptr (GError) problem = NULL;
  g_autoptr (GwCase) maze = gw_read_maze (table, &problem);

  /* Rows of more than two cells are no wires, nor are thousands of rows of 0 and 1. */
  if (maze != NULL && (maze->document->maze->grid.columns > 2 ||
                       gw_grid_count_cells (&maze->document->maze->grid) > 4096)) {
    g_autoptr (GwCase) matrix =
      maze->document->maze->grid.rows <= GW_MAX_MATRIX_ROWS ? read_mirrored_matrix (table) : NULL;
    return matrix != NULL ? gw_case_name_rival (g_steal_pointer (&maze), GW_SHAPE_MATRIX)
                          : g_steal_pointer (&maze);
  }

  g_autoptr (GwCase) network =
    problem == NULL || problem->domain == GW_ERROR ? read_network (table, NULL) : NULL;
  if (maze != NULL)
    return network != NULL && network->document->network->graph.n_wires > 0
             ? choose_maze_or_wires (table, &maze, &network, error)
             : g_steal_pointer (&maze);
  /* A mistyped grid can pass for wires, but only for wires that run in circles. */
  if (network != NULL && (gw_token_table_has_width (table, 1, 2) ||
                          !gw_wires_have_self_loop (network->document->network->graph.wires,
                                                    network->document->network->graph.n_wires)))
    return g_steal_pointer (&network);
  g_propagate_error (error, g_steal_pointer (&problem));
  return NULL;
}

/* Unbroken rows of one length were meant for a maze, whatever they are drawn with. */
static gboolean
is_block (const GwTokenTable *table)
{
  if (table->kind != GW_TABLE_LINES || table->rows->len < 2 ||
      !gw_token_table_has_width (table, 0, 1))
    return FALSE;
  for (guint32 row = 0; row < table->rows->len; row++)
    if (gw_token_table_get (table, row, 0).length !=
        MAX (gw_token_table_get (table, 0, 0).length, 3))
      return FALSE;
  return TRUE;
}

GwCase *
gw_read_table (const GwTokenTable *table, GError **error)
{
  GwShape shape = table->source->request->shape;
  GwBoard board = gw_request_get_board (table->source->request);

  if (table->kind == GW_TABLE_DRAWING || table->settings.entrance.n == 2 || shape == GW_SHAPE_MAZE)
    return gw_read_maze (table, error);
  if (shape == GW_SHAPE_MATRIX)
    return gw_read_matrix (table, error);
  if (shape == GW_SHAPE_NEIGHBOURS || table->keyed)
    return gw_read_neighbours (table, error);
  if (shape != GW_SHAPE_ANY)
    return gw_read_wires (table, shape == GW_SHAPE_BARE_WIRES, error);
  if (gw_name_has_extension (table->source->request->name, "adjlist"))
    return gw_read_neighbours (table, error);
  if (table->arrows || table->linked_first || table->rows->len == 0)
    return read_network (table, error);
  if (board == GW_BOARD_NETWORK)
    return looks_like_matrix (table) ? gw_read_matrix (table, error) : read_network (table, error);
  if (board == GW_BOARD_MAZE)
    return gw_read_maze (table, error);
  if (gw_token_table_looks_like_maze (table))
    return read_maze_or_network (table, error);
  return is_block (table) ? gw_read_maze (table, error) : read_network (table, error);
}
