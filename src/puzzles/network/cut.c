/* The best cut: which one wire splits the network most evenly? */
#include "puzzles/network/cut.h"

#include "model/loads.h"
#include "puzzles/network/towers.h"

static gboolean
has_weights (const GwDocument *document)
{
  return document->network->weights != NULL;
}

static const GwOption by_load = {
  .name = "weights",
  .board = GW_BOARD_NETWORK,
  .help = N_ ("Balance the towers’ loads instead of their number"),
  .flag = "loads",
  .old_flag = "weights",
  .label = N_ ("Balance by _Load"),
  .suits = has_weights,
  .refusal = N_ (
    "The towers have no loads to balance. Use a format that holds them, such as MATPOWER, CSV, GraphML or DOT."),
  .advice = N_ (
    "No tower has a load yet. Double-click a tower to give it one, or open the table of loads."),
};

static const GwOption chosen_part = {
  .name = "start-part",
  .kind = GW_OPTION_TOWER,
  .board = GW_BOARD_NETWORK,
  .help = N_ ("Cut the part that holds this tower, not the largest"),
  .flag = "component",
  .label = N_ ("Answer for the _Chosen Part"),
};

/* The tower whose part was asked about, or GW_NONE. */
static guint32
get_member (const GwDocument *document)
{
  return gw_option_is_on (&chosen_part, document) ? document->network->start : GW_NONE;
}

static const double *
get_weights (const GwDocument *document)
{
  return gw_option_is_on (&by_load, document) ? document->network->weights : NULL;
}

GwCut *
gw_cut_find_by_walk (const GwDocument *document, GCancellable *cancellable)
{
  return gw_cut_find (&document->network->graph, get_weights (document), get_member (document),
                      cancellable);
}

static void
cut_free (gpointer data)
{
  GwCutResult *result = data;

  gw_cut_free (result->cut);
  g_clear_pointer (&result->supply, gw_supply_free);
  g_free (result->ranking);
  g_free (result);
}

static gpointer
cut_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  const GwGraph *graph = &document->network->graph;
  const double *weights = get_weights (document);
  GwCut *cut = gw_cut_find_quickly (graph, weights, get_member (document),
                                    depth >= GW_SOLVE_ENTRIES, cancellable);

  if (cut == NULL)
    return NULL;

  GwCutResult *result = g_new0 (GwCutResult, 1);
  result->cut = cut;
  result->ranking = depth >= GW_SOLVE_ENTRIES ? gw_cut_rank (cut, graph->n_wires) : NULL;
  result->n_conducting = gw_graph_count_conducting (graph);
  for (guint32 tower = 0; weights != NULL && tower < graph->n_towers; tower++)
    result->heaviest = MAX (result->heaviest, fabs (weights[tower]));
  /* A drawing whose parts are not joined yet is no outage. */
  if (depth >= GW_SOLVE_ENTRIES && cut->n_components > 1 &&
      (document->network->n_sources > 0 || result->n_conducting < graph->n_wires))
    result->supply = gw_network_find_supply (document->network, cancellable);
  if (cut->n_best > 0)
    gw_cut_weigh (cut, cut->best[0], &result->best);
  result->has_hub = cut->n_best > 0 && depth >= GW_SOLVE_ENTRIES && gw_cut_has_hub (result, graph);
  if (g_cancellable_is_cancelled (cancellable))
    g_clear_pointer (&result, cut_free);
  return result;
}

static char *
describe_best (const GwDocument *document, const GwCutResult *result, gboolean with_unit)
{
  const double *sides = result->best.sides;

  if (result->n_conducting == 0)
    return g_strdup (gw_reword (document, _ ("Connect two towers, and the best cut appears.")));
  if (result->cut->n_best == 0)
    return g_strdup (gw_reword (document, _ ("No single wire splits the network.")));

  g_autofree char *wires =
    gw_spell_wire_choice (document->network, result->cut->best, result->cut->n_best);
  /* One wire's sides follow its ends; among ties they may lie either way round. */
  guint first = result->cut->n_best > 1 && sides[0] > sides[1];
  GwShortText amounts[2];
  for (guint side = 0; side < 2; side++)
    amounts[side] =
      with_unit ? gw_network_spell_load (document->network, sides[side]) : gw_amount (sides[side]);
  return g_strdup_printf (result->cut->side_loads != NULL
                            ? _ ("Cut %s: loads of %s and %s")
                            : gw_reword (document, _ ("Cut %s: %s and %s towers")),
                          wires, amounts[first].text, amounts[1 - first].text);
}

