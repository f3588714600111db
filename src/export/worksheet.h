/* Exercises on paper, with room to work, and their answer key. */
#pragma once

#include "exercises/exercise.h"
#include "export/pages.h"
#include "model/generate.h"
#include "puzzles/puzzle.h"

#define GW_DEFAULT_EXERCISES 6
#define GW_MAX_EXERCISES 200
#define GW_MAX_EXERCISE_TOWERS 40
#define GW_MAX_EXERCISE_SIDE 25

typedef struct {
  const GwPuzzle *puzzle;
  guint count;
  GwRecipe recipe; /* of the first exercise */
  gboolean without_key;
  const GwExercise *exercise; /* whose inputs are set, in place of the generator's; may be NULL */
} GwWorksheetOptions;

gboolean gw_puzzle_has_worksheet (const GwPuzzle *puzzle);

/* The usual size and shape for @puzzle, which must have one. */
GwWorksheetOptions gw_worksheet_options_for (const GwPuzzle *puzzle);
GwWorksheetOptions gw_worksheet_options_for_exercise (const GwExercise *exercise);

/* Both in the user's language. */
const char *gw_worksheet_get_title (const GwWorksheetOptions *options);
const char *gw_worksheet_get_task (const GwWorksheetOptions *options);

typedef struct {
  GwPages pages; /* A4: the exercises, then the key on pages of its own */
  GwWorksheetOptions options;
  GPtrArray *solutions;
  /* The text of each; both are empty unless the options have an exercise. An output may be NULL. */
  GPtrArray *inputs, *outputs;
} GwWorksheet;

/* The same options always give the same exercises, no two of them alike. Safe on any thread. */
GwWorksheet *gw_worksheet_new (const GwWorksheetOptions *options, GwProgress *progress,
                               GError **error);
void gw_worksheet_free (GwWorksheet *worksheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwWorksheet, gw_worksheet_free)

/* The pages of a worksheet with @options. They draw only as the first member of that worksheet. */
GwPages gw_worksheet_lay_out (const GwWorksheetOptions *options);
