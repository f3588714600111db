/* What a document asks of its board. The model only keeps these names: puzzles/ gives them their
 * meaning. */
#pragma once

#include "base/base.h"

typedef enum {
  GW_BOARD_ANY, /* either will do */
  GW_BOARD_NETWORK,
  GW_BOARD_MAZE,
} GwBoard;

/* The starts and exits that a question needs. */
typedef enum {
  GW_ENDS_UNSAID, /* only in a request */
  GW_ENDS_NONE,
  GW_ENDS_START, /* a network's start tower; a grid's starts, of which it may have none */
  GW_ENDS_BOTH,  /* a grid's starts and exits */
} GwEnds;

/* One of a puzzle's options, with the value that was chosen for it. */
typedef struct {
  const char *name, *value;
} GwRule;

/* The value of a flag that is on. */
#define GW_RULE_ON "on"

#define GW_MAX_RULES 24

/* Its strings are interned, so == compares them. Rules outlast a change of puzzle: each puzzle
 * follows those that it has an option for. */
typedef struct {
  const char *puzzle;
  GwEnds ends;
  guint n_rules;
  GwRule rules[GW_MAX_RULES];
  const char *exercise; /* the key of the one that is set (see exercises/catalogue.h), or NULL */
} GwQuestion;

/* What a board with these @ends asks when nothing else is said. A grid needs a start at least. */
GwQuestion gw_question_usual (GwBoard board, GwEnds ends);

/* The value of the rule @name, or NULL. */
const char *gw_question_get_rule (const GwQuestion *question, const char *name);

/* A NULL @value takes the rule away. FALSE if there is no room for another. */
gboolean gw_question_set_rule (GwQuestion *question, const char *name, const char *value);

gboolean gw_question_equal (const GwQuestion *a, const GwQuestion *b);
