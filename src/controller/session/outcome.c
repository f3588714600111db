#include "controller/session/outcome.h"

/* A longer answer does not fit beside the heading. */
#define MAX_FIGURE 9

static GwOutcome *
outcome_new (GwOutcomeKind kind, const char *heading)
{
  return GW_NEW (GwOutcome, kind, heading, .notes = g_ptr_array_new_with_free_func (g_free));
}

void
gw_outcome_free (GwOutcome *outcome)
{
  g_free (outcome->figures);
  g_free (outcome->expected);
  g_free (outcome->got);
  g_free (outcome->reason);
  g_free (outcome->errors);
  g_ptr_array_unref (outcome->notes);
  g_free (outcome->input);
  g_free (outcome->about_input);
  g_free (outcome);
}

static void
set_errors (GwOutcome *self, const char *errors, guint line)
{
  g_autofree char *valid = g_utf8_make_valid (errors != NULL ? errors : "", -1);

  if (*g_strchomp (valid) != '\0')
    self->errors = gw_check_dup_excerpt (valid);
  self->error_line = line;
}

GwOutcome *
gw_outcome_new_for_error (const GError *error)
{
  /* A compiler's words follow ours, on lines of their own. */
  const char *words = strchr (error->message, '\n');
  gboolean is_build =
    words != NULL && g_str_has_prefix (error->message, _ ("The program does not build."));
  GwOutcome *self =
    outcome_new (GW_OUTCOME_FAILED, is_build ? _ ("Does not build") : _ ("Cannot be run"));

  if (!is_build)
    self->reason = g_utf8_make_valid (error->message, words != NULL ? words - error->message : -1);
  if (words != NULL)
    set_errors (self, words + 1, is_build ? gw_errors_find_line (words + 1) : 0);
  return self;
}

static gboolean
is_figure (const char *answer)
{
  return g_utf8_strlen (answer, -1) <= MAX_FIGURE && strchr (answer, '\n') == NULL;
}

static GwOutcome *
new_for_fault (const char *verdict, const char *expected, const char *got)
{
  if (g_str_equal (verdict, "timeout")) {
    GwOutcome *late = outcome_new (GW_OUTCOME_FAILED, _ ("Out of time"));

    late->was_stopped = TRUE;
    return late;
  }
  if (g_str_equal (verdict, "crash"))
    return outcome_new (GW_OUTCOME_FAILED, _ ("Crash"));

  GwOutcome *self = outcome_new (GW_OUTCOME_FAILED, _ ("Wrong answer"));

  if (expected == NULL)
    return self;
  self->expected = gw_check_dup_excerpt (expected);
  self->got = gw_check_dup_excerpt (*got != '\0' ? got : _ ("nothing"));
  if (is_figure (self->expected) && is_figure (self->got)) {
    self->figures = g_strdup_printf (_ ("expected %s, got %s"), self->expected, self->got);
    g_clear_pointer (&self->expected, g_free);
    g_clear_pointer (&self->got, g_free);
  }
  return self;
}

/* Python says what happened only at the end of its report, which may be out of view. */
static char *
dup_exception (const char *errors)
{
  if (errors == NULL || strstr (errors, "Traceback (most recent call last):\n") == NULL)
    return NULL;

  g_autofree char *valid = g_strchomp (g_utf8_make_valid (errors, -1));
  const char *last = strrchr (valid, '\n');

  return last != NULL ? gw_check_dup_excerpt (last + 1) : NULL;
}

static void
add_watch (GwOutcome *self, const GwWatch *watch)
{
  if (watch->finding.kind != NULL) {
    self->reason = g_strchomp (g_strdup (watch->finding.text));
    self->line = watch->finding.line;
    self->step = watch->finding.step;
  } else if (g_str_equal (watch->verdict, "crash")) {
    self->reason = dup_exception (watch->errors);
  }
  for (guint i = 0; i < watch->notes->len; i++)
    gw_notes_add (self->notes, "%s", (const char *) watch->notes->pdata[i]);
}

GwOutcome *
gw_outcome_new_for_run (const GwWatch *watch)
{
  GwOutcome *self;

  if (!g_str_equal (watch->verdict, "passed"))
    self = new_for_fault (watch->verdict, watch->expected, watch->output);
  else if (watch->expected != NULL)
    self = outcome_new (GW_OUTCOME_PASSED, _ ("Right on this input"));
  else
    self = outcome_new (GW_OUTCOME_IN_PART, _ ("Ran to its end"));
  add_watch (self, watch);
  if (self->reason == NULL)
    self->reason = g_strdup (watch->outcome);
  set_errors (self, watch->errors, watch->error_line);
  return self;
}

/* A run sets aside the prints that became steps, and a check does not. */
static gboolean
fails_by_its_prints (const GwCheck *check, const GwWatch *watch)
{
  return watch != NULL && g_str_equal (watch->verdict, "passed") &&
         check->fault.run.ending == GW_ENDED_WELL &&
         gw_count_words (check->fault.run.output) > gw_count_words (watch->output);
}

GwOutcome *
gw_outcome_new_for_check (const GwCheck *check, const GwWatch *watch)
{
  const GwAttempt *fault = &check->fault;
  GwOutcome *self;

  if (fault->test == NULL) {
    self =
      outcome_new (check->caveats->len > 0 ? GW_OUTCOME_IN_PART : GW_OUTCOME_PASSED, _ ("Passed"));
    self->reason = gw_check_describe (check);
    return self;
  }

  if (fails_by_its_prints (check, watch)) {
    self = outcome_new (GW_OUTCOME_FAILED, _ ("Prints more than the answer"));
    self->reason =
      g_strdup (_ ("Its answer is right here, but a judge counts the other prints too. "
                   "Remove them or send them to standard error, and check again."));
    self->input = g_strdup (check->input);
    return self;
  }

  guint line = fault->run.ending != GW_ENDED_WELL ? gw_errors_find_line (fault->run.errors) : 0;

  self = new_for_fault (gw_check_get_verdict (check), fault->expected, fault->run.output);
  if (watch != NULL)
    add_watch (self, watch);
  if (self->reason != NULL)
    self->about_input = gw_check_describe (check);
  else
    self->reason = gw_check_describe (check);
  if (watch != NULL && g_str_equal (watch->verdict, "passed")) {
    g_free (self->reason);
    self->reason =
      g_strdup (_ ("It failed on this input in the check, but not in the run that is shown."));
  }
  self->hint = check->hint;
  self->input = g_strdup (check->input);
  set_errors (self, fault->run.errors, line == 0 && watch != NULL ? watch->error_line : line);
  return self;
}
