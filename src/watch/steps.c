#include "watch/steps.h"

/* A table is written within so many events of the push that it belongs to. */
#define NEARBY 4

/* A slip in a list of directions does not leap farther than this. */
#define MAX_LEAP 2

/* Choosing the events. */

/* Before the search, a program fills its tables from the input. Only what is about a start shows.
 */
static gboolean
prepares_search (const GwFit *fit, const GwLog *log, const GwEvent *event, guint32 place)
{
  const GwEvent *from = event - MIN (NEARBY, event - gw_log_begin (log)),
                *to = event + MIN (NEARBY, gw_log_end (log) - event);

  for (const GwEvent *near = from; place != GW_NONE && near < to; near++) {
    const GwVariable *search = near->kind == GW_EVENT_PUSH || near->kind == GW_EVENT_ENTER
                                 ? gw_fit_find_variable (fit, near)
                                 : NULL;

    if (search != NULL && gw_mapping_find_place (search->mapping, fit->reference, near) == place)
      return TRUE;
  }
  return FALSE;
}

static GwStep
place_event (const GwFit *fit, const GwEvent *event)
{
  GwStep step = { event, gw_fit_find_variable (fit, event), GW_NONE, .until = GW_NONE };

  if (step.variable != NULL)
    step.place = gw_mapping_find_place (step.variable->mapping, fit->reference, event);
  if (step.variable != NULL && step.place == GW_NONE && event->kind != GW_EVENT_PRINT) {
    step.place = gw_mapping_find_wrapped (step.variable->mapping, fit->reference, event);
    step.wraps = step.place != GW_NONE;
  }
  return step;
}

static GwSteps
choose_steps (const GwLog *log, const GwFit *fit)
{
  GwSteps self = { g_new (GwStep, log->events->len + 1) };
  gboolean has_begun = fit->main == NULL || fit->main->kind == GW_VARIABLE_TABLE;
  const char *skipped_call = NULL;

  self.at[0] = (GwStep){ .place = GW_NONE };
  for (const GwEvent *event = gw_log_begin (log); event < gw_log_end (log); event++) {
    GwStep step = place_event (fit, event);

    if (event->kind > GW_EVENT_PRINT || (step.variable == NULL && event->kind != GW_EVENT_PRINT))
      continue;
    /* A call that only finds a wall or the edge is the program's way to look before it goes. */
    if (event->kind == GW_EVENT_ENTER && gw_call_is_idle (log, event) &&
        (step.place == GW_NONE || step.wraps || gw_reference_blocks (fit->reference, step.place))) {
      skipped_call = event->name;
    } else if (event->kind == GW_EVENT_LEAVE && event->name == skipped_call) {
      skipped_call = NULL;
    } else if (event->kind != GW_EVENT_SET || has_begun ||
               prepares_search (fit, log, event, step.place)) {
      has_begun |= gw_step_visits (&step);
      self.at[++self.n] = step;
    }
  }
  return self;
}

/* Linking them. */

typedef struct {
  guint32 first_take;
  GArray *pushes;
} Container;

typedef struct {
  GwStep *at;
  const GwReference *board;
  GHashTable *waiting;    /* from an event's numbers to the pushes of those, as a GQueue */
  GHashTable *containers; /* by object */
  GHashTable *named;      /* from a name to the container that was last pushed to under it */
  GHashTable *root_lines; /* that pushed before anything was taken */
  guint32 *last_take;     /* by place */
  guint32 first_of_takes; /* of the latest that followed each other without a push */
  gboolean has_pushed;    /* since those */
  gboolean has_other_lines;
  gboolean has_visited; /* in this search */
  GArray *calls;        /* the enters that have not been left */
  guint32 current, search;
} Linker;

static guint
hash_numbers (gconstpointer data)
{
  const GwEvent *event = data;
  guint hash = 0;

  for (guint i = 0; i < event->n_numbers; i++)
    hash = hash * 4099 + (guint) event->numbers[i];
  return hash;
}

static gboolean
have_equal_numbers (gconstpointer a, gconstpointer b)
{
  const GwEvent *one = a, *other = b;

  return one->n_numbers == other->n_numbers &&
         memcmp (one->numbers, other->numbers, one->n_numbers * sizeof (gint32)) == 0;
}

static void
container_free (gpointer data)
{
  g_array_unref (((Container *) data)->pushes);
  g_free (data);
}

