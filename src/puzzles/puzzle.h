/* The questions that can be asked of a board. A puzzle is one descriptor, in one file, and one row
 * of the table in puzzle.c. */
#pragma once

#include "formats/format.h"
#include "puzzles/compare.h"
#include "puzzles/solution.h"

typedef enum {
  GW_INPUT_TREE,   /* "n", then a wire on each line */
  GW_INPUT_SEARCH, /* "n m start", then a wire on each line */
  GW_INPUT_MAZE,   /* "rows columns", then rows of digits */
} GwInputKind;

/* A puzzle as a judge sets it for a learner's program. */
typedef struct {
  const char *puzzle; /* NULL if programs cannot be checked against it */
  GwInputKind input;
  const char *function; /* that a source file may define instead of reading; NULL if none */
  const char *format;   /* the input in words; marked for translation */
} GwExercise;

/* A puzzle as a worksheet sets it. */
typedef struct {
  const char *task;  /* marked for translation; NULL if it has no worksheet */
  const char *shape; /* of the generator that makes its boards */
} GwPaperExercise;

struct GwPuzzle {
  const char *name;
  const char *title; /* marked for translation */
  GwBoard board;
  GwRules rules; /* those that it follows */

  /* Returns the result; NULL only when @cancellable fires. */
  gpointer (*solve) (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable);
  GDestroyNotify free_result;
  void (*report) (const GwSolution *solution, GwReport *report);

  /* All the rest is optional. */

  /* For JSON and for comparing. */
  void (*list_values) (const GwSolution *solution, gboolean all, GwValues *values);
  void (*mark) (const GwSolution *solution, GwFocus focus, GwMarks *marks);
  /* To show under the pointer. The caller frees the cells; there are none past @max_moves. */
  GwCells (*find_way_to) (const GwSolution *solution, guint32 cell, guint32 max_moves);

  /* The kind of its trace, and the record that this takes: NULL only when @cancellable fires. */
  const GwTraceKind *replay;
  gpointer (*record) (const GwSolution *solution, GCancellable *cancellable);
  const char *method; /* how it is solved, to open an article; marked for translation */

  GwPaperExercise worksheet;
  GwExercise judged;
  GwComparison compared;
};

/* Ends with NULL. */
extern const GwPuzzle *const gw_puzzles[];

GwPhrase gw_puzzle_list_names (void);
const GwPuzzle *gw_puzzle_find (const char *name, GError **error);

/* gw_input_take (), which also sees to it that every case asks a puzzle that suits it. */
GwInput *gw_puzzle_take_input (GBytes *bytes, const GwRequest *request, GwProgress *progress,
                               GError **error);

/* Answers the question of @document. Safe on any thread. NULL only when @cancellable fires. */
GwSolution *gw_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable);
