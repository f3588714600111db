#include "watch/tables.h"

/* What a start may be numbered, in a table of distances. */
#define LEAST_OFFSET 0
#define MOST_OFFSET 2

static GwTableHistory *
history_new (GwTableHistoryKind kind, const char *name)
{
  return GW_NEW (GwTableHistory, kind, name, g_array_new (FALSE, FALSE, sizeof (GwWrite)),
                 .least = INFINITY, .most = -INFINITY);
}

static void
history_free (gpointer data)
{
  g_array_unref (((GwTableHistory *) data)->writes);
  g_free (((GwTableHistory *) data)->first_write);
  g_free (data);
}

static GwWrite *
get_write (const GwTableHistory *self, guint i)
{
  return &g_array_index (self->writes, GwWrite, i);
}

static void
add_write (GwTableHistory *self, GwWrite write)
{
  if (write.place == GW_NONE)
    return;
  if (self->writes->len == 0) {
    self->first_step = write.step;
    self->first_object = write.object;
  }
  self->last_step = write.step;
  g_array_append_val (self->writes, write);
  if (fabs (write.value) < 1e9) {
    self->least = MIN (self->least, write.value);
    self->most = MAX (self->most, write.value);
  }
}

static GwTableHistory *
get_history (GwTables *self, GwTableHistoryKind kind, const char *name)
{
  for (guint i = 0; i < self->histories->len; i++) {
    GwTableHistory *history = self->histories->pdata[i];

    if (history->kind == kind && history->name == name)
      return history;
  }
  g_ptr_array_add (self->histories, history_new (kind, name));
  return self->histories->pdata[self->histories->len - 1];
}

/* The program's own. */

static void
gather_tables (GwTables *self, const GwSteps *steps)
{
  g_autoptr (GHashTable) by_object = g_hash_table_new (NULL, NULL);

  for (guint32 i = 1; i <= steps->n; i++) {
    const GwEvent *event = steps->at[i].event;

    if (event->kind != GW_EVENT_SET || steps->at[i].place == GW_NONE)
      continue;

    GwTableHistory *history = g_hash_table_lookup (by_object, GUINT_TO_POINTER (event->object));
    char *end;
    double value = g_ascii_strtod (event->text, &end);

    if (history == NULL) {
      history = get_history (self, GW_TABLE_HISTORY_TABLE, event->name);
      g_hash_table_insert (by_object, GUINT_TO_POINTER (event->object), history);
    }
    if (end == event->text || *end != '\0')
      value = gw_is_one_of (event->text, strlen (event->text), "False|None") ? NAN : 1;
    add_write (history, (GwWrite){ steps->at[i].place, event->object, i, value });
  }
}

/* Those that follow from the steps. */

/* How often the number at @position grows from a place to the next; 0 if it is no distance. */
static guint
count_growth (const GwSteps *steps, const GwVariable *variable, guint position)
{
  guint n_grown = 0, n_fallen = 0, n_unlike_parent = 0;

  for (guint32 i = 1; i <= steps->n; i++) {
    const GwStep *step = steps->at + i;
    const GwEvent *before = steps->at[step->parent].event;

    if (step->variable != variable || step->parent == 0 ||
        position >= MIN (step->event->n_numbers, before->n_numbers))
      continue;
    n_grown += step->event->numbers[position] > before->numbers[position];
    n_fallen += step->event->numbers[position] < before->numbers[position];
    n_unlike_parent += step->event->numbers[position] != before->numbers[variable->mapping.row];
  }
  return n_fallen == 0 && (n_unlike_parent > 0 || variable->mapping.column != GW_NO_POSITION)
           ? n_grown
           : 0;
}

