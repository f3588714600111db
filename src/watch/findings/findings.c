#include "watch/findings/findings.h"

/* A place is marked within so many steps of its arrival. */
#define NEARBY 3

/* On a tie, the first of these is the cause and the others follow from it. */
static const struct {
  const char *name;
  GwEvidence (*find) (const GwWalk *walk);
} kinds[] = {
  { "off-board", gw_find_off_board },         { "through-wall", gw_find_through_wall },
  { "out-of-order", gw_find_out_of_order },   { "queued-twice", gw_find_queued_twice },
  { "never-reached", gw_find_never_reached }, { "wrong-value", gw_find_wrong_value },
};

char *
gw_sentences_join (char *first, char *second)
{
  g_autofree char *one = first, *other = second;

  return g_strconcat (one, "\n", other, NULL);
}

guint32
gw_walk_find_end_of_visit (const GwWalk *walk, guint32 step)
{
  const GwSteps *steps = &walk->steps;
  guint32 end = step + 1;

  if (gw_step_is (steps->at + step, GW_EVENT_ENTER))
    return MIN (steps->at[step].until, gw_walk_get_end (walk));
  while (end <= steps->n && steps->at[end].current == step)
    end++;
  return end;
}

guint32
gw_walk_find_mark (const GwWalk *walk, guint32 step, const GwTableHistory *history)
{
  const GwStep *at = walk->steps.at, *arrival = at + step;

  for (guint32 i = step - MIN (NEARBY, step - 1); i <= MIN (step + NEARBY, walk->steps.n); i++) {
    gboolean belongs = at[i].current == arrival->parent || at[i].current == arrival->current ||
                       (arrival->parent == 0 && i < step);

    if (belongs && at[i].place == arrival->place && at[i].place != GW_NONE &&
        (history != NULL ? gw_table_history_has_step (history, at, i)
                         : gw_step_is (at + i, GW_EVENT_SET)))
      return i;
  }
  return 0;
}

/* A table that is only read has no fit of its own, and is taken to be indexed as the others are. */
static GwMapping
guess_mapping (const GwWalk *walk, const GwEvent *test)
{
  const GwFit *fit = walk->fit;
  GwMapping mapping = { 0, gw_reference_is_grid (walk->board) ? 1 : GW_NO_POSITION, GW_NO_POSITION,
                        fit->main->mapping.origin, fit->main->mapping.is_upside_down };
  gboolean is_found = FALSE;

  for (guint i = 0; i < fit->variables->len; i++) {
    const GwVariable *table = fit->variables->pdata[i];

    if (table->is_placed && table->kind == GW_VARIABLE_TABLE &&
        (!is_found || table->name == test->name)) {
      mapping = table->mapping;
      is_found = TRUE;
    }
  }
  return mapping;
}

/* Whether @test is on a line that ran before any search, as the one that looks for starts does. */
static gboolean
precedes_search (const GwWalk *walk, const GwEvent *test)
{
  guint32 first = 1;

  while (first <= walk->steps.n && !gw_step_visits (walk->steps.at + first))
    first++;
  for (const GwEvent *event = gw_log_begin (walk->recording->log);
       first <= walk->steps.n && event < walk->steps.at[first].event; event++)
    if (event->kind == GW_EVENT_TEST && event->line == test->line)
      return TRUE;
  return FALSE;
}

const GwEvent *
gw_walk_find_test (const GwWalk *walk, guint32 after, guint32 before, guint32 place)
{
  const GwLog *log = walk->recording->log;
  const GwEvent *first = after > 0 ? walk->steps.at[after].event : gw_log_begin (log),
                *event = before <= walk->steps.n ? walk->steps.at[before].event : gw_log_end (log);

  gboolean wraps = before <= walk->steps.n && walk->steps.at[before].wraps &&
                   walk->steps.at[before].place == place;

  while (event > first) {
    if ((--event)->kind != GW_EVENT_TEST)
      continue;

    GwMapping mapping = guess_mapping (walk, event);
    /* `wires[here][there]` is about its last index. */
    if (!gw_reference_is_grid (walk->board) && event->n_numbers > 1)
      mapping.row = (int) event->n_numbers - 1;
    if ((wraps ? gw_mapping_find_wrapped : gw_mapping_find_place) (mapping, walk->board, event) ==
          place &&
        !precedes_search (walk, event))
      return event;
  }
  return NULL;
}

