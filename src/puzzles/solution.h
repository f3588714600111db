/* A solved puzzle: its answer as data and in words, its marks and its steps. */
#pragma once

#include "replay/trace.h"
#include "values/writers.h"

typedef struct GwPuzzle GwPuzzle;

typedef enum {
  GW_SOLVE_BRIEF,   /* the report's answer, sentence and notes */
  GW_SOLVE_ANSWER,  /* also the rest of the report's words, and the values */
  GW_SOLVE_ENTRIES, /* also what the table, the marks and the replay need */
  GW_SOLVE_ALL,     /* and all else that --all prints */
} GwSolveDepth;

/* An answer in rows. The panel lists one that has titles: each row as its first place or wire, a
 * bar, and its last number. A wire with three numbers has a bar of two sides: the first two. */
typedef struct {
  GwValue rows;
  const char *headings;  /* see gw_write_table () */
  const char *titles[2]; /* translated */
  guint32 n_best;        /* so many rows at the top are the answer */
  double greatest;       /* of the last numbers, which fills the bar of a place */
  gboolean has_groups;   /* each row is a group of the marks, and its bar has that colour */
  gboolean has_loads;    /* the last numbers are loads */
} GwTable;

/* What a puzzle says of its result. All after the sentence may be left out. */
typedef struct {
  GwValue answer;      /* what a judge would want printed */
  const char *heading; /* "Least difference" */
  char *headline;      /* "3" */
  char *sentence;      /* "Cut 3–4 or 4–7: 3 and 6 towers" */
  GPtrArray *notes;    /* sentences on loops, stray towers, a sealed exit */
  const char *hint;    /* what to try in the window */
  GPtrArray *facts;    /* a name, its value, a name, … */
  GwTable table;
  guint32 n_steps;           /* of the replay, without "done" */
  const char *listing;       /* the name of the replay's programs in data/listings/ */
  const GwTraceKind *replay; /* the puzzle's, unless it chooses another */
  char *output;              /* what the judge of the document's exercise expects, or NULL */
  gboolean is_by_tower;      /* the answer has an item for each tower, or for each but the start */
  /* The headline and the sentence as solve and trace were released with them; NULL where alike. */
  char *released_headline, *released_sentence;
} GwReport;

void gw_report_add_fact (GwReport *report, const char *name, const char *value);

/* Holds the document that it answers, so it can never be shown as the answer to another.
 * Immutable. */
typedef struct {
  const GwPuzzle *puzzle;
  GwDocument *document;
  gpointer result; /* the puzzle's own */
  GwReport report;
} GwSolution;

/* Answers the question of @document. Safe on any thread. NULL only when @cancellable fires. */
GwSolution *gw_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable);

/* The same from the solution @before an edit, as deep as that; or NULL if this would take more than
 * a few milliseconds. There is no hope unless gw_may_repair (). */
GwSolution *gw_solution_repair (const GwSolution *before, const GwDocument *document);
gboolean gw_may_repair (const GwDocument *before, const GwDocument *document);

GwSolution *gw_solution_ref (const GwSolution *solution);
void gw_solution_unref (GwSolution *solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSolution, gw_solution_unref)

/* The report's output if it has one, and else its answer as text. */
char *gw_solution_dup_answer (const GwSolution *solution);

/* The report on one line, for captions and screen readers. */
char *gw_solution_describe (const GwSolution *solution);

/* Whether the answer is the one that an input gave as @expected: all of it, if it has several
 * lines. */
gboolean gw_solution_agrees (const GwSolution *solution, const char *expected);

/* Adds the puzzle's own values, which borrow from @solution; with @all, the long ones too. */
void gw_solution_list_values (const GwSolution *solution, gboolean all, GwValues *values);

/* All that follows needs a solution of GW_SOLVE_ENTRIES at least. */

void gw_solution_write_table (const GwSolution *solution, GwTableStyle style, GString *out);

/* A row of the table as the panel lists it. */
typedef struct {
  GwValue subject; /* a place or a wire */
  GwShortText title, value;
  double share; /* of the bar that a place, or a wire's side of the first colour, fills */
  gboolean is_best, has_sides;
} GwEntry;

guint32 gw_solution_count_entries (const GwSolution *solution);
GwEntry gw_solution_get_entry (const GwSolution *solution, guint32 index);

/* What the viewer is looking at. */
typedef struct {
  guint32 wire; /* to show the split of; GW_NONE for the best */
} GwFocus;

#define GW_FOCUS_NONE ((GwFocus){ GW_NONE })

/* The marks borrow from @solution. */
GwMarks gw_solution_mark (const GwSolution *solution, GwFocus focus);

/* Without building the trace. */
static inline guint32
gw_solution_count_steps (const GwSolution *solution)
{
  return solution->report.n_steps + 1;
}

/* NULL only when @cancellable fires. */
GwTrace *gw_solution_trace (const GwSolution *solution, GCancellable *cancellable);
