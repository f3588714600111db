/* Supply: who is without power, and which switch would bring it back? */
#include "solver/network/supply.h"

#include "model/loads.h"
#include "puzzles/network/towers.h"
#include "puzzles/sweeps-replay.h"

#define MAX_NAMED 5

static gpointer
supply_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  return gw_network_find_supply (document->network, cancellable);
}

static const GwRestoring *
get_restoring (const GwSupply *supply, guint32 rank)
{
  return &g_array_index (supply->restoring, GwRestoring, rank);
}

/* Of the switches that restore something, so many bring back as much as the first. */
static guint32
count_best (const GwSupply *supply)
{
  guint32 n = 0;

  while (n < supply->restoring->len &&
         get_restoring (supply, n)->load == get_restoring (supply, 0)->load &&
         get_restoring (supply, n)->n_towers == get_restoring (supply, 0)->n_towers)
    n++;
  return n;
}

/* "21 towers (2,055 kW)". */
static GwShortText
spell_share (const GwSolution *solution, guint32 n_towers, double load)
{
  const GwDocument *document = solution->document;
  GwShortText towers = gw_say_towers (document, n_towers);

  if (!((const GwSupply *) solution->result)->has_loads)
    return towers;
  return gw_short_text ("%s (%s)", towers.text,
                        gw_network_spell_load (document->network, load).text);
}

/* A feeder has a few ties, and it helps to see them all. */
static char *
name_best (const GwSolution *solution, guint32 n_best)
{
  const GwNetwork *network = solution->document->network;
  g_autoptr (GString) others = g_string_new (NULL);
  guint32 wires[MAX_NAMED];

  for (guint32 i = 0; i < MIN (n_best, MAX_NAMED); i++)
    wires[i] = get_restoring (solution->result, i)->wire;
  if (n_best == 1 || n_best > MAX_NAMED)
    return gw_spell_wire_choice (network, wires, n_best);
  for (guint32 i = 0; i + 1 < n_best; i++)
    g_string_append_printf (others, "%s%s", i > 0 ? ", " : "",
                            gw_name_wire (network, wires[i]).text);
  return g_strdup_printf (_ ("%s or %s"), others->str,
                          gw_name_wire (network, wires[n_best - 1]).text);
}

static char *
describe_remedy (const GwSolution *solution)
{
  const GwSupply *supply = solution->result;
  guint32 n_best = count_best (supply);

  if (n_best == 0)
    return g_strdup (_ ("No open switch would bring power back."));

  const GwRestoring *best = get_restoring (supply, 0);
  g_autofree char *names = name_best (solution, n_best);
  if (best->n_towers == supply->n_dead)
    return g_strdup_printf (_ ("Close %s to bring power back everywhere."), names);
  return g_strdup_printf (_ ("Close %s to bring power back to %s."), names,
                          spell_share (solution, best->n_towers, best->load).text);
}

static char *
describe (const GwSolution *solution)
{
  const GwSupply *supply = solution->result;

  if (solution->document->network->graph.n_towers == 0)
    return g_strdup (gw_reword (solution->document, _ ("Add a tower, and it becomes the source.")));
  if (supply->n_dead == 0)
    return g_strdup (gw_reword (solution->document, _ ("Every tower has power.")));

  g_autofree char *remedy = describe_remedy (solution);
  if (!supply->has_loads)
    return g_steal_pointer (&remedy);
  return g_strdup_printf (_ ("The load lost is %s. %s"),
                          gw_network_spell_load (solution->document->network, supply->lost).text,
                          remedy);
}

/* The list shows the last column, so that is the load only if there is one. */
static GwValue
get_field (const GwValue *row, guint32 i)
{
  const GwRestoring *one = get_restoring (row->source, row->index);

  if (i == 0)
    return gw_value_wire (one->wire);
  return gw_value_number (i == 1 ? one->n_towers : one->load);
}