static void
gather_carried (GwTables *self, const GwSteps *steps, const GwVariable *variable)
{
  guint best = 0, most = 0;

  for (guint position = 0; position < GW_MAX_NUMBERS; position++) {
    guint n = gw_mapping_uses (variable->mapping, (int) position)
                ? 0
                : count_growth (steps, variable, position);

    best = n > most ? position : best;
    most = MAX (most, n);
  }

  GwTableHistory *history =
    most > 0 ? get_history (self, GW_TABLE_HISTORY_CARRIED, variable->name) : NULL;
  for (guint32 i = 1; history != NULL && i <= steps->n; i++) {
    const GwStep *step = steps->at + i;
    /* A call that turns back at once has learnt nothing about its place. */
    gboolean is_idle = gw_step_is (step, GW_EVENT_ENTER) && step->partner == i + 1;

    if (step->variable == variable && gw_step_arrives (step) && !is_idle &&
        best < step->event->n_numbers)
      add_write (history, (GwWrite){ step->place, step->search, i, step->event->numbers[best] });
  }
}

/* A program may push a place again with a longer way, which it will pass over. */
static void
keep_least (GwTableHistory *self)
{
  for (guint i = 1; i < self->writes->len; i++) {
    GwWrite *write = get_write (self, i);

    if (write[-1].place == write->place && write[-1].object == write->object)
      write->value = MIN (write->value, write[-1].value);
  }
}

/* Only what differs from the last table is a write, so that a table printed at every step stays
 * small. */
static void
add_printed_table (GwTableHistory *history, const GwReference *board, const gint32 *table,
                   const gint32 *before, guint32 step)
{
  for (guint32 place = 0; place < board->n_places; place++) {
    gboolean is_empty = gw_is_filler (table[place]) || gw_reference_is_wall (board, place) ||
                        (table[place] == 0 && !(board->roles[place] & GW_PLACE_START));

    if (before != NULL ? before[place] != table[place] : !is_empty)
      add_write (history, (GwWrite){ place, 0, step, is_empty ? NAN : (double) table[place] });
  }
}

static void
gather_printed (GwTables *self, const GwSteps *steps, const GwReference *board)
{
  const gint32 *before = NULL;

  for (guint32 i = 1; i <= steps->n; i++) {
    const GwStep *step = steps->at + i;
    guint last = step->event->n_numbers - 1;

    if (step->event->table != NULL) {
      add_printed_table (get_history (self, GW_TABLE_HISTORY_PRINTED, ""), board,
                         step->event->table, before, i);
      before = step->event->table;
    } else if (step->event->kind == GW_EVENT_PRINT && step->place != GW_NONE) {
      guint position = gw_mapping_uses (step->variable->mapping, (int) last) ? 0 : last;

      if (!gw_mapping_uses (step->variable->mapping, (int) position))
        add_write (get_history (self, GW_TABLE_HISTORY_PRINTED, step->event->name),
                   (GwWrite){ step->place, 0, i, step->event->numbers[position] });
    }
  }
}

static void
gather_visits (GwTables *self, const GwSteps *steps)
{
  GwTableHistory *history = get_history (self, GW_TABLE_HISTORY_VISITS, "");

  for (guint32 i = 1; i <= steps->n; i++)
    if (gw_step_visits (steps->at + i) || gw_step_is (steps->at + i, GW_EVENT_PRINT))
      add_write (history, (GwWrite){ steps->at[i].place, 0, i, 1 });
}

static int
compare_writes (gconstpointer a, gconstpointer b)
{
  const GwWrite *one = a, *other = b;

  if (one->place != other->place)
    return one->place < other->place ? -1 : 1;
  if (one->object != other->object)
    return one->object < other->object ? -1 : 1;
  return (one->step > other->step) - (one->step < other->step);
}

/* A frame asks about every cell, so the writes of a place must be found at once. */
static void
sort_writes (GwTableHistory *self, guint32 n_places)
{
  self->span = n_places / (self->writes->len + 1) + 1;

  guint32 n_spans = n_places / self->span + 1, i = 0;
  g_array_sort (self->writes, compare_writes);
  self->first_write = g_new (guint32, n_spans + 1);
  for (guint32 span = 0; span <= n_spans; span++) {
    while (i < self->writes->len && get_write (self, i)->place / self->span < span)
      i++;
    self->first_write[span] = i;
  }
}

