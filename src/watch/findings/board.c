/* Going where there is no way: off the board, or into a wall. */
#include "watch/findings/findings.h"

static GwShortText
spell_shape (const gint32 *extents, guint n)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < n; i++)
    gw_append_integer (g_string_append (text, i > 0 ? " × " : ""), extents[i]);
  return gw_short_text ("%s", text->str);
}

static gboolean
has_extents (const gint32 *extents, guint32 first, guint32 second, gint32 padding)
{
  return extents[0] - (gint64) padding == first && extents[1] - (gint64) padding == second;
}

/* A slip that is in the source from the start shows where the search stops short, or at its end. */
static GwEvidence
blame_source (const GwWalk *walk, guint line, char *text)
{
  const GwSteps *steps = &walk->steps;
  GwEvidence short_stop = walk->fit->main != NULL && gw_walk_get_ending (walk) == GW_ENDED_WELL
                            ? gw_find_never_reached (walk)
                            : (GwEvidence){ 0 };
  g_autofree char *unused = short_stop.text;

  if (unused != NULL)
    return (GwEvidence){ text, line, 0, short_stop.step, short_stop.place };
  return (GwEvidence){ text, line, 0, MAX (steps->n, 1),
                       steps->at[steps->at[steps->n].current].place };
}

static GwEvidence
find_swapped_bound (const GwWalk *walk)
{
  const GwLog *log = walk->recording->log;
  const GwGrid *grid = &walk->board->grid;
  /* A program that is given no rows may lay out its board either way. */
  gboolean may_turn = !gw_exercise_has (walk->board->exercise, GW_FIELD_CELL);

  for (const GwEvent *bound = gw_log_begin (log); bound < gw_log_end (log); bound++) {
    if (bound->kind != GW_EVENT_BOUND || bound->n_numbers < 4)
      continue;

    const gint32 *extents = bound->numbers + 2;
    gboolean is_second = bound->numbers[0] != 0;
    if (extents[0] == extents[1] || bound->numbers[1] != extents[!is_second] ||
        !(has_extents (extents, grid->rows, grid->columns, 0) ||
          (may_turn && has_extents (extents, grid->columns, grid->rows, 0))))
      continue;

    char *cause = g_strdup_printf (
      is_second ? _ ("Line %u compares %s with the number of rows, but it picks a column of %s.")
                : _ ("Line %u compares %s with the number of columns, but it picks a row of %s."),
      bound->line, gw_brief (bound->text, -1).text, gw_brief (bound->name, -1).text);
    return blame_source (
      walk, bound->line,
      gw_sentences_join (
        cause,
        g_strdup_printf (
          _ (
            "Rows and columns are swapped, which shows on a board of %s and never on a square one."),
          spell_shape (extents, 2).text)));
  }
  return (GwEvidence){ 0 };
}

/* @shape is that of the table that @miss ran past. NULL if the table is made well. */
static char *
describe_wrong_shape (const GwWalk *walk, const GwEvent *shape, const GwEvent *miss)
{
  const GwReference *board = walk->board;
  const GwGrid *grid = &board->grid;
  gboolean is_swapped = FALSE;

  if (!gw_reference_is_grid (board))
    return shape->numbers[0] == (gint64) board->n_places && miss->numbers[0] == shape->numbers[0] &&
               board->exercise->first == 1
             ? g_strdup_printf (
                 gw_reword (
                   walk->board->document,
                   _ (
                     "Line %u makes it one too short: towers are numbered from 1, and a list from 0.")),
                 shape->line)
             : NULL;
  for (gint32 padding = 0; padding <= 2 && grid->rows != grid->columns && shape->n_numbers > 1;
       padding++)
    is_swapped |= has_extents (shape->numbers, grid->columns, grid->rows, padding);
  if (is_swapped)
    return g_strdup_printf (
      _ ("Line %u makes it with rows and columns swapped: the board is %u × %u."), shape->line,
      grid->rows, grid->columns);
  if (shape->n_numbers == 2 && (gint64) shape->numbers[0] * shape->numbers[1] < board->n_places)
    return g_strdup_printf (_ ("Line %u makes it smaller than the board, which is %u × %u."),
                            shape->line, grid->rows, grid->columns);
  return NULL;
}

/* The comparison that has just let the indices of @miss through, or NULL. */
static const GwEvent *
find_edge_test (const GwLog *log, const GwEvent *miss)
{
  for (const GwEvent *test = miss; test > gw_log_begin (log) && test->kind > GW_EVENT_PRINT; test--)
    if (test->kind == GW_EVENT_TEST && strpbrk (test->text, "<>") != NULL &&
        memcmp (test->numbers, miss->numbers, sizeof miss->numbers) == 0)
      return test;
  return NULL;
}

static gboolean
is_about_board (const GwReference *board, const GwEvent *shape)
{
  gint64 length = shape->numbers[0], spare = length - board->n_places;

  if (!gw_reference_is_grid (board))
    return spare >= -1 && spare <= 1;
  return shape->n_numbers > 1 || length == board->grid.rows || length == board->grid.columns;
}

