#include "formats/graphs/graphml-writer.h"

#include "formats/wires/wire-list.h"

/* Line breaks and tabs are escaped too, or an attribute would lose them. */
static void
append_escaped (GString *out, const char *before, const char *text)
{
  g_string_append (out, before);
  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    gunichar c = g_utf8_get_char (text);

    if (c < 0x80 && strchr ("<>&\"\n\r\t", (int) c) != NULL)
      g_string_append_printf (out, "&#%u;", c);
    else
      g_string_append_unichar (out, c < ' ' || c == 0xfffe || c == 0xffff ? 0xfffd : c);
  }
}

static void
write_data (GString *out, const char *key, const char *value)
{
  g_string_append_printf (out, "<data key=\"%s\">", key);
  append_escaped (out, "", value);
  g_string_append (out, "</data>");
}

static void
write_node (const GwNetwork *network, guint32 tower, GString *out)
{
  append_escaped (out, "    <node id=\"", gw_network_get_name (network, tower));
  g_string_append (out, "\">");
  if (*gw_network_get_label (network, tower) != '\0')
    write_data (out, "label", gw_network_get_label (network, tower));
  if (network->weights != NULL)
    write_data (out, "load", gw_real (network->weights[tower]).text);
  if (gw_network_is_placed (network, tower)) {
    write_data (out, "x", gw_real (network->positions[tower].x).text);
    write_data (out, "y", gw_real (network->positions[tower].y).text);
  }
  g_string_append (out, "</node>\n");
}

static void
write_edge_data (const GwNetwork *network, guint32 wire, GString *out)
{
  gboolean is_open = !gw_graph_conducts (&network->graph, wire);

  if (!is_open && network->lengths == NULL) {
    g_string_append (out, "\"/>\n");
    return;
  }
  g_string_append (out, "\">");
  if (is_open)
    write_data (out, "open", "true");
  if (network->lengths != NULL)
    write_data (out, "length", gw_real (network->lengths[wire]).text);
  g_string_append (out, "</edge>\n");
}

void
gw_graphml_write (const GwDocument *document, gconstpointer dialect, GString *out, GPtrArray *notes)
{
  const GwNetwork *network = document->network;

  gw_note_lost_question (document, FALSE, notes);
  g_string_append (out,
                   "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                   "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n"
                   "  <key id=\"label\" for=\"node\" attr.name=\"label\" attr.type=\"string\"/>\n"
                   "  <key id=\"load\" for=\"node\" attr.name=\"load\" attr.type=\"double\"/>\n"
                   "  <key id=\"x\" for=\"node\" attr.name=\"x\" attr.type=\"double\"/>\n"
                   "  <key id=\"y\" for=\"node\" attr.name=\"y\" attr.type=\"double\"/>\n"
                   "  <key id=\"open\" for=\"edge\" attr.name=\"open\" attr.type=\"boolean\"/>\n");
  if (network->lengths != NULL)
    g_string_append (
      out, "  <key id=\"length\" for=\"edge\" attr.name=\"length\" attr.type=\"double\"/>\n");
  g_string_append_printf (out, "  <graph edgedefault=\"%s\">\n",
                          network->is_directed ? "directed" : "undirected");
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    write_node (network, tower, out);
  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    append_escaped (out, "    <edge source=\"",
                    gw_network_get_name (network, network->graph.wires[wire].a));
    append_escaped (out, "\" target=\"",
                    gw_network_get_name (network, network->graph.wires[wire].b));
    write_edge_data (network, wire, out);
  }
  g_string_append (out, "  </graph>\n</graphml>\n");
}