/* A line that pushes only once begins a search, though in a queue that was used before. */
static gboolean
is_in_loop (const GwSteps *steps, guint32 step)
{
  for (guint32 i = 1; i <= steps->n; i++)
    if (i != step && gw_step_arrives (steps->at + i) &&
        steps->at[i].event->line == steps->at[step].event->line)
      return TRUE;
  return FALSE;
}

guint32
gw_walk_find_leap (const GwWalk *walk)
{
  const GwStep *at = walk->steps.at;

  for (guint32 i = 1; i <= walk->steps.n; i++) {
    guint32 from = at[at[i].parent].place, to = at[i].place;

    if (from != GW_NONE && to != GW_NONE && from != to && !at[i].wraps &&
        !gw_event_is_at (at[i].event, "chain") && !gw_reference_joins (walk->board, from, to) &&
        !gw_reference_is_wall (walk->board, to) && is_in_loop (&walk->steps, i))
      return i;
  }
  return 0;
}

char *
gw_walk_describe_leap (const GwWalk *walk, guint32 step)
{
  const GwStep *leap = walk->steps.at + step;

  return g_strdup_printf (_ ("Line %u goes from %s to %s, and the rules have no such move."),
                          leap->event->line,
                          gw_walk_name_place (walk, walk->steps.at[leap->parent].place).text,
                          gw_walk_name_place (walk, leap->place).text);
}

guint
gw_walk_find_answer_line (const GwWalk *walk)
{
  const GwEvent *last = gw_log_find_last (
    walk->recording->log, walk->recording->is_called ? GW_EVENT_ANSWER : GW_EVENT_PRINT);

  return last != NULL ? last->line : 0;
}

/* Whether the table has all that the answer is made of. */
static gboolean
has_right_distances (const GwWalk *walk)
{
  const GwReference *board = walk->board;
  const GwTableHistory *table = walk->tables->distances;

  for (guint32 place = 0; table != NULL && place < board->n_places; place++) {
    const GwWrite *last = gw_table_history_find (table, table->first_object, place, GW_NONE);
    gboolean is_needed =
      board->has_goal ? board->roles[place] == GW_PLACE_GOAL : board->roles[place] == 0;

    if (is_needed && isfinite (board->distances[place]) &&
        (last == NULL || last->value != board->distances[place] + table->offset))
      return FALSE;
  }
  return table != NULL;
}

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GStrv
sort_words (const char *text)
{
  GStrv words = gw_split_at ("[\\s,\\[\\]]+", text);

  qsort (words, g_strv_length (words), sizeof *words, compare_words);
  return words;
}

/* What is sure, though it names no cause. */
static void
add_note (const GwWalk *walk, GPtrArray *notes)
{
  const GwAttempt *attempt = gw_recording_get_attempt (walk->recording);
  guint32 leap = gw_reference_is_grid (walk->board) ? gw_walk_find_leap (walk) : 0;

  if (leap != 0)
    g_ptr_array_add (notes, gw_walk_describe_leap (walk, leap));
  if (leap != 0 || attempt->run.ending != GW_ENDED_WELL)
    return;

  g_auto (GStrv) right = sort_words (attempt->expected), given = sort_words (attempt->run.output);
  if (g_strv_equal ((const char *const *) right, (const char *const *) given))
    gw_notes_add (notes, _ ("It gives the right values, but in another order."));
  else if (has_right_distances (walk))
    gw_notes_add (
      notes,
      _ ("Every distance that it finds is right, so look at how it makes its answer from them."));
}

GwFinding
gw_walk_find_fault (const GwWalk *walk, guint32 *place, GPtrArray *notes)
{
  GwEvidence first = { .place = GW_NONE };
  const char *kind = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++) {
    GwEvidence found = kinds[i].find (walk);

    if (found.text != NULL && (kind == NULL || found.since < first.since)) {
      g_free (first.text);
      first = found;
      kind = kinds[i].name;
    } else {
      g_free (found.text);
    }
  }
  if (kind == NULL)
    add_note (walk, notes);
  *place = first.place;
  return (GwFinding){ kind, first.step, first.line, first.text };
}
