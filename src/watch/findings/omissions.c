/* Why a neighbour is left out. Each function here gives a cause with its line, or no text. */
#include "watch/findings/findings.h"

typedef struct {
  const GwWalk *walk;
  guint32 first;     /* step of the search */
  guint32 step, end; /* of the visit */
  guint32 from, to;
} Omission;

typedef struct {
  char *text;
  guint line;
} Cause;

/* @format takes the line. */
static Cause
blame_line (const char *format, guint line)
{
  return (Cause){ g_strdup_printf (format, line), line };
}

static const GwEvent *
find_link (const GwWalk *walk, guint32 from, guint32 to)
{
  const GwLog *log = walk->recording->log;
  gint64 origin = walk->fit->main->mapping.origin;

  for (const GwEvent *link = gw_log_begin (log); link < gw_log_end (log); link++) {
    gboolean is_link = link->kind == GW_EVENT_LINK || link->kind == GW_EVENT_SET;

    /* The tower may stand after the wire's length. */
    if (is_link && link->n_numbers >= 2 && link->numbers[0] == from + origin &&
        (link->numbers[1] == to + origin || link->numbers[link->n_numbers - 1] == to + origin))
      return link;
  }
  return NULL;
}

static Cause
find_one_way_wire (const Omission *self)
{
  const GwEvent *back =
    gw_reference_is_grid (self->walk->board) || find_link (self->walk, self->from, self->to) != NULL
      ? NULL
      : find_link (self->walk, self->to, self->from);

  return back != NULL
           ? blame_line (
               gw_reword (
                 self->walk->board->document,
                 _ ("Line %u stores their wire in the other direction only. Store it in both.")),
               back->line)
           : (Cause){ 0 };
}

static Cause
find_unqueued_mark (const Omission *self)
{
  const GwStep *at = self->walk->steps.at;

  for (guint32 i = self->step; i < self->end; i++) {
    if (!gw_step_is (at + i, GW_EVENT_SET) || at[i].place != self->to)
      continue;
    if (i + 1 < self->end && gw_step_is (at + i + 1, GW_EVENT_PUSH))
      return (Cause){ g_strdup_printf (_ ("It is marked, but line %u then adds %s instead."),
                                       at[i + 1].event->line, gw_step_spell (at + i + 1).text),
                      at[i + 1].event->line };
    return blame_line (_ ("Line %u marks it, but nothing adds it to the search."),
                       at[i].event->line);
  }
  return (Cause){ 0 };
}

/* The write of an earlier search that @test still sees, or NULL. */
static const GwStep *
find_stale_mark (const Omission *self, const GwEvent *test)
{
  const GwStep *at = self->walk->steps.at, *mark = NULL;

  for (guint32 i = 1; i < self->end; i++) {
    if (!gw_step_is (at + i, GW_EVENT_SET) || at[i].event->name != test->name)
      continue;
    if (at[i].place == self->to)
      mark =
        i < self->first && !gw_is_one_of (at[i].event->text, strlen (at[i].event->text), "False|0")
          ? at + i
          : NULL;
    else if (mark != NULL && at[i].event->object != mark->event->object)
      mark = NULL;
  }
  return mark;
}

static Cause
find_refusal (const Omission *self)
{
  const GwEvent *test = gw_walk_find_test (self->walk, self->step, self->end, self->to);
  const GwStep *stale = test != NULL ? find_stale_mark (self, test) : NULL;

  if (test == NULL)
    return (Cause){ 0 };
  if (stale != NULL && stale->variable->shape != NULL && stale->variable->shape->line != 0) {
    guint line = stale->variable->shape->line;

    return (Cause){
      g_strdup_printf (
        _ (
          "It is still marked in %s from an earlier search. Make that anew for each search, not just once on line %u."),
        gw_brief (test->name, -1).text, line),
      line
    };
  }
  return (Cause){ g_strdup_printf (test->object != 0
                                     ? _ ("Line %u turns it away, because “%s” holds.")
                                     : _ ("Line %u turns it away, because “%s” does not hold."),
                                   test->line, gw_brief (test->text, -1).text),
                  test->line };
}

