/* Supply: who is without power, and which switch would bring it back? */
#include "solver/network/supply.h"

#include "model/loads.h"
#include "puzzles/network/towers.h"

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
  return gw_short_text (_ ("%s (%s)"), towers.text,
                        gw_network_spell_load (document->network, load).text);
}

static char *
describe_remedy (const GwSolution *solution)
{
  const GwSupply *supply = solution->result;
  guint32 wires[3], n_best = count_best (supply);

  if (n_best == 0)
    return g_strdup (_ ("No open switch would bring it back."));
  for (guint32 i = 0; i < MIN (n_best, G_N_ELEMENTS (wires)); i++)
    wires[i] = get_restoring (supply, i)->wire;

  const GwRestoring *best = get_restoring (supply, 0);
  g_autofree char *names = gw_spell_wire_choice (solution->document->network, wires, n_best);
  if (best->n_towers == supply->n_dead)
    return g_strdup_printf (_ ("Close %s to bring it all back."), names);
  return g_strdup_printf (_ ("Close %s to bring it back to %s."), names,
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
  return g_strdup_printf (_ ("Power does not reach %s. %s"),
                          spell_share (solution, supply->n_dead, supply->lost).text, remedy);
}

static void
supply_report (const GwSolution *solution, GwReport *report)
{
  const GwSupply *supply = solution->result;

  report->answer = gw_value_count (supply->n_dead);
  report->heading = _ ("Without power");
  report->headline = g_strdup (gw_say_towers (solution->document, supply->n_dead).text);
  report->sentence = describe (solution);
}

const GwPuzzle gw_puzzle_supply = {
  .name = "supply",
  .title = N_ ("Power supply"),
  .board = GW_BOARD_NETWORK,
  .ends = GW_ENDS_START,
  .solve = supply_solve,
  .free_result = (GDestroyNotify) gw_supply_free,
  .report = supply_report,
};
