/* Each way of shrinking removes a stretch of one kind of part: long stretches first, then shorter.
 */
#include "judge/shrink.h"

typedef struct {
  guint32 first, end;
} Stretch;

static gboolean
is_in (Stretch stretch, guint32 index)
{
  return index >= stretch.first && index < stretch.end;
}

static guint32
find_leader (guint32 *leaders, guint32 tower)
{
  while (leaders[tower] != tower)
    tower = leaders[tower] = leaders[leaders[tower]];
  return tower;
}

static guint32
renumber (Stretch removed, guint32 tower)
{
  return tower < removed.first ? tower : tower - (removed.end - removed.first);
}

/* With @merging, each tower hands its wires to a neighbour, so that what was joined stays joined.
 */
static GwTrial *
take_out_towers (const GwTrial *trial, Stretch removed, gboolean merging)
{
  GwTrial *self = gw_trial_new_network (trial->exercise, renumber (removed, trial->n_towers));
  g_autofree guint32 *leaders = g_new0 (guint32, trial->n_towers);
  const GwWire *wires = (GwWire *) trial->wires->data;

  for (guint32 tower = 0; tower < trial->n_towers; tower++)
    leaders[tower] = tower;
  for (guint i = 0; merging && i < trial->wires->len; i++) {
    guint32 a = find_leader (leaders, wires[i].a), b = find_leader (leaders, wires[i].b);

    if (is_in (removed, a) || is_in (removed, b))
      leaders[is_in (removed, a) ? a : b] = is_in (removed, a) ? b : a;
  }
  for (guint i = 0; i < trial->wires->len; i++) {
    guint32 a = find_leader (leaders, wires[i].a), b = find_leader (leaders, wires[i].b);

    if (a != b && !is_in (removed, a) && !is_in (removed, b))
      gw_trial_add_wire (self, renumber (removed, a), renumber (removed, b));
  }

  guint32 start = find_leader (leaders, trial->start);
  self->start = is_in (removed, start) ? 0 : renumber (removed, start);
  return self;
}

static GwTrial *
merge_towers (const GwTrial *trial, Stretch removed)
{
  return take_out_towers (trial, removed, TRUE);
}

static GwTrial *
remove_towers (const GwTrial *trial, Stretch removed)
{
  return take_out_towers (trial, removed, FALSE);
}

static GwTrial *
remove_wires (const GwTrial *trial, Stretch removed)
{
  GwTrial *self = gw_trial_copy (trial);

  g_array_remove_range (self->wires, removed.first, removed.end - removed.first);
  return self;
}

static GwTrial *
remove_lanes (const GwTrial *trial, Stretch rows, Stretch columns)
{
  GwTrial *self = gw_trial_new_maze (trial->exercise, renumber (rows, trial->rows),
                                     renumber (columns, trial->columns));
  char *kept = self->cells->str;

  for (guint32 cell = 0; cell < trial->cells->len; cell++)
    if (!is_in (rows, cell / trial->columns) && !is_in (columns, cell % trial->columns))
      *kept++ = trial->cells->str[cell];
  if (self->cells->len > 0)
    self->cells->str[0] = self->cells->str[self->cells->len - 1] = '1';
  return self;
}

static GwTrial *
remove_rows (const GwTrial *trial, Stretch removed)
{
  return remove_lanes (trial, removed, (Stretch){ 0 });
}

static GwTrial *
remove_columns (const GwTrial *trial, Stretch removed)
{
  return remove_lanes (trial, (Stretch){ 0 }, removed);
}

static GwTrial *
remove_walls (const GwTrial *trial, Stretch removed)
{
  GwTrial *self = gw_trial_copy (trial);
  guint32 n_walls = 0;

  for (char *cell = self->cells->str; *cell != '\0'; cell++)
    if (*cell == '0' && is_in (removed, n_walls++))
      *cell = '1';
  return self;
}

typedef enum {
  TOWERS,
  TOWERS_AND_THEIR_WIRES,
  WIRES,
  ROWS,
  COLUMNS,
  WALLS,
  N_PARTS
} Part;

static GwTrial *(*const removers[N_PARTS]) (const GwTrial *trial, Stretch removed) = {
  merge_towers, remove_towers, remove_wires, remove_rows, remove_columns, remove_walls,
};

