/* The ways to make a test case smaller. Each takes out, or makes plain, a stretch of one kind of
 * part. */
#pragma once

#include "judge/test-case.h"

/* In the order in which they are tried. */
typedef enum {
  GW_PART_CASES,
  GW_PART_MERGED_TOWERS, /* each hands its wires to a neighbour, so what was joined stays joined */
  GW_PART_TOWERS,
  GW_PART_LAYERS,
  GW_PART_ROWS,
  GW_PART_COLUMNS,
  GW_PART_WIRES,
  GW_PART_LINES,   /* any other repeated line, such as a query */
  GW_PART_VALUES,  /* cells and numbers */
  GW_PART_ORDER,   /* all wires at once, lower end first and sorted */
  GW_PART_TURNS,   /* wires, lower end first */
  GW_PART_SORTING, /* all wires, sorted as they are */
  GW_N_PARTS,
} GwPart;

typedef struct {
  GwPart part;
  guint instance;
  guint field;        /* for lines, their first; for values, theirs; else 0 */
  guint32 first, end; /* the stretch */
} GwCut;

/* How many of the parts of @cut there are in @test; its stretch does not matter. */
guint32 gw_count_parts (const GwExercise *exercise, const GwTestCase *test, GwCut cut);

/* NULL unless the result is smaller and keeps the exercise's promises. */
GwTestCase *gw_reduce (const GwExercise *exercise, const GwTestCase *test, GwCut cut);