static GwTable
tabulate (const GwSolution *solution)
{
  const GwSupply *supply = solution->result;
  GwTable table = {
    gw_value_table (supply->restoring->len, supply->has_loads ? 3 : 2, get_field, supply),
    supply->has_loads ? "from,to,towers,load" : "from,to,towers",
    { _ ("Switch to close"), supply->has_loads
                               ? gw_network_head_loads (solution->document->network, _ ("Load"))
                               : gw_reword (solution->document, _ ("Towers")) },
    count_best (supply),
    .has_loads = supply->has_loads,
  };

  if (table.n_best > 0)
    table.greatest =
      supply->has_loads ? get_restoring (supply, 0)->load : get_restoring (supply, 0)->n_towers;
  return table;
}

/* The first few, since the picture shows them all. */
static char *
name_dead (const GwSolution *solution)
{
  const GwNetwork *network = solution->document->network;
  const GwSupply *supply = solution->result;
  GString *names = g_string_new (NULL);

  for (guint32 tower = 0, n = 0; n < MIN (supply->n_dead, MAX_NAMED); tower++)
    if (!gw_supply_reaches (supply, tower))
      g_string_append_printf (names, "%s%s", n++ > 0 ? ", " : "",
                              gw_name_tower (network, tower).text);
  g_string_append (names, supply->n_dead > MAX_NAMED ? ", …" : "");
  return g_string_free (names, FALSE);
}

static void
add_details (const GwSolution *solution, GwReport *report)
{
  const GwNetwork *network = solution->document->network;
  const GwSupply *supply = solution->result;
  guint32 n_sources = gw_network_count_sources (network);
  g_autofree char *dead = name_dead (solution);

  if (supply->n_dead > 0)
    gw_report_add_fact (report, _ ("Cut off"), dead);
  if (n_sources == 1)
    gw_report_add_fact (
      report, _ ("Source"),
      gw_short_text (gw_reword (solution->document, _ ("Tower %s")),
                     gw_name_tower (network, gw_network_get_source (network, 0)).text)
        .text);
  else if (n_sources > 1)
    gw_report_add_fact (report, _ ("Source"), gw_say_towers (solution->document, n_sources).text);
  if (supply->has_loads)
    gw_report_add_fact (report, _ ("Load supplied"),
                        gw_network_spell_load (network, supply->supplied).text);
  if (n_sources > 0 && network->n_sources == 0 && network->start == GW_NONE)
    gw_notes_add (report->notes,
                  gw_reword (solution->document,
                             _ ("No source is named, so the first tower is taken for it.")));
  if (supply->n_loops > 0)
    gw_notes_add (
      report->notes,
      n_sources > 1
        ? ngettext ("There is %s closed loop, or link between sources.",
                    "There are %s closed loops, or links between sources.", supply->n_loops)
        : ngettext ("There is %s closed loop.", "There are %s closed loops.", supply->n_loops),
      gw_count (supply->n_loops).text);
  if (supply->n_dead == 0 && network->graph.n_wires > 0)
    report->hint = gw_reword (
      solution->document,
      _ ("Right-click a wire to open or close it as a switch, or a tower to make it the source."));
}

static void
supply_report (const GwSolution *solution, GwReport *report)
{
  const GwSupply *supply = solution->result;

  report->answer = gw_value_count (supply->n_dead);
  report->heading = _ ("Without power");
  report->headline = g_strdup (gw_say_towers (solution->document, supply->n_dead).text);
  report->sentence = describe (solution);
  report->table = tabulate (solution);
  report->n_steps = gw_queue_replay_count_steps (supply->search->n_reached, 0);
  add_details (solution, report);
}

static GwValue
value_load (const GwSupply *supply, double load)
{
  return supply->has_loads ? gw_value_number (load) : (GwValue){ GW_VALUE_NONE };
}