static void
note_parts (const GwDocument *document, const GwCut *cut, GPtrArray *notes)
{
  guint32 member = get_member (document);

  gw_notes_add (
    notes,
    member != GW_NONE
      ? gw_reword (
          document,
          _ (
            "The network is in %s separate parts. The answer is for the chosen one, which has %s and holds tower %s."))
      : gw_reword (
          document,
          _ (
            "The network is in %s separate parts. The answer is for the largest, which has %s and holds tower %s.")),
    gw_count (cut->n_components).text, gw_say_towers (document, cut->n_towers).text,
    gw_name_tower (document->network, member != GW_NONE ? member : cut->root).text);
}

static void
add_notes (const GwDocument *document, const GwCutResult *result, GPtrArray *notes)
{
  const GwCut *cut = result->cut;
  guint32 n_looped = result->n_conducting - cut->n_bridges;

  if (gw_option_is_on (&by_load, document) && cut->side_loads == NULL)
    gw_notes_add (
      notes, gw_reword (document,
                        _ ("There are no loads that can be added up, so the towers are counted.")));
  if (cut->n_components > 1 && result->n_conducting > 0)
    note_parts (document, cut, notes);
  if (result->n_conducting == 0)
    gw_notes_add (notes, gw_reword (document, _ ("There is no wire to cut.")));
  else if (cut->n_bridges == 0)
    gw_notes_add (
      notes,
      gw_reword (
        document,
        _ ("Every wire lies on a loop: cut any one, and power still gets round the other way.")));
  else if (n_looped > 0)
    gw_notes_add (
      notes,
      gw_reword (document, ngettext ("%s wire lies on a loop. Cutting it splits nothing.",
                                     "%s wires lie on loops. Cutting one of those splits nothing.",
                                     n_looped)),
      gw_count (n_looped).text);
}

/* @wire splits. */
static GwSplit
weigh (const GwCut *cut, guint32 wire)
{
  GwSplit split = { 0 };

  gw_cut_weigh (cut, wire, &split);
  return split;
}

/* The index of the list is the wire. */
static GwValue
get_side (const GwValue *list, guint32 i)
{
  GwSplit split = { 0 };

  gw_cut_weigh (list->source, list->index, &split);
  return gw_value_number (split.sides[i]);
}

GwValue
gw_cut_list_sides (const GwCut *cut, guint32 wire)
{
  return gw_value_list (2, get_side, cut, wire);
}

static GwValue
get_field (const GwValue *row, guint32 i)
{
  const GwCutResult *result = row->source;
  guint32 wire = result->ranking[row->index];

  if (i == 0) {
    /* Rows are mostly read in order, and their wires lie anywhere. */
    guint32 soon = result->ranking[MIN (row->index + GW_LOOKAHEAD, result->cut->n_splits - 1)];

    __builtin_prefetch (&result->cut->sides[soon]);
    return gw_value_wire (wire);
  }

  GwSplit split = { 0 };
  gw_cut_weigh (result->cut, wire, &split);
  return gw_value_number (i < 3 ? split.sides[i - 1] : split.difference);
}

static void
spell_as_loads (const GwSolution *solution, GwReport *report)
{
  const GwNetwork *network = solution->document->network;
  const GwCutResult *result = solution->result;

  report->released_headline = report->headline;
  report->released_sentence = report->sentence;
  report->headline = g_strdup (gw_network_spell_load (network, result->cut->difference).text);
  report->sentence = describe_best (solution->document, result, TRUE);
  report->table.titles[1] = gw_network_head_loads (network, report->table.titles[1]);
  report->table.has_loads = TRUE;
}

