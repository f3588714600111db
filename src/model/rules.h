/* The variations on a puzzle's question. Each is a flag, and a row of gw_rule_table. */
#pragma once

#include "base/base.h"

typedef enum {
  GW_BOARD_ANY, /* in a request: either will do */
  GW_BOARD_NETWORK,
  GW_BOARD_MAZE,
} GwBoard;

typedef enum {
  GW_RULE_WEIGHTS = 1 << 0,     /* the cut balances load, not the number of towers */
  GW_RULE_START_PART = 1 << 1,  /* the cut is of the start tower's component, not the largest */
  GW_RULE_COUNT_MOVES = 1 << 2, /* a maze's answer counts moves, not cells */
  GW_RULE_DIAGONAL = 1 << 3,
  GW_RULE_BREAK_WALL = 1 << 4,
  GW_RULE_ALL_WAYS = 1 << 5, /* every shortest way is shown */
  GW_RULE_SPREAD = 1 << 6,   /* there is no exit: the answer is the moves to the farthest cell */
} GwRule;

/* A set of GwRule. */
typedef guint GwRules;

typedef struct {
  GwRule rule;
  GwBoard board;
  const char *name; /* of its action, of its member in a document, and of its option */
  const char *help; /* marked for translation; NULL if another option sets it */
} GwRuleRow;

#define GW_N_RULES 7

extern const GwRuleRow gw_rule_table[GW_N_RULES];

/* All the rules that @board has. */
GwRules gw_rules_of_board (GwBoard board);

/* Fails, saying why, if @rules have no meaning together. */
gboolean gw_rules_check (GwRules rules, GError **error);
