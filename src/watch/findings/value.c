/* A wrong number in a table of distances, or a wrong use of a right one. */
#include "watch/findings/findings.h"

static GwShortText
name_place (const GwWalk *walk, guint32 place)
{
  return walk->fit->main != NULL ? gw_walk_name_place (walk, place)
                                 : gw_name_place (walk->board->document, place);
}

/* With costs, a distance is not meant to be right until its place is taken. */
static guint8 *
list_settled (const GwWalk *walk)
{
  guint8 *is_settled = g_new (guint8, walk->board->n_places);
  gboolean has_finished = gw_walk_is_whole (walk);

  memset (is_settled, !walk->board->has_costs || (has_finished && !walk->board->has_goal),
          walk->board->n_places);
  for (guint32 i = 1; has_finished && i <= walk->steps.n; i++)
    if (gw_step_visits (walk->steps.at + i) && walk->steps.at[i].place != GW_NONE)
      is_settled[walk->steps.at[i].place] = TRUE;
  return is_settled;
}

/* The earliest that is never mended. What a start holds is left aside, since many right programs
 * write over that. */
static const GwWrite *
find_wrong_write (const GwWalk *walk, const GwTableHistory *table)
{
  const GwReference *board = walk->board;
  g_autofree guint8 *is_settled = list_settled (walk);
  const GwWrite *first = NULL;

  for (guint32 place = 0; place < board->n_places; place++) {
    const GwWrite *last = gw_table_history_find (table, table->first_object, place, GW_NONE);

    if (last != NULL && is_settled[place] && !gw_is_filler (last->value) &&
        !gw_reference_is_wall (board, place) && !(board->roles[place] & GW_PLACE_START) &&
        last->value != board->distances[place] + table->offset &&
        (first == NULL || last->step < first->step ||
         (last->step == first->step && board->distances[place] < board->distances[first->place])))
      first = last;
  }
  return first;
}

static GwEvidence
blame_write (const GwWalk *walk, const GwWrite *write)
{
  double right = walk->board->distances[write->place] + walk->tables->distances->offset;
  guint line = walk->steps.at[write->step].event->line;
  guint32 leap = walk->fit->main != NULL ? gw_walk_find_leap (walk) : 0;
  GwShortText place = name_place (walk, write->place), value = gw_amount (write->value);
  char *text;

  if (!isfinite (right))
    text = g_strdup_printf (_ ("%s is given the distance %s, but no way leads there."), place.text,
                            value.text);
  else if (line == 0)
    text = g_strdup_printf (_ ("The program prints the distance %2$s for %1$s, but it is %3$s."),
                            place.text, value.text, gw_amount (right).text);
  else
    text = g_strdup_printf (_ ("Line %u gives %s the distance %s, but it is %s."), line, place.text,
                            value.text, gw_amount (right).text);
  if (leap != 0 && leap <= write->step + 2)
    return (GwEvidence){ gw_sentences_join (text, gw_walk_describe_leap (walk, leap)),
                         walk->steps.at[leap].event->line, write->step, write->step, write->place };
  return (GwEvidence){ text, line, write->step, write->step, write->place };
}

/* The place that makes the answer "no way": an exit, or in a spread any open cell. Else GW_NONE. */
static guint32
find_sealed (const GwReference *board, const char *expected)
{
  guint32 sealed = GW_NONE;

  for (guint32 place = 0; place < board->n_places; place++) {
    gboolean counts = board->has_goal
                        ? board->roles[place] & GW_PLACE_GOAL
                        : gw_reference_asks (board, "spread") && g_str_equal (expected, "-1") &&
                            !gw_reference_is_wall (board, place);

    if (counts && isfinite (board->distances[place]) && board->has_goal)
      return GW_NONE;
    if (counts && !isfinite (board->distances[place]))
      sealed = MIN (sealed, place);
  }
  return sealed;
}

