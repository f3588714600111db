/* The picture of a cut. Its colours belong to the sides, so they stay when the cut moves a little.
 */
#include "model/loads.h"
#include "puzzles/network/cut.h"

/* So many towers are compared after an edit, each sought among so many of those before it. */
#define N_COMPARED 500
#define MAX_SHIFT 64

static gboolean
is_best (const GwCutResult *result, const GwSplit *split)
{
  return gw_cut_ties (result->cut, split->difference, result->cut->difference);
}

/* Where a wire that splits lies, as seen from the best cut. */
typedef struct {
  gboolean is_far_counted; /* its side that is away from the best is the one that the cut counts */
  gboolean is_parted;      /* it is the best, or in the side that the best parts from the root */
  gboolean is_in_larger;   /* of the two sides; of equal ones, that with the root */
} Bearing;

/* The best's far side is the one without the root. */
static Bearing
take_bearing (const GwCutResult *result, const GwGraph *graph, guint32 wire)
{
  const GwCut *cut = result->cut;
  guint32 best = result->best.wire, n_counted = cut->sides[best].n_towers;
  gboolean counts_root = gw_cut_is_counted (cut, graph, best, cut->root);

  if (wire == best)
    return (Bearing){ !counts_root, TRUE, FALSE };

  gboolean is_parted = gw_cut_is_counted (cut, graph, best, graph->wires[wire].a) != counts_root;
  guint32 n_parted = counts_root ? cut->n_towers - n_counted : n_counted;
  return (Bearing){ !gw_cut_is_counted (cut, graph, wire, graph->wires[best].a), is_parted,
                    is_parted == (2 * n_parted > cut->n_towers) };
}

gboolean
gw_cut_has_hub (const GwCutResult *result, const GwGraph *graph)
{
  const GwCut *cut = result->cut;
  guint32 smaller = gw_cut_count_smaller_side (cut, result->best.wire),
          larger = cut->n_towers - smaller;

  if (larger <= smaller + 1)
    return FALSE;

  /* So many towers, or more, are not just a little. */
  guint32 much = larger - smaller - 1;
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    guint32 counted = cut->sides[wire].n_towers, rest = cut->n_towers - counted;

    /* What a wire takes off the larger side is less than that, so the sizes rule out most. */
    if ((counted < much || counted >= larger) && (rest < much || rest >= larger))
      continue;

    Bearing bearing = take_bearing (result, graph, wire);
    if (bearing.is_in_larger && (bearing.is_far_counted ? counted : rest) >= much)
      return FALSE;
  }
  return TRUE;
}

/* When another wire than the best is cut, what lies beyond it keeps the colour that it had. Around
 * a hub that is too little to go by, so there the hub keeps its colour. */
static GwRole
find_side (const GwSolution *solution, guint32 wire, guint32 tower)
{
  const GwCutResult *result = solution->result;
  const GwGraph *graph = &solution->document->network->graph;

  if (result->cut->places[tower] == GW_NONE)
    return GW_ROLE_FAINT;

  Bearing bearing = take_bearing (result, graph, wire);
  gboolean is_far = gw_cut_is_counted (result->cut, graph, wire, tower) == bearing.is_far_counted;
  gboolean is_second = (is_far == bearing.is_parted) ^ (result->has_hub && bearing.is_in_larger);
  return is_second != result->is_swapped ? GW_ROLE_SIDE_B : GW_ROLE_SIDE_A;
}

void
gw_cut_follow (GwSolution *solution, const GwSolution *before)
{
  const GwNetwork *now = solution->document->network, *then = before->document->network;
  GwCutResult *result = solution->result;
  const GwCutResult *old = before->result;
  guint32 next = 0;
  int n_kept = 0; /* less those that changed */

  if (result->cut->n_best == 0 || old->cut->n_best == 0)
    return;
  for (guint32 tower = 0; tower < MIN (now->graph.n_towers, N_COMPARED); tower++) {
    for (guint32 twin = next; twin < MIN (then->graph.n_towers, next + MAX_SHIFT); twin++) {
      if (!g_str_equal (gw_network_get_name (now, tower), gw_network_get_name (then, twin)))
        continue;

      GwRole side = find_side (solution, result->best.wire, tower),
             was = find_side (before, old->best.wire, twin);
      if (side != GW_ROLE_FAINT && was != GW_ROLE_FAINT)
        n_kept += side == was ? 1 : -1;
      next = twin + 1;
      break;
    }
  }
  result->is_swapped = n_kept < 0;
}

/* What has no power is dark, even if the cut is in it; only a replay needs the sides there. */
GwMark
gw_cut_mark_tower (const GwMarks *marks, guint32 tower)
{
  const GwSolution *solution = marks->source;
  const GwSupply *supply = ((const GwCutResult *) solution->result)->supply;
  GwRole role =
    marks->cut_wire != GW_NONE ? find_side (solution, marks->cut_wire, tower) : GW_ROLE_PLAIN;
  gboolean is_side = role == GW_ROLE_SIDE_A || role == GW_ROLE_SIDE_B;

  if (supply == NULL || (is_side && (gw_supply_reaches (supply, tower) || marks->trace != NULL)))
    return (GwMark){ role };
  return (GwMark){ gw_supply_reaches (supply, tower) ? GW_ROLE_SUPPLIED : GW_ROLE_DEAD };
}

