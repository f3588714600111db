#include "replay/region-replay.h"

typedef enum {
  BEGIN,
  VISIT,
  COUNT,
} Event;

/* What a step does, and where that leaves the search. */
typedef struct {
  Event event;
  guint32 group, size;
  guint32 place; /* that it begins at or takes; when it counts, the last one taken */
  GwQueueState queue;
} Moment;

static guint32
get_first_rank (const GwTrace *trace, guint32 group)
{
  return g_array_index (((const GwQueueTimeline *) trace->record)->groups, guint32, group);
}

static guint32
get_size (const GwTrace *trace, guint32 group)
{
  return get_first_rank (trace, group + 1) - get_first_rank (trace, group);
}

/* O(log groups). */
static Moment
find_moment (const GwTrace *trace, guint32 step)
{
  const GwQueueTimeline *timeline = trace->record;
  guint32 group = 0;

  for (guint32 end = timeline->groups->len - 1; end - group > 1;) {
    guint32 middle = group + (end - group) / 2;

    if (gw_region_replay_count_steps (middle, get_first_rank (trace, middle)) < step)
      group = middle;
    else
      end = middle;
  }

  guint32 first = get_first_rank (trace, group), size = get_size (trace, group);
  guint32 n_taken = step - gw_region_replay_count_steps (group, first) - 1;
  if (n_taken == 0)
    return (Moment){ BEGIN, group, size, timeline->order[first], { first, first + 1, 1, first } };

  guint32 rank = first + MIN (n_taken, size) - 1;
  Moment moment = { n_taken > size ? COUNT : VISIT, group, size, timeline->order[rank],
                    gw_queue_state_after (trace, rank) };
  /* A region's tag is its size, which is not known before it is counted. */
  moment.queue.n_tagged = moment.event == COUNT ? first + size : first;
  return moment;
}

static gboolean
is_grid (const GwTrace *trace)
{
  return trace->document->maze != NULL;
}

static GwShortText
count_places (const GwTrace *trace, guint32 n)
{
  return is_grid (trace) ? gw_say_cells (n) : gw_say_towers (trace->document, n);
}

static GwCollection
collect_sizes (const GwTrace *trace, guint32 n_counted)
{
  guint32 n_shown = MIN (n_counted, GW_MAX_SHOWN_ITEMS);
  GwCollection sizes = { _ ("Sizes"), g_ptr_array_new_with_free_func (g_free),
                         n_counted - n_shown };

  for (guint32 group = sizes.n_before; group < n_counted; group++)
    g_ptr_array_add (sizes.items, g_strdup (gw_count (get_size (trace, group)).text));
  return sizes;
}

static void
tell (const GwTrace *trace, guint32 step, GwStepText *text)
{
  Moment now = find_moment (trace, step);

  if (now.event == BEGIN)
    *text = (GwStepText){
      "start",
      g_strdup_printf (
        is_grid (trace)
          ? _ (
              "Cell %s is the first that is not visited, so region %s begins there. Put it in the queue.")
          : gw_reword (
              trace->document,
              _ (
                "Tower %s is the first that is not visited, so region %s begins there. Put it in the queue.")),
        gw_name_subject (trace->document, now.place).text, gw_count (now.group + 1).text),
      .ran = GW_RAN_START
    };
  else if (now.event == VISIT)
    *text = (GwStepText){ "visit", gw_queue_tell_visit (trace, now.queue, FALSE),
                          .ran = gw_queue_get_ran (now.queue) };
  else
    *text = (GwStepText){ "count",
                          g_strdup_printf (_ ("The queue is empty, so region %s is complete: %s."),
                                           gw_count (now.group + 1).text,
                                           count_places (trace, now.size).text),
                          .ran = GW_RAN_COUNT };
  text->collections[0] = gw_queue_collect (trace, now.queue);
  text->collections[1] = collect_sizes (trace, now.group + (now.event == COUNT));
}

static void
list_values (const GwTrace *trace, guint32 step, GwValues *values)
{
  Moment now = find_moment (trace, step);

  gw_values_add (values, "region", gw_value_count (now.group + 1));
  if (now.event == COUNT)
    gw_values_add (values, "size", gw_value_count (now.size));
  else
    gw_queue_list_values (trace, now.event == VISIT ? now.place : GW_NONE, &now.queue, values);
}

static GwMark
mark_tower (const GwMarks *marks, guint32 tower)
{
  return gw_queue_reveal_tower (marks->trace, find_moment (marks->trace, marks->step).queue, tower);
}

static void
mark_cells (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out)
{
  gw_queue_reveal_cells (marks->trace, find_moment (marks->trace, marks->step).queue, first,
                         columns, n, out);
}

static void
mark (const GwTrace *trace, guint32 step, GwMarks *marks)
{
  Moment now = find_moment (trace, step);

  if (is_grid (trace))
    marks->cells = mark_cells;
  else
    marks->tower = mark_tower;
  marks->has_current = now.event != COUNT;
  marks->current = now.place;
  marks->previous = now.event == VISIT ? find_moment (trace, step - 1).place : now.place;
  gw_marks_add_step_keys (marks, gw_document_get_board (trace->document), _ ("in the queue"));
}

static gboolean
ask (const GwTrace *trace, guint32 step, GwQuiz *quiz)
{
  Moment now = find_moment (trace, step);

  /* The first step comes before practice does, and a region's first place is alone in the queue. */
  if (step == 1 ||
      (now.event == VISIT && now.queue.n_taken == get_first_rank (trace, now.group) + 1))
    return FALSE;
  if (now.event == BEGIN)
    *quiz = (GwQuiz){ g_strdup (_ ("Where does the next region begin? Click it.")),
                      gw_value_place (now.place) };
  else if (now.event == VISIT)
    *quiz = gw_queue_ask (trace, now.queue.n_taken - 1);
  else
    *quiz = (GwQuiz){ g_strdup_printf (_ ("The queue is empty. How large is region %s?"),
                                       gw_count (now.group + 1).text),
                      gw_value_count (now.size) };
  return TRUE;
}

static char *
explain_beginning (const GwTrace *trace, Moment now, guint32 answer)
{
  guint32 rank = ((const GwQueueTimeline *) trace->record)->rank[answer];
  const char *reason;

  if (answer == now.place)
    reason = _ ("%s is the first that no region has reached.");
  else if (rank == GW_NONE && !gw_grid_is_wall (&trace->document->maze->grid, answer))
    reason = _ ("%s is under water, so it never enters the queue.");
  else if (rank == GW_NONE)
    reason = _ ("%s is a wall, and walls never enter the queue.");
  else if (rank < now.queue.n_taken)
    reason = _ ("%s belongs to a region that is counted already.");
  else
    reason = _ ("%s is not visited yet, but the scan comes to another one first.");
  return g_strdup_printf (reason, gw_name_subject (trace->document, answer).text);
}

static char *
explain (const GwTrace *trace, guint32 step, guint32 answer)
{
  Moment now = find_moment (trace, step);

  if (now.event == BEGIN)
    return explain_beginning (trace, now, answer);
  if (now.event == VISIT)
    return gw_queue_explain (trace, now.queue.n_taken - 1, answer);
  return g_strdup (_ ("A region’s size is how many were taken from the queue since it began."));
}

const GwTraceKind gw_region_replay = {
  .free_record = (GDestroyNotify) gw_queue_timeline_free,
  .tell = tell,
  .mark = mark,
  .list_values = list_values,
  .ask = ask,
  .explain = explain,
};
