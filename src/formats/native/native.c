/* Detecting and writing .gridwalk: one tower, wire or row a line, so that a diff reads well. */
#include "formats/native/native.h"

#include "base/files.h"
#include "formats/format.h"

static gboolean
native_detect (const GwSource *source)
{
  if (*gw_span_trim (gw_source_get_span (source)).begin != '{')
    return FALSE;
  return strstr (source->text, "\"gridwalk\"") != NULL ||
         gw_name_has_extension (source->request->name, "gridwalk");
}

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
write_tower (const GwNetwork *network, guint32 tower, GString *out)
{
  g_string_append (out, "{\"name\": ");
  gw_append_json_string (out, gw_network_get_name (network, tower));
  if (gw_network_is_placed (network, tower)) {
    write_number (out, ", \"x\": ", network->positions[tower].x);
    write_number (out, ", \"y\": ", network->positions[tower].y);
  }
  if (network->weights != NULL)
    write_number (out, ", \"weight\": ", network->weights[tower]);
  if (*gw_network_get_label (network, tower) != '\0') {
    g_string_append (out, ", \"label\": ");
    gw_append_json_string (out, gw_network_get_label (network, tower));
  }
  g_string_append_c (out, '}');
}

static void
write_wire (const GwNetwork *network, guint32 wire, GString *out)
{
  g_string_append_c (out, '[');
  gw_append_json_string (out, gw_network_get_name (network, network->graph.wires[wire].a));
  g_string_append (out, ", ");
  gw_append_json_string (out, gw_network_get_name (network, network->graph.wires[wire].b));
  g_string_append (out, gw_graph_conducts (&network->graph, wire) ? "]" : ", \"open\"]");
}

static void
write_network (const GwNetwork *network, GString *out)
{
  if (network->start != GW_NONE) {
    g_string_append (out, ",\n  \"start\": ");
    gw_append_json_string (out, gw_network_get_name (network, network->start));
  }
  g_string_append (out, ",\n  \"towers\": [");
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    begin_element (out, tower);
    write_tower (network, tower, out);
  }
  end_list (out, network->graph.n_towers);
  g_string_append (out, ",\n  \"wires\": [");
  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    begin_element (out, wire);
    write_wire (network, wire, out);
  }
  end_list (out, network->graph.n_wires);
}

static void
write_ends (const GwMaze *maze, GwEnd end, GString *out)
{
  g_string_append_printf (out, ",\n  \"%s\": [", end == GW_END_START ? "starts" : "exits");
  for (guint32 i = 0; i < maze->ends[end].n; i++) {
    g_string_append (out, i > 0 ? ", " : "");
    gw_maze_append_cell (maze, maze->ends[end].cells[i], out);
  }
  g_string_append_c (out, ']');
}

static void
write_maze (const GwDocument *document, GString *out)
{
  const GwMaze *maze = document->maze;
  const char *count = gw_question_get_rule (&document->question, "count");

  g_string_append_printf (out, ",\n  \"count\": \"%s\"", count != NULL ? count : "cells");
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
    g_string_append_c (out, '"');
    gw_maze_append_row (maze, row, ".#", "", out);
    g_string_append_c (out, '"');
  }
  end_list (out, maze->grid.rows);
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

static void
native_write (const GwDocument *document, GString *out, GPtrArray *notes)
{
  g_string_append_printf (out, "{\n  \"gridwalk\": %d,\n  \"puzzle\": ", GW_NATIVE_VERSION);
  gw_append_json_string (out, document->question.puzzle);
  write_rules (&document->question, out);
  if (document->maze != NULL)
    write_maze (document, out);
  else
    write_network (document->network, out);
  g_string_append (out, "\n}\n");
}

const GwFormat gw_format_gridwalk = {
  .name = "gridwalk",
  .title = N_ ("Gridwalk Document"),
  .extensions = "gridwalk",
  .detect = native_detect,
  .read = gw_native_read,
  .write = native_write,
  .holds = GW_HOLDS_ALL,
};
