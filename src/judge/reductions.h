/* The ways to make a test case smaller. Each takes out, or makes plain, a stretch of one kind of
 * part. */
#pragma once

#include "judge/test-case.h"

/* In the order in which they are tried. */
typedef enum {
  GW_REDUCE_CASES,
  GW_REDUCE_MERGED_TOWERS, /* each hands its wires to a neighbour, so what was joined stays joined
                            */
  GW_REDUCE_TOWERS,
  GW_REDUCE_LAYERS,
  GW_REDUCE_ROWS,
  GW_REDUCE_COLUMNS,
  GW_REDUCE_WIRES,
  GW_REDUCE_LINES,   /* any other repeated line, such as a query */
  GW_REDUCE_VALUES,  /* cells and numbers */
  GW_REDUCE_ORDER,   /* all wires at once, lower end first and sorted */
  GW_REDUCE_TURNS,   /* wires, lower end first */
  GW_REDUCE_SORTING, /* all wires, sorted as they are */
  GW_N_REDUCTION_KINDS,
} GwReductionKind;

typedef struct {
  GwReductionKind part;
  guint instance;
  guint field;        /* for lines, their first; for values, theirs; else 0 */
  guint32 first, end; /* the stretch */
} GwReduction;

/* How many of the parts of @cut there are in @test; its stretch does not matter. */
guint32 gw_reduction_count_parts (const GwExercise *exercise, const GwTestCase *test,
                                  GwReduction cut);

/* NULL unless the result is smaller and keeps the exercise's promises. */
GwTestCase *gw_reduce (const GwExercise *exercise, const GwTestCase *test, GwReduction cut);
