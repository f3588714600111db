/* A trace without a puzzle: the record of a program that paces between two cells. */
#include "replay/trace.h"
#include "support/support.h"

static guint32
get_cell (const GwTrace *trace, guint32 step)
{
  return ((const guint32 *) trace->record)[step - 1];
}

static void
tell (const GwTrace *trace, guint32 step, GwStepText *text)
{
  *text =
    (GwStepText){ "take", g_strdup (gw_name_place (trace->document, get_cell (trace, step)).text) };
  text->collections[0] = gw_collection_new ("taken", trace->document, trace->record, step, TRUE);
}

static void
mark (const GwTrace *trace, guint32 step, GwMarks *marks)
{
  marks->has_current = TRUE;
  marks->current = get_cell (trace, step);
}

static GwTrace *
pace (guint32 n_steps)
{
  static const GwTraceKind kind = { g_free, tell, mark };
  g_autoptr (GwDocument) document = gw_document_new_maze (gw_maze_new (1, 2), GW_ENDS_BOTH);
  guint32 *cells = g_new (guint32, n_steps);

  for (guint32 i = 0; i < n_steps; i++)
    cells[i] = i % 2;
  return gw_trace_new (&kind, document, cells, n_steps);
}

static char *
spell_step (const GwTrace *trace, guint32 step)
{
  GString *json = g_string_new (NULL);

  gw_trace_write_json (trace, step, json);
  return g_string_free (json, FALSE);
}

static void
test_never_ends (void)
{
  g_autoptr (GwTrace) trace = pace (13);
  g_auto (GwStepText) last = gw_trace_tell (trace, 13);
  GwQuiz quiz;

  g_assert_cmpuint (trace->n_steps, ==, 13);
  gw_assert_spelled (spell_step (trace, 13),
                     "{\"step\":13,\"event\":\"take\",\"text\":\"(1,\u00a01)\"}");
  g_assert_cmpuint (last.collections[0].n_before, ==, 3);
  for (guint32 step = 13; step >= 1; step--)
    g_assert_cmpuint (gw_trace_mark (trace, step).current, ==, (step - 1) % 2);
  g_assert_false (gw_trace_ask (trace, 2, &quiz));
}

static void
count_release (gpointer n_released)
{
  (*(guint *) n_released)++;
}

static void
test_concluded (void)
{
  GwTrace *trace = pace (2);
  guint n_released = 0;

  gw_trace_conclude (trace, g_strdup ("It printed 7."), (GwMarks){ .hottest = 7 }, &n_released,
                     count_release);

  g_auto (GwStepText) done = gw_trace_tell (trace, 3);
  gw_assert_spelled (spell_step (trace, 3),
                     "{\"step\":3,\"event\":\"done\",\"text\":\"It printed 7.\"}");
  g_assert_cmpuint (done.collections[0].items->len, ==, 2);
  g_assert_cmpint (gw_trace_mark (trace, 1).hottest, ==, 7);
  g_assert_false (gw_trace_mark (trace, 3).has_current);
  g_assert_cmpuint (n_released, ==, 0);
  gw_trace_unref (trace);
  g_assert_cmpuint (n_released, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/never-ends", test_never_ends);
  g_test_add_func ("/trace/concluded", test_concluded);
  return g_test_run ();
}