static Container *
get_container (const Linker *self, const GwEvent *event)
{
  Container *container = g_hash_table_lookup (self->containers, GUINT_TO_POINTER (event->object));

  if (container == NULL) {
    container = GW_NEW (Container, 0, g_array_new (FALSE, FALSE, sizeof (guint32)));
    g_hash_table_insert (self->containers, GUINT_TO_POINTER (event->object), container);
  }
  return container;
}

static GQueue *
get_waiting (const Linker *self, const GwEvent *event)
{
  GQueue *pushes = g_hash_table_lookup (self->waiting, event);

  if (pushes == NULL) {
    pushes = g_queue_new ();
    g_hash_table_insert (self->waiting, (gpointer) event, pushes);
  }
  return pushes;
}

/* A container whose name is given to a new one is dropped, unless it is taken from later. */
static void
rename_container (const Linker *self, Container *container, guint32 step)
{
  Container *old = g_hash_table_lookup (self->named, self->at[step].event->name);

  for (guint i = 0;
       old != NULL && old != container && container->pushes->len == 0 && i < old->pushes->len;
       i++) {
    GwStep *push = self->at + g_array_index (old->pushes, guint32, i);

    push->until = MIN (push->until, step);
  }
  g_hash_table_insert (self->named, (gpointer) self->at[step].event->name, container);
}

static gboolean
is_near (const GwReference *board, guint32 a, guint32 b)
{
  gint64 columns = board->grid.columns;

  return gw_reference_is_grid (board) && ABS (a / columns - b / columns) <= MAX_LEAP &&
         ABS (a % columns - b % columns) <= MAX_LEAP;
}

/* A level that is built in one expression arrives only after all of the last one was taken. */
static guint32
find_parent_in_level (const Linker *self, guint32 place)
{
  GwAround around = gw_reference_look_around (self->board, place);

  for (guint32 i = 0; i < MIN (around.n, 1000); i++)
    if (self->last_take[gw_around_get (&around, i)] >= MAX (self->first_of_takes, 1))
      return self->last_take[gw_around_get (&around, i)];
  return 0;
}

static guint32
find_pushs_parent (Linker *self, const GwStep *step)
{
  guint32 from = self->at[self->current].place;
  gpointer line = GUINT_TO_POINTER (step->event->line);

  if (self->first_of_takes == 0)
    g_hash_table_add (self->root_lines, line);

  gboolean is_root_line = g_hash_table_contains (self->root_lines, line);
  self->has_other_lines |= !is_root_line;
  if (from == GW_NONE || self->first_of_takes == 0 || (is_root_line && self->has_other_lines))
    return 0;
  if (step->place == GW_NONE || step->wraps || gw_reference_joins (self->board, from, step->place))
    return is_root_line && get_container (self, step->event)->first_take == 0 ? 0 : self->current;
  if (is_root_line)
    return 0;

  guint32 in_level = find_parent_in_level (self, step->place);
  return in_level != 0 ? in_level : is_near (self->board, from, step->place) ? self->current : 0;
}

static void
adopt (Linker *self, GwStep *step, guint32 parent)
{
  const GwSteps steps = { self->at };
  guint32 from = self->at[parent].place;
  double move = from != GW_NONE && step->place != GW_NONE
                  ? gw_reference_get_cost (self->board, from, step->place)
                  : 1;

  step->parent = parent;
  self->at[parent].n_children++;
  if (parent != 0)
    step->cost = gw_steps_get_arrival (&steps, parent)->cost + (isfinite (move) ? move : 1);
  if (parent == 0 && self->has_visited) {
    self->search++;
    self->has_visited = FALSE;
    self->current = 0;
  }
}

static void
link_push (Linker *self, guint32 index)
{
  GwStep *step = self->at + index;
  GQueue *same = get_waiting (self, step->event);
  GwStep *copied = self->at + GPOINTER_TO_UINT (g_queue_peek_tail (same));
  Container *container = get_container (self, step->event);

  /* `level = list(next)` moves what waits from a list that is never taken from. */
  if (copied->parent != 0 && copied->event->name != step->event->name &&
      get_container (self, copied->event)->first_take == 0) {
    g_queue_pop_tail (same);
    copied->until = MIN (copied->until, index);
    step->parent = copied->parent;
    step->cost = copied->cost;
  } else {
    adopt (self, step, find_pushs_parent (self, step));
  }
  rename_container (self, container, index);
  g_array_append_val (container->pushes, index);
  g_queue_push_tail (same, GUINT_TO_POINTER (index));
  self->has_pushed = TRUE;
}

