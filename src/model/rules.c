#include "model/rules.h"

const GwRuleRow gw_rule_table[GW_N_RULES] = {
  { GW_RULE_WEIGHTS, GW_BOARD_NETWORK, "weights",
    N_ ("Balance the towers’ weights instead of their number") },
  { GW_RULE_START_PART, GW_BOARD_NETWORK, "start-part" },
  { GW_RULE_COUNT_MOVES, GW_BOARD_MAZE, "count-moves" },
  { GW_RULE_DIAGONAL, GW_BOARD_MAZE, "diagonal", N_ ("Allow diagonal moves") },
  { GW_RULE_BREAK_WALL, GW_BOARD_MAZE, "break-wall", N_ ("Allow one wall to be broken") },
  { GW_RULE_ALL_WAYS, GW_BOARD_MAZE, "all-ways", N_ ("Show every shortest way") },
  { GW_RULE_SPREAD, GW_BOARD_MAZE, "spread",
    N_ ("Spread from every 1 at once; 0 is open and -1 is a wall") },
};

GwRules
gw_rules_of_board (GwBoard board)
{
  GwRules rules = 0;

  for (guint i = 0; i < GW_N_RULES; i++)
    rules |= gw_rule_table[i].board == board ? gw_rule_table[i].rule : 0;
  return rules;
}

gboolean
gw_rules_check (GwRules rules, GError **error)
{
  if ((rules & GW_RULE_SPREAD) && (rules & GW_RULE_BREAK_WALL))
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ ("Spreading has no exit, so there is no way that breaking a wall could shorten."));
  if ((rules & GW_RULE_SPREAD) && (rules & GW_RULE_ALL_WAYS))
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("Spreading has no exit, so there are no shortest ways to show."));
  return TRUE;
}
