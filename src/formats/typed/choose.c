/* Which reading a sheet gets. A silent misread is the worst fault, so where two readings fit, the
 * one that makes a proper puzzle wins and the other is named; if both do, neither is taken. */
#include "formats/typed/read.h"
#include "solver/search.h"

gboolean
gw_sheet_has_width (const GwSheet *sheet, guint32 first, guint32 width)
{
  for (guint32 row = first; row < sheet->rows->len; row++)
    if (gw_sheet_row (sheet, row).n != width)
      return FALSE;
  return TRUE;
}

static gboolean
has_open_ends (const GwMaze *maze)
{
  return maze->ends[GW_END_START].n > 0 &&
         !gw_grid_is_wall (&maze->grid, maze->ends[GW_END_START].cells[0]) &&
         (maze->border_exit || !gw_grid_is_wall (&maze->grid, maze->ends[GW_END_EXIT].cells[0]));
}

static gboolean
is_proper (const GwCase *one)
{
  const GwDocument *document = one->document;

  return document->maze != NULL ? has_open_ends (document->maze)
                                : gw_graph_is_tree (&document->network->graph);
}

static GwCase *
name_other_reading (GwCase *one, GwShape other)
{
  static const struct {
    const char *title, *note;
  } offers[] = {
    [GW_SHAPE_MAZE] = { N_ ("Read as a Maze"), N_ ("This could also be a maze (--as maze).") },
    [GW_SHAPE_WIRES] = { N_ ("Read as Wires"),
                         N_ ("This could also be a list of wires (--as wires).") },
    [GW_SHAPE_NEIGHBOURS] = { N_ ("Read as Neighbour Lists"),
                              N_ ("This could also be neighbour lists (--as neighbours).") },
    [GW_SHAPE_MATRIX] = { N_ ("Read as an Adjacency Matrix"),
                          N_ ("This could also be an adjacency matrix (--as matrix).") },
  };

  if (one != NULL) {
    gw_case_offer (one, _ (offers[other].title), other, 0);
    gw_notes_add (one->notes, "%s", _ (offers[other].note));
  }
  return one;
}

/* Most rows are pairs, so the odd one is a mistake rather than a neighbour list. */
static gboolean
is_mostly_pairs (const GwSheet *sheet)
{
  guint32 n_pairs = 0;

  for (guint32 row = 0; row < sheet->rows->len; row++) {
    if (gw_sheet_row (sheet, row).n == 0)
      return FALSE;
    n_pairs += gw_sheet_row (sheet, row).n == 2;
  }
  return 2 * (guint64) n_pairs >= sheet->rows->len;
}

static GwCase *
read_list_of_lists (const GwSheet *sheet, GError **error)
{
  gboolean pairs = gw_sheet_has_width (sheet, 0, 2), triples = gw_sheet_has_width (sheet, 0, 3);

  if (!gw_sheet_lists_both_ends (sheet))
    return pairs || triples || sheet->hint == GW_SHAPE_WIRES || is_mostly_pairs (sheet)
             ? gw_read_wires (sheet, FALSE, error)
             : gw_read_neighbours (sheet, error);

  g_autoptr (GwCase) wires = pairs || triples ? gw_read_wires (sheet, FALSE, NULL) : NULL;
  if (wires == NULL)
    return gw_read_neighbours (sheet, error);
  if (sheet->hint == GW_SHAPE_WIRES || (pairs && is_proper (wires)))
    return name_other_reading (g_steal_pointer (&wires), GW_SHAPE_NEIGHBOURS);
  return name_other_reading (gw_read_neighbours (sheet, error), GW_SHAPE_WIRES);
}

static GwCase *
read_network (const GwSheet *sheet, GError **error)
{
  if (sheet->keyed)
    return gw_read_neighbours (sheet, error);
  return sheet->kind == GW_SHEET_LISTS ? read_list_of_lists (sheet, error)
                                       : gw_read_wires (sheet, FALSE, error);
}

