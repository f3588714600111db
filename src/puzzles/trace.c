#include "puzzles/trace.h"

static const GwReplayKind *
get_kind (const GwTrace *self)
{
  return self->solution->puzzle->replay;
}

guint32
gw_solution_count_steps (const GwSolution *solution)
{
  return solution->puzzle->replay->count_steps (solution) + 1;
}

GwTrace *
gw_trace_new (const GwSolution *solution, GCancellable *cancellable)
{
  gpointer timeline = solution->puzzle->replay->new_timeline (solution, cancellable);

  if (timeline == NULL)
    return NULL;

  GwTrace *self = g_atomic_rc_box_new (GwTrace);
  *self = (GwTrace){ gw_solution_ref (solution), gw_solution_count_steps (solution), timeline };
  return self;
}

static void
trace_clear (gpointer data)
{
  GwTrace *self = data;

  get_kind (self)->free_timeline (self->timeline);
  gw_solution_unref (self->solution);
}

GwTrace *
gw_trace_ref (const GwTrace *trace)
{
  return g_atomic_rc_box_acquire ((GwTrace *) trace);
}

void
gw_trace_unref (GwTrace *trace)
{
  g_atomic_rc_box_release_full (trace, trace_clear);
}

GwTelling
gw_trace_tell (const GwTrace *trace, guint32 step)
{
  GwTelling telling = { 0 };

  if (step < trace->n_steps) {
    get_kind (trace)->tell (trace, step, &telling);
    return telling;
  }
  /* The shelves stay as the step before left them. */
  if (step > 1)
    get_kind (trace)->tell (trace, step - 1, &telling);
  g_free (telling.sentence);
  telling.event = "done";
  telling.sentence = gw_solution_describe (trace->solution);
  return telling;
}

void
gw_telling_clear (GwTelling *telling)
{
  g_clear_pointer (&telling->sentence, g_free);
  for (guint i = 0; i < GW_MAX_SHELVES; i++)
    g_clear_pointer (&telling->shelves[i].items, g_ptr_array_unref);
}

void
gw_trace_write_json (const GwTrace *trace, guint32 step, GString *out)
{
  g_auto (GwTelling) telling = gw_trace_tell (trace, step);

  g_string_append_printf (out, "{\"step\":%u,\"event\":\"%s\"", step, telling.event);
  if (step < trace->n_steps)
    get_kind (trace)->write_json (trace, step, out);
  gw_append_json_string (g_string_append (out, ",\"text\":"), telling.sentence);
  g_string_append_c (out, '}');
}

GwMarks
gw_trace_mark (const GwTrace *trace, guint32 step)
{
  GwMarks marks = gw_solution_mark (trace->solution, GW_FOCUS_NONE);

  if (step < trace->n_steps) {
    marks.trace = trace;
    marks.step = step;
    get_kind (trace)->mark (trace, step, &marks);
  }
  return marks;
}

gboolean
gw_trace_ask (const GwTrace *trace, guint32 step, GwQuestion *question)
{
  return step < trace->n_steps && get_kind (trace)->ask (trace, step, question);
}

GwPhrase
gw_name_thing (const GwDocument *document, guint32 index)
{
  return document->maze != NULL ? gw_maze_name_cell (document->maze, index)
                                : gw_name_tower (document->network, index);
}

void
gw_json_append_thing (GString *out, const GwDocument *document, guint32 index)
{
  if (document->maze != NULL)
    gw_maze_append_cell (document->maze, index, out);
  else
    gw_append_json_string (out, gw_network_get_name (document->network, index));
}

GwShelf
gw_shelf_new (const char *title, const GwDocument *document, const guint32 *things, guint32 n,
              gboolean shows_last)
{
  guint32 n_shown = MIN (n, GW_MAX_SHELF_ITEMS), first = shows_last ? n - n_shown : 0;
  GwShelf shelf = { title, g_ptr_array_new_with_free_func (g_free), first, n - n_shown - first };

  for (guint32 i = 0; i < n_shown; i++)
    g_ptr_array_add (shelf.items, g_strdup (gw_name_thing (document, things[first + i]).text));
  return shelf;
}

char *
gw_shelf_join (const GwShelf *shelf, const char *separator)
{
  g_autofree char *items = gw_notes_join (shelf->items, separator);

  if (shelf->n_before > 0)
    return g_strdup_printf (_ ("(%s more) … %s"), gw_count (shelf->n_before).text, items);
  if (shelf->n_after > 0)
    return g_strdup_printf (_ ("%s … (%s more)"), items, gw_count (shelf->n_after).text);
  return g_steal_pointer (&items);
}
