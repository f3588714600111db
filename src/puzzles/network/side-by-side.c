#include "puzzles/network/side-by-side.h"

#include "puzzles/network/towers.h"
#include "replay/timeline.h"

/* In the order of the pictures. */
enum {
  BFS,
  DFS,
  N_SEARCHES
};

typedef struct {
  GwSolution *solutions[N_SEARCHES];
  GwTrace *traces[N_SEARCHES];
} Record;

static void
free_record (gpointer data)
{
  Record *self = data;

  for (guint i = 0; i < N_SEARCHES; i++) {
    g_clear_pointer (&self->traces[i], gw_trace_unref);
    g_clear_pointer (&self->solutions[i], gw_solution_unref);
  }
  g_free (self);
}

static const GwSearch *
get_search (const Record *self, guint which)
{
  return self->solutions[which]->result;
}

/* The step of one search's own trace that makes its @visit. After the last visit it is "done". */
static guint32
find_own_step (const Record *self, guint which, guint32 visit)
{
  const GwSearch *search = get_search (self, which);

  if (visit > search->n_reached)
    return self->traces[which]->n_steps;
  if (which == BFS)
    return visit + 1;
  return gw_stack_timeline_enter (self->traces[DFS]->record, search->order[visit - 1]);
}

static char *
tell_visit (const GwTrace *trace, guint32 visit)
{
  const Record *self = trace->record;
  const GwDocument *document = trace->document;
  const GwSearch *deep = get_search (self, DFS);

  if (visit > deep->n_reached)
    return g_strdup (gw_reword (
      document,
      _ ("Both reach the same towers: BFS the nearest first, DFS one branch after another.")));

  guint32 entered = deep->order[visit - 1], parent = gw_search_get_parent (deep, entered);
  if (visit == 1)
    return g_strdup_printf (gw_reword (document, _ ("Both searches start at tower %s.")),
                            gw_name_subject (document, entered).text);
  return g_strdup_printf (
    gw_reword (
      document,
      parent == deep->order[visit - 2]
        ? _ ("BFS takes tower %s from the queue. DFS goes on from tower %s to tower %s.")
        : _ ("BFS takes tower %s from the queue. DFS goes back to tower %s, then on to tower %s.")),
    gw_name_subject (document, get_search (self, BFS)->order[visit - 1]).text,
    gw_name_subject (document, parent).text, gw_name_subject (document, entered).text);
}

static void
tell (const GwTrace *trace, guint32 step, GwStepText *text)
{
  const Record *self = trace->record;
  GwCollection *collections[] = { [BFS] = text->collections, [DFS] = text->second_collections };

  for (guint i = 0; i < N_SEARCHES; i++) {
    GwStepText own = gw_trace_tell (self->traces[i], find_own_step (self, i, step));

    memcpy (collections[i], own.collections, sizeof own.collections);
    g_free (own.sentence);
  }
  text->event = step < trace->n_steps ? "visit" : "done";
  text->sentence = tell_visit (trace, step);
}

static GwMarks
mark_one (const Record *self, guint which, guint32 visit)
{
  return gw_trace_mark (self->traces[which], find_own_step (self, which, visit));
}

/* One legend serves both pictures, and holds for the last step too. */
static void
mark (const GwTrace *trace, guint32 step, GwMarks *marks)
{
  const Record *self = trace->record;
  GwMarks first = mark_one (self, BFS, 1);

  *marks = mark_one (self, BFS, step);
  marks->n_keys = 0;
  for (guint i = 0; i < first.n_keys; i++) {
    GwKeySymbol symbol = first.keys[i].symbol;

    if (symbol == GW_KEY_RAMP)
      gw_marks_add_key (marks, GW_KEY_DISTANCE, _ ("distance"));
    else
      gw_marks_add_key (marks, symbol,
                        symbol == GW_KEY_WAITING ? _ ("in the queue, or on the stack")
                                                 : first.keys[i].text);
  }
}

static void
pair (const GwTrace *trace, guint32 step, GwPair *pair)
{
  const Record *self = trace->record;

  pair->second = mark_one (self, DFS, step);
  for (guint i = 0; i < N_SEARCHES; i++)
    pair->titles[i] = gw_short_text ("%s", _ (self->solutions[i]->puzzle->long_title));
  pair->subtitles[BFS] = gw_short_text ("%s", _ ("a queue: first in, first out"));
  pair->subtitles[DFS] = gw_short_text ("%s", _ ("a stack: last in, first out"));
}

static const char *const puzzle_names[] = { [BFS] = "bfs", [DFS] = "dfs", NULL };

gboolean
gw_side_by_side_suits (const GwDocument *document)
{
  return g_strv_contains (puzzle_names, document->question.puzzle) &&
         document->network->graph.n_towers > 0;
}

GwTrace *
gw_side_by_side_trace (const GwDocument *document, GCancellable *cancellable)
{
  static const GwTraceKind kind = { free_record, tell, mark, .pair = pair, .pairs_searches = TRUE };
  Record *self = g_new0 (Record, 1);

  for (guint i = 0; i < N_SEARCHES; i++) {
    GwQuestion question = { g_intern_static_string (puzzle_names[i]), GW_ENDS_START };
    g_autoptr (GwDocument) asked = gw_document_with_question (document, &question);

    self->solutions[i] = gw_solve (asked, GW_SOLVE_ENTRIES, cancellable);
    if (self->solutions[i] != NULL)
      self->traces[i] = gw_solution_trace (self->solutions[i], cancellable);
    if (self->traces[i] == NULL) {
      free_record (self);
      return NULL;
    }
  }
  return gw_trace_new (&kind, document, self, get_search (self, BFS)->n_reached + 1);
}
