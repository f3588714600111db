/* A search told step by step, from 1. A trace knows no puzzle and no solver: its kind answers for
 * any step, in any order, so it may as well be the record of a program that visits a place twice or
 * never ends. One that does end has a last step "done", which shows the answer. */
#pragma once

#include "render/marks.h"
#include "replay/ran.h"
#include "values/names.h"
#include "values/value.h"

/* So many items are listed in text, or of a grid; a network's picture has room for an alphabet. */
#define GW_MAX_SHOWN_ITEMS 10
#define GW_MAX_DRAWN_ITEMS 26

typedef struct GwTraceKind GwTraceKind;

/* Any thread may build one. Once it is shared, it never changes. */
typedef struct {
  const GwTraceKind *kind;
  GwDocument *document;
  gpointer record; /* the kind's own */
  guint32 n_steps;
  const char *listing; /* the name of its programs in data/listings/, or NULL */
  guint32 fault_step;  /* where a learner's program goes wrong, or 0 */
  char *fault_reason;  /* why, in sentences; may be NULL. The trace frees it. */

  /* From gw_trace_conclude (); else zeroed. */
  char *conclusion;
  char *printed_conclusion; /* what the command line says instead, or NULL. The trace frees it. */
  GwMarks answer;
  gpointer owner;
  GDestroyNotify release_owner;
} GwTrace;

typedef struct {
  const char *event; /* as in JSON */
  char *sentence;
  guint line; /* of the learner's program, in a trace of that; else 0 */
  GwCollection collections[GW_MAX_COLLECTIONS];
  GwCollection second_collections[GW_MAX_COLLECTIONS]; /* of a second search beside this one */
  GwRan ran;                                           /* the lines of the trace's listing */
} GwStepText;

/* What practice asks before a step is taken. */
typedef struct {
  char *prompt;
  GwValue answer;      /* a number or a place */
  gboolean is_waiting; /* it leads the first collection, which would give it away */
} GwQuiz;

/* None of these is asked about the step "done". All but the first three may be NULL. */
struct GwTraceKind {
  GDestroyNotify free_record;
  void (*tell) (const GwTrace *trace, guint32 step, GwStepText *text);
  /* @marks begin as those of the answer. */
  void (*mark) (const GwTrace *trace, guint32 step, GwMarks *marks);
  void (*list_values) (const GwTrace *trace, guint32 step, GwValues *values);

  gboolean (*ask) (const GwTrace *trace, guint32 step, GwQuiz *quiz);
  /* Why the place @answer is right or wrong; or how the number is found. */
  char *(*explain) (const GwTrace *trace, guint32 step, guint32 answer);

  /* For a search that goes level by level. The first gives the next step in @direction, 1 or −1,
   * that completes a level; the second says so, or is NULL for a step that completes none. */
  guint32 (*find_level) (const GwTrace *trace, guint32 step, int direction);
  char *(*tell_level) (const GwTrace *trace, guint32 step);

  /* For a trace that is shown with a second picture: a program's beside the right answer, or one
   * search beside another. */
  void (*pair) (const GwTrace *trace, guint32 step, GwPair *pair);
  gboolean pairs_searches;
};

/* Takes over @record. */
GwTrace *gw_trace_new (const GwTraceKind *kind, const GwDocument *document, gpointer record,
                       guint32 n_steps);

/* Adds the step "done". Takes over @sentence, and @owner, from which @answer and the record may
 * borrow. */
void gw_trace_conclude (GwTrace *trace, char *sentence, GwMarks answer, gpointer owner,
                        GDestroyNotify release_owner);

GwTrace *gw_trace_ref (const GwTrace *trace);
void gw_trace_unref (GwTrace *trace);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTrace, gw_trace_unref)

GwStepText gw_trace_tell (const GwTrace *trace, guint32 step);
/* The same as the command line prints it, with fewer items. */
GwStepText gw_trace_tell_briefly (const GwTrace *trace, guint32 step);
void gw_step_text_clear (GwStepText *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwStepText, gw_step_text_clear)

/* Appends the step as one JSON object. */
void gw_trace_write_json (const GwTrace *trace, guint32 step, GString *out);

/* The marks borrow from @trace. If it is concluded, they have the same keys at every step. */
GwMarks gw_trace_mark (const GwTrace *trace, guint32 step);

/* The picture beside @step; FALSE if the trace stands alone. Its marks borrow from @trace. */
gboolean gw_trace_pair (const GwTrace *trace, guint32 step, GwPair *pair);

/* The trace's own document, but with its towers where @document, the same board, has them now. */
GwDocument *gw_trace_dup_placed_like (const GwTrace *trace, const GwDocument *document);

/* FALSE if there is nothing to ask about @step. The caller frees the prompt. */
gboolean gw_trace_ask (const GwTrace *trace, guint32 step, GwQuiz *quiz);

static inline guint32
gw_collection_get_limit (const GwDocument *document)
{
  return document->network != NULL ? GW_MAX_DRAWN_ITEMS : GW_MAX_SHOWN_ITEMS;
}

/* Shows the @n @places, or up to that limit the first ones or the last. */
GwCollection gw_collection_new (const char *title, const GwDocument *document,
                                const guint32 *places, guint32 n, gboolean shows_last);

/* The items with @separator between them, and how many are left out. */
char *gw_collection_join (const GwCollection *collection, const char *separator);