static GwValue
get_member (const GwValue *record, guint32 i)
{
  const GwRestoring *one = get_restoring (record->source, record->index);

  if (i == 0)
    return gw_value_wire (one->wire);
  return i == 1 ? value_load (record->source, one->load) : gw_value_count (one->n_towers);
}

static GwValue
get_record (const GwValue *list, guint32 rank)
{
  static const char *const keys[] = { "wire", "load", "towers" };
  GwValue record = gw_value_record (G_N_ELEMENTS (keys), keys, get_member, list->source);

  record.index = rank;
  return record;
}

static GwValue
get_source (const GwValue *list, guint32 i)
{
  return gw_value_place (gw_network_get_source (list->source, i));
}

static void
supply_list_values (const GwSolution *solution, gboolean all, GwValues *values)
{
  const GwNetwork *network = solution->document->network;
  const GwSupply *supply = solution->result;

  gw_values_add (values, "towers", gw_value_count (network->graph.n_towers));
  gw_values_add (values, "wires", gw_value_count (gw_graph_count_conducting (&network->graph)));
  gw_values_add (values, "sources",
                 gw_value_list (gw_network_count_sources (network), get_source, network, 0));
  gw_values_add (values, "lost", value_load (supply, supply->lost));
  gw_values_add (values, "unit",
                 network->unit != NULL ? gw_value_text (network->unit)
                                       : (GwValue){ GW_VALUE_NONE });
  gw_values_add (values, "restoring",
                 gw_value_list (supply->restoring->len, get_record, supply, 0));
  gw_values_add (values, "loops", gw_value_count (supply->n_loops));
  if (!all)
    return;

  guint32 *dead = gw_values_keep (values, g_new (guint32, supply->n_dead + 1)), n = 0;
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    if (!gw_supply_reaches (supply, tower))
      dead[n++] = tower;
  gw_values_add (values, "unsupplied", gw_value_list_places (dead, n));
}

static const GwSolution *
get_solution (const GwMarks *marks)
{
  return marks->source;
}

static GwMark
mark_tower (const GwMarks *marks, guint32 tower)
{
  return (GwMark){ gw_supply_reaches (get_solution (marks)->result, tower) ? GW_ROLE_SUPPLIED
                                                                           : GW_ROLE_DEAD };
}

/* The marks' one wire is a switch that would restore, and the others then rest; or one that closes
 * a loop, which then stands out from the other loops. */
static GwMark
mark_wire (const GwMarks *marks, guint32 wire)
{
  const GwSupply *supply = get_solution (marks)->result;
  const GwGraph *graph = &get_solution (marks)->document->network->graph;
  GwWire ends = graph->wires[wire];
  guint32 shown = marks->cut_wire;
  gboolean conducts = gw_graph_conducts (graph, wire);
  gboolean shows_loop = shown != GW_NONE && gw_supply_find_closer (supply, graph, shown) == shown;

  if (gw_supply_reaches (supply, ends.a) != gw_supply_reaches (supply, ends.b))
    return (GwMark){ shown == GW_NONE || shows_loop || shown == wire ? GW_ROLE_RESTORING
                                                                     : GW_ROLE_FAINT };
  if (shows_loop && gw_supply_is_on_loop (supply, graph, shown, wire))
    return (GwMark){ GW_ROLE_CLOSED_LOOP };
  if (conducts && gw_supply_find_closer (supply, graph, wire) != GW_NONE)
    return (GwMark){ GW_ROLE_CLOSED_LOOP, shows_loop ? GW_ACCENT_ASIDE : GW_ACCENT_NONE };
  return conducts ? mark_tower (marks, ends.a) : (GwMark){ GW_ROLE_FAINT };
}

static void
add_share_key (const GwSolution *solution, GwKeySymbol symbol, GwMarks *marks)
{
  const GwSupply *supply = solution->result;
  g_autofree char *text =
    symbol == GW_KEY_SUPPLIED
      ? g_strdup_printf (_ ("with power: %s"),
                         spell_share (solution, supply->search->n_reached, supply->supplied).text)
      : g_strdup_printf (_ ("without power: %s"),
                         spell_share (solution, supply->n_dead, supply->lost).text);

  gw_marks_add_key (marks, symbol, text);
}

