/* The questions that can be asked of a board. A puzzle is one descriptor, in one file, and one row
 * of the table in puzzle.c. */
#pragma once

#include "puzzles/compare.h"
#include "puzzles/option.h"
#include "puzzles/posing.h"
#include "puzzles/solution.h"

#define GW_MAX_OPTIONS 8

/* A puzzle as a worksheet sets it. */
typedef struct {
  const char *task;  /* marked for translation; NULL if it has no worksheet */
  const char *shape; /* of the generator that makes its boards; NULL for its plain exercise's */
  void (*repaint) (GwMaze *maze); /* each of those; may be NULL */
  /* Why a drawing with this @solution cannot go on a worksheet, or NULL if it can. May be NULL. */
  const char *(*find_misfit) (const GwSolution *solution);
} GwWorksheetTask;

struct GwPuzzle {
  const char *name;
  const char *title; /* marked for translation */
  GwBoard board;
  GwEnds ends;

  /* Returns the result; NULL only when @cancellable fires. */
  gpointer (*solve) (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable);
  GDestroyNotify free_result;
  void (*report) (const GwSolution *solution, GwReport *report);

  /* All the rest is optional. */

  const GwOption *options[GW_MAX_OPTIONS];
  GwUses uses;              /* a choice may add to this */
  gboolean is_advanced;     /* it stands below the line in the menu */
  gboolean hangs_from_root; /* its network is laid out in levels under the start */
  /* Fails, saying why, for rules that another puzzle left behind and that must not be ignored. */
  gboolean (*check_rules) (const GwQuestion *question, GError **error);
  const char *caption; /* under a picture without the answer; marked for translation */
  /* The whole question, for an article or a worksheet, if the caption is not all of it. */
  void (*pose) (const GwPosing *posing);
  const char *long_title; /* over a slide or an article; marked for translation */

  /* For one that was released as a flag of another puzzle, as files and JSON still spell it. */
  struct {
    const char *puzzle;
    const GwOption *flag;
  } alias;

  /* Whether all of the @lines, two or more, are right as a judge prints them around the answer. */
  gboolean (*agrees_with_lines) (const GwSolution *solution, char **lines);

  /* What @solve gives for an edit of the document @before, with the same question, if that can be
   * had within a few milliseconds; or else NULL. */
  gpointer (*repair) (const GwSolution *before, const GwDocument *document);

  /* For JSON and for comparing. */
  void (*list_values) (const GwSolution *solution, gboolean all, GwValues *values);
  void (*mark) (const GwSolution *solution, GwFocus focus, GwMarks *marks);
  /* Where colours are a free choice, makes those of a new @solution the ones that the user saw
   * @before the edit. It is not shared yet. */
  void (*follow) (GwSolution *solution, const GwSolution *before);
  /* To show under the pointer. The caller frees the cells; there are none past @max_moves. */
  GwCells (*find_way_to) (const GwSolution *solution, guint32 cell, guint32 max_moves);

  /* The kind of its trace, and the record that this takes: NULL only when @cancellable fires. */
  const GwTraceKind *replay;
  gpointer (*record) (const GwSolution *solution, GCancellable *cancellable);
  const char *method; /* how it is solved, to open an article; marked for translation */

  GwWorksheetTask worksheet;
  GwComparison compared;
};

/* Ends with NULL. */
extern const GwPuzzle *const gw_puzzles[];

/* Of those that @is_wanted, or of all if that is NULL. */
char *gw_puzzle_list_names (gboolean (*is_wanted) (const GwPuzzle *puzzle));

const GwPuzzle *gw_puzzle_find (const char *name, GError **error);
const GwPuzzle *gw_question_get_puzzle (const GwQuestion *question);

static inline gboolean
gw_puzzle_suits (const GwPuzzle *puzzle, GwBoard board)
{
  return puzzle->board == GW_BOARD_ANY || puzzle->board == board;
}

/* What the puzzle of @document uses, under its rules. */
GwUses gw_document_get_uses (const GwDocument *document);

/* These two give NULL if it has none. */
const GwOption *gw_puzzle_find_option (const GwPuzzle *puzzle, const char *name, GwBoard board);
const GwOption *gw_puzzle_find_tower_option (const GwPuzzle *puzzle);

/* The options of all puzzles, and the first of each name. Ends with NULL. */
const GwOption *const *gw_list_options (void);
const GwOption *gw_option_find (const char *name);