static GwEvidence
find_ignored_seal (const GwWalk *walk, const GwAttempt *attempt)
{
  guint32 sealed = find_sealed (walk->board, attempt->expected), end = gw_walk_get_end (walk);
  guint line = gw_walk_find_answer_line (walk);

  if (sealed == GW_NONE || line == 0 || walk->fit->main == NULL)
    return (GwEvidence){ 0 };
  return (GwEvidence){
    gw_sentences_join (
      g_strdup_printf (_ ("No way leads to %s, so the answer is %s, but line %u gives %s."),
                       name_place (walk, sealed).text, gw_brief (attempt->expected, -1).text, line,
                       gw_brief (attempt->run.output, -1).text),
      g_strdup (_ (
        "Its entry still holds what it held before the search. Test whether it was reached before you answer."))),
    line, end, end, sealed
  };
}

/* Every distance is one off, because the start is. */
static GwEvidence
find_wrong_start (const GwWalk *walk, const GwTableHistory *table, const GwAttempt *attempt)
{
  const GwStep *first = walk->steps.at + table->first_step;
  double expected, given;

  if (!gw_parse_real (attempt->expected, strlen (attempt->expected), &expected) ||
      !gw_parse_real (attempt->run.output, strlen (attempt->run.output), &given) ||
      fabs (given - expected) != 1 || first->event->line == 0)
    return (GwEvidence){ 0 };

  double distance = walk->board->has_goal ? INFINITY : walk->board->farthest;
  for (guint32 place = 0; place < walk->board->n_places; place++)
    if (walk->board->roles[place] & GW_PLACE_GOAL)
      distance = MIN (distance, walk->board->distances[place]);
  if (given != distance + table->offset)
    return (GwEvidence){ 0 };

  /* The start's number may be the input's own. */
  guint line = gw_walk_find_answer_line (walk);
  if (first->place == GW_NONE || !(walk->board->roles[first->place] & GW_PLACE_START))
    return (GwEvidence){
      g_strdup_printf (
        _ (
          "Its distances count the start as %s, but the answer counts it as %s, so line %u is one off."),
        gw_amount (table->offset).text, gw_amount (expected - distance).text, line),
      line, gw_walk_get_end (walk), gw_walk_get_end (walk), GW_NONE
    };
  return (GwEvidence){
    g_strdup_printf (
      _ (
        "From line %u on, the start counts as %s. In this answer it counts as %s, so every distance is one off."),
      first->event->line, gw_amount (table->offset).text, gw_amount (expected - distance).text),
    first->event->line, gw_walk_get_end (walk), table->first_step, first->place
  };
}

static GwEvidence
blame_shared_rows (const GwWalk *walk, const GwEvent *shared)
{
  guint32 step = 1;

  while (step < walk->steps.n && walk->steps.at[step].event < shared)
    step++;
  return (GwEvidence){
    gw_sentences_join (
      g_strdup_printf (
        _ (
          "Line %u makes every row of %s the same list, so what is written to one row shows in all."),
        shared->line, gw_brief (shared->name, -1).text),
      g_strdup (_ ("Make each row by itself, with “for _ in range(…)” in place of “*”."))),
    shared->line, 0, step, step <= walk->steps.n ? walk->steps.at[step].place : GW_NONE
  };
}

GwEvidence
gw_find_wrong_value (const GwWalk *walk)
{
  const GwEvent *shared = gw_log_find_last (walk->recording->log, GW_EVENT_SHARED);
  const GwTableHistory *table = walk->tables->distances;
  const GwAttempt *attempt = gw_recording_get_attempt (walk->recording);
  const GwWrite *write = table != NULL ? find_wrong_write (walk, table) : NULL;

  if (shared != NULL && shared->line != 0)
    return blame_shared_rows (walk, shared);
  if (write != NULL)
    return blame_write (walk, write);
  if (walk->board->distances == NULL || attempt->run.ending != GW_ENDED_WELL ||
      attempt->expected == NULL)
    return (GwEvidence){ 0 };

  GwEvidence found = find_ignored_seal (walk, attempt);
  return found.text == NULL && table != NULL ? find_wrong_start (walk, table, attempt) : found;
}
