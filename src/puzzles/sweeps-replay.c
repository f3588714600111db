#include "puzzles/sweeps-replay.h"

typedef struct {
  GwTrace *trace;
  char *introduction;
  GwRemark remark; /* may be NULL */
} Sweep;

static void
sweep_free (gpointer data)
{
  Sweep *sweep = data;

  gw_trace_unref (sweep->trace);
  g_free (sweep->introduction);
  g_free (sweep);
}

GPtrArray *
gw_sweeps_new (void)
{
  return g_ptr_array_new_with_free_func (sweep_free);
}

gboolean
gw_sweeps_add (GPtrArray *sweeps, GwQueueTimeline *timeline, GwMarks marks, char *introduction)
{
  const GwSolution *solution = marks.source;

  if (timeline == NULL) {
    g_free (introduction);
    return FALSE;
  }

  GwTrace *trace = gw_trace_new (&gw_queue_replay, solution->document, timeline,
                                 gw_queue_replay_count_steps (timeline->n, 0));
  trace->answer = marks;
  trace->owner = gw_solution_ref (solution);
  trace->release_owner = (GDestroyNotify) gw_solution_unref;
  g_ptr_array_add (sweeps, GW_NEW (Sweep, trace, introduction));
  return TRUE;
}

void
gw_sweeps_set_remark (GPtrArray *sweeps, GwRemark remark)
{
  ((Sweep *) sweeps->pdata[sweeps->len - 1])->remark = remark;
}

/* Where a step of the whole lies. */
typedef struct {
  const Sweep *sweep;
  guint index;
  guint32 step;
} Moment;

static Moment
find_moment (const GwTrace *trace, guint32 step)
{
  Sweep *const *sweeps = (Sweep **) ((const GPtrArray *) trace->record)->pdata;
  guint index = 0;

  for (; step > sweeps[index]->trace->n_steps; index++)
    step -= sweeps[index]->trace->n_steps;
  return (Moment){ sweeps[index], index, step };
}

static void
tell (const GwTrace *trace, guint32 step, GwStepText *text)
{
  Moment now = find_moment (trace, step);

  *text = gw_trace_tell (now.sweep->trace, now.step);
  if (now.step == 1) {
    g_autofree char *sentence = text->sentence;

    text->sentence = g_strconcat (now.sweep->introduction, " ", sentence, NULL);
  } else if (now.sweep->remark != NULL) {
    const GwQueueTimeline *timeline = now.sweep->trace->record;
    g_autofree char *sentence = text->sentence,
                    *remark = now.sweep->remark (now.sweep->trace->answer.source,
                                                 timeline->order[now.step - 2]);

    text->sentence = g_strjoin (" ", sentence, remark, NULL);
  }
}

static void
list_values (const GwTrace *trace, guint32 step, GwValues *values)
{
  Moment now = find_moment (trace, step);

  gw_values_add (values, "sweep", gw_value_count (now.index + 1));
  gw_queue_replay.list_values (now.sweep->trace, now.step, values);
}

static void
mark (const GwTrace *trace, guint32 step, GwMarks *marks)
{
  Moment now = find_moment (trace, step);

  *marks = gw_trace_mark (now.sweep->trace, now.step);
}

static gboolean
ask (const GwTrace *trace, guint32 step, GwQuiz *quiz)
{
  Moment now = find_moment (trace, step);

  return gw_trace_ask (now.sweep->trace, now.step, quiz);
}

static char *
explain (const GwTrace *trace, guint32 step, guint32 answer)
{
  Moment now = find_moment (trace, step);

  return gw_queue_replay.explain (now.sweep->trace, now.step, answer);
}

const GwTraceKind gw_sweeps_replay = {
  .free_record = (GDestroyNotify) g_ptr_array_unref,
  .tell = tell,
  .mark = mark,
  .list_values = list_values,
  .ask = ask,
  .explain = explain,
};
