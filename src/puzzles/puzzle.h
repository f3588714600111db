/* The questions that can be asked of a document, and their answers. A puzzle is one descriptor,
 * in one file, and one row of the table in puzzle.c. */
#pragma once

#include "formats/format.h"
#include "puzzles/table.h"
#include "replay/trace.h"

typedef struct GwPuzzle GwPuzzle;

/* An answer in words, translated. */
typedef struct {
  const char *heading;    /* "Least difference" */
  char *headline;         /* "3" */
  char *sentence;         /* "Cut 3–4 or 4–7: 3 and 6 towers" */
  GPtrArray *notes;       /* sentences on loops, stray towers, a sealed exit */
  const char *hint;       /* what to try in the window; may be NULL */
  const char *columns[2]; /* the headings of the entries' titles and values */
  GPtrArray *facts;       /* a name, its value, a name, … */
} GwReport;

/* Holds the document that it answers, so it can never be shown as the answer to another.
 * Immutable. */
typedef struct {
  const GwPuzzle *puzzle;
  GwDocument *document;
  gpointer result; /* the puzzle's own */
  GwReport report;
  guint32 n_steps;     /* of its replay, "done" included */
  const char *listing; /* for the replay; NULL if none follows the rules */
} GwSolution;

/* What the viewer is looking at. */
typedef struct {
  guint32 wire; /* to show the split of; GW_NONE for the best */
} GwFocus;

#define GW_FOCUS_NONE ((GwFocus){ GW_NONE })

/* One line of the list under the answer. */
typedef struct {
  guint32 index; /* of its wire, or else of its tower */
  gboolean is_wire;
  gboolean is_best;
  GwPhrase title, value;
  double share; /* of a wire's first side; for a tower, its heat */
} GwEntry;

typedef enum {
  GW_INPUT_TREE,   /* "n", then a wire on each line */
  GW_INPUT_SEARCH, /* "n m start", then a wire on each line */
  GW_INPUT_MAZE,   /* "rows columns", then rows of digits */
} GwInputKind;

/* A puzzle as a judge sets it for a learner's program. */
typedef struct {
  const char *puzzle;
  GwInputKind input;
  const char *function; /* that a source file may define instead of reading; NULL if none */
  const char *format;   /* the input in words; marked for translation */
} GwExercise;

/* Between what a learner's program printed and the search. */
typedef struct {
  gboolean differs;
  guint32 index; /* the tower or cell where it first does, or GW_NONE */
  GwPhrase sentence;
} GwDifference;

typedef enum {
  GW_SOLVE_ANSWER,
  GW_SOLVE_ENTRIES, /* also what the list, the table, the marks and the replay need */
  GW_SOLVE_ALL,     /* and all else that --all prints */
} GwSolveDepth;

struct GwPuzzle {
  const char *name;
  const char *title;          /* these three are marked for translation */
  const char *method;         /* how it is solved, to open an article */
  const char *exercise;       /* the question on a worksheet */
  const char *exercise_shape; /* of the generator that makes one */
  GwBoard board;
  GwRules rules;             /* those that it follows */
  gboolean answers_in_words; /* the plain answer is a string, not a number */

  /* Returns the result; NULL only when @cancellable fires. */
  gpointer (*solve) (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable);
  GDestroyNotify free_result;
  void (*report) (GwSolution *solution, GwReport *report);
  void (*write_answer) (const GwSolution *solution, GString *out);
  /* Appends the puzzle's own members, each after a comma. */
  void (*write_json) (const GwSolution *solution, gboolean all, GString *out);
  void (*write_table) (const GwSolution *solution, GwTable *table);
  void (*mark) (const GwSolution *solution, GwFocus focus, GwMarks *marks);

  GwExercise judged;
  const char *compared; /* asks for what @compare takes; marked for translation */
  gboolean (*compare) (const GwSolution *solution, char **values, guint32 n,
                       GwDifference *difference, GError **error);

  const GwTraceKind *replay;
  /* The record that @replay takes; NULL only when @cancellable fires. */
  gpointer (*record) (const GwSolution *solution, GCancellable *cancellable);

  /* The rest may be NULL. The caller frees the way's cells; there are none past @max_moves. */
  GwCells (*find_way_to) (const GwSolution *solution, guint32 cell, guint32 max_moves);
  guint32 (*count_entries) (const GwSolution *solution);
  void (*get_entry) (const GwSolution *solution, guint32 index, GwEntry *entry);
};

/* Ends with NULL. */
extern const GwPuzzle *const gw_puzzles[];

GwPhrase gw_puzzle_list_names (void);
const GwPuzzle *gw_puzzle_find (const char *name, GError **error);

/* gw_input_take (), which also sees to it that every case asks a puzzle that suits it. */
GwInput *gw_puzzle_take_input (GBytes *bytes, const GwRequest *request, GwProgress *progress,
                               GError **error);

/* Safe on any thread. Returns NULL only when @cancellable fires. */
GwSolution *gw_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable);

GwSolution *gw_solution_ref (const GwSolution *solution);
void gw_solution_unref (GwSolution *solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSolution, gw_solution_unref)

/* What a judge would want printed. */
char *gw_solution_dup_answer (const GwSolution *solution);

/* Appends the table of an answer that was solved at least to GW_SOLVE_ENTRIES. */
void gw_solution_write_table (const GwSolution *solution, GwTableStyle style, GString *out);

/* The report on one line, for captions and screen readers. */
char *gw_solution_describe (const GwSolution *solution);

/* Whether the answer is the one that an input gave as @expected. */
gboolean gw_solution_agrees (const GwSolution *solution, const char *expected);

/* Fails if @printed is not the table, order or list that the puzzle compares. */
gboolean gw_solution_compare (const GwSolution *solution, const char *printed,
                              GwDifference *difference, GError **error);

/* The marks borrow from @solution. */
GwMarks gw_solution_mark (const GwSolution *solution, GwFocus focus);

/* NULL only when @cancellable fires. */
GwTrace *gw_solution_trace (const GwSolution *solution, GCancellable *cancellable);

guint32 gw_solution_count_entries (const GwSolution *solution);

/* For the puzzles themselves. */
void gw_report_add_fact (GwReport *report, const char *name, const char *value);
void gw_json_add_integer (GString *out, const char *key, gint64 value);
void gw_json_add_real (GString *out, const char *key, double value); /* null if infinite */
void gw_json_add_count_or_null (GString *out, const char *key, guint32 value);
void gw_json_append_wire (GString *out, const GwNetwork *network, guint32 wire);
void gw_marks_add_switch_key (GwMarks *marks, const GwGraph *graph);
