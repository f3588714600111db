/* A learner's run without a program: step N takes place N − 1 and numbers it N. The right answer
 * numbers every place 1, and the run is said to go wrong at a step of the test's choosing. */
#pragma once

#include "replay/trace.h"

#define MADE_RUN_WAITING 4

static inline guint32
made_run_count_places (const GwDocument *document)
{
  return document->maze != NULL ? gw_grid_count_cells (&document->maze->grid)
                                : document->network->graph.n_towers;
}

/* The marks' source is NULL for the right answer, and else no solution. */
static inline GwMark
made_run_mark_place (const GwMarks *marks, guint32 place)
{
  if (marks->source == NULL)
    return (GwMark){ GW_ROLE_HEAT, .heat = 1, .tag = 1 };
  if (place < marks->step)
    return (GwMark){ GW_ROLE_HEAT, .heat = (gint32) place + 1, .tag = place + 1 };
  if (place < marks->step + MADE_RUN_WAITING)
    return (GwMark){ GW_ROLE_SEEN, GW_ACCENT_WAITING };
  return (GwMark){ GW_ROLE_PLAIN };
}

static inline void
made_run_mark_cells (const GwMarks *marks, guint32 first, const guint32 *columns, guint n,
                     GwMark *out)
{
  for (guint i = 0; i < n; i++)
    out[i] = made_run_mark_place (marks, first + columns[i]);
}

static inline void
made_run_mark_board (const GwTrace *trace, GwMarks *marks)
{
  if (trace->document->maze != NULL)
    marks->cells = made_run_mark_cells;
  else
    marks->tower = made_run_mark_place;
  marks->coldest = 1;
  marks->hottest = (gint32) trace->n_steps;
}

static inline void
made_run_mark (const GwTrace *trace, guint32 step, GwMarks *marks)
{
  made_run_mark_board (trace, marks);
  marks->source = trace->record;
  marks->has_current = TRUE;
  marks->current = marks->previous = step - 1;
  marks->has_fault = trace->fault_step != 0 && step >= trace->fault_step;
  marks->fault = trace->fault_step - 1;
  gw_marks_add_key (marks, GW_KEY_CURRENT, "now");
  gw_marks_add_key (marks, GW_KEY_WAITING, "waiting");
  gw_marks_add_key (marks, GW_KEY_SEEN, "seen");
}

static inline void
made_run_pair (const GwTrace *trace, guint32 step, GwPair *pair)
{
  made_run_mark_board (trace, &pair->second);
  pair->titles[0] = gw_short_text ("Yours");
  pair->titles[1] = gw_short_text ("Right");
  pair->subtitles[0] = gw_short_text ("dist, at step %u", step);
}

static inline void
made_run_tell (const GwTrace *trace, guint32 step, GwStepText *text)
{
  const guint32 *places = trace->record;

  text->event = "take";
  text->sentence = g_strdup_printf ("Takes %s", gw_name_place (trace->document, step - 1).text);
  text->collections[0] = gw_collection_new ("q", trace->document, places + step,
                                            MIN (MADE_RUN_WAITING, trace->n_steps - step), FALSE);
}

/* It numbers from 0. @fault_step may be 0. */
static inline GwTrace *
made_run_new (const GwDocument *document, guint32 fault_step)
{
  static const GwTraceKind kind = { g_free, made_run_tell, made_run_mark, .pair = made_run_pair };
  g_autoptr (GwDocument) numbered = gw_document_with_numbering (document, GW_NUMBERING_FROM_ZERO);
  guint32 n = made_run_count_places (document), *places = g_new (guint32, n);

  for (guint32 i = 0; i < n; i++)
    places[i] = i;

  GwTrace *trace = gw_trace_new (&kind, numbered, places, n);
  trace->fault_step = fault_step;
  trace->fault_reason = g_strdup ("It counts on");
  return trace;
}
