/* Every way to read a variable's numbers is scored on its first events. Tables go first, since
 * their shape and their indices say most; queues, calls and prints can then lean on them. */
#include "watch/fit.h"

#define MAX_SAMPLE 400
#define MAX_VARIABLES 64

/* A table is written within so many events of the push or the call that it belongs to. */
#define NEARBY 8

/* What an event adds to a score, of which the mean is taken. */
#define ON_BOARD 1.0
#define OFF_BOARD (-2.0)
#define WRAPPED 1.5
#define OPEN 1.0
#define NEW 0.5
#define NEXT_TO_CURRENT 2.0
#define WRITTEN_NEARBY 2.0

/* What is added once. Habits only settle ties. */
#define BEGINS_AT_START 0.5
#define HAS_SHAPE 1.5
#define HABIT 0.05

/* Below this a variable is about something else. One that is a whole cell in one number, or a
 * print, fits by chance more easily, and needs more. */
#define LEAST_SCORE 0.5
#define LEAST_DOUBTFUL_SCORE 2.4
#define LEAST_FLAT_SCORE 3.4

typedef struct {
  GwFit *fit;
  const GwLog *log;
  const GwReference *board;
  GwFitting fitting;
  const GwEvent *first_visit; /* of any search */
  GHashTable *met;            /* the places so far, under the mapping that is being scored */
} Fitter;

static gboolean
get_variable_kind (const GwEvent *event, GwVariableKind *kind)
{
  static const GwVariableKind kinds[] = { GW_VARIABLE_QUEUE, GW_VARIABLE_QUEUE, GW_VARIABLE_CALL,
                                          GW_VARIABLE_CALL,  GW_VARIABLE_TABLE, GW_VARIABLE_PRINT,
                                          GW_VARIABLE_TABLE };

  if (event->kind > GW_EVENT_SHAPE || event->n_numbers == 0)
    return FALSE;
  *kind = kinds[event->kind];
  return TRUE;
}

static GwVariable *
find_variable (const GwFit *self, const GwEvent *event)
{
  GwVariableKind kind;

  for (guint i = 0; get_variable_kind (event, &kind) && i < self->variables->len; i++) {
    GwVariable *variable = self->variables->pdata[i];

    if (variable->name == event->name && variable->kind == kind)
      return variable;
  }
  return NULL;
}

const GwVariable *
gw_fit_find_variable (const GwFit *fit, const GwEvent *event)
{
  const GwVariable *variable = find_variable (fit, event);

  return variable != NULL && variable->is_placed ? variable : NULL;
}

gboolean
gw_call_is_idle (const GwLog *log, const GwEvent *event)
{
  const GwEvent *next = event + 1;

  /* It may ask a helper, such as inside (x, y). */
  while (next < gw_log_end (log) &&
         (next->kind > GW_EVENT_PRINT ||
          ((next->kind == GW_EVENT_ENTER || next->kind == GW_EVENT_LEAVE) &&
           next->name != event->name && next - event < NEARBY)))
    next++;
  return next < gw_log_end (log) && next->kind == GW_EVENT_LEAVE && next->name == event->name;
}

static void
variable_free (gpointer data)
{
  g_ptr_array_unref (((GwVariable *) data)->sample);
  g_free (data);
}

static void
add_to_variable (const Fitter *self, GwVariable *variable, const GwEvent *event)
{
  if (event->kind == GW_EVENT_SHAPE) {
    variable->shape = variable->shape != NULL ? variable->shape : event;
    return;
  }
  if (event->kind == GW_EVENT_ENTER)
    variable->is_recursive |= variable->depth++ > 0 || gw_event_is_at (event, "search");
  if (event->kind == GW_EVENT_LEAVE)
    variable->depth--;
  /* What a table is filled with before the search, such as its walls, would only mislead. */
  if (event->kind == GW_EVENT_SET && event > self->first_visit && variable->sample->len > 1 &&
      (const GwEvent *) variable->sample->pdata[variable->sample->len - 1] < self->first_visit)
    g_ptr_array_set_size (variable->sample, 0);
  if (variable->sample->len < MAX_SAMPLE)
    g_ptr_array_add (variable->sample, (gpointer) event);
}