static GwTableHistory *
count_waiting (const GwSteps *steps, guint32 n_places)
{
  GwTableHistory *self = history_new (GW_TABLE_HISTORY_WAITING, "");

  for (guint32 i = 1; i <= steps->n; i++) {
    const GwStep *step = steps->at + i;

    if (gw_step_arrives (step))
      add_write (self, (GwWrite){ step->place, 0, i, 1 });
    if (gw_step_arrives (step) && step->until != GW_NONE)
      add_write (self, (GwWrite){ step->place, 0, step->until, -1 });
  }
  sort_writes (self, n_places);
  for (guint i = 1; i < self->writes->len; i++)
    if (get_write (self, i - 1)->place == get_write (self, i)->place)
      get_write (self, i)->value += get_write (self, i - 1)->value;
  return self;
}

/* What they hold. The writes are still in the order of their steps here. */

static gboolean
holds_parents (const GwTableHistory *self, const GwSteps *steps, const GwReference *board)
{
  guint n = 0, n_parents = 0;

  for (guint i = 0; !gw_reference_is_grid (board) && i < self->writes->len; i++) {
    const GwStep *step = steps->at + get_write (self, i)->step,
                 *current = steps->at + step->current;

    if (current->place != GW_NONE && current->place != step->place) {
      n++;
      n_parents += get_write (self, i)->value == current->place + current->variable->mapping.origin;
    }
  }
  return n > 0 && n_parents == n;
}

/* NaN for a write that tells nothing: many right programs write over their start. */
static double
get_offset (const GwTableHistory *self, guint i, const GwReference *board)
{
  const GwWrite *write = get_write (self, i);

  if (board->distances == NULL || gw_is_filler (write->value) ||
      (board->roles[write->place] & GW_PLACE_START))
    return NAN;
  return write->value - board->distances[write->place];
}

static guint
count_offsets (const GwTableHistory *self, const GwReference *board, double offset, guint *n_all)
{
  guint n = 0;

  *n_all = 0;
  for (guint i = 0; i < self->writes->len; i++) {
    *n_all += !isnan (get_offset (self, i, board));
    n += get_offset (self, i, board) == offset;
  }
  return n;
}

/* What the program numbers its start: as it says itself, unless all other places say otherwise. */
static double
find_offset (const GwTableHistory *self, const GwReference *board)
{
  const GwWrite *start = self->writes->len > 0 ? get_write (self, 0) : NULL;
  double first = NAN;
  guint n;

  /* With costs, the first way to a place is often not the cheapest. */
  for (guint i = 0; i < self->writes->len && (isnan (first) || board->has_costs); i++)
    if (isnan (first) || (get_offset (self, i, board) < first && get_offset (self, i, board) >= 0))
      first = get_offset (self, i, board);

  gboolean is_unanimous = count_offsets (self, board, first, &n) == n && n > 1;
  return n > 0 && !is_unanimous && (board->roles[start->place] & GW_PLACE_START) &&
             (start->value == 0 || start->value == 1)
           ? start->value
           : first;
}

static void
compare_with_distances (GwTableHistory *self, const GwSteps *steps, const GwReference *board)
{
  double offset = find_offset (self, board);
  guint n, n_agreeing = count_offsets (self, board, offset, &n);

  self->offset = offset;
  self->agreement = n > 0 ? (double) n_agreeing / n : 0;
  /* `visited[x][y] = 1` is no distance, though it is that of every neighbour of the start. */
  self->has_distances = offset >= LEAST_OFFSET && offset <= MOST_OFFSET &&
                        (self->has_numbers || (self->least > 1 && self->agreement == 1)) &&
                        (self->agreement == 1 || !holds_parents (self, steps, board));
  self->has_numbers |= self->has_distances;
}

/* Choosing what to draw. */

static int
get_worth (const GwTableHistory *history)
{
  if (history->kind == GW_TABLE_HISTORY_VISITS)
    return 0;
  return 1 + (history->kind == GW_TABLE_HISTORY_TABLE) + 2 * history->has_numbers;
}

static gboolean
is_surer (const GwTableHistory *one, const GwTableHistory *other)
{
  if (other == NULL || get_worth (one) != get_worth (other))
    return other == NULL || get_worth (one) > get_worth (other);
  return one->agreement > other->agreement;
}

