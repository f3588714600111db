#include "replay/stack-replay.h"

static GwShortText
name (const GwTrace *trace, guint32 tower)
{
  return gw_name_subject (trace->document, tower);
}

static GwCollection
collect_stack (const GwTrace *trace, guint32 step)
{
  const GwStackTimeline *walk = trace->record;
  guint32 height = gw_stack_timeline_height (walk, step),
          n = MIN (height, gw_collection_get_limit (trace->document));
  guint32 towers[GW_MAX_DRAWN_ITEMS], top = walk->towers[step];

  if (!gw_stack_timeline_enters (walk, step))
    top = gw_search_get_parent (walk->search, top);
  for (guint32 i = n; i-- > 0; top = gw_search_get_parent (walk->search, top))
    towers[i] = top;

  GwCollection stack = gw_collection_new (_ ("Stack"), trace->document, towers, n, TRUE);
  stack.n_before = height - n;
  return stack;
}

static char *
tell_move (const GwTrace *trace, guint32 tower, gboolean enters)
{
  guint32 parent = gw_search_get_parent (((GwStackTimeline *) trace->record)->search, tower);

  if (parent == GW_NONE)
    return g_strdup_printf (
      enters ? gw_reword (trace->document, _ ("Start at tower %s, and put it on the stack."))
             : gw_reword (trace->document,
                          _ ("Tower %s has no unvisited neighbour left, and the stack is empty.")),
      name (trace, tower).text);
  if (enters)
    return g_strdup_printf (gw_reword (trace->document, _ ("From tower %s, enter tower %s.")),
                            name (trace, parent).text, name (trace, tower).text);
  return g_strdup_printf (
    gw_reword (trace->document,
               _ ("Tower %s has no unvisited neighbour left: go back to tower %s.")),
    name (trace, tower).text, name (trace, parent).text);
}

static void
tell (const GwTrace *trace, guint32 step, GwStepText *text)
{
  const GwStackTimeline *walk = trace->record;
  gboolean enters = gw_stack_timeline_enters (walk, step);
  guint32 n_entered = (step + gw_stack_timeline_height (walk, step)) / 2;

  text->event = enters ? "enter" : "leave";
  text->ran = enters ? GW_RAN_ENTER : GW_RAN_LEAVE;
  if (gw_search_get_parent (walk->search, walk->towers[step]) != GW_NONE)
    text->ran |= enters ? GW_RAN_CALL : GW_RAN_UP;
  else if (enters)
    text->ran |= GW_RAN_START;
  text->sentence = tell_move (trace, walk->towers[step], enters);
  text->collections[0] = collect_stack (trace, step);
  text->collections[1] = gw_collection_new (
    _ ("Order"), trace->document, walk->search->order + walk->first_rank, n_entered, TRUE);
}

static void
list_values (const GwTrace *trace, guint32 step, GwValues *values)
{
  const GwStackTimeline *walk = trace->record;

  gw_values_add (values, "tower", gw_value_place (walk->towers[step]));
  if (!gw_stack_timeline_enters (walk, step))
    gw_values_add (values, "size", gw_value_count (walk->search->size[walk->towers[step]]));
}

static GwMark
mark_tower (const GwMarks *marks, guint32 tower)
{
  const GwStackTimeline *walk = ((const GwTrace *) marks->trace)->record;
  gboolean waits = gw_stack_timeline_leave (walk, tower) > marks->step;

  if (gw_stack_timeline_enter (walk, tower) > marks->step)
    return (GwMark){ GW_ROLE_FAINT };
  return (GwMark){ GW_ROLE_HEAT, waits ? GW_ACCENT_WAITING : GW_ACCENT_NONE,
                   (gint32) walk->search->depth[tower], walk->search->rank[tower] + 1 };
}

static void
mark (const GwTrace *trace, guint32 step, GwMarks *marks)
{
  const GwStackTimeline *walk = trace->record;

  marks->tower = mark_tower;
  marks->has_current = TRUE;
  marks->current = walk->towers[step];
  marks->previous = walk->towers[MAX (step - 1, 1)];
  gw_marks_add_step_keys (marks, gw_document_get_board (trace->document), _ ("on the stack"));
}

static gboolean
ask (const GwTrace *trace, guint32 step, GwQuiz *quiz)
{
  const GwStackTimeline *walk = trace->record;

  if (step == 1 || !gw_stack_timeline_enters (walk, step))
    return FALSE;
  *quiz =
    (GwQuiz){ g_strdup (gw_reword (trace->document, _ ("Which tower is entered next? Click it."))),
              gw_value_place (walk->towers[step]) };
  return TRUE;
}

static gboolean
leads_to (const GwNetwork *network, guint32 from, guint32 to)
{
  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    GwWire ends = network->graph.wires[wire];

    if (gw_graph_conducts (&network->graph, wire) &&
        ((ends.a == from && ends.b == to) ||
         (!network->is_directed && ends.a == to && ends.b == from)))
      return TRUE;
  }
  return FALSE;
}

static char *
explain (const GwTrace *trace, guint32 step, guint32 answer)
{
  const GwStackTimeline *walk = trace->record;
  guint32 top = gw_search_get_parent (walk->search, walk->towers[step]);
  const char *reason;

  if (answer == walk->towers[step])
    reason = gw_reword (
      trace->document,
      _ ("Tower %s is the first unvisited neighbour of tower %s, the top of the stack."));
  else if (gw_stack_timeline_enter (walk, answer) < step)
    reason = gw_reword (
      trace->document,
      _ ("Tower %s has been visited already. Look among the other neighbours of tower %s."));
  else if (leads_to (trace->document->network, top, answer))
    reason = gw_reword (
      trace->document,
      _ ("Tower %s must wait: tower %s has an unvisited neighbour that comes before it."));
  else
    reason = gw_reword (trace->document,
                        _ ("Tower %s is no neighbour of tower %s, the top of the stack."));
  return g_strdup_printf (reason, name (trace, answer).text, name (trace, top).text);
}

const GwTraceKind gw_stack_replay = {
  .free_record = (GDestroyNotify) gw_stack_timeline_free,
  .tell = tell,
  .mark = mark,
  .list_values = list_values,
  .ask = ask,
  .explain = explain,
};