/* A matrix of costs has more than 0 and 1, but like any other it mirrors itself. */
static GwCase *
read_mirrored_matrix (const GwSheet *sheet)
{
  g_autoptr (GwCase) matrix =
    gw_sheet_is_square (sheet) && sheet->rows->len > 2 ? gw_read_matrix (sheet, NULL) : NULL;

  /* Its only note would be on wires listed by one end. */
  return matrix != NULL && matrix->notes->len == 0 && matrix->document->network->graph.n_wires > 0
           ? g_steal_pointer (&matrix)
           : NULL;
}

static gboolean
has_zero_diagonal (const GwSheet *sheet)
{
  guint32 n = gw_sheet_row (sheet, sheet->rows->len - 1).n, first = sheet->rows->len - n;
  gint64 value;

  for (guint32 i = 0; i < n; i++)
    if (gw_sheet_row (sheet, first + i).n != n ||
        !gw_sheet_integer (sheet, gw_sheet_item (sheet, first + i, i), &value) || value != 0)
      return FALSE;
  return TRUE;
}

static GwCase *
read_asked_network (const GwSheet *sheet, GError **error)
{
  if (gw_sheet_is_square (sheet) && sheet->hint != GW_SHAPE_WIRES &&
      gw_sheet_row (sheet, sheet->rows->len - 1).n != 2 &&
      (gw_sheet_looks_like_maze (sheet) || has_zero_diagonal (sheet)))
    return gw_read_matrix (sheet, error);
  return read_network (sheet, error);
}

static gboolean
has_self_loop (const GwGraph *graph)
{
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    if (graph->wires[wire].a == graph->wires[wire].b)
      return TRUE;
  return FALSE;
}

/* Two columns of 0 and 1 are both a maze and wires. */
static GwCase *
settle (const GwSheet *sheet, GwCase **maze, GwCase **network, GError **error)
{
  gboolean maze_is_proper = is_proper (*maze), network_is_proper = is_proper (*network);

  if (sheet->hint == GW_SHAPE_MAZE || (sheet->hint == GW_SHAPE_ANY && !network_is_proper))
    return name_other_reading (g_steal_pointer (maze), GW_SHAPE_WIRES);
  if (sheet->hint != GW_SHAPE_ANY || !maze_is_proper)
    return name_other_reading (g_steal_pointer (network), GW_SHAPE_MAZE);
  gw_sheet_fail (
    sheet, gw_sheet_row (sheet, 0).offset, error,
    _ (
      "This is both a maze and a list of wires. Say which with --puzzle maze or --puzzle cut, or write “maze =” or “wires =” before it."));
  return NULL;
}

static GwCase *
read_maze_or_network (const GwSheet *sheet, GError **error)
{
  g_autoptr (GError) problem = NULL;
  g_autoptr (GwCase) maze = gw_read_maze (sheet, &problem);

  if (maze != NULL && (maze->document->maze->grid.columns > 2 ||
                       gw_grid_count_cells (&maze->document->maze->grid) > 4096)) {
    g_autoptr (GwCase) matrix =
      maze->document->maze->grid.rows <= GW_MAX_MATRIX_ROWS ? read_mirrored_matrix (sheet) : NULL;
    return matrix != NULL ? name_other_reading (g_steal_pointer (&maze), GW_SHAPE_MATRIX)
                          : g_steal_pointer (&maze);
  }

  g_autoptr (GwCase) network =
    problem == NULL || problem->domain == GW_ERROR ? read_network (sheet, NULL) : NULL;
  if (maze != NULL)
    return network != NULL && network->document->network->graph.n_wires > 0
             ? settle (sheet, &maze, &network, error)
             : g_steal_pointer (&maze);
  /* A mistyped grid can pass for wires, but only for wires that run in circles. */
  if (network != NULL &&
      (gw_sheet_has_width (sheet, 1, 2) || !has_self_loop (&network->document->network->graph)))
    return g_steal_pointer (&network);
  g_propagate_error (error, g_steal_pointer (&problem));
  return NULL;
}

