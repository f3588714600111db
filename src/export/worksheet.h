/* Exercises on paper, with room to work, and their answer key. */
#pragma once

#include "exercises/exercise.h"
#include "export/pages.h"
#include "puzzles/puzzle.h"

#define GW_DEFAULT_EXERCISES 6
#define GW_MAX_EXERCISES 200
#define GW_MAX_EXERCISE_TOWERS 40
#define GW_MAX_EXERCISE_SIDE 25
#define GW_MAX_MIXED 24

/* All that it points to is borrowed. */
typedef struct {
  /* They are asked by turns. There may be none with a drawing, for its own question. */
  const GwPuzzle *puzzles[GW_MAX_MIXED];
  guint n_puzzles;
  const GwExercise *exercise; /* whose inputs are set, in place of the puzzles; may be NULL */
  /* The board of every exercise, in place of generated ones; may be NULL. Each question is first
   * asked of it as it is, and then from other starts. */
  const GwDocument *drawing;
  guint count;
  guint32 towers, rows, columns;
  gboolean varies_size; /* a little, where that gives an answer that is new */
  guint32 seed;
  gboolean without_key;
  GwNodes nodes;     /* of generated networks */
  const char *title; /* NULL for the usual one */
} GwWorksheetOptions;

#define GW_WORKSHEET_USUAL                                                                         \
  ((GwWorksheetOptions){ .count = GW_DEFAULT_EXERCISES,                                            \
                         .towers = 9,                                                              \
                         .rows = 7,                                                                \
                         .columns = 11,                                                            \
                         .varies_size = TRUE,                                                      \
                         .seed = 1 })

/* Whether boards can be generated for it. Any puzzle can be asked of a drawing that it suits. */
gboolean gw_puzzle_has_worksheet (const GwPuzzle *puzzle);

/* Whether any of the boards that @options generate is a @board. */
gboolean gw_worksheet_generates (const GwWorksheetOptions *options, GwBoard board);

/* One exercise of a worksheet. */
typedef struct {
  GwDocument *document;
  char *task;
  const GwExercise *layout; /* of the input; NULL if that is not printed */
  char *input, *output;     /* the output is NULL unless an exercise spells it */
  GwSolution *solution;     /* once it is on the sheet */
} GwWorksheetItem;

void gw_worksheet_item_free (GwWorksheetItem *item);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwWorksheetItem, gw_worksheet_item_free)

typedef struct {
  GwPages pages; /* A4: the exercises, then the key on pages of its own */
  GwWorksheetOptions options;
  GPtrArray *items;
  char *title;
  GPtrArray *notes; /* where the answers ran out */
} GwWorksheet;

/* The same options always give the same exercises: no two of them alike, and each with an answer of
 * its own for as long as there are any. Safe on any thread. */
GwWorksheet *gw_worksheet_new (const GwWorksheetOptions *options, GwProgress *progress,
                               GError **error);
void gw_worksheet_free (GwWorksheet *worksheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwWorksheet, gw_worksheet_free)
