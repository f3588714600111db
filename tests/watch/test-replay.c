/* A run as the window shows it: its marks, what waits and its output, at any step. */
#include "exercises/input.h"
#include "judge/question.h"
#include "support/support.h"
#include "watch/watch.h"

#define BEGINNING                                                                                  \
  "n, m = map(int, input().split())\n"                                                             \
  "dist = [[0] * m for _ in range(n)]\n"                                                           \
  "dist[0][0] = 1\n"

#define NEIGHBOURS                                                                                 \
  "for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):\n"                                \
  "        if 0 <= a < n and 0 <= b < m and not dist[a][b]:\n"                                     \
  "            dist[a][b] = dist[r][c] + 1\n"

#define SEARCH(take)                                                                               \
  BEGINNING "seen, q = set(), [(0, 0)]\n"                                                          \
            "while q:\n"                                                                           \
            "    r, c = " take "\n"                                                                \
            "    seen.add((r, c)); print('took', r, c)\n"                                          \
            "    " NEIGHBOURS "            q.append((a, b))\n"                                     \
            "print(dist[-1][-1])\n"

/* On an open maze. */
static GwRecording *
record (const char *source, guint32 rows, guint32 columns)
{
  g_autoptr (GwDocument) document =
    gw_document_new_maze (gw_maze_new (rows, columns), GW_ENDS_BOTH);
  g_autoptr (GError) error = NULL;
  GwRunRequest request = { .program.source = (char *) source,
                           .document = document,
                           .seconds = 100 };

  g_assert_true (gw_exercise_for_document (document, &request.exercise, NULL));

  GwRecording *recording = gw_record (&request, NULL, &error);
  g_assert_no_error (error);
  return recording;
}

static guint32
find_step (const GwWatch *watch, const char *words)
{
  for (guint32 step = 1; step <= watch->trace->n_steps; step++) {
    g_autofree char *sentence = gw_watch_describe_step (watch, step);

    if (strstr (sentence, words) != NULL)
      return step;
  }
  g_assert_not_reached ();
}

/* Each cell's number, or "." or "o" for one that was not or was visited; "?" after one that waits.
 */
static void
assert_cells (const GwMarks *marks, guint32 n, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint32 cell = 0; cell < n; cell++) {
    GwMark mark;

    marks->cells (marks, 0, &cell, 1, &mark);
    if (mark.role == GW_ROLE_HEAT)
      gw_append_integer (text, mark.heat);
    else
      g_string_append_c (text, mark.role == GW_ROLE_SEEN ? 'o' : '.');
    g_string_append (text, mark.accent == GW_ACCENT_WAITING ? "? " : " ");
  }
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
assert_waiting (const GwWatch *watch, guint32 step, guint index, const char *title,
                const char *items)
{
  g_auto (GwStepText) told = gw_trace_tell (watch->trace, step);
  g_autofree char *joined = gw_collection_join (told.collections + index, " ");

  g_assert_cmpstr (told.collections[index].title, ==, title);
  g_assert_cmpstr (joined, ==, items);
}

static void
test_steps_in_any_order (void)
{
  g_autoptr (GwRecording) recording = record (SEARCH ("q.pop(0)"), 2, 3);
  g_autoptr (GwWatch) watch = gw_watch_new (recording, (GwFitting){ 0 });
  guint32 step = find_step (watch, "(1, 1) joins q");
  GwMarks last = gw_trace_mark (watch->trace, watch->trace->n_steps),
          marks = gw_trace_mark (watch->trace, step);
  g_autofree char *output = gw_watch_dup_output (watch, step);
  GwPair pair;

  assert_cells (&last, 6, "1 2 3 2 3 4");
  assert_cells (&marks, 6, "1 2? . 2 3? .");
  g_assert_cmpuint (marks.current, ==, 3);
  assert_waiting (watch, step, 0, "q", "(0, 1) (1, 1)");
  g_assert_cmpstr (output, ==, "took 0 0\ntook 1 0");
  g_assert_true (gw_trace_pair (watch->trace, step, &pair));
  assert_cells (&pair.second, 6, "1 2 3 2 3 4");
  g_assert_cmpint (watch->trace->document->numbering, ==, GW_NUMBERING_FROM_ZERO);
}

static void
test_another_table (void)
{
  g_autoptr (GwRecording) recording = record (SEARCH ("q.pop(0)"), 2, 3);
  g_autoptr (GwWatch) watch = gw_watch_new (recording, (GwFitting){ .table = "seen" });
  GwMarks marks = gw_trace_mark (watch->trace, find_step (watch, "(1, 1) joins q"));

  g_assert_cmpstrv (watch->tables, ((const char *[]){ "dist", "seen", NULL }));
  assert_cells (&marks, 6, "o .? . o .? .");
}

static void
test_fault_is_framed_from_its_step_on (void)
{
  g_autoptr (GwRecording) recording = record (SEARCH ("q.pop()") "print(0)\n", 3, 3);
  g_autoptr (GwWatch) watch = gw_watch_new (recording, (GwFitting){ 0 });
  guint32 step = watch->trace->fault_step;

  g_assert_cmpuint (step, ==, find_step (watch, "dist[2][1] becomes 6"));
  g_assert_false (gw_trace_mark (watch->trace, step - 1).has_fault);
  g_assert_true (gw_trace_mark (watch->trace, step).has_fault);
  g_assert_cmpuint (gw_trace_mark (watch->trace, step).fault, ==, 7);
}

static void
test_levels_change_their_name (void)
{
  g_autoptr (GwRecording) recording =
    record (BEGINNING "level = [(0, 0)]\n"
                      "while level:\n"
                      "  later = []\n"
                      "  for r, c in level:\n"
                      "    " NEIGHBOURS "            later.append((a, b))\n"
                      "  level = later\n"
                      "print(dist[-1][-1])\n",
            2, 3);
  g_autoptr (GwWatch) watch = gw_watch_new (recording, (GwFitting){ 0 });
  guint32 step = find_step (watch, "(1, 1) joins later");

  assert_waiting (watch, step, 0, "level", "(0, 1)");
  assert_waiting (watch, step, 1, "later", "(1, 1)");
}

static void
test_deep_calls_show_their_last (void)
{
  g_autoptr (GwRecording) recording = record (BEGINNING "def go(r, c):\n"
                                                        "    " NEIGHBOURS "            go(a, b)\n"
                                                        "go(0, 0)\n"
                                                        "print(dist[-1][-1])\n",
                                              1, 12);
  g_autoptr (GwWatch) watch = gw_watch_new (recording, (GwFitting){ 0 });

  assert_waiting (
    watch, find_step (watch, "go(0, 11) is called"), 0, "go",
    "(2 more) … (0, 2) (0, 3) (0, 4) (0, 5) (0, 6) (0, 7) (0, 8) (0, 9) (0, 10) (0, 11)");
  assert_waiting (watch, find_step (watch, "go(0, 2) returns"), 0, "go", "(0, 0) (0, 1)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/replay/steps-in-any-order", test_steps_in_any_order);
  g_test_add_func ("/replay/another-table", test_another_table);
  g_test_add_func ("/replay/fault-is-framed-from-its-step-on",
                   test_fault_is_framed_from_its_step_on);
  g_test_add_func ("/replay/levels-change-their-name", test_levels_change_their_name);
  g_test_add_func ("/replay/deep-calls-show-their-last", test_deep_calls_show_their_last);
  return g_test_run ();
}