static guint32
count_parts (const GwTrial *trial, Part part)
{
  guint32 n_walls = (guint32) gw_trial_weigh (trial) - trial->wires->len;

  return (guint32[N_PARTS]){ trial->n_towers, trial->n_towers, trial->wires->len,
                             trial->rows,     trial->columns,  n_walls }[part];
}

typedef struct {
  const GwPlan *plan;
  const GwTrial *trial;
  Part part;
  guint32 length; /* of each stretch */
  guint32 n_skipped;
} Round;

static GwTrial *
make_smaller (gconstpointer data, guint index)
{
  const Round *round = data;
  guint32 first = (round->n_skipped + index) * round->length;
  g_autoptr (GwTrial) smaller = removers[round->part](
    round->trial,
    (Stretch){ first, MIN (first + round->length, count_parts (round->trial, round->part)) });

  return gw_trial_keeps_promises (smaller, round->plan->sealed) ? g_steal_pointer (&smaller) : NULL;
}

/* Goes once along the stretches. After a success, the same place holds the next one. */
static void
sweep (GwJury *jury, Round round, GwAttempt *fault)
{
  for (;;) {
    guint32 n = (count_parts (fault->trial, round.part) + round.length - 1) / round.length;

    round.trial = fault->trial;

    guint index =
      gw_jury_find (jury, (GwDocket){ n - MIN (round.n_skipped, n), make_smaller, &round },
                    gw_attempt_is_wrong, fault);
    if (index == GW_NONE)
      return;
    round.n_skipped += index;
  }
}

static void
try_the_very_small (GwJury *jury, const GwPlan *plan, GwAttempt *fault)
{
  g_autoptr (GPtrArray) small = gw_trials_list_small (plan);
  GwDocket docket = gw_docket_of_list (small);

  while (docket.n > 0 &&
         gw_trial_weigh (small->pdata[docket.n - 1]) >= gw_trial_weigh (fault->trial))
    docket.n--;
  gw_jury_find (jury, docket, gw_attempt_is_wrong, fault);
}

/* NULL if no wire has to be turned. */
static GwTrial *
put_lower_ends_first (const GwTrial *trial)
{
  g_autoptr (GwTrial) self = gw_trial_copy (trial);
  gboolean turned = FALSE;

  for (guint i = 0; i < self->wires->len; i++) {
    GwWire *wire = &g_array_index (self->wires, GwWire, i);

    turned = turned || wire->a > wire->b;
    *wire = (GwWire){ MIN (wire->a, wire->b), MAX (wire->a, wire->b) };
  }
  return turned ? g_steal_pointer (&self) : NULL;
}

/* Some exercises promise that a wire names its lower tower first. A fault that keeps that promise
 * cannot be dismissed. */
static void
prefer_lower_ends_first (GwJury *jury, const GwPlan *plan, GwAttempt *fault)
{
  GwTrial *turned = put_lower_ends_first (fault->trial);

  if (turned == NULL)
    return;

  g_autoptr (GPtrArray) small = gw_trials_list_small (plan);
  g_autoptr (GPtrArray) rivals = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_trial_free);
  g_ptr_array_add (rivals, turned);
  for (guint i = 0; i < small->len; i++) {
    if (gw_trial_weigh (small->pdata[i]) == gw_trial_weigh (fault->trial)) {
      turned = put_lower_ends_first (small->pdata[i]);
      g_ptr_array_add (rivals, turned != NULL ? turned : gw_trial_copy (small->pdata[i]));
    }
  }
  gw_jury_find (jury, gw_docket_of_list (rivals), gw_attempt_is_wrong, fault);
}

gboolean
gw_shrink (GwJury *jury, const GwPlan *plan, GwAttempt *fault)
{
  try_the_very_small (jury, plan, fault);
  for (guint64 before = 0;
       before != gw_trial_weigh (fault->trial) && !gw_jury_has_stopped (jury);) {
    before = gw_trial_weigh (fault->trial);
    prefer_lower_ends_first (jury, plan, fault);
    for (Part part = 0; part < N_PARTS; part++)
      for (guint32 length = 1U << g_bit_storage (count_parts (fault->trial, part)) >> 1; length > 0;
           length /= 2)
        sweep (jury, (Round){ plan, NULL, part, length }, fault);
  }
  return !gw_jury_has_stopped (jury);
}
