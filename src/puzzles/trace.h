/* A search told step by step. Steps count from 1, and the last is always "done": the answer.
 * Every question about a step takes constant time, but for what the step itself lists. */
#pragma once

#include "puzzles/puzzle.h"

#define GW_MAX_SHELVES 2
#define GW_MAX_SHELF_ITEMS 10

/* Immutable, so any thread may build one. */
typedef struct {
  GwSolution *solution;
  guint32 n_steps;
  gpointer timeline; /* the puzzle's own */
} GwTrace;

/* A queue, a stack or a table, or as much of it as is worth showing. */
typedef struct {
  const char *title; /* NULL for no shelf */
  GPtrArray *items;
  guint32 n_before, n_after; /* left out at either end */
} GwShelf;

typedef struct {
  const char *event; /* as in JSON, and in the listings' marks */
  char *sentence;
  GwShelf shelves[GW_MAX_SHELVES];
} GwTelling;

/* What a learner must know to take a step. */
typedef struct {
  char *prompt;
  gboolean wants_number; /* else a tower or a cell */
  double answer;
} GwQuestion;

/* How one puzzle is replayed. None of these is asked about the last step. */
struct GwReplayKind {
  guint32 (*count_steps) (const GwSolution *solution); /* without the last */
  gpointer (*new_timeline) (const GwSolution *solution, GCancellable *cancellable);
  GDestroyNotify free_timeline;
  const char *(*get_listing) (const GwSolution *solution); /* NULL if none follows its rules */
  void (*tell) (const GwTrace *trace, guint32 step, GwTelling *telling);
  void (*write_json) (const GwTrace *trace, guint32 step, GString *out);
  void (*mark) (const GwTrace *trace, guint32 step, GwMarks *marks);
  gboolean (*ask) (const GwTrace *trace, guint32 step, GwQuestion *question);
  /* Why the tower or cell @answer is right or wrong; or how the number is found. */
  char *(*explain) (const GwTrace *trace, guint32 step, guint32 answer);

  /* For searches that go level by level; else NULL. */
  guint32 (*find_level) (const GwTrace *trace, guint32 step, int direction);
  char *(*tell_level) (const GwTrace *trace, guint32 step);
};

/* Without building the trace. */
guint32 gw_solution_count_steps (const GwSolution *solution);

/* NULL only when @cancellable fires. */
GwTrace *gw_trace_new (const GwSolution *solution, GCancellable *cancellable);
GwTrace *gw_trace_ref (const GwTrace *trace);
void gw_trace_unref (GwTrace *trace);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTrace, gw_trace_unref)

GwTelling gw_trace_tell (const GwTrace *trace, guint32 step);
void gw_telling_clear (GwTelling *telling);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwTelling, gw_telling_clear)

/* Appends the step as one JSON object. */
void gw_trace_write_json (const GwTrace *trace, guint32 step, GString *out);

/* The marks borrow from @trace. */
GwMarks gw_trace_mark (const GwTrace *trace, guint32 step);

/* FALSE if there is nothing to ask about @step. The caller frees the prompt. */
gboolean gw_trace_ask (const GwTrace *trace, guint32 step, GwQuestion *question);

/* The items with @separator between them, and how many are left out. */
char *gw_shelf_join (const GwShelf *shelf, const char *separator);

/* A tower's name, or a cell's place. */
GwPhrase gw_name_thing (const GwDocument *document, guint32 index);

/* For the replays themselves: a shelf that shows up to GW_MAX_SHELF_ITEMS of @n @things, the first
 * ones or the last. */
GwShelf gw_shelf_new (const char *title, const GwDocument *document, const guint32 *things,
                      guint32 n, gboolean shows_last);
void gw_json_append_thing (GString *out, const GwDocument *document, guint32 index);