static GwCase *
read_as (const GwSheet *sheet, GwShape shape, GError **error)
{
  if (shape == GW_SHAPE_MAZE)
    return gw_read_maze (sheet, error);
  if (shape == GW_SHAPE_MATRIX)
    return gw_read_matrix (sheet, error);
  if (shape == GW_SHAPE_NEIGHBOURS || sheet->keyed)
    return gw_read_neighbours (sheet, error);
  return gw_read_wires (sheet, shape == GW_SHAPE_BARE_WIRES, error);
}

/* Unbroken rows of one length were meant for a maze, whatever they are drawn with. */
static gboolean
is_block (const GwSheet *sheet)
{
  if (sheet->kind != GW_SHEET_LINES || sheet->rows->len < 2 || !gw_sheet_has_width (sheet, 0, 1))
    return FALSE;
  for (guint32 row = 0; row < sheet->rows->len; row++)
    if (gw_sheet_item (sheet, row, 0).length != MAX (gw_sheet_item (sheet, 0, 0).length, 3))
      return FALSE;
  return TRUE;
}

GwCase *
gw_read_sheet (const GwSheet *sheet, GError **error)
{
  const GwRequest *request = sheet->source->request;
  GwBoard board = gw_request_get_board (request);

  if (sheet->kind == GW_SHEET_DRAWING || sheet->settings.entrance.n == 2)
    return gw_read_maze (sheet, error);
  if (request->shape != GW_SHAPE_ANY)
    return read_as (sheet, request->shape, error);
  if (sheet->keyed || sheet->arrows || sheet->linked_first || sheet->rows->len == 0)
    return read_network (sheet, error);
  if (board == GW_BOARD_NETWORK)
    return read_asked_network (sheet, error);
  if (board == GW_BOARD_MAZE)
    return gw_read_maze (sheet, error);
  if (gw_sheet_looks_like_maze (sheet))
    return read_maze_or_network (sheet, error);
  return is_block (sheet) ? gw_read_maze (sheet, error) : read_network (sheet, error);
}

GwCase *
gw_read_folded_wires (const GwSheet *sheet)
{
  GwShape shape = sheet->source->request->shape;
  GwBoard board = gw_request_get_board (sheet->source->request);
  gboolean is_wires = shape != GW_SHAPE_ANY
                        ? shape == GW_SHAPE_WIRES || shape == GW_SHAPE_BARE_WIRES
                      : board != GW_BOARD_ANY ? board == GW_BOARD_NETWORK
                                              : !gw_sheet_looks_like_maze (sheet);

  return is_wires ? gw_read_wires (sheet, shape == GW_SHAPE_BARE_WIRES, NULL) : NULL;
}

static gboolean
may_be_matrix (const GwGrid *grid)
{
  if (grid->rows != grid->columns || grid->rows > GW_MAX_MATRIX_ROWS)
    return FALSE;
  for (guint32 row = 0; row < grid->rows; row++)
    for (guint32 column = 0; column < row; column++)
      if (gw_grid_is_wall (grid, row * grid->columns + column) !=
          gw_grid_is_wall (grid, column * grid->columns + row))
        return FALSE;
  return TRUE;
}

GwCase *
gw_read_folded_maze (const GwSheet *sheet)
{
  GwShape shape = sheet->source->request->shape;
  GwBoard board = gw_request_get_board (sheet->source->request);

  if (shape != GW_SHAPE_ANY)
    return shape == GW_SHAPE_MAZE ? gw_read_maze (sheet, NULL) : NULL;
  if (board != GW_BOARD_ANY)
    return board == GW_BOARD_MAZE ? gw_read_maze (sheet, NULL) : NULL;

  g_autoptr (GwCase) one = gw_sheet_looks_like_maze (sheet) ? gw_read_maze (sheet, NULL) : NULL;
  return one != NULL && !may_be_matrix (&one->document->maze->grid) ? g_steal_pointer (&one) : NULL;
}
