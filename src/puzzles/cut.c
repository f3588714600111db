/* The best cut: which one wire splits the network most evenly? */
#include "puzzles/results.h"

static const GwSplit *
get_split (const GwCutResult *result, guint32 index)
{
  return &g_array_index (result->cut->splits, GwSplit, index);
}

static gboolean
is_best (const GwCutResult *result, const GwSplit *split)
{
  return gw_cut_ties (result->cut, split->difference, result->cut->difference);
}

/* The tower whose part was asked about, or GW_NONE. */
static guint32
get_member (const GwDocument *document)
{
  return document->rules & GW_RULE_START_PART ? document->network->start : GW_NONE;
}

static gpointer
cut_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  const GwGraph *graph = &document->network->graph;
  const double *weights = document->rules & GW_RULE_WEIGHTS ? document->network->weights : NULL;
  GwCut *cut = depth == GW_SOLVE_ANSWER && weights == NULL
                 ? gw_cut_find_quickly (graph, get_member (document), cancellable)
                 : gw_cut_find (graph, weights, get_member (document), cancellable);

  if (cut == NULL)
    return NULL;

  GwCutResult *result = g_new0 (GwCutResult, 1);
  result->cut = cut;
  result->ranking = depth >= GW_SOLVE_ENTRIES ? gw_cut_rank (cut) : NULL;
  result->n_conducting = gw_graph_count_conducting (graph);
  for (guint32 tower = 0; weights != NULL && tower < graph->n_towers; tower++)
    result->heaviest = MAX (result->heaviest, fabs (weights[tower]));
  for (guint32 i = 0; i < MIN (cut->n_best, GW_MAX_NAMED_WIRES); i++)
    gw_cut_weigh (cut, graph, cut->best[i], &result->best[i]);
  return result;
}

static void
cut_free (gpointer data)
{
  GwCutResult *result = data;

  gw_cut_free (result->cut);
  g_free (result->ranking);
  g_free (result);
}

static char *
name_best_wires (const GwNetwork *network, const GwCutResult *result)
{
  guint32 n = result->cut->n_best;
  GwPhrase names[GW_MAX_NAMED_WIRES];

  for (guint32 i = 0; i < MIN (n, GW_MAX_NAMED_WIRES); i++)
    names[i] = gw_name_wire (network, result->best[i].wire);
  if (n == 1)
    return g_strdup (names[0].text);
  if (n == 2)
    return g_strdup_printf (_ ("%s or %s"), names[0].text, names[1].text);
  if (n == 3)
    return g_strdup_printf (_ ("%s, %s or %s"), names[0].text, names[1].text, names[2].text);
  return g_strdup_printf (_ ("%s, %s or any of %s others"), names[0].text, names[1].text,
                          gw_count (n - 2).text);
}

static char *
describe_best (const GwNetwork *network, const GwCutResult *result)
{
  const double *sides = result->best[0].sides;

  if (result->n_conducting == 0)
    return g_strdup (_ ("Connect two towers, and the best cut appears."));
  if (result->cut->n_best == 0)
    return g_strdup (_ ("No single wire splits the network."));

  g_autofree char *wires = name_best_wires (network, result);
  /* One wire's sides follow its ends; among ties they may lie either way round. */
  guint first = result->cut->n_best > 1 && sides[0] > sides[1];
  return g_strdup_printf (result->cut->loads != NULL ? _ ("Cut %s: loads of %s and %s")
                                                     : _ ("Cut %s: %s and %s towers"),
                          wires, gw_amount (sides[first]).text, gw_amount (sides[1 - first]).text);
}

static void
note_parts (const GwDocument *document, const GwCut *cut, GPtrArray *notes)
{
  const GwNetwork *network = document->network;

  if (get_member (document) != GW_NONE)
    gw_notes_add (
      notes,
      _ (
        "The network is in %s separate parts. The answer is for the chosen one, which has %s and holds tower %s."),
      gw_count (cut->n_components).text, gw_count_towers (cut->n_towers).text,
      gw_name_tower (network, get_member (document)).text);
  else
    gw_notes_add (
      notes,
      _ (
        "The network is in %s separate parts. The answer is for the largest, which has %s and holds tower %s."),
      gw_count (cut->n_components).text, gw_count_towers (cut->n_towers).text,
      gw_name_tower (network, cut->root).text);
}

static void
add_notes (const GwDocument *document, const GwCutResult *result, GPtrArray *notes)
{
  const GwCut *cut = result->cut;
  guint32 n_looped = result->n_conducting - cut->n_bridges;

  if ((document->rules & GW_RULE_WEIGHTS) && cut->loads == NULL)
    gw_notes_add (notes,
                  _ ("There are no weights that can be added up, so the towers are counted."));
  if (cut->n_components > 1 && result->n_conducting > 0)
    note_parts (document, cut, notes);
  if (result->n_conducting == 0)
    gw_notes_add (notes, _ ("There is no wire to cut."));
  else if (cut->n_bridges == 0)
    gw_notes_add (
      notes,
      _ ("Every wire lies on a loop: cut any one, and power still gets round the other way."));
  else if (n_looped > 0)
    gw_notes_add (notes,
                  ngettext ("%s wire lies on a loop. Cutting it splits nothing.",
                            "%s wires lie on loops. Cutting one of those splits nothing.",
                            n_looped),
                  gw_count (n_looped).text);
}