/* The counted side is one run of places, so one tower of each side tells the roles of all. */
static void
list_roles (const GwMarks *marks, const guint32 *towers, guint n, guint8 *out)
{
  const GwSolution *solution = marks->source;
  const GwGraph *graph = &solution->document->network->graph;
  const GwCut *cut = ((const GwCutResult *) solution->result)->cut;
  guint32 wire = marks->cut_wire, end = graph->wires[wire].a, size = cut->sides[wire].n_towers,
          first = gw_cut_get_first_place (cut, graph, wire);
  gboolean is_counted = gw_cut_is_counted (cut, graph, wire, end);
  guint8 roles[3] = { [2] = GW_ROLE_FAINT };

  roles[is_counted] = find_side (solution, wire, end);
  roles[!is_counted] = find_side (solution, wire, graph->wires[wire].b);
  for (const guint32 *places = cut->places; n-- > 0;) {
    guint32 place = places[*towers++];

    *out++ = roles[(place - first < size) + 2 * (place == GW_NONE)];
  }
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
  if (!gw_cut_is_bridge (result->cut, wire))
    mark.accent = GW_ACCENT_LOOP;
  else if (gw_cut_weigh (result->cut, wire, &split) && is_best (result, &split))
    mark.accent = GW_ACCENT_TIE;
  return mark;
}

static void
mark_split (const GwSolution *solution, const GwSplit *split, GwMarks *marks)
{
  const GwDocument *document = solution->document;
  const GwCutResult *result = solution->result;
  GwShortText (*spell) (double) = marks->weights != NULL ? gw_load_spell : gw_amount;
  double factor = marks->weights != NULL ? gw_network_choose_unit (document->network).factor : 1;
  guint first = find_side (solution, split->wire, document->network->graph.wires[split->wire].a) ==
                GW_ROLE_SIDE_B;
  g_autofree char *difference =
    g_strdup_printf (_ ("difference %s"), spell (factor * split->difference).text);

  marks->tells_b_first =
    result->cut->n_best > 1 && is_best (result, split) && split->sides[0] > split->sides[1];
  for (guint side = 0; side < 2; side++) {
    guint end = side ^ first;
    g_autofree char *load = g_strdup_printf (
      _ ("load %s"), gw_network_spell_load (document->network, split->sides[end]).text);

    g_strlcpy (marks->sides[end], spell (factor * split->sides[end]).text,
               sizeof marks->sides[end]);
    if (result->supply != NULL && !gw_supply_reaches (result->supply, result->cut->root))
      continue;
    gw_marks_add_key (
      marks, GW_KEY_SIDE_A + side,
      marks->weights != NULL ? load : gw_say_towers (document, (guint32) split->sides[end]).text);
  }
  gw_marks_add_key (marks, GW_KEY_CUT, is_best (result, split) ? _ ("best cut") : difference);
  if (!is_best (result, split) || result->cut->n_best > 1)
    gw_marks_add_key (marks, GW_KEY_TIE,
                      is_best (result, split) ? _ ("just as good") : _ ("best cut"));
  if (result->cut->n_components > 1 && result->supply == NULL)
    gw_marks_add_key (marks, GW_KEY_UNSEEN, _ ("another part"));
}

static void
add_supply_keys (const GwCutResult *result, GwMarks *marks)
{
  const GwSupply *supply = result->supply;
  gboolean is_cut_lit = result->cut->n_best > 0 && gw_supply_reaches (supply, result->cut->root);

  if (supply->search->n_reached > (is_cut_lit ? result->cut->n_towers : 0))
    gw_marks_add_key (marks, GW_KEY_SUPPLIED, _ ("with power"));
  if (supply->n_dead > 0)
    gw_marks_add_key (marks, GW_KEY_DEAD, _ ("without power"));
}

void
gw_cut_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  const GwNetwork *network = solution->document->network;
  const GwCutResult *result = solution->result;
  GwSplit shown = result->best;

  if (focus.wire < network->graph.n_wires)
    gw_cut_weigh (result->cut, focus.wire, &shown);
  marks->tower = gw_cut_mark_tower;
  marks->wire = gw_cut_mark_wire;
  marks->cut_wire = result->cut->n_best > 0 ? shown.wire : GW_NONE;
  marks->roles = marks->cut_wire != GW_NONE && result->supply == NULL ? list_roles : NULL;
  marks->weights = result->cut->side_loads != NULL ? network->weights : NULL;
  marks->heaviest = result->heaviest;
  if (marks->cut_wire != GW_NONE)
    mark_split (solution, &shown, marks);
  if (result->supply != NULL)
    add_supply_keys (result, marks);
  if (gw_network_names_source (network) || result->supply != NULL)
    gw_marks_add_source (marks, network);
  if (marks->weights != NULL && marks->heaviest > 0)
    gw_marks_add_key (marks, GW_KEY_WEIGHT, _ ("larger with more load"));
  if (result->n_conducting > result->cut->n_bridges)
    gw_marks_add_key (marks, GW_KEY_LOOP, _ ("on a loop"));
}
