/* Doing the work of a place more than once. */
#include "watch/findings/findings.h"

typedef struct {
  guint32 first, second; /* the earliest two arrivals of one place */
  guint32 n_arrivals, n_repeats;
} Repeats;

static gboolean
is_worked_on (const GwWalk *walk, guint32 step)
{
  const GwStep *at = walk->steps.at;
  guint32 visit = gw_step_is (at + step, GW_EVENT_ENTER) ? step : at[step].partner;

  /* Whether one that still waits at the end would have been is not known. */
  return visit != 0 && (at[visit].n_children > 0 || gw_walk_find_mark (walk, step, NULL) != 0 ||
                        (visit < walk->steps.n && gw_step_is (at + visit + 1, GW_EVENT_SET) &&
                         at[visit + 1].place == at[visit].place));
}

/* A place may rightly come again by a cheaper way, or with a wall broken. */
static gboolean
repeats (const GwWalk *walk, const GwStep *before, const GwStep *step)
{
  if (before->variable != step->variable || before->search != step->search ||
      step->cost < before->cost)
    return FALSE;
  return !walk->board->breaks_walls ||
         memcmp (before->event->numbers, step->event->numbers, sizeof step->event->numbers) == 0;
}

static Repeats
count_repeats (const GwWalk *walk)
{
  g_autofree guint32 *last = g_new0 (guint32, walk->board->n_places + 1);
  Repeats self = { 0 };

  for (guint32 i = 1; i <= walk->steps.n; i++) {
    const GwStep *step = walk->steps.at + i;

    if (!gw_step_arrives (step) || step->place == GW_NONE ||
        gw_event_is_at (step->event, "chain") || !is_worked_on (walk, i))
      continue;
    self.n_arrivals++;
    if (repeats (walk, walk->steps.at + last[step->place], step) && self.n_repeats++ == 0) {
      self.first = last[step->place];
      self.second = i;
    }
    last[step->place] = i;
  }
  return self;
}

/* The step that marks the place of the take @step while it is being worked on, or 0. */
static guint32
find_late_mark (const GwWalk *walk, guint32 step)
{
  const GwStep *at = walk->steps.at;

  for (guint32 i = step + 1; step != 0 && i <= walk->steps.n && at[i].current == step; i++)
    if (gw_step_is (at + i, GW_EVENT_SET) && at[i].place == at[step].place)
      return i;
  return 0;
}

static GwEvidence
blame_repeat (const GwWalk *walk, Repeats found, guint32 since)
{
  const GwStep *at = walk->steps.at, *first = at + found.first, *second = at + found.second;
  GwShortText place = gw_walk_name_place (walk, second->place),
              name = gw_brief (second->event->name, -1);
  gboolean is_push = gw_step_is (second, GW_EVENT_PUSH),
           is_marked = gw_walk_find_mark (walk, found.first, NULL) != 0;
  guint32 late = is_push && first->until > found.second ? find_late_mark (walk, first->partner) : 0;
  const GwEvent *test = gw_walk_find_test (walk, second->parent, found.second, second->place);
  char *symptom = g_strdup_printf (is_push ? _ ("Line %u adds %s to %s a second time.")
                                           : _ ("Line %u comes to %s in %s a second time."),
                                   second->event->line, place.text, name.text);
  const char *cause =
    _ ("Line %u must mark a place as it goes there, so that it is not taken up again.");
  guint line = first->event->line;

  if (late != 0) {
    cause = _ (
      "Line %u marks a place only when it is taken, so it can be added again while it waits, and the copies multiply. Mark it as it is added.");
    line = at[late].event->line;
  } else if (is_marked) {
    cause = _ ("It is marked already, but line %u does not turn it away.");
    line = test != NULL ? test->line : second->event->line;
  }
  return (GwEvidence){ gw_sentences_join (symptom, g_strdup_printf (cause, line)), line, since,
                       found.second, second->place };
}

/* Whether the answer is too large by just the places that were counted again. */
static gboolean
overcounts (const GwWalk *walk, guint32 n_repeats)
{
  const GwAttempt *attempt = gw_recording_get_attempt (walk->recording);
  g_auto (GStrv) right = gw_split_at ("[^0-9]+", attempt->expected),
                 given = gw_split_at ("[^0-9]+", attempt->run.output);
  double excess = 0;

  if (g_strv_length (right) != g_strv_length (given))
    return FALSE;
  for (guint i = 0; right[i] != NULL; i++)
    excess += g_ascii_strtod (given[i], NULL) - g_ascii_strtod (right[i], NULL);
  return g_str_equal (gw_reference_get_rule (walk->board, "cells"), "sums") ? excess > 0
                                                                            : excess == n_repeats;
}

GwEvidence
gw_find_queued_twice (const GwWalk *walk)
{
  Repeats found = count_repeats (walk);

  if (found.n_repeats == 0)
    return (GwEvidence){ 0 };
  if (gw_walk_get_ending (walk) != GW_ENDED_WELL)
    return 2 * found.n_repeats > found.n_arrivals ? blame_repeat (walk, found, found.second)
                                                  : (GwEvidence){ 0 };

  /* It may count a place twice, or write a longer distance over the right one. But many a right
   * program comes back to its start once, so anything else that is wrong goes first. */
  guint32 mark = walk->tables->distances != NULL
                   ? gw_walk_find_mark (walk, found.second, walk->tables->distances)
                   : 0;
  if (!walk->board->needs_order && overcounts (walk, found.n_repeats))
    return blame_repeat (walk, found, gw_walk_get_end (walk));
  if (mark != 0 && walk->steps.at[found.second].cost > walk->steps.at[found.first].cost &&
      walk->steps.at[found.first].parent != 0)
    return blame_repeat (walk, found, MIN (mark, found.second));
  return (GwEvidence){ 0 };
}