static void
link_take (Linker *self, guint32 index)
{
  GwStep *step = self->at + index;
  GQueue *same = get_waiting (self, step->event);
  Container *container = get_container (self, step->event);
  gboolean is_newest = gw_event_is_at (step->event, "back");

  for (GList *link = is_newest ? same->tail : same->head, *next; link != NULL; link = next) {
    GwStep *push = self->at + GPOINTER_TO_UINT (link->data);

    next = is_newest ? link->prev : link->next;
    if (push->event->object == step->event->object) {
      step->partner = GPOINTER_TO_UINT (link->data);
      push->partner = push->until = index;
      next = NULL;
    }
    if (push->until != GW_NONE && (next == NULL || push->search < self->search))
      g_queue_delete_link (same, link);
  }
  if (container->first_take == 0)
    container->first_take = index;
  if (self->has_pushed || self->first_of_takes == 0)
    self->first_of_takes = index;
  if (step->place != GW_NONE)
    self->last_take[step->place] = index;
  self->has_pushed = FALSE;
  self->has_visited = TRUE;
  self->current = index;
}

static guint32
get_open_call (const Linker *self)
{
  return self->calls->len > 0 ? g_array_index (self->calls, guint32, self->calls->len - 1) : 0;
}

static void
link_call (Linker *self, guint32 index)
{
  GwStep *step = self->at + index;
  guint32 open = get_open_call (self);

  if (gw_step_is (step, GW_EVENT_ENTER)) {
    adopt (self, step, open);
    g_array_append_val (self->calls, index);
    self->has_visited = TRUE;
  } else if (open != 0) {
    step->partner = open;
    self->at[open].partner = self->at[open].until = index;
    g_array_set_size (self->calls, self->calls->len - 1);
  }
  self->current = get_open_call (self);
}

static void
link_steps (GwSteps steps, const GwFit *fit)
{
  g_autoptr (GHashTable) waiting = g_hash_table_new_full (hash_numbers, have_equal_numbers, NULL,
                                                          (GDestroyNotify) g_queue_free),
                         containers = g_hash_table_new_full (NULL, NULL, NULL, container_free),
                         named = g_hash_table_new (NULL, NULL),
                         root_lines = g_hash_table_new (NULL, NULL);
  g_autofree guint32 *last_take = g_new0 (guint32, fit->reference->n_places + 1);
  g_autoptr (GArray) calls = g_array_new (FALSE, FALSE, sizeof (guint32));
  Linker self = { steps.at, fit->reference, waiting,   containers,
                  named,    root_lines,     last_take, .calls = calls };

  for (guint32 i = 1; i <= steps.n; i++) {
    GwStep *step = steps.at + i;

    if (gw_step_is (step, GW_EVENT_PUSH))
      link_push (&self, i);
    else if (gw_step_is (step, GW_EVENT_TAKE))
      link_take (&self, i);
    else if (gw_step_is (step, GW_EVENT_ENTER) || gw_step_is (step, GW_EVENT_LEAVE))
      link_call (&self, i);
    step->current = self.current;
    step->search = self.search;
  }
  for (guint32 i = 1, oldest = 1; i <= steps.n; i++) {
    while (oldest < i && (!gw_step_arrives (steps.at + oldest) || steps.at[oldest].until <= i))
      oldest++;
    steps.at[i].oldest = oldest;
    if (gw_step_is (steps.at + i, GW_EVENT_PUSH))
      steps.at[i].first_take = get_container (&self, steps.at[i].event)->first_take;
  }
}

/* A program may queue (-1, 0), and drop it when it takes it. Then that never stood for a cell. */
static void
forget_idle_wraps (GwSteps self)
{
  for (guint32 i = 1; i <= self.n; i++)
    if (self.at[i].wraps && (gw_step_is (self.at + i, GW_EVENT_SET) || self.at[i].n_children > 0))
      return;
  for (guint32 i = 1; i <= self.n; i++)
    if (self.at[i].wraps) {
      self.at[i].place = GW_NONE;
      self.at[i].wraps = FALSE;
    }
}

GwSteps
gw_steps_new (const GwRecording *recording, const GwFit *fit)
{
  GwSteps self = choose_steps (recording->log, fit);

  link_steps (self, fit);
  forget_idle_wraps (self);
  return self;
}
