/* What a check has found, in words. */
#include "judge/check.h"

/* An excerpt keeps so many characters at each end. */
#define EXCERPT_END 1000L

#define MAX_GLANCED_WORDS 12

const char *
gw_attempt_get_verdict (const GwAttempt *attempt)
{
  if (!attempt->is_wrong)
    return "passed";
  if (attempt->run.ending == GW_ENDED_WELL)
    return "wrong-answer";
  return attempt->run.ending == GW_ENDED_LATE ? "timeout" : "crash";
}

const char *
gw_check_get_verdict (const GwCheck *check)
{
  return gw_attempt_get_verdict (&check->fault);
}

/* A short output is seen at a glance. */
static char *
describe_wrong_answer (const GwAttempt *fault)
{
  g_auto (GStrv) expected = gw_split_at ("\\s+", fault->expected),
                 got = gw_split_at ("\\s+", fault->run.output);
  guint i = 0;

  while (expected[i] != NULL && g_strcmp0 (expected[i], got[i]) == 0)
    i++;
  if (g_strv_length (expected) <= MAX_GLANCED_WORDS || expected[i] == NULL || got[i] == NULL)
    return g_strdup (_ ("The program gave a wrong answer."));
  return g_strdup_printf (_ ("The program gave a wrong answer: value %s should be %s, but is %s."),
                          gw_count (i + 1).text, gw_brief (expected[i], -1).text,
                          gw_brief (got[i], -1).text);
}

char *
gw_attempt_describe (const GwAttempt *attempt)
{
  const GwRun *run = &attempt->run;

  switch (run->ending) {
  case GW_ENDED_LATE:
    return g_strdup_printf (_ ("The program was still running after %s s."),
                            gw_amount (attempt->seconds).text);
  case GW_ENDED_FLOODING:
    return g_strdup (_ ("The program printed far too much, and was stopped."));
  case GW_ENDED_CRASHING: {
    g_autofree char *crash = gw_run_name_crash (run);

    return g_strdup_printf (_ ("The program crashed: %s."), crash);
  }
  case GW_ENDED_WITH_STATUS:
    return g_strdup_printf (_ ("The program failed with exit status %d."), run->code);
  default:
    return *run->output == '\0' ? g_strdup (_ ("The program printed nothing."))
                                : describe_wrong_answer (attempt);
  }
}

char *
gw_check_describe (const GwCheck *check)
{
  if (check->fault.test == NULL) {
    g_autofree char *passed = g_strdup_printf (_ ("The program passed all %s inputs."),
                                               gw_count (check->n_tried).text),
                    *caveats = gw_notes_join (check->caveats, " ");

    return g_strchomp (g_strconcat (passed, " ", caveats, NULL));
  }

  g_autofree char *fault = gw_attempt_describe (&check->fault);
  g_autofree char *call = check->call != NULL && check->fault.run.ending != GW_ENDED_WELL
                            ? g_strdup_printf (_ ("It was called as %s. "), check->call)
                            : g_strdup ("");
  return g_strconcat (fault, " ", call,
                      check->is_smallest
                        ? _ ("No smaller input that was tried fails.")
                        : _ ("A smaller input may fail too; the time for shrinking ran out."),
                      NULL);
}

char *
gw_check_dup_excerpt (const char *text)
{
  glong length = g_utf8_strlen (text, -1);

  if (length <= 2 * EXCERPT_END)
    return g_strchomp (g_strdup (text));

  g_autofree char *head = g_utf8_substring (text, 0, EXCERPT_END);
  return g_strchomp (
    g_strconcat (head, " … ", g_utf8_offset_to_pointer (text, length - EXCERPT_END), NULL));
}