static void
gather_variables (const Fitter *self)
{
  GPtrArray *variables = self->fit->variables;

  for (const GwEvent *event = gw_log_begin (self->log); event < gw_log_end (self->log); event++) {
    GwVariable *variable = find_variable (self->fit, event);
    GwVariableKind kind;

    if (variable == NULL && get_variable_kind (event, &kind) &&
        variables->len < (kind == GW_VARIABLE_PRINT ? MAX_VARIABLES / 2 : MAX_VARIABLES)) {
      variable =
        GW_NEW (GwVariable, kind, event->name, .score = -INFINITY, .sample = g_ptr_array_new ());
      g_ptr_array_add (variables, variable);
    }
    if (variable != NULL)
      add_to_variable (self, variable, event);
  }
}

static gboolean
is_written_nearby (const Fitter *self, const GwEvent *event, guint32 place)
{
  const GwEvent *from = event - MIN (NEARBY, event - gw_log_begin (self->log)),
                *to = event + MIN (NEARBY, gw_log_end (self->log) - event);

  for (const GwEvent *near = from; near < to; near++) {
    const GwVariable *table =
      near->kind == GW_EVENT_SET ? gw_fit_find_variable (self->fit, near) : NULL;

    if (table != NULL && gw_mapping_find_place (table->mapping, self->board, near) == place)
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_next_to_any_met (const Fitter *self, guint32 place)
{
  GwAround around = gw_reference_look_around (self->board, place);

  for (guint32 i = 0; i < MIN (around.n, MAX_SAMPLE); i++)
    if (g_hash_table_contains (self->met, GUINT_TO_POINTER (gw_around_get (&around, i))))
      return TRUE;
  return FALSE;
}

/* @current is the place that the search is at, or GW_NONE if the variable does not tell. */
static double
score_event (const Fitter *self, const GwVariable *variable, const GwEvent *event, guint32 place,
             guint32 current)
{
  if (place == GW_NONE)
    return OFF_BOARD;

  gboolean follows = current != GW_NONE ? gw_reference_joins (self->board, current, place)
                                        : is_next_to_any_met (self, place),
           is_new = g_hash_table_add (self->met, GUINT_TO_POINTER (place));
  double score = ON_BOARD + (gw_reference_blocks (self->board, place) ? -OPEN : OPEN);

  score += is_new ? NEW : 0;
  score += follows && (is_new || current != GW_NONE) ? NEXT_TO_CURRENT : 0;
  if (variable->kind != GW_VARIABLE_TABLE && is_written_nearby (self, event, place))
    score += WRITTEN_NEARBY;
  return score;
}

/* Many a program calls first and looks afterwards, so a call that does nothing tells nothing. */
static gboolean
tells (const Fitter *self, const GwVariable *variable, const GwEvent *event)
{
  return event->kind != GW_EVENT_ENTER || event == variable->sample->pdata[0] ||
         !gw_call_is_idle (self->log, event);
}

static double
score_events (const Fitter *self, const GwVariable *variable, GwMapping mapping)
{
  guint32 callers[MAX_SAMPLE], current = GW_NONE;
  guint depth = 0, n = 0;
  double sum = 0, bonus = 0;

  g_hash_table_remove_all (self->met);
  for (guint i = 0; i < variable->sample->len; i++) {
    const GwEvent *event = variable->sample->pdata[i];
    guint32 wrapped = gw_mapping_find_wrapped (mapping, self->board, event),
            place = MIN (wrapped, gw_mapping_find_place (mapping, self->board, event));

    if (event->kind == GW_EVENT_LEAVE) {
      current = depth > 0 ? callers[--depth] : GW_NONE;
      continue;
    }
    if (tells (self, variable, event)) {
      if (n++ == 0 && place != GW_NONE && (self->board->roles[place] & GW_PLACE_START))
        bonus = BEGINS_AT_START;
      sum += wrapped != GW_NONE ? WRAPPED
                                : score_event (self, variable, event, place,
                                               event->kind == GW_EVENT_TAKE ? GW_NONE : current);
    }
    if (event->kind == GW_EVENT_ENTER)
      callers[depth++] = current;
    if (event->kind == GW_EVENT_ENTER || event->kind == GW_EVENT_TAKE)
      current = place;
  }
  return n > 0 ? sum / n + bonus : -INFINITY;
}

/* A table that is just as long as the board, or padded, tells its axes and its origin. */
static double
score_extent (const GwEvent *shape, int position, guint32 length, int origin)
{
  if (position == GW_NO_POSITION || (guint) position >= shape->n_numbers)
    return 0;

  gint64 spare = (gint64) shape->numbers[position] - length;
  if (spare < origin)
    return -1;
  if (spare == origin || (spare == 2 && origin == 1))
    return 1;
  return spare == 1 ? 0.7 : 0;
}

static double
score_shape (const GwReference *board, const GwEvent *shape, GwMapping mapping)
{
  if (shape == NULL)
    return 0;
  if (mapping.column == GW_NO_POSITION)
    return score_extent (shape, mapping.row, board->n_places, mapping.origin);
  return (score_extent (shape, mapping.row, board->grid.rows, mapping.origin) +
          score_extent (shape, mapping.column, gw_grid_get_width (&board->grid), mapping.origin) +
          score_extent (shape, mapping.layer, gw_grid_count_layers (&board->grid),
                        mapping.origin)) /
         2;
}

static double
score_habits (const Fitter *self, GwMapping mapping)
{
  const GwVariable *main = self->fit->main;
  int origin = gw_reference_is_grid (self->board) ? 0 : (int) self->board->exercise->first;

  return 2 * (mapping.origin == (main != NULL ? main->mapping.origin : origin)) +
         (mapping.row < mapping.column) + (mapping.layer < mapping.row) / 2.0 -
         MIN (mapping.row, (guint) mapping.column) / 4.0;
}

static gboolean
is_allowed (const Fitter *self, const GwVariable *variable, GwMapping mapping)
{
  GwFitting asked = self->fitting;

  if (asked.origin != GW_ORIGIN_BEST && mapping.origin != (asked.origin == GW_ORIGIN_ONE))
    return FALSE;
  /* A table's indices are its own affair, unless it is all that there is. */
  return asked.axes == GW_AXES_BEST || mapping.column == GW_NO_POSITION ||
         (variable->kind == GW_VARIABLE_TABLE && variable->shape != NULL) ||
         (mapping.row < mapping.column) == (asked.axes == GW_AXES_ROW_FIRST);
}

static void
try_positions (const Fitter *self, GwVariable *variable, int row, int column, int layer)
{
  int n_ways =
    column != GW_NO_POSITION && gw_exercise_has (self->board->exercise, GW_FIELD_BOTTOM) ? 4 : 2;

  for (int way = 0; way < n_ways; way++) {
    GwMapping mapping = { row, column, layer, way % 2, way / 2 };
    double score = is_allowed (self, variable, mapping)
                     ? score_events (self, variable, mapping) +
                         HAS_SHAPE * score_shape (self->board, variable->shape, mapping) +
                         HABIT * score_habits (self, mapping)
                     : -INFINITY;

    if (score > variable->score) {
      variable->score = score;
      variable->mapping = mapping;
    }
  }
}

static guint
count_numbers (const GwVariable *variable)
{
  guint n = 0;

  for (guint i = 0; i < variable->sample->len; i++)
    n = MAX (n, ((const GwEvent *) variable->sample->pdata[i])->n_numbers);
  return n;
}

static double
get_least_score (const Fitter *self, const GwVariable *variable)
{
  const GwVariable *main = self->fit->main;

  if (gw_reference_is_grid (self->board) && variable->mapping.column == GW_NO_POSITION) {
    if (variable->shape != NULL && variable->shape->numbers[0] != (gint64) self->board->n_places)
      return INFINITY;
    /* Beside a table of rows and columns, only that can vouch for it. */
    return LEAST_FLAT_SCORE +
           (main != NULL && main->mapping.column != GW_NO_POSITION ? WRITTEN_NEARBY : 0);
  }
  if (variable->kind == GW_VARIABLE_PRINT)
    return self->fitting.axes == GW_AXES_BEST && self->fitting.origin == GW_ORIGIN_BEST
             ? LEAST_DOUBTFUL_SCORE
             : -INFINITY;
  /* The search itself is shown however badly it fits: it may be the fault. */
  if (variable->kind != GW_VARIABLE_TABLE && (main == NULL || main->kind == GW_VARIABLE_TABLE))
    return -INFINITY;
  return LEAST_SCORE;
}

static void
fit_variable (const Fitter *self, GwVariable *variable)
{
  static const int orders[][3] = { { 1, 2, 0 }, { 0, 1, 2 }, { 2, 1, 0 },
                                   { 1, 0, 2 }, { 0, 2, 1 }, { 2, 0, 1 } };
  int n = (int) count_numbers (variable);
  gboolean is_grid = gw_reference_is_grid (self->board),
           has_layers = n >= 3 && gw_exercise_has (self->board->exercise, GW_FIELD_LAYERS);

  for (int i = 0; has_layers && i + 3 <= n; i++)
    for (guint j = 0; j < G_N_ELEMENTS (orders); j++)
      try_positions (self, variable, i + orders[j][0], i + orders[j][1], i + orders[j][2]);
  for (int i = 0; is_grid && !has_layers && i + 2 <= n; i++) {
    try_positions (self, variable, i, i + 1, GW_NO_POSITION);
    try_positions (self, variable, i + 1, i, GW_NO_POSITION);
  }
  /* A cell may be one number, as row × columns + column is. */
  for (int i = 0; i < n; i++)
    if (!is_grid || n == 1 ||
        (variable->kind == GW_VARIABLE_QUEUE && n == 2 && variable->score < LEAST_SCORE))
      try_positions (self, variable, i, GW_NO_POSITION, GW_NO_POSITION);
  variable->is_placed =
    isfinite (variable->score) && variable->score >= get_least_score (self, variable);
}

/* A search says more than a table, and that more than a print. */
static int
get_rank (const GwVariable *variable)
{
  if (variable->kind == GW_VARIABLE_PRINT)
    return 0;
  return variable->kind == GW_VARIABLE_TABLE ? 1 : 2;
}

static void
consider_as_main (GwFit *self, const GwVariable *variable)
{
  const GwVariable *main = self->main;

  if (variable->is_placed &&
      (main == NULL || get_rank (variable) > get_rank (main) ||
       (get_rank (variable) == get_rank (main) && variable->score > main->score)))
    self->main = variable;
}

/* On a network a table with two indices holds the wires, or all pairs: it is drawn only if there
 * is nothing else. */
static gboolean
is_matrix (const Fitter *self, const GwVariable *variable)
{
  return variable->kind == GW_VARIABLE_TABLE && !gw_reference_is_grid (self->board) &&
         count_numbers (variable) > 1;
}

static void
fit_all (const Fitter *self, GwVariableKind kind, gboolean takes_matrices)
{
  for (guint i = 0; i < self->fit->variables->len; i++) {
    GwVariable *variable = self->fit->variables->pdata[i];

    if (variable->kind != kind || is_matrix (self, variable) != takes_matrices ||
        (kind == GW_VARIABLE_CALL && !variable->is_recursive))
      continue;
    fit_variable (self, variable);
    consider_as_main (self->fit, variable);
  }
}

static const GwEvent *
find_first_visit (const GwLog *log)
{
  const GwEvent *event = gw_log_begin (log);

  while (event < gw_log_end (log) && event->kind != GW_EVENT_TAKE &&
         (event->kind != GW_EVENT_ENTER || gw_event_is_at (event, "once")))
    event++;
  return event;
}

GwFit *
gw_fit_new (const GwRecording *recording, GwFitting fitting)
{
  GwFit *fit = GW_NEW (GwFit, recording->reference, g_ptr_array_new_with_free_func (variable_free));
  g_autoptr (GHashTable) met = g_hash_table_new (NULL, NULL);
  Fitter self = {
    fit, recording->log, recording->reference, fitting, find_first_visit (recording->log), met
  };

  gather_variables (&self);
  fit_all (&self, GW_VARIABLE_TABLE, FALSE);
  fit_all (&self, GW_VARIABLE_QUEUE, FALSE);
  fit_all (&self, GW_VARIABLE_CALL, FALSE);
  if (fit->main == NULL)
    fit_all (&self, GW_VARIABLE_TABLE, TRUE);
  fit_all (&self, GW_VARIABLE_PRINT, FALSE);
  /* A queue that seemed to be the search, before a better one was found. */
  for (guint i = 0; i < fit->variables->len; i++) {
    GwVariable *variable = fit->variables->pdata[i];

    if (variable != fit->main && variable->kind != GW_VARIABLE_PRINT &&
        variable->score < LEAST_SCORE)
      variable->is_placed = FALSE;
  }
  return fit;
}

void
gw_fit_free (GwFit *fit)
{
  g_ptr_array_unref (fit->variables);
  g_free (fit);
}