static void
cut_report (GwSolution *solution, GwReport *report)
{
  const GwNetwork *network = solution->document->network;
  const GwCutResult *result = solution->result;

  report->heading =
    result->cut->loads != NULL ? _ ("Least difference in load") : _ ("Least difference");
  report->headline =
    g_strdup (result->cut->n_best > 0 ? gw_amount (result->cut->difference).text : _ ("No cut"));
  report->sentence = describe_best (network, result);
  solution->n_steps =
    2 * result->cut->n_towers + (result->ranking != NULL ? result->cut->splits->len : 0);
  if (result->cut->loads == NULL && !(solution->document->rules & GW_RULE_START_PART))
    solution->listing = result->n_conducting > result->cut->n_bridges ? "bridges" : "cut";
  report->columns[0] = _ ("Wire");
  report->columns[1] = _ ("Difference");
  add_notes (solution->document, result, report->notes);
  if (network->weights != NULL && result->cut->loads == NULL)
    report->hint = _ ("This counts towers. To weigh their loads, choose Rules ▸ Balance by Load.");
}

static void
cut_write_answer (const GwSolution *solution, GString *out)
{
  const GwCut *cut = ((GwCutResult *) solution->result)->cut;

  g_string_append (out, gw_real (cut->n_best > 0 ? cut->difference : -1).text);
}

static GwValue
get_side (const GwValue *list, guint32 i)
{
  return gw_value_number (((const GwSplit *) list->source)->sides[i]);
}

GwValue
gw_split_list_sides (const GwSplit *split)
{
  return gw_value_list (2, get_side, split, 0);
}

static void
gw_json_append_split (GString *out, const GwNetwork *network, const GwSplit *split)
{
  gw_json_append_wire (g_string_append (out, "\"wire\":"), network, split->wire);
  g_string_append_printf (out, ",\"sides\":[%s,%s]", gw_real (split->sides[0]).text,
                          gw_real (split->sides[1]).text);
}

static void
write_split (const GwNetwork *network, const GwSplit *split, GString *out)
{
  g_string_append (out, out->str[out->len - 1] == '[' ? "{" : ",{");
  gw_json_append_split (out, network, split);
  g_string_append_c (out, '}');
}

static void
cut_write_json (const GwSolution *solution, gboolean all, GString *out)
{
  const GwNetwork *network = solution->document->network;
  const GwCutResult *result = solution->result;
  const GwCut *cut = result->cut;

  gw_json_add_integer (out, "towers", network->graph.n_towers);
  gw_json_add_integer (out, "wires", result->n_conducting);
  gw_json_add_integer (out, "components", cut->n_components);
  gw_json_add_integer (out, "bridges", cut->n_bridges);
  gw_json_add_real (out, "difference", cut->difference);
  g_string_append (out, ",\"best\":[");
  for (guint32 i = 0; i < cut->n_best; i++) {
    GwSplit split;

    gw_cut_weigh (cut, &network->graph, cut->best[i], &split);
    write_split (network, &split, out);
  }
  g_string_append (out, all ? "],\"splits\":[" : "");
  for (guint32 i = 0; all && i < cut->splits->len; i++)
    write_split (network, get_split (result, result->ranking[i]), out);
  g_string_append_c (out, ']');
}

static void
cut_write_table (const GwSolution *solution, GwTable *table)
{
  const GwNetwork *network = solution->document->network;
  const GwCutResult *result = solution->result;

  gw_table_add_headings (table, "from,to,from_side,to_side,difference");
  for (guint32 i = 0; i < result->cut->splits->len; i++) {
    const GwSplit *split = get_split (result, result->ranking[i]);

    gw_table_add_text (table, gw_network_get_name (network, network->graph.wires[split->wire].a));
    gw_table_add_text (table, gw_network_get_name (network, network->graph.wires[split->wire].b));
    gw_table_add_real (table, split->sides[0]);
    gw_table_add_real (table, split->sides[1]);
    gw_table_add_real (table, split->difference);
    gw_table_end_row (table);
  }
}

GwMark
gw_cut_mark_tower (const GwMarks *marks, guint32 tower)
{
  const GwSolution *solution = marks->source;
  const GwGraph *graph = &solution->document->network->graph;
  const GwCut *cut = ((GwCutResult *) solution->result)->cut;

  if (marks->cut_wire == GW_NONE)
    return (GwMark){ GW_ROLE_PLAIN };
  if (!gw_search_is_below (cut->walk, cut->root, tower))
    return (GwMark){ GW_ROLE_FAINT };

  guint32 parted = gw_search_find_child (cut->walk, graph, marks->cut_wire);
  gboolean with_a =
    gw_search_is_below (cut->walk, parted, tower) == (parted == graph->wires[marks->cut_wire].a);
  return (GwMark){ with_a ? GW_ROLE_SIDE_A : GW_ROLE_SIDE_B };
}

