/* The writer puts one tower, wire or row on a line, so that a diff reads well. */
#include "formats/native/native-writer.h"

static void
begin_element (GString *out, guint32 index)
{
  g_string_append (out, index > 0 ? ",\n    " : "\n    ");
}

static void
end_list (GString *out, guint32 length)
{
  g_string_append (out, length > 0 ? "\n  ]" : "]");
}

static void
write_number (GString *out, const char *key, double value)
{
  g_string_append (out, key);
  g_string_append (out, gw_real (value).text);
}

static void
write_string (GString *out, const char *before, const char *text)
{
  g_string_append (out, before);
  gw_append_json_string (out, text);
}

static void
write_tower (const GwNetwork *network, guint32 tower, GString *out)
{
  write_string (out, "{\"name\": ", gw_network_get_name (network, tower));
  if (gw_network_is_placed (network, tower)) {
    write_number (out, ", \"x\": ", network->positions[tower].x);
    write_number (out, ", \"y\": ", network->positions[tower].y);
  }
  if (network->weights != NULL)
    write_number (out, ", \"weight\": ", network->weights[tower]);
  if (*gw_network_get_label (network, tower) != '\0')
    write_string (out, ", \"label\": ", gw_network_get_label (network, tower));
  g_string_append_c (out, '}');
}

static void
write_names (const GwNetwork *network, const char *opening, GwCells towers, GString *out)
{
  for (guint32 i = 0; i < towers.n; i++) {
    g_string_append (out, i > 0 ? ", " : opening);
    if (towers.cells[i] != GW_NONE)
      gw_append_json_string (out, gw_network_get_name (network, towers.cells[i]));
    else
      g_string_append (out, "null");
  }
  g_string_append (out, towers.n > 0 ? "]" : "");
}

static void
write_network (const GwNetwork *network, GString *out)
{
  if (network->start != GW_NONE)
    write_string (out, ",\n  \"start\": ", gw_network_get_name (network, network->start));
  if (network->target != GW_NONE)
    write_string (out, ",\n  \"target\": ", gw_network_get_name (network, network->target));
  write_names (network, ",\n  \"queries\": [", (GwCells){ network->queries, network->n_queries },
               out);
  write_names (network, ",\n  \"sources\": [", (GwCells){ network->sources, network->n_sources },
               out);
  if (network->unit != NULL)
    write_string (out, ",\n  \"unit\": ", network->unit);
  if (network->is_directed)
    g_string_append (out, ",\n  \"directed\": true");
  g_string_append (out, ",\n  \"towers\": [");
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    begin_element (out, tower);
    write_tower (network, tower, out);
  }
  end_list (out, network->graph.n_towers);
  g_string_append (out, ",\n  \"wires\": [");
  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    begin_element (out, wire);
    write_string (out, "[", gw_network_get_name (network, network->graph.wires[wire].a));
    write_string (out, ", ", gw_network_get_name (network, network->graph.wires[wire].b));
    if (network->lengths != NULL)
      write_number (out, ", ", network->lengths[wire]);
    g_string_append (out, gw_graph_conducts (&network->graph, wire) ? "]" : ", \"open\"]");
  }
  end_list (out, network->graph.n_wires);
}

static void
write_ends (const GwMaze *maze, GwEnd end, GString *out)
{
  g_string_append_printf (out, ",\n  \"%s\": [", end == GW_END_START ? "starts" : "exits");
  for (guint32 i = 0; i < maze->ends[end].n; i++) {
    g_string_append (out, i > 0 ? ", [" : "[");
    gw_append_integer (out, maze->ends[end].cells[i] / maze->grid.columns + 1);
    g_string_append_c (out, ',');
    gw_append_integer (out, maze->ends[end].cells[i] % maze->grid.columns + 1);
    g_string_append_c (out, ']');
  }
  g_string_append_c (out, ']');
}

