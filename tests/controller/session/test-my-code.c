#include "fixtures.h"

#define ALWAYS(answer) "def solution(n, wires):\n    return " answer "\n"

/* On a chain of four towers, whose best cut leaves no difference. */
static GwSession *
open_with_code (const char *text)
{
  write_file (at_home ("a.txt"), "4\n1 2\n2 3\n3 4\n");

  GwSession *session = open_file ("a.txt");

  gw_my_code_set_text (session->code, text);
  return session;
}

static GwSession *
open_with_file (const char *text)
{
  GwSession *session = open_with_code ("");

  write_file (at_home ("mine.py"), text);
  gw_my_code_open (session->code, file_at_home ("mine.py"));
  AWAIT (session->code->file != NULL);
  return session;
}

static const GwOutcome *
run (GwSession *session, GwTask task)
{
  gw_session_run_code (session, task);
  AWAIT (session->runner->task == GW_TASK_NONE);
  return session->runner->outcome;
}

static void
keep_spawned (GwSession **kept, GwSession *spawned)
{
  *kept = g_object_ref (spawned);
}

static GwSession *
refute (GwSession *session)
{
  GwSession *spawned = NULL;

  g_signal_connect_swapped (session, "spawned", G_CALLBACK (keep_spawned), &spawned);
  run (session, GW_TASK_CHECK);
  g_signal_handlers_disconnect_by_data (session, &spawned);
  g_assert_nonnull (spawned);
  return spawned;
}

/* Calls @request, and returns the question that this led to, or GW_NONE. */
static guint
ask (GwSession *session, void (*request) (GwSession *))
{
  guint asked = GW_NONE;

  g_signal_connect_swapped (session, "asked", G_CALLBACK (note_question), &asked);
  request (session);
  AWAIT (asked != GW_NONE || !(session->is_closing || session->is_saving_code));
  g_signal_handlers_disconnect_by_data (session, &asked);
  return asked;
}

static void
test_a_run_is_about_one_program_and_one_board (void)
{
  GwSession *session = open_with_code (ALWAYS ("int('x' * n)"));

  g_assert_cmpstr (run (session, GW_TASK_RUN)->heading, ==, "Crash");
  g_assert_cmpstr (session->runner->outcome->reason, ==,
                   "ValueError: invalid literal for int() with base 10: 'xxxx'");
  g_assert_true (gw_runner_is_on_show (session->runner));
  g_assert_cmpuint (gw_runner_mark_lines (session->runner).error, ==, 2);
  gw_my_code_set_text (session->code, ALWAYS ("0"));
  g_assert_true (gw_runner_is_outdated (session->runner));
  g_assert_cmpuint (gw_runner_mark_lines (session->runner).error, ==, 0);
  g_assert_cmpint (run (session, GW_TASK_RUN)->kind, ==, GW_OUTCOME_PASSED);
  add_tower (session);
  g_assert_null (session->runner->outcome);
  g_assert_false (session->replay->is_run);
  release (session);
}

static void
test_what_cannot_run_says_why (void)
{
  GwSession *session = open_with_code (" \n");

  g_assert_cmpstr (run (session, GW_TASK_RUN)->reason, ==, "Paste a program, or choose its file.");
  gw_my_code_choose_language (session->code, GW_LANGUAGE_COMMAND);
  g_assert_cmpstr (run (session, GW_TASK_RUN)->reason, ==,
                   "Type the command that runs your program.");
  gw_my_code_set_text (session->code, ALWAYS ("0"));
  g_assert_null (session->runner->outcome);
  gw_my_code_choose_language (session->code, "c");
  g_assert_cmpstr (run (session, GW_TASK_RUN)->heading, ==, "Does not build");
  g_assert_cmpuint (gw_runner_mark_lines (session->runner).error, ==, 1);
  release (session);
}

static void
test_a_new_fit_keeps_the_run_and_its_step (void)
{
  GwSession *session = open_with_code ("print('visit 1')\nprint('visit 2')\nprint('visit 3')\n");
  GwRunner *runner = session->runner;

  run (session, GW_TASK_RUN);
  gw_replay_seek (session->replay, 2);

  g_autoptr (GwRecording) recording = gw_recording_ref (runner->watch->recording);

  for (GwOrigin origin = GW_ORIGIN_ZERO; origin <= GW_ORIGIN_ONE; origin++) {
    gw_runner_refit (runner, (GwFitting){ .origin = origin });
    AWAIT (runner->fitting == NULL);
    g_assert_cmpint (runner->watch->fitting.origin, ==, origin);
    g_assert_true (runner->watch->recording == recording && gw_runner_is_on_show (runner));
    g_assert_cmpuint (session->replay->step, ==, 2);
  }
  release (session);
}

static void
test_a_check_that_fails_by_its_prints_says_so (void)
{
  GwSession *session = open_with_code ("print('visit 1')\nprint(int(input().split()[0]) % 2)\n"),
            *spawned = refute (session);
  const GwOutcome *outcome = spawned->runner->outcome;

  g_assert_cmpstr (spawned->runner->watch->verdict, ==, "passed");
  g_assert_cmpint (outcome->kind, ==, GW_OUTCOME_FAILED);
  g_assert_cmpstr (outcome->heading, ==, "Prints more than the answer");
  g_assert_true (outcome->got == NULL && outcome->figures == NULL && outcome->notes->len == 0);
  release (spawned);
  release (session);
}