static Cause
find_missing_move (const Omission *self)
{
  const GwLog *log = self->walk->recording->log;
  const GwGrid *grid = &self->walk->board->grid;
  const GwEvent *last = NULL;
  GwMapping mapping = self->walk->fit->main->mapping;

  if (!gw_reference_is_grid (self->walk->board) || grid->layer_columns > 0 ||
      mapping.column == GW_NO_POSITION)
    return (Cause){ 0 };

  gint64 down = (gint64) (self->to / grid->columns) - self->from / grid->columns,
         across = (gint64) (self->to % grid->columns) - self->from % grid->columns;
  gboolean is_row_first = mapping.row < mapping.column;
  down = mapping.is_upside_down ? -down : down;
  for (const GwEvent *move = gw_log_begin (log); move < gw_log_end (log); move++) {
    if (move->kind == GW_EVENT_MOVE && move->numbers[!is_row_first] == down &&
        move->numbers[is_row_first] == across)
      return (Cause){ 0 };
    last = move->kind == GW_EVENT_MOVE ? move : last;
  }
  return last != NULL
           ? blame_line (_ ("That move is never tried: look at the directions on line %u."),
                         (is_row_first ? down : across) != 0 ? last->line : last->object)
           : (Cause){ 0 };
}

static Cause
find_break (const Omission *self)
{
  const GwSteps *steps = &self->walk->steps;
  const GwEvent *end = gw_log_end (self->walk->recording->log);

  for (guint32 i = self->step; i < self->end; i++)
    for (const GwEvent *event = steps->at[i].event + 1;
         steps->at[i].current == self->step &&
         event < (i < steps->n ? steps->at[i + 1].event : end);
         event++)
      if (event->kind == GW_EVENT_BREAK)
        return blame_line (_ ("Line %u leaves the loop before that move is tried."), event->line);
  return (Cause){ 0 };
}

static Cause
find_skip (const Omission *self)
{
  const GwEvent *test = gw_walk_find_test (self->walk, self->step, self->end, self->from);

  if (test == NULL || test->object == 0 || self->walk->steps.at[self->step].n_children > 0 ||

      (test + 1 < gw_log_end (self->walk->recording->log) && test[1].kind == GW_EVENT_TEST))
    return (Cause){ 0 };
  return (
    Cause){ g_strdup_printf (_ ("Line %u passes over all its neighbours, because “%s” holds."),
                             test->line, gw_brief (test->text, -1).text),
            test->line };
}

/* The first `for` after a take is the one over its neighbours. */
static Cause
blame_loop (const Omission *self)
{
  const GwLog *log = self->walk->recording->log;
  const GwEvent *visit = self->walk->steps.at[self->step].event;
  guint line = G_MAXUINT;

  for (const GwEvent *loop = gw_log_begin (log); loop < gw_log_end (log); loop++)
    if (loop->kind == GW_EVENT_LOOP && visit->kind == GW_EVENT_TAKE && loop->line > visit->line)
      line = MIN (line, loop->line);
  return line != G_MAXUINT ? blame_line (_ ("The loop on line %u never tries that move."), line)
                           : blame_line (_ ("Nothing after line %u tries that move."), visit->line);
}

GwEvidence
gw_blame_omission (const GwWalk *walk, guint32 first, guint32 step, guint32 to)
{
  static Cause (*const finders[]) (const Omission *self) = { find_one_way_wire, find_unqueued_mark,
                                                             find_refusal,      find_missing_move,
                                                             find_break,        find_skip,
                                                             blame_loop };
  Omission self = {
    walk, first, step, gw_walk_find_end_of_visit (walk, step), walk->steps.at[step].place, to
  };
  Cause cause = { 0 };

  for (guint i = 0; cause.text == NULL && i < G_N_ELEMENTS (finders); i++)
    cause = finders[i](&self);

  char *symptom =
    g_strdup_printf (_ ("The search is at %s, but never goes on to its neighbour %s."),
                     gw_walk_name_place (walk, self.from).text, gw_walk_name_place (walk, to).text);
  return (GwEvidence){ gw_sentences_join (symptom, cause.text), cause.line, step, step, to };
}
