#include "replay/trace.h"

#include "values/writers.h"

GwTrace *
gw_trace_new (const GwTraceKind *kind, const GwDocument *document, gpointer record, guint32 n_steps)
{
  GwTrace *self = g_atomic_rc_box_new (GwTrace);

  *self = (GwTrace){ kind, gw_document_ref (document), record, n_steps };
  return self;
}

/* One legend for all steps, so that it stays still: the answer's keys, and then those that the
 * first and last steps add. Where they have words of their own, which give less away, those win. */
static void
settle_legend (GwTrace *self)
{
  GwMarks steps = gw_trace_mark (self, 1), last = gw_trace_mark (self, self->n_steps);

  gw_marks_merge_keys (&steps, &last);
  for (GwKey *key = self->answer.keys; key < self->answer.keys + self->answer.n_keys; key++)
    if (gw_marks_find_key (&steps, key->symbol) != NULL)
      *key = *gw_marks_find_key (&steps, key->symbol);
  gw_marks_merge_keys (&self->answer, &steps);
}

void
gw_trace_conclude (GwTrace *trace, char *sentence, GwMarks answer, gpointer owner,
                   GDestroyNotify release_owner)
{
  trace->answer = answer;
  if (trace->n_steps > 0)
    settle_legend (trace);
  trace->n_steps++;
  trace->conclusion = sentence;
  trace->owner = owner;
  trace->release_owner = release_owner;
}

static void
trace_clear (gpointer data)
{
  GwTrace *self = data;

  if (self->record != NULL)
    self->kind->free_record (self->record);
  if (self->owner != NULL)
    self->release_owner (self->owner);
  gw_document_unref (self->document);
  g_free (self->conclusion);
  g_free (self->printed_conclusion);
  g_free (self->fault_reason);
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

/* Whether @step is one of the kind's: neither "done" nor beyond the end. */
static gboolean
is_recorded (const GwTrace *self, guint32 step)
{
  return self->conclusion != NULL ? step < self->n_steps : step <= self->n_steps;
}

GwStepText
gw_trace_tell (const GwTrace *trace, guint32 step)
{
  GwStepText text = { 0 };

  if (is_recorded (trace, step)) {
    trace->kind->tell (trace, step, &text);
    return text;
  }
  /* The collections stay as the step before left them. */
  if (step > 1)
    trace->kind->tell (trace, step - 1, &text);
  g_free (text.sentence);
  text.event = "done";
  text.sentence = g_strdup (trace->conclusion);
  return text;
}

/* Leaves out all but @n of its items. */
static void
abridge (GwCollection *collection, guint n)
{
  if (collection->items->len <= n)
    return;

  guint n_cut = collection->items->len - n;
  g_ptr_array_remove_range (collection->items, collection->shows_last ? 0 : n, n_cut);
  *(collection->shows_last ? &collection->n_before : &collection->n_after) += n_cut;
}

GwStepText
gw_trace_tell_briefly (const GwTrace *trace, guint32 step)
{
  GwStepText text = gw_trace_tell (trace, step);

  if (!is_recorded (trace, step) && trace->printed_conclusion != NULL) {
    g_free (text.sentence);
    text.sentence = g_strdup (trace->printed_conclusion);
  }
  for (guint i = 0; i < GW_MAX_COLLECTIONS && text.collections[i].title != NULL; i++)
    abridge (&text.collections[i], GW_MAX_SHOWN_ITEMS);
  return text;
}

void
gw_step_text_clear (GwStepText *text)
{
  g_clear_pointer (&text->sentence, g_free);
  for (guint i = 0; i < GW_MAX_COLLECTIONS; i++) {
    g_clear_pointer (&text->collections[i].items, g_ptr_array_unref);
    g_clear_pointer (&text->second_collections[i].items, g_ptr_array_unref);
  }
}

void
gw_trace_write_json (const GwTrace *trace, guint32 step, GString *out)
{
  g_auto (GwStepText) text = gw_trace_tell_briefly (trace, step);
  g_auto (GwValues) values = { 0 };

  gw_values_add (&values, "step", gw_value_count (step));
  gw_values_add (&values, "event", gw_value_text (text.event));
  if (is_recorded (trace, step) && trace->kind->list_values != NULL)
    trace->kind->list_values (trace, step, &values);
  gw_values_add (&values, "text", gw_value_text (text.sentence));
  gw_write_json (&values, trace->document, out);
}

GwMarks
gw_trace_mark (const GwTrace *trace, guint32 step)
{
  GwMarks marks = trace->answer;

  if (is_recorded (trace, step)) {
    marks.trace = trace;
    marks.step = step;
    marks.roles = NULL;
    marks.flood = NULL;
    trace->kind->mark (trace, step, &marks);
  }
  if (trace->conclusion != NULL)
    gw_marks_copy_keys (&marks, &trace->answer);
  return marks;
}

gboolean
gw_trace_pair (const GwTrace *trace, guint32 step, GwPair *pair)
{
  *pair = (GwPair){ .second = { .trace = trace, .step = step },
                    .is_at_fault = step == trace->fault_step };
  if (trace->kind->pair == NULL)
    return FALSE;
  trace->kind->pair (trace, step, pair);
  return TRUE;
}

GwDocument *
gw_trace_dup_placed_like (const GwTrace *trace, const GwDocument *document)
{
  const GwNetwork *own = trace->document->network, *now = document->network;

  if (own == NULL || now == NULL || now->positions == NULL || now->positions == own->positions ||
      now->graph.n_towers != own->graph.n_towers)
    return gw_document_ref (trace->document);
  return gw_document_with_network (trace->document,
                                   gw_network_with_positions (own, now->positions));
}

gboolean
gw_trace_ask (const GwTrace *trace, guint32 step, GwQuiz *quiz)
{
  return is_recorded (trace, step) && trace->kind->ask != NULL &&
         trace->kind->ask (trace, step, quiz);
}

GwCollection
gw_collection_new (const char *title, const GwDocument *document, const guint32 *places, guint32 n,
                   gboolean shows_last)
{
  guint32 n_shown = MIN (n, gw_collection_get_limit (document)),
          first = shows_last ? n - n_shown : 0;
  GwCollection self = { title, g_ptr_array_new_with_free_func (g_free), first, n - n_shown - first,
                        shows_last };

  for (guint32 i = 0; i < n_shown; i++)
    g_ptr_array_add (self.items, g_strdup (gw_name_place (document, places[first + i]).text));
  return self;
}

char *
gw_collection_join (const GwCollection *collection, const char *separator)
{
  g_autofree char *items = gw_notes_join (collection->items, separator);

  if (collection->n_before > 0)
    return g_strdup_printf (_ ("(%s more) … %s"), gw_count (collection->n_before).text, items);
  if (collection->n_after > 0)
    return g_strdup_printf (_ ("%s … (%s more)"), items, gw_count (collection->n_after).text);
  return g_steal_pointer (&items);
}
