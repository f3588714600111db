#include "puzzles/network/towers.h"

#include "solver/network/rooted.h"

/* About two lines of the headline. */
#define HEADLINE_LENGTH 36

/* An alphabet, or eight long names. */
#define WHOLE_LIST_LENGTH 240

/* So many towers are spelled at each end of a way. */
#define WAY_END 4

GwNeighbours *
gw_network_list_neighbours (const GwNetwork *network)
{
  return (network->is_directed ? gw_neighbours_new_directed : gw_neighbours_new) (&network->graph);
}

GwSearch *
gw_network_search (const GwNetwork *network, GwFrontier frontier, GCancellable *cancellable)
{
  guint32 start = gw_network_get_start (network);

  if (!network->is_directed)
    return gw_search_wires (&network->graph, frontier, network->lengths, start, cancellable);

  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new_directed (&network->graph);
  GwSpace towers = gw_length_space (neighbours, network->lengths);
  return gw_search_new (&towers, frontier, &start, 1, cancellable);
}

static GwShortText
spell_item (GwValue item, const GwDocument *document)
{
  if (item.kind == GW_VALUE_PLACE)
    return gw_name_place (document, item.index);
  return item.kind == GW_VALUE_NUMBER ? gw_amount (item.number) : gw_short_text ("∞");
}

/* It takes no further item once it has @length. */
static char *
spell_list (GwValue list, const GwDocument *document, const char *separator, glong length)
{
  GString *line = g_string_new (NULL);
  guint32 i = 0;

  for (; i < list.n_items && g_utf8_strlen (line->str, -1) < length; i++)
    g_string_append_printf (line, "%s%s", i > 0 ? separator : "",
                            spell_item (gw_value_get_item (&list, i), document).text);
  return g_string_free (g_string_append (line, i < list.n_items ? " …" : ""), FALSE);
}

char *
gw_spell_list_briefly (GwValue list, const GwDocument *document, const char *empty)
{
  return list.n_items > 0 ? spell_list (list, document, " ", HEADLINE_LENGTH) : g_strdup (empty);
}

char *
gw_spell_list (GwValue list, const GwDocument *document, const char *empty)
{
  gboolean has_space = FALSE;

  if (list.n_items == 0)
    return g_strdup (empty);
  for (guint32 i = 0; i < MIN (list.n_items, GW_MAX_DRAWN_ITEMS); i++)
    has_space |= g_regex_match_simple (
      "[\\s\\p{Z}]", spell_item (gw_value_get_item (&list, i), document).text, 0, 0);
  return spell_list (list, document, has_space ? ", " : " ",
                     list.n_items <= GW_MAX_DRAWN_ITEMS ? WHOLE_LIST_LENGTH : HEADLINE_LENGTH);
}

void
gw_report_list (const GwDocument *document, const char *empty, GwReport *report)
{
  report->headline = gw_spell_list (report->answer, document, empty);
  /* An exercise puts its output in the place of both. */
  if (document->question.exercise == NULL)
    report->released_headline = gw_spell_list_briefly (report->answer, document, empty);
}

const char *
gw_find_tree_misfit (const GwSolution *solution)
{
  const GwGraph *graph = &solution->document->network->graph;
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (graph);
  guint32 root = gw_network_get_start (solution->document->network);
  g_autoptr (GwSearch) search = gw_search_new (neighbours, GW_BY_QUEUE, &root, 1, NULL);

  if (gw_search_meets_loop (search, graph))
    return _ ("It needs a tree, and the drawing has a loop.");
  return search->n_reached < graph->n_towers
           ? _ ("It needs a tree, and the drawing is in several parts.")
           : NULL;
}

void
gw_note_unreached (const GwDocument *document, const GwSearch *search, GPtrArray *notes)
{
  const GwNetwork *network = document->network;
  guint32 n = network->graph.n_towers - search->n_reached;

  if (n > 0 && network->is_directed)
    gw_notes_add (notes,
                  gw_reword (document, ngettext ("No arrows lead from the start to %s tower.",
                                                 "No arrows lead from the start to %s towers.", n)),
                  gw_count (n).text);
  else if (n > 0)
    gw_notes_add (
      notes,
      gw_reword (
        document,
        ngettext ("%s tower is not connected to the start, so the search never reaches it.",
                  "%s towers are not connected to the start, so the search never reaches them.",
                  n)),
      gw_count (n).text);
}

gboolean
gw_report_no_towers (const GwDocument *document, GwReport *report)
{
  if (document->network->graph.n_towers > 0)
    return FALSE;
  report->headline = g_strdup (gw_reword (document, _ ("No towers")));
  report->sentence =
    g_strdup (gw_reword (document, _ ("Add a tower, and the search starts there.")));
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
gw_mark_wire_to (const GwMarks *marks, guint32 child, const GwWay *way, guint32 wire)
{
  if (marks->trace == NULL && way != NULL && way->wires != NULL && way->wires[wire])
    return (GwMark){ GW_ROLE_WAY };

  GwMark mark = child != GW_NONE ? marks->tower (marks, child) : (GwMark){ GW_ROLE_FAINT };
  return mark.role != GW_ROLE_PLAIN ? mark : (GwMark){ GW_ROLE_FAINT };
}

GwMark
gw_mark_tree_wire (const GwMarks *marks, const GwSearch *search, const GwWay *way, guint32 wire)
{
  const GwGraph *graph = &((const GwSolution *) marks->source)->document->network->graph;

  return gw_mark_wire_to (marks, gw_search_find_child (search, graph, wire), way, wire);
}

void
gw_add_search_keys (GwMarks *marks, const GwDocument *document, const GwSearch *search)
{
  const GwGraph *graph = &document->network->graph;

  marks->has_start = TRUE;
  marks->start = search->order[0];
  gw_marks_add_key (marks, GW_KEY_START_TOWER, _ ("start"));
  if (search->n_reached > 1)
    gw_marks_add_key (marks, GW_KEY_TREE_WIRE, gw_reword (document, _ ("tree wire")));
  if (graph->n_wires >= search->n_reached)
    gw_marks_add_key (marks, GW_KEY_OTHER_WIRE, gw_reword (document, _ ("other wire")));
  if (search->n_reached < graph->n_towers)
    gw_marks_add_key (marks, GW_KEY_UNSEEN, _ ("not reached"));
}

GwAccent
gw_accent_ends (const GwSearch *search, guint32 target, guint32 tower)
{
  if (search->rank[tower] == 0)
    return GW_ACCENT_START;
  return tower == target ? GW_ACCENT_TARGET : GW_ACCENT_NONE;
}

char *
gw_spell_wire_choice (const GwNetwork *network, const guint32 *wires, guint32 n)
{
  GwShortText names[3];

  for (guint32 i = 0; i < MIN (n, G_N_ELEMENTS (names)); i++)
    names[i] = gw_name_wire (network, wires[i]);
  if (n == 1)
    return g_strdup (names[0].text);
  if (n == 2)
    return g_strdup_printf (_ ("%s or %s"), names[0].text, names[1].text);
  if (n == 3)
    return g_strdup_printf (_ ("%s, %s or %s"), names[0].text, names[1].text, names[2].text);
  return g_strdup_printf (_ ("%s, %s or any of %s others"), names[0].text, names[1].text,
                          gw_count (n - 2).text);
}

GwSupply *
gw_network_find_supply (const GwNetwork *network, GCancellable *cancellable)
{
  guint32 start = gw_network_get_start (network);

  return gw_supply_find (&network->graph, network->weights,
                         network->n_sources > 0 ? network->sources : &start,
                         gw_network_count_sources (network), cancellable);
}