static void
supply_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  const GwNetwork *network = solution->document->network;
  const GwGraph *graph = &network->graph;
  const GwSupply *supply = solution->result;
  gboolean is_focused = focus.wire < graph->n_wires;
  guint32 closer = is_focused ? gw_supply_find_closer (supply, graph, focus.wire) : GW_NONE;

  marks->tower = mark_tower;
  marks->wire = mark_wire;
  marks->cut_wire = closer;
  if (is_focused && gw_supply_reaches (supply, graph->wires[focus.wire].a) !=
                      gw_supply_reaches (supply, graph->wires[focus.wire].b))
    marks->cut_wire = focus.wire;
  if (graph->n_towers == 0)
    return;
  gw_marks_add_source (marks, network);
  add_share_key (solution, GW_KEY_SUPPLIED, marks);
  if (supply->n_dead > 0)
    add_share_key (solution, GW_KEY_DEAD, marks);
  if (supply->restoring->len > 0)
    gw_marks_add_key (marks, GW_KEY_RESTORING, _ ("would restore power"));
  gw_marks_add_switch_key (marks, graph);
  if (closer != GW_NONE && !gw_graph_conducts (graph, closer))
    gw_marks_add_key (marks, GW_KEY_CLOSED_LOOP,
                      supply->n_loops > 0 ? _ ("loop, now or if closed") : _ ("loop, if closed"));
  else if (supply->n_loops > 0)
    gw_marks_add_key (marks, GW_KEY_CLOSED_LOOP, _ ("closed loop"));
}

/* A wire lights up once both of its ends have. */
static GwMark
mark_wire_so_far (const GwMarks *marks, guint32 wire)
{
  const GwGraph *graph = &get_solution (marks)->document->network->graph;
  gboolean is_lit = gw_graph_conducts (graph, wire) &&
                    marks->tower (marks, graph->wires[wire].a).role == GW_ROLE_SUPPLIED &&
                    marks->tower (marks, graph->wires[wire].b).role == GW_ROLE_SUPPLIED;

  return (GwMark){ is_lit ? GW_ROLE_SUPPLIED : GW_ROLE_FAINT };
}

static gpointer
supply_record (const GwSolution *solution, GCancellable *cancellable)
{
  const GwNetwork *network = solution->document->network;
  const GwSupply *supply = solution->result;
  GPtrArray *sweeps = gw_sweeps_new ();
  GwMarks marks = gw_solution_mark (solution, GW_FOCUS_NONE);

  marks.wire = mark_wire_so_far;
  gw_sweeps_add (sweeps, gw_queue_timeline_new (supply->search, network->graph.n_towers), marks,
                 g_strdup (_ ("Follow the power from the source.")));
  return sweeps;
}

static const char *
find_misfit (const GwSolution *solution)
{
  return solution->report.answer.number > 0 ? NULL
                                            : _ ("Every tower has power. Open a switch first.");
}

const GwPuzzle gw_puzzle_supply = {
  .name = "supply",
  .title = N_ ("Power supply"),
  .worksheet.find_misfit = find_misfit,
  .board = GW_BOARD_NETWORK,
  .ends = GW_ENDS_START,
  .solve = supply_solve,
  .free_result = (GDestroyNotify) gw_supply_free,
  .report = supply_report,
  .uses = GW_USES_SOURCES,
  .is_advanced = TRUE,
  .caption = N_ ("How many towers are without power?"),
  .list_values = supply_list_values,
  .mark = supply_mark,
  .replay = &gw_sweeps_replay,
  .record = supply_record,
  .method = N_ (
    "One breadth-first search from the source, which stops at every open switch, finds the towers that have power. An open switch with power at just one end brings back the whole part at its other end."),
};