/* The picture stays with one table for as long as that is written to. */
static void
choose_drawn (GwTables *self, const GwSteps *steps, const GwTableHistory *fixed)
{
  g_autofree GwDrawn *written = g_new0 (GwDrawn, steps->n + 1);
  int best = 0;

  for (guint i = 0; i < self->histories->len; i++)
    best = MAX (best, get_worth (self->histories->pdata[i]));
  for (guint i = 0; i < self->histories->len; i++) {
    const GwTableHistory *history = self->histories->pdata[i];

    if (fixed != NULL ? history == fixed : get_worth (history) == best)
      for (guint j = 0; j < history->writes->len; j++)
        written[get_write (history, j)->step] =
          (GwDrawn){ history, get_write (history, j)->object };
  }
  self->drawn = g_new0 (GwDrawn, steps->n + 2);
  for (guint32 i = 1; i <= steps->n; i++) {
    GwDrawn before = self->drawn[i - 1];
    gboolean is_free = before.history == NULL || before.history == written[i].history ||
                       before.history->last_step < i;

    self->drawn[i] = written[i].history != NULL && is_free ? written[i] : before;
  }
  /* Before its first write it is empty, but it has its name. */
  for (guint32 i = steps->n; i-- > 0;)
    if (self->drawn[i].history == NULL)
      self->drawn[i] = self->drawn[i + 1];
}

GwTables *
gw_tables_new (const GwSteps *steps, const GwReference *reference, const char *chosen)
{
  GwTables *self = GW_NEW (GwTables, g_ptr_array_new_with_free_func (history_free),
                           count_waiting (steps, reference->n_places));
  g_autoptr (GHashTable) searches = g_hash_table_new (NULL, NULL);
  const GwTableHistory *fixed = NULL;

  gather_tables (self, steps);
  for (guint32 i = 1; i <= steps->n; i++)
    if (steps->at[i].parent != 0 && g_hash_table_add (searches, (gpointer) steps->at[i].variable))
      gather_carried (self, steps, steps->at[i].variable);
  gather_printed (self, steps, reference);
  gather_visits (self, steps);
  for (guint i = 0; i < self->histories->len; i++) {
    GwTableHistory *history = self->histories->pdata[i];

    history->has_numbers =
      history->least < history->most || history->kind == GW_TABLE_HISTORY_CARRIED;
    compare_with_distances (history, steps, reference);
    sort_writes (history, reference->n_places);
    if (history->kind == GW_TABLE_HISTORY_CARRIED)
      keep_least (history);
    if (history->has_distances && is_surer (history, self->distances))
      self->distances = history;
    if (history->kind <= GW_TABLE_HISTORY_CARRIED && g_strcmp0 (history->name, chosen) == 0)
      fixed = history;
  }
  choose_drawn (self, steps, fixed != NULL ? fixed : self->distances);
  return self;
}

void
gw_tables_free (GwTables *tables)
{
  g_ptr_array_unref (tables->histories);
  history_free (tables->waiting);
  g_free (tables->drawn);
  g_free (tables);
}

const GwWrite *
gw_table_history_find (const GwTableHistory *history, guint32 object, guint32 place, guint32 step)
{
  GwWrite sought = { place, object, step };
  if (place == GW_NONE)
    return NULL;

  guint low = history->first_write[place / history->span],
        high = history->first_write[place / history->span + 1];

  while (low < high) {
    guint middle = (low + high) / 2;

    if (compare_writes (get_write (history, middle), &sought) <= 0)
      low = middle + 1;
    else
      high = middle;
  }

  const GwWrite *last = low > 0 ? get_write (history, low - 1) : NULL;
  return last != NULL && last->place == place && last->object == object ? last : NULL;
}

gboolean
gw_table_history_has_step (const GwTableHistory *history, const GwStep *at, guint32 step)
{
  guint32 object = 0;

  if (history->kind == GW_TABLE_HISTORY_TABLE)
    object = at[step].event->object;
  else if (history->kind == GW_TABLE_HISTORY_CARRIED)
    object = at[step].search;

  const GwWrite *write = gw_table_history_find (history, object, at[step].place, step);

  return write != NULL && write->step == step;
}