static GwEvidence
find_miss (const GwWalk *walk)
{
  const GwLog *log = walk->recording->log;
  const GwEvent *miss = gw_log_find_last (log, GW_EVENT_MISS);

  if (miss == NULL || miss == gw_log_begin (log) || miss[-1].n_numbers == 0 ||
      !is_about_board (walk->board, miss - 1))
    return (GwEvidence){ 0 };

  const GwEvent *shape = miss - 1;
  char *symptom =
         g_strdup_printf (_ ("Line %u asks for %s, but the size of %s is only %s."), miss->line,
                          gw_event_spell_entry (miss).text, gw_brief (miss->name, -1).text,
                          spell_shape (shape->numbers, shape->n_numbers).text),
       *cause = shape->line != 0 ? describe_wrong_shape (walk, shape, miss) : NULL;
  if (cause != NULL)
    return blame_source (walk, shape->line, gw_sentences_join (symptom, cause));

  const GwEvent *test = find_edge_test (log, miss);
  cause = test != NULL
            ? g_strdup_printf (_ ("The test on line %u lets it through."), test->line)
            : g_strdup (_ ("Make sure that an index is on the board before you use it."));

  GwEvidence found =
    blame_source (walk, (test != NULL ? test : miss)->line, gw_sentences_join (symptom, cause));
  found.since = found.step;
  return found;
}

/* Whether the program treats the place of an arrival as one that it has reached. Some push every
 * neighbour, and look at it only when they take it. */
static gboolean
is_accepted (const GwWalk *walk, guint32 step)
{
  const GwStep *arrival = walk->steps.at + step;
  guint32 visit = gw_step_is (arrival, GW_EVENT_ENTER) ? step : arrival->partner;

  return arrival->parent != 0 && ((visit != 0 && walk->steps.at[visit].n_children > 0) ||
                                  gw_walk_find_mark (walk, step, NULL) != 0);
}

/* Blames the test that let the place of the arrival @step through, or else the arrival itself. */
static GwEvidence
blame_admission (const GwWalk *walk, guint32 step, char *symptom, const char *weak_test,
                 const char *no_test)
{
  const GwStep *arrival = walk->steps.at + step;
  guint32 mark = gw_walk_find_mark (walk, step, NULL);
  /* A call may look at its place only once it is there. */
  const GwEvent *test = gw_walk_find_test (walk, arrival->parent, MAX (step, mark), arrival->place);

  /* The edges are tested by comparing, before the cell is looked at. */
  for (const GwEvent *earlier = test;
       arrival->wraps && earlier != NULL && earlier->kind > GW_EVENT_PRINT &&
       (earlier->kind != GW_EVENT_TEST ||
        memcmp (earlier->numbers, test->numbers, 2 * sizeof (gint32)) == 0);
       earlier--)
    if (earlier->kind == GW_EVENT_TEST && strpbrk (earlier->text, "<>") != NULL)
      test = earlier;

  guint line = test != NULL ? test->line : arrival->event->line;

  return (GwEvidence){ gw_sentences_join (symptom, test != NULL ? g_strdup_printf (weak_test, line)
                                                                : g_strdup (no_test)),
                       line, arrival->parent, MAX (step, mark), arrival->place };
}

/* The two or three of its numbers that name a cell. */
static GwShortText
spell_cell (const GwStep *step)
{
  GwEvent cell = { GW_EVENT_PUSH };

  for (guint i = 0; i < step->event->n_numbers; i++)
    if (gw_mapping_uses (step->variable->mapping, (int) i))
      cell.numbers[cell.n_numbers++] = step->event->numbers[i];
  return gw_step_spell (&(GwStep){ &cell });
}

static GwEvidence
find_wrap (const GwWalk *walk)
{
  for (guint32 i = 1; i <= walk->steps.n; i++) {
    const GwStep *step = walk->steps.at + i;

    if (step->wraps && gw_step_arrives (step) && is_accepted (walk, i))
      return blame_admission (
        walk, i,
        g_strdup_printf (
          _ (
            "Line %u goes to %s, which is off the board. Python counts a negative index from the end, so it lands on %s."),
          step->event->line, spell_cell (step).text, gw_walk_name_place (walk, step->place).text),
        _ ("The test on line %u must also turn away an index below 0."),
        _ ("Nothing before it turns away an index below 0."));
  }
  return (GwEvidence){ 0 };
}

GwEvidence
gw_find_off_board (const GwWalk *walk)
{
  GwEvidence found =
    gw_reference_is_grid (walk->board) ? find_swapped_bound (walk) : (GwEvidence){ 0 };

  if (found.text == NULL)
    found = find_wrap (walk);
  return found.text != NULL ? found : find_miss (walk);
}

GwEvidence
gw_find_through_wall (const GwWalk *walk)
{
  for (guint32 i = 1; i <= walk->steps.n; i++) {
    const GwStep *step = walk->steps.at + i;

    if (gw_step_arrives (step) && step->place != GW_NONE && !step->wraps &&
        gw_reference_blocks (walk->board, step->place) && is_accepted (walk, i))
      return blame_admission (
        walk, i,
        g_strdup_printf (_ ("Line %u goes to %s, which is a wall."), step->event->line,
                         gw_walk_name_place (walk, step->place).text),
        _ ("The test on line %u lets it through."), _ ("Nothing before it tests for a wall."));
  }
  return (GwEvidence){ 0 };
}
