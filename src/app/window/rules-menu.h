/* The Rules menu, which follows from the puzzles' options. */
#pragma once

#include "puzzles/puzzle.h"

/* An option, or one choice of it. */
typedef struct {
  const GwOption *option;
  const char *value;  /* that it turns on and off; NULL for a number, which it asks for */
  const char *label;  /* NULL if it is an action alone */
  const char *action; /* of the window */
} GwRuleItem;

/* Ends with a NULL option. */
const GwRuleItem *gw_list_rule_items (void);

/* It holds the options of every puzzle, and shows those whose actions are enabled. */
GMenuModel *gw_rules_menu_new (void);