GwMark
gw_cut_mark_wire (const GwMarks *marks, guint32 wire)
{
  const GwSolution *solution = marks->source;
  const GwGraph *graph = &solution->document->network->graph;
  const GwCutResult *result = solution->result;
  GwMark mark = gw_cut_mark_tower (marks, graph->wires[wire].a);
  GwSplit split;

  if (wire == marks->cut_wire)
    return (GwMark){ GW_ROLE_CUT };
  if (!gw_graph_conducts (graph, wire))
    return (GwMark){ GW_ROLE_FAINT };
  if (gw_cut_find_parted_end (result->cut, graph, wire) == GW_NONE)
    mark.accent = GW_ACCENT_LOOP;
  else if (gw_cut_weigh (result->cut, graph, wire, &split) && is_best (result, &split))
    mark.accent = GW_ACCENT_TIE;
  return mark;
}

static void
cut_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  const GwGraph *graph = &solution->document->network->graph;
  const GwCutResult *result = solution->result;
  GwSplit shown = result->best[0];

  if (focus.wire < graph->n_wires)
    gw_cut_weigh (result->cut, graph, focus.wire, &shown);
  marks->tower = gw_cut_mark_tower;
  marks->wire = gw_cut_mark_wire;
  marks->cut_wire = result->cut->n_best > 0 ? shown.wire : GW_NONE;
  marks->weights = result->cut->loads != NULL ? solution->document->network->weights : NULL;
  marks->heaviest = result->heaviest;
  for (guint side = 0; side < 2 && marks->cut_wire != GW_NONE; side++) {
    g_strlcpy (marks->sides[side], gw_amount (shown.sides[side]).text, sizeof marks->sides[side]);
    gw_marks_add_key (marks, GW_KEY_SIDE_A + side,
                      marks->weights != NULL ? gw_phrase (_ ("load %s"), marks->sides[side]).text
                                             : gw_count_towers ((guint32) shown.sides[side]).text);
  }
  if (marks->cut_wire != GW_NONE)
    gw_marks_add_key (marks, GW_KEY_CUT,
                      is_best (result, &shown)
                        ? _ ("best cut")
                        : gw_phrase (_ ("difference %s"), gw_amount (shown.difference).text).text);
  if (result->n_conducting > result->cut->n_bridges)
    gw_marks_add_key (marks, GW_KEY_LOOP, _ ("on a loop"));
  gw_marks_add_switch_key (marks, graph);
}

static guint32
cut_count_entries (const GwSolution *solution)
{
  const GwCutResult *result = solution->result;

  return result->ranking != NULL ? result->cut->splits->len : 0;
}

static void
cut_get_entry (const GwSolution *solution, guint32 index, GwEntry *entry)
{
  const GwCutResult *result = solution->result;
  const GwSplit *split = get_split (result, result->ranking[index]);
  double total = fabs (split->sides[0]) + fabs (split->sides[1]);
  double share = total > 0 ? fabs (split->sides[0]) / total : 0.5;

  *entry = (GwEntry){
    .index = split->wire,
    .is_wire = TRUE,
    .is_best = is_best (result, split),
    .title = gw_name_wire (solution->document->network, split->wire),
    .value = gw_amount (split->difference),
    .share = share,
  };
}

const GwPuzzle gw_puzzle_cut = {
  .name = "cut",
  .title = N_ ("Best cut"),
  .method = N_ (
    "One depth-first walk adds up the subtree under every tower. Cutting the wire above a tower leaves its subtree on one side and the rest on the other, so each wire can then be weighed at once."),
  .exercise = N_ (
    "Cut one wire so that the two parts have as nearly the same number of towers as possible. Which wire is it, and what is the difference?"),
  .exercise_shape = "random",
  .board = GW_BOARD_NETWORK,
  .rules = GW_RULE_WEIGHTS | GW_RULE_START_PART,
  .solve = cut_solve,
  .free_result = cut_free,
  .report = cut_report,
  .write_answer = cut_write_answer,
  .write_json = cut_write_json,
  .write_table = cut_write_table,
  .mark = cut_mark,
  .judged = { "cut", GW_INPUT_TREE, "solution(n, wires)",
              N_ ("a line “n”, then n − 1 lines “u v”") },
  .compared =
    N_ ("Paste the subtree sizes that your program printed for the network on the canvas."),
  .compare = gw_compare_sizes,
  .replay = &gw_cut_replay,
  .record = gw_cut_record,
  .count_entries = cut_count_entries,
  .get_entry = cut_get_entry,
};
