#include "formats/case.h"

GwCase *
gw_case_new (GwDocument *document, const char *how)
{
  GwCase *self = g_new0 (GwCase, 1);

  self->document = document;
  self->how = how;
  self->notes = g_ptr_array_new_with_free_func (g_free);
  self->offers = gw_offers_new ();
  return self;
}

void
gw_case_free (GwCase *one)
{
  gw_document_unref (one->document);
  g_free (one->expected);
  g_ptr_array_unref (one->notes);
  g_ptr_array_unref (one->offers);
  g_clear_error (&one->load_error);
  g_clear_pointer (&one->backdrop, g_bytes_unref);
  g_free (one);
}

gboolean
gw_case_is_substantial (const GwCase *one)
{
  const GwMaze *maze = one->document->maze;

  return maze != NULL ? maze->grid.rows > 1 && maze->grid.columns > 1
                      : one->document->network->graph.n_wires > 1;
}

static const struct {
  const char *title, *note;
} rivals[] = {
  [GW_SHAPE_MAZE] = { N_ ("Read as a Maze"), N_ ("This could also be a maze (--as maze).") },
  [GW_SHAPE_WIRES] = { N_ ("Read as Wires"),
                       N_ ("This could also be a list of wires (--as wires).") },
  [GW_SHAPE_ARROWS] = { N_ ("Read as Arrows"),
                        N_ (
                          "Some wires stand again with their ends swapped, and were read as two. As arrows, each such pair would be one wire (--as arrows).") },
  [GW_SHAPE_NEIGHBOURS] = { N_ ("Read as Neighbour Lists"),
                            N_ ("This could also be neighbour lists (--as neighbours).") },
  [GW_SHAPE_MATRIX] = { N_ ("Read as an Adjacency Matrix"),
                        N_ ("This could also be an adjacency matrix (--as matrix).") },
};

GwCase *
gw_case_name_rival (GwCase *one, GwShape other)
{
  if (one != NULL) {
    gw_offers_add (one->offers, "as", gw_shape_get_name (other), _ (rivals[other].title));
    gw_notes_add (one->notes, "%s", _ (rivals[other].note));
  }
  return one;
}

gboolean
gw_error_offer_shape (GError **error, GwShape shape)
{
  return gw_error_offer (error, "as", gw_shape_get_name (shape), _ (rivals[shape].title));
}

gboolean
gw_error_offer_columns (GError **error, guint first, guint second)
{
  return gw_error_offer (error, "columns", gw_short_text ("%u,%u", first + 1, second + 1).text,
                         gw_short_text (_ ("Take Columns %u and %u"), first + 1, second + 1).text);
}

char *
gw_case_describe_briefly (const GwCase *one)
{
  const GwMaze *maze = one->document->maze;
  const GwGraph *graph = maze == NULL ? &one->document->network->graph : NULL;
  g_autoptr (GwDocument) worded = gw_document_with_nodes (one->document, GW_NODES_TOWERS);
  g_autofree char *board =
    maze != NULL ? g_strdup_printf (_ ("%u × %u maze"), maze->grid.rows, maze->grid.columns)
                 : g_strdup_printf (_ ("%s and %s"), gw_say_towers (worded, graph->n_towers).text,
                                    gw_say_wires (worded, gw_graph_count_conducting (graph)).text);

  if (one->first_line == 0)
    return g_steal_pointer (&board);
  if (one->first_line == one->last_line)
    return g_strdup_printf (_ ("Line %u: %s"), one->first_line, board);
  return g_strdup_printf (_ ("Lines %u–%u: %s"), one->first_line, one->last_line, board);
}

static char *
describe_end (const GwMaze *maze, GwEnd end)
{
  GwCells ends = maze->ends[end];

  if (end == GW_END_EXIT && maze->border_exit)
    return g_strdup (_ ("the border"));
  if (ends.n != 1)
    return g_strdup_printf (end == GW_END_START ? _ ("%s starts") : _ ("%s exits"),
                            gw_count (ends.n).text);
  if (ends.cells[0] == 0)
    return g_strdup (_ ("top left"));
  if (ends.cells[0] == gw_grid_count_cells (&maze->grid) - 1)
    return g_strdup (_ ("bottom right"));
  return g_strdup (gw_maze_name_cell (maze, ends.cells[0]).text);
}

static char *
describe_maze (const GwCase *one)
{
  const GwMaze *maze = one->document->maze;
  guint32 n_layers = gw_grid_count_layers (&maze->grid), rows = maze->grid.rows,
          columns = maze->grid.columns / n_layers;
  g_autofree char *from = describe_end (maze, GW_END_START), *to = describe_end (maze, GW_END_EXIT);
  g_autofree char *how =
    n_layers > 1 ? g_strdup_printf (_ ("%s layers, %s"), gw_count (n_layers).text, one->how)
                 : g_strdup (one->how);

  if (one->document->question.ends == GW_ENDS_NONE)
    return g_strdup_printf (_ ("%u × %u grid, %s"), rows, columns, how);
  if (one->document->question.ends == GW_ENDS_START)
    return g_strdup_printf (_ ("%u × %u maze, %s, spreading from %s"), rows, columns, how, from);
  return g_strdup_printf (_ ("%u × %u maze, %s, from %s to %s"), rows, columns, how, from, to);
}

char *
gw_case_describe (const GwCase *one, GwNodes nodes)
{
  if (one->document->maze != NULL)
    return describe_maze (one);

  const GwGraph *graph = &one->document->network->graph;
  g_autoptr (GwDocument) worded = gw_document_with_nodes (one->document, nodes);
  /* Translators: "9 towers and 8 wires, a list of wires" */
  return g_strdup_printf (_ ("%s and %s, %s"), gw_say_towers (worded, graph->n_towers).text,
                          gw_say_wires (worded, gw_graph_count_conducting (graph)).text,
                          gw_reword (worded, one->how));
}
