#include "puzzles/network/towers.h"

/* About two lines of the headline. */
#define HEADLINE_LENGTH 36

/* So many towers are spelled at each end of a way. */
#define WAY_END 4

GwNeighbours *
gw_network_list_neighbours (const GwNetwork *network)
{
  return (network->is_directed ? gw_neighbours_new_directed : gw_neighbours_new) (&network->graph);
}

static GwShortText
spell_item (GwValue item, const GwDocument *document)
{
  if (item.kind == GW_VALUE_PLACE)
    return gw_name_place (document, item.index);
  return item.kind == GW_VALUE_NUMBER ? gw_amount (item.number) : gw_short_text ("∞");
}

char *
gw_spell_headline (GwValue list, const GwDocument *document, const char *empty)
{
  GString *line = g_string_new (list.n_items == 0 ? empty : "");
  guint32 i = 0;

  for (; i < list.n_items && g_utf8_strlen (line->str, -1) < HEADLINE_LENGTH; i++)
    g_string_append_printf (line, "%s%s", i > 0 ? " " : "",
                            spell_item (gw_value_get_item (&list, i), document).text);
  return g_string_free (g_string_append (line, i < list.n_items ? " …" : ""), FALSE);
}

void
gw_note_unreached (const GwNetwork *network, const GwSearch *search, GPtrArray *notes)
{
  guint32 n = network->graph.n_towers - search->n_reached;

  if (n > 0 && network->is_directed)
    gw_notes_add (notes,
                  ngettext ("No arrows lead from the start to %s tower.",
                            "No arrows lead from the start to %s towers.", n),
                  gw_count (n).text);
  else if (n > 0)
    gw_notes_add (
      notes,
      ngettext ("%s tower is not connected to the start, so the search never reaches it.",
                "%s towers are not connected to the start, so the search never reaches them.", n),
      gw_count (n).text);
}

gboolean
gw_report_no_towers (const GwNetwork *network, GwReport *report)
{
  if (network->graph.n_towers > 0)
    return FALSE;
  report->headline = g_strdup (_ ("No towers"));
  report->sentence = g_strdup (_ ("Add a tower, and the search starts there."));
  return TRUE;
}

void
gw_network_list_values (const GwNetwork *network, GwValues *values)
{
  gw_values_add (values, "towers", gw_value_count (network->graph.n_towers));
  gw_values_add (values, "wires", gw_value_count (gw_graph_count_conducting (&network->graph)));
  gw_values_add (
    values, "start",
    gw_value_place (network->graph.n_towers > 0 ? gw_network_get_start (network) : GW_NONE));
}

static GwValue
get_distance (const GwValue *list, guint32 i)
{
  return gw_value_distance (((const double *) list->source)[i]);
}

GwValue
gw_value_list_distances (const double *distances, guint32 n)
{
  return gw_value_list (n, get_distance, distances, 0);
}

GwWay
gw_way_find (const GwNetwork *network, const GwSearch *search, guint32 tower)
{
  if (tower == GW_NONE || search->rank[tower] == GW_NONE)
    return (GwWay){ 0 };

  GwWay way = { { gw_search_trace (search, tower), search->depth[tower] + 1 },
                g_new0 (guint8, network->graph.n_wires + 1) };
  for (guint32 i = 1; i < way.towers.n; i++)
    way.wires[search->via[way.towers.cells[i]]] = TRUE;
  return way;
}

void
gw_way_clear (GwWay *way)
{
  g_free ((gpointer) way->towers.cells);
  g_free (way->wires);
}

char *
gw_way_spell (const GwWay *way, const GwNetwork *network)
{
  GString *line = g_string_new (NULL);

  for (guint32 i = 0; i < way->towers.n; i++) {
    if (i == WAY_END && way->towers.n > 2 * WAY_END + 1) {
      g_string_append (line, " → …");
      i = way->towers.n - WAY_END;
    }
    g_string_append_printf (line, "%s%s", i > 0 ? " → " : "",
                            gw_name_tower (network, way->towers.cells[i]).text);
  }
  return g_string_free (line, FALSE);
}

GwMark
gw_mark_tree_wire (const GwMarks *marks, const GwSearch *search, const GwWay *way, guint32 wire)
{
  const GwSolution *solution = marks->source;
  guint32 child = gw_search_find_child (search, &solution->document->network->graph, wire);

  if (marks->trace == NULL && way != NULL && way->wires != NULL && way->wires[wire])
    return (GwMark){ GW_ROLE_WAY };

  GwMark mark = child != GW_NONE ? marks->tower (marks, child) : (GwMark){ GW_ROLE_FAINT };
  return mark.role != GW_ROLE_PLAIN ? mark : (GwMark){ GW_ROLE_FAINT };
}

GwAccent
gw_accent_ends (const GwSearch *search, guint32 target, guint32 tower)
{
  if (search->rank[tower] == 0)
    return GW_ACCENT_START;
  return tower == target ? GW_ACCENT_TARGET : GW_ACCENT_NONE;
}