static void
cut_report (const GwSolution *solution, GwReport *report)
{
  const GwNetwork *network = solution->document->network;
  const GwCutResult *result = solution->result;
  guint32 n_ranked = result->ranking != NULL ? result->cut->n_splits : 0;

  report->answer = gw_value_number (result->cut->n_best > 0 ? result->cut->difference : -1);
  report->heading =
    result->cut->side_loads != NULL ? _ ("Least difference in load") : _ ("Least difference");
  report->headline =
    g_strdup (result->cut->n_best > 0 ? gw_amount (result->cut->difference).text : _ ("No cut"));
  report->sentence = describe_best (solution->document, result, FALSE);
  report->n_steps = 2 * result->cut->n_towers + n_ranked;
  if (result->cut->side_loads == NULL && !gw_option_is_on (&chosen_part, solution->document))
    report->listing = result->n_conducting > result->cut->n_bridges ? "bridges" : "cut";
  report->table =
    (GwTable){ gw_value_table (n_ranked, 4, get_field, result),
               "from,to,from_side,to_side,difference",
               { gw_reword (solution->document, _ ("Wire")), _ ("Difference") },
               result->cut->n_best,
               n_ranked > 0 ? weigh (result->cut, result->ranking[n_ranked - 1]).difference : 0 };
  if (result->cut->side_loads != NULL && result->cut->n_best > 0)
    spell_as_loads (solution, report);
  add_notes (solution->document, result, report->notes);
  if (result->supply != NULL && result->supply->n_dead > 0)
    report->hint =
      _ ("The dark part has no power. The question “Power supply” shows what restores it.");
  else if (network->weights != NULL && result->cut->side_loads == NULL)
    report->hint =
      gw_reword (solution->document,
                 _ ("This counts towers. To weigh their loads, choose Rules ▸ Balance by Load."));
}

static const char *const split_keys[] = { "wire", "sides" };

/* The index of the record is the wire. */
static GwValue
get_member_of_split (const GwValue *record, guint32 i)
{
  return i == 0 ? gw_value_wire (record->index) : gw_cut_list_sides (record->source, record->index);
}

/* The index of the list says whether it is of the ranking, or of the best. */
static GwValue
get_split (const GwValue *list, guint32 i)
{
  const GwCutResult *result = list->source;
  guint32 wire = list->index ? result->ranking[i] : result->cut->best[i];

  return (GwValue){ GW_VALUE_RECORD,   wire, .source = result->cut, 2, get_member_of_split,
                    .keys = split_keys };
}

static void
cut_list_values (const GwSolution *solution, gboolean all, GwValues *values)
{
  const GwGraph *graph = &solution->document->network->graph;
  const GwCutResult *result = solution->result;
  const GwCut *cut = result->cut;

  gw_values_add (values, "towers", gw_value_count (graph->n_towers));
  gw_values_add (values, "wires", gw_value_count (result->n_conducting));
  gw_values_add (values, "components", gw_value_count (cut->n_components));
  gw_values_add (values, "bridges", gw_value_count (cut->n_bridges));
  gw_values_add (values, "difference", gw_value_number (cut->difference));
  gw_values_add (values, "best", gw_value_list (cut->n_best, get_split, result, FALSE));
  if (all)
    gw_values_add (values, "splits",
                   gw_value_list (solution->report.table.rows.n_items, get_split, result, TRUE));
}

static void
cut_pose (const GwPosing *posing)
{
  if (gw_posing_follows (posing, "start-part", GW_RULE_ON))
    gw_pose_start (posing, _ ("Only the part that holds tower %s counts."));
  gw_pose (
    posing,
    gw_posing_follows (posing, "weights", GW_RULE_ON)
      ? _ (
          "Cut one wire so that the two parts have as nearly the same load as possible. Which wire is it, and what is the difference?")
      : _ (gw_question_get_puzzle (&posing->document->question)->worksheet.task));
}

static const char *
find_misfit (const GwSolution *solution)
{
  GwValue answer = solution->report.answer;

  return answer.kind == GW_VALUE_NUMBER && answer.number >= 0
           ? NULL
           : _ ("No single wire splits the drawing in two.");
}

const GwPuzzle gw_puzzle_cut = {
  .name = "cut",
  .title = N_ ("Best cut"),
  .board = GW_BOARD_NETWORK,
  .ends = GW_ENDS_NONE,
  .solve = cut_solve,
  .free_result = cut_free,
  .report = cut_report,
  .options = { &by_load, &chosen_part },
  .list_values = cut_list_values,
  .mark = gw_cut_mark,
  .follow = gw_cut_follow,
  .replay = &gw_cut_replay,
  .record = gw_cut_record,
  .pose = cut_pose,
  .method = N_ (
    "One depth-first walk adds up the subtree under every tower. Cutting the wire above a tower leaves its subtree on one side and the rest on the other, so each wire can then be weighed at once."),
  .worksheet = { N_ (
                   "Cut one wire so that the two parts have as nearly the same number of towers as possible. Which wire is it, and what is the difference?"),
                 "random", .find_misfit = find_misfit },
  .compared = { GW_COMPARE_SUBTREE_SIZES, NULL,
                N_ (
                  "Paste the subtree sizes that your program printed for the network on the canvas.") },
};
