/* Where what a learner's program printed first differs from an answer. */
#pragma once

#include "puzzles/solution.h"

/* What is printed. */
typedef enum {
  GW_COMPARE_LIST,          /* a list of towers or of numbers */
  GW_COMPARE_DISTANCES,     /* a number for each cell, counted from 0 or from 1 */
  GW_COMPARE_SUBTREE_SIZES, /* a number for each tower, whichever is the root */
} GwComparisonKind;

/* Zeroed, a puzzle compares nothing. */
typedef struct {
  GwComparisonKind kind;
  const char *value;  /* the name of the one that is right; none for subtree sizes */
  const char *prompt; /* asks for it; marked for translation */
} GwComparison;

typedef struct {
  gboolean differs;
  guint32 index; /* the place where it first does, or GW_NONE */
  char *sentence;
} GwDifference;

/* Fails if @printed is not what the puzzle compares. Else the caller frees the sentence. */
gboolean gw_solution_compare (const GwSolution *solution, const char *printed,
                              GwDifference *difference, GError **error);
