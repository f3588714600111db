/* Exercises on paper, with room to work, and their answer key. */
#pragma once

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
} GwWorksheetOptions;

gboolean gw_puzzle_has_worksheet (const GwPuzzle *puzzle);

/* The usual size and shape for @puzzle, which must have one. */
GwWorksheetOptions gw_worksheet_options_for (const GwPuzzle *puzzle);

typedef struct {
  GwPages pages; /* A4: the exercises, then the key on pages of its own */
  GwWorksheetOptions options;
  GPtrArray *solutions;
} GwWorksheet;

/* The same options always give the same exercises, no two of them alike. Safe on any thread. */
GwWorksheet *gw_worksheet_new (const GwWorksheetOptions *options, GwProgress *progress,
                               GError **error);
void gw_worksheet_free (GwWorksheet *worksheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwWorksheet, gw_worksheet_free)

/* The pages of a worksheet with @options. They draw only as the first member of that worksheet. */
GwPages gw_worksheet_lay_out (const GwWorksheetOptions *options);
