#include "formats/request.h"

#include "formats/feeder-request.h"

static const char *const shape_names[] = {
  [GW_SHAPE_MAZE] = "maze",
  [GW_SHAPE_WIRES] = "wires",
  [GW_SHAPE_BARE_WIRES] = "bare-wires",
  [GW_SHAPE_ARROWS] = "arrows",
  [GW_SHAPE_NEIGHBOURS] = "neighbours",
  [GW_SHAPE_MATRIX] = "matrix",
  NULL,
};

char *
gw_shape_list_names (void)
{
  return g_strjoinv (", ", (char **) shape_names + GW_SHAPE_MAZE);
}

const char *
gw_shape_get_name (GwShape shape)
{
  return shape_names[shape];
}

static gboolean
find_shape (const char *name, GwShape *shape, GError **error)
{
  for (*shape = GW_SHAPE_MAZE; shape_names[*shape] != NULL; (*shape)++)
    if (g_str_equal (name, shape_names[*shape]))
      return TRUE;
  g_autofree char *names = gw_shape_list_names ();
  return gw_fail (error, GW_ERROR_USAGE, _ ("There is no reading “%s”. Choose one of: %s."),
                  gw_brief (name, -1).text, names);
}

static gboolean
check_value (const char *option, const char *value, const char *first, const char *second,
             GError **error)
{
  return g_str_equal (value, first) || g_str_equal (value, second) ||
         gw_fail (error, GW_ERROR_USAGE, _ ("--%s takes %s or %s."), option, first, second);
}

static gboolean
choose_layers (GwRequest *request, const char *value, GError **error)
{
  guint64 layers = 0;
  gboolean is_read = g_ascii_string_to_unsigned (value, 10, 1, GW_MAX_CELLS, &layers, NULL);

  request->layers = layers;
  return is_read || gw_fail (error, GW_ERROR_USAGE, _ ("--%s takes a whole number from %s to %s."),
                             "layers", "1", gw_count (GW_MAX_CELLS).text);
}

gboolean
gw_request_choose (GwRequest *request, const char *option, const char *value, GError **error)
{
  if (g_str_equal (option, "as"))
    return find_shape (value, &request->shape, error);
  if (g_str_equal (option, "names")) {
    request->names_by_label = g_str_equal (value, "labels");
    return check_value (option, value, "ids", "labels", error);
  }
  if (g_str_equal (option, "order")) {
    request->orders_by_name = g_str_equal (value, "name");
    return check_value (option, value, "listed", "name", error);
  }
  if (g_str_equal (option, "lines")) {
    request->lines = g_str_equal (value, "plain") ? GW_LINES_PLAIN : GW_LINES_NUMBERED;
    return check_value (option, value, "plain", "numbered", error);
  }
  if (g_str_equal (option, "open")) {
    request->open_digit = *value;
    return check_value (option, value, "0", "1", error);
  }
  if (g_str_equal (option, "layers"))
    return choose_layers (request, value, error);
  if (g_str_equal (option, "directed"))
    request->is_directed = TRUE;
  else if (g_str_equal (option, "lengths"))
    request->has_lengths = TRUE;
  else if (g_str_equal (option, "exercise"))
    request->exercise = *value != '\0' ? g_intern_string (value) : NULL;
  else if (g_str_equal (option, "columns"))
    request->columns = g_intern_string (value);
  else if (g_str_equal (option, "encoding"))
    request->encoding = g_intern_string (value);
  else if (g_str_equal (option, "wall"))
    request->wall = g_intern_string (value);
  else
    g_return_val_if_reached (FALSE);
  return TRUE;
}

GwRequest
gw_request_without_choices (const GwRequest *request)
{
  GwRequest plain = *request;

  plain.shape = GW_SHAPE_ANY;
  plain.open_digit = 0;
  plain.columns = NULL;
  plain.lines = GW_LINES_ANY;
  return plain;
}

GwBoard
gw_request_get_board (const GwRequest *request)
{
  gint64 row, column;

  if (request->board != GW_BOARD_ANY)
    return request->board;
  if (gw_request_keeps_wires (request) || request->target != NULL ||
      gw_request_speaks_of_feeder (request))
    return GW_BOARD_NETWORK;
  if (request->exits != NULL || request->open_digit != 0 || request->layers > 0 ||
      request->likely_board == GW_BOARD_MAZE ||
      (request->starts != NULL && gw_parse_cell (request->starts[0], &row, &column)))
    return GW_BOARD_MAZE;
  return request->starts != NULL ? GW_BOARD_NETWORK : request->likely_board;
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
find_start (const GwRequest *request, const GwNetwork *network, guint32 *start, GError **error)
{
  if (request->exits != NULL || request->open_digit != 0 || request->layers > 0)
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("The input is a network, but an option was given that only mazes have."));
  if (request->starts == NULL)
    return TRUE;
  if (request->starts[1] != NULL)
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("A search on a network has one start. Give --start once."));
  *start = gw_network_find_tower (network, request->starts[0]);
  return *start != GW_NONE ||
         gw_fail (
           error, GW_ERROR_USAGE,
           gw_network_find_label (network, request->starts[0]) != GW_NONE
             ? _ (
                 "“%s” is a tower’s label, not its name. Name the towers by their labels (--names labels).")
             : _ ("There is no tower “%s” to start from."),
           gw_brief (request->starts[0], -1).text);
}

static GwMaze *
apply_to_maze (const GwRequest *request, const GwMaze *read, GError **error)
{
  if (gw_request_keeps_wires (request) || request->target != NULL ||
      gw_request_speaks_of_feeder (request)) {
    gw_fail (error, GW_ERROR_USAGE,
             _ ("The input is a maze, but an option was given that only networks have."));
    return NULL;
  }
  if (request->layers > 0 &&
      (read->grid.rows % request->layers != 0 || read->grid.layer_columns > 0)) {
    gw_fail (error, GW_ERROR_USAGE,
             _ ("The grid has %s rows, which do not make %s layers of one size."),
             gw_count (read->grid.rows).text, gw_count (request->layers).text);
    return NULL;
  }

  g_autoptr (GwMaze) maze = gw_maze_copy (read);
  if (!gw_request_place_ends (request, maze, error))
    return NULL;
  return request->layers > 1 ? gw_maze_unstack (maze, request->layers) : g_steal_pointer (&maze);
}

static GwNetwork *
apply_to_network (const GwRequest *request, const GwNetwork *read, GError **error)
{
  guint32 start = read->start, target = request->target != NULL
                                          ? gw_network_find_tower (read, request->target)
                                          : read->target;

  if (!find_start (request, read, &start, error))
    return NULL;
  if (request->target != NULL && target == GW_NONE) {
    gw_fail (error, GW_ERROR_USAGE, _ ("There is no tower “%s”."),
             gw_brief (request->target, -1).text);
    return NULL;
  }

  g_autoptr (GwNetwork) started = gw_network_with_start (read, start);
  g_autoptr (GwNetwork) aimed = gw_network_with_target (started, target);
  return gw_request_apply_to_feeder (request, aimed, error);
}

GwDocument *
gw_request_apply (const GwRequest *request, const GwDocument *document, GError **error)
{
  if (document->maze != NULL) {
    GwMaze *maze = apply_to_maze (request, document->maze, error);

    return maze != NULL ? gw_document_with_maze (document, maze) : NULL;
  }

  GwNetwork *network = apply_to_network (request, document->network, error);
  return network != NULL ? gw_document_with_network (document, network) : NULL;
}