static void
test_an_edit_stops_a_run (void)
{
  GwSession *session = open_with_code ("while True: pass\n");

  gw_session_run_code (session, GW_TASK_RUN);
  g_assert_nonnull (session->runner->job);
  gw_my_code_set_text (session->code, ALWAYS ("0"));
  g_assert_cmpint (session->runner->task, ==, GW_TASK_NONE);

  GwRunner *runner = g_object_ref (session->runner);

  release (session);
  release (runner);
}

static void
test_a_counterexample_shares_the_code (void)
{
  GwSession *session = open_with_code (ALWAYS ("7")), *spawned = refute (session);

  g_assert_true (spawned->code == session->code);
  g_assert_cmpstr (spawned->runner->outcome->figures, ==, "expected 0, got 7");
  g_assert_true (gw_runner_is_on_show (spawned->runner));
  g_assert_cmpuint (ask (session, gw_session_request_quit), ==, GW_ASK_SAVE_CODE);
  gw_session_cancel (session);
  g_assert_cmpuint (ask (session, gw_session_request_close), ==, GW_NONE);
  g_assert_cmpuint (ask (spawned, gw_session_request_close), ==, GW_ASK_SAVE_CODE);
  g_assert_cmpuint (ask (spawned, gw_session_discard_code), ==, GW_NONE);
  g_assert_true (spawned->is_closed);
  release (spawned);
  release (session);
}

static void
test_a_run_takes_the_file_as_it_is_now (void)
{
  GwSession *session = open_with_file (ALWAYS ("7"));

  write_file (at_home ("mine.py"), ALWAYS ("0"));
  g_assert_cmpint (run (session, GW_TASK_RUN)->kind, ==, GW_OUTCOME_PASSED);
  g_assert_cmpuint (ask (session, gw_session_request_close), ==, GW_NONE);
  release (session);
}

static void
test_a_conflict_loses_neither_side (void)
{
  GwSession *session = open_with_file ("first\n");

  gw_my_code_set_text (session->code, "typed\n");
  write_file (at_home ("mine.py"), "second\n");
  AWAIT (session->code->state == GW_CODE_CONFLICT);
  g_assert_cmpuint (ask (session, gw_session_save_code), ==, GW_ASK_OVERWRITE_CODE);
  g_assert_cmpstr (session->code->text, ==, "typed\n");
  gw_my_code_settle (session->code, TRUE);
  AWAIT (session->code->state == GW_CODE_IN_STEP);
  g_assert_cmpstr (session->code->text, ==, "second\n");
  release (session);
}

static void
test_the_last_copy_of_a_file_is_work (void)
{
  GwSession *session = open_with_file ("first\n");

  g_assert_no_errno (g_remove (at_home ("mine.py")));
  AWAIT (session->code->state == GW_CODE_ORPHANED);
  g_assert_cmpuint (ask (session, gw_session_request_close), ==, GW_ASK_SAVE_CODE);
  g_assert_cmpuint (ask (session, gw_session_save_code), ==, GW_NONE);
  gw_assert_spelled (read_file (at_home ("mine.py")), "first\n");
  release (session);
}

static void
test_saving_keeps_the_encoding_and_the_line_ends (void)
{
  GwSession *session = open_with_file ("# \xb9\xcc\xb7\xce\r\n");

  g_assert_cmpstr (session->code->text, ==, "# 미로\n");
  gw_my_code_set_text (session->code, "# 미로\npass\n");
  g_assert_cmpuint (ask (session, gw_session_save_code), ==, GW_NONE);
  gw_assert_spelled (read_file (at_home ("mine.py")), "# \xb9\xcc\xb7\xce\r\npass\r\n");
  release (session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/my-code/a-run-is-about-one-program-and-one-board",
                   test_a_run_is_about_one_program_and_one_board);
  g_test_add_func ("/my-code/what-cannot-run-says-why", test_what_cannot_run_says_why);
  g_test_add_func ("/my-code/a-check-that-fails-by-its-prints-says-so",
                   test_a_check_that_fails_by_its_prints_says_so);
  g_test_add_func ("/my-code/an-edit-stops-a-run", test_an_edit_stops_a_run);
  g_test_add_func ("/my-code/a-counterexample-shares-the-code",
                   test_a_counterexample_shares_the_code);
  g_test_add_func ("/my-code/a-run-takes-the-file-as-it-is-now",
                   test_a_run_takes_the_file_as_it_is_now);
  g_test_add_func ("/my-code/a-conflict-loses-neither-side", test_a_conflict_loses_neither_side);
  g_test_add_func ("/my-code/the-last-copy-of-a-file-is-work",
                   test_the_last_copy_of_a_file_is_work);
  g_test_add_func ("/my-code/saving-keeps-the-encoding-and-the-line-ends",
                   test_saving_keeps_the_encoding_and_the_line_ends);
  g_test_add_func ("/my-code/a-new-fit-keeps-the-run-and-its-step",
                   test_a_new_fit_keeps_the_run_and_its_step);
  return run_in_new_home ();
}