static void
write_cells (const GwMaze *maze, guint32 row, GString *out)
{
  g_string_append_c (out, '"');
  gw_maze_append_row (maze, row, ".#", "", out);

  char *symbols = out->str + out->len - maze->grid.columns;
  for (guint32 column = 0; maze->ground != NULL && column < maze->grid.columns; column++) {
    char kind = gw_maze_get_paint (maze, row * maze->grid.columns + column).ground.kind;

    if (kind != GW_KIND_PLAIN)
      symbols[column] = kind;
  }
  g_string_append_c (out, '"');
}

static void
write_numbers (const GwMaze *maze, GString *out)
{
  g_string_append (out, ",\n  \"numbers\": [");
  for (guint32 row = 0; row < maze->grid.rows; row++) {
    begin_element (out, row);
    for (guint32 column = 0; column < maze->grid.columns; column++)
      gw_append_integer (g_string_append_c (out, column > 0 ? ',' : '['),
                         gw_maze_get_paint (maze, row * maze->grid.columns + column).ground.number);
    g_string_append_c (out, ']');
  }
  end_list (out, maze->grid.rows);
}

static void
write_maze (const GwDocument *document, GString *out)
{
  const GwMaze *maze = document->maze;
  const char *count = gw_question_get_rule (&document->question, "count");

  g_string_append_printf (out, ",\n  \"count\": \"%s\"", count != NULL ? count : "cells");
  if (maze->grid.layer_columns > 0)
    write_number (out, ",\n  \"layers\": ", gw_grid_count_layers (&maze->grid));
  if (maze->thin_walls)
    g_string_append (out, ",\n  \"thin_walls\": true");
  if (document->question.ends != GW_ENDS_NONE)
    write_ends (maze, GW_END_START, out);
  if (maze->border_exit)
    g_string_append (out, ",\n  \"exits\": \"border\"");
  else if (document->question.ends != GW_ENDS_NONE)
    write_ends (maze, GW_END_EXIT, out);
  g_string_append (out, ",\n  \"cells\": [");
  for (guint32 row = 0; row < maze->grid.rows; row++) {
    begin_element (out, row);
    write_cells (maze, row, out);
  }
  end_list (out, maze->grid.rows);
  if (maze->has_numbers && gw_maze_is_painted (maze))
    write_numbers (maze, out);
}

/* What is counted has a member of its own. */
static void
write_rules (const GwQuestion *question, GString *out)
{
  guint n_written = 0;

  for (const GwRule *rule = question->rules; rule < question->rules + question->n_rules; rule++) {
    if (g_str_equal (rule->name, "count"))
      continue;
    g_string_append_printf (out, "%s\"%s", n_written++ > 0 ? ", " : ",\n  \"rules\": [",
                            rule->name);
    if (!g_str_equal (rule->value, GW_RULE_ON))
      g_string_append_printf (out, "=%s", rule->value);
    g_string_append_c (out, '"');
  }
  g_string_append (out, n_written > 0 ? "]" : "");
}

static gboolean
fits_first_version (const GwDocument *document)
{
  const GwNetwork *network = document->network;

  if (document->question.exercise != NULL)
    return FALSE;
  if (network == NULL)
    return document->maze->grid.layer_columns == 0 && !gw_maze_is_painted (document->maze);
  return !network->is_directed && network->lengths == NULL && network->target == GW_NONE &&
         network->n_queries == 0 && network->n_sources == 0 && network->unit == NULL;
}

void
gw_native_write (const GwDocument *document, gconstpointer dialect, GString *out, GPtrArray *notes)
{
  g_string_append_printf (out, "{\n  \"gridwalk\": %d,\n  \"puzzle\": ",
                          fits_first_version (document) ? 1 : GW_FORMAT_VERSION);
  gw_append_json_string (out, document->question.puzzle);
  write_rules (&document->question, out);
  if (document->question.exercise != NULL)
    write_string (out, ",\n  \"exercise\": ", document->question.exercise);
  if (document->maze != NULL)
    write_maze (document, out);
  else
    write_network (document->network, out);
  g_string_append (out, "\n}\n");
}
