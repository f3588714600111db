#include "exercises/generate/maker.h"
#include "exercises/promises.h"

#define MAX_ATTEMPTS 60

/* No further case is added to an input with so many numbers. Limits may allow a hundred cases of a
 * million cells, but no judge has such data, and no accepted program would be in time. */
#define ENOUGH_VALUES 2000000

guint32
gw_exercise_get_least_size (const GwExercise *exercise)
{
  return CLAMP (exercise->fields[gw_exercise_get_size_field (exercise)].least, 1, GW_MAX_WIRES);
}

guint32
gw_exercise_get_largest_size (const GwExercise *exercise)
{
  gint64 most = exercise->fields[gw_exercise_get_size_field (exercise)].most;

  if (exercise->board == GW_BOARD_MAZE)
    most = MAX (most, exercise->fields[GW_FIELD_COLUMNS].most);
  return CLAMP (most, 1, GW_MAX_CELLS);
}

/* Of a line that the board has not filled. */
static gint64
choose_count (const GwMaker *self, guint field)
{
  const GwExercise *exercise = self->exercise;
  gint64 size = self->order.size;

  if (gw_instance_count (self->instance, field) > 0)
    return gw_instance_get (self->instance, field, 0);
  if (field == gw_exercise_get_size_field (exercise))
    return gw_maker_limit (self, field, size);
  if (self->order.is_full)
    return gw_maker_limit (self, field,
                           size < gw_exercise_get_largest_size (exercise) ? size : G_MAXINT64);
  return gw_maker_limit (
    self, field,
    gw_maker_pick (self, 1, self->order.style == GW_STYLE_NATURAL ? MIN (size / 2, 4) : size));
}

static void
add_values (const GwMaker *self, guint field, guint32 n)
{
  gint64 first = self->exercise->first, n_towers = gw_instance_get (self->instance, GW_FIELD_N, 1);

  /* An option such as a distance matters only while it is small. */
  if (gw_exercise_find_option (self->exercise, field) != NULL)
    gw_instance_set (
      self->instance, field,
      gw_maker_limit (self, field,
                      gw_maker_pick (self, 1, gw_maker_chance (self, 0.8) ? 3 : self->order.size)));
  else if (!gw_field_is_tower (field))
    gw_maker_add_numbers (self, field, n);
  for (guint32 i = 0; gw_field_is_tower (field) && i < n; i++)
    gw_instance_add (self->instance, field, first + gw_maker_pick (self, 0, n_towers - 1));
}

/* Of many pairs, some would always name one tower twice. */
static void
part_pairs (const GwMaker *self)
{
  gint64 first = self->exercise->first, n_towers = gw_instance_get (self->instance, GW_FIELD_N, 1);
  const gint64 *queries = gw_instance_at (self->instance, GW_FIELD_QUERY);
  gint64 *others = gw_instance_at (self->instance, GW_FIELD_OTHER);

  for (guint32 i = 0; i < gw_instance_count (self->instance, GW_FIELD_OTHER); i++)
    if (others[i] == queries[i])
      others[i] = first + (queries[i] - first + gw_maker_pick (self, 1, n_towers - 1)) % n_towers;
}

/* Queries, and the fields that mean nothing to the board. */
static void
fill_the_rest (const GwMaker *self)
{
  const GwExercise *exercise = self->exercise;

  for (const GwLayoutLine *line = exercise->lines; line < exercise->lines + exercise->n_lines;
       line++) {
    gint64 n = line->kind == GW_LINE_ONCE ? 1 : -1;

    for (guint i = 0; i < line->n_fields; i++)
      if (line->fields[i] == GW_FIELD_FROM || gw_field_is_coordinate (line->fields[i]))
        n = line->kind == GW_LINE_ONCE ? 1 : gw_instance_count (self->instance, line->fields[i]);
    if (n < 0 && line->n_fields > 0) {
      gw_instance_set (self->instance, line->count, choose_count (self, line->count));
      n = MAX (gw_instance_get (self->instance, line->count, 0) - line->one_less, 0);
    }
    for (guint i = 0; i < line->n_fields; i++)
      if (gw_instance_count (self->instance, line->fields[i]) == 0 &&
          !exercise->fields[line->fields[i]].is_count)
        add_values (self, line->fields[i], n);
  }
}

static GwInstance *
make_instance (GwMaker *self)
{
  for (self->attempt = 0; self->attempt < MAX_ATTEMPTS; self->attempt++) {
    g_autoptr (GwInstance) instance = self->instance = gw_instance_new ();

    /* The least size may allow nothing, as one tower allows no wire. */
    if (self->attempt > 0 && self->attempt % (MAX_ATTEMPTS / 4) == 0)
      self->order.size++;
    if (self->exercise->board == GW_BOARD_NETWORK)
      gw_maker_add_network (self);
    else if (self->exercise->board == GW_BOARD_MAZE)
      gw_maker_add_grid (self);
    fill_the_rest (self);
    if (self->exercise->promises & GW_PROMISE_DISTINCT_ENDS)
      part_pairs (self);
    gw_instance_tidy (self->exercise, instance);
    if (gw_instance_keeps_promises (self->exercise, instance, NULL, NULL))
      return g_steal_pointer (&instance);
  }
  return NULL;
}

GPtrArray *
gw_exercise_generate (const GwExercise *exercise, const GwGenerateRequest *order, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (order->seed);
  g_autoptr (GPtrArray) instances = gw_instances_new ();
  GwMaker self = { exercise, *order, rand };
  gint64 n_cases =
    exercise->cases != GW_CASES_ONE ? gw_maker_limit (&self, GW_FIELD_CASES, order->n_cases) : 1;
  guint64 n_values = 0;

  for (gint64 i = 0; i < n_cases; i++) {
    if (n_values >= ENOUGH_VALUES && i >= exercise->fields[GW_FIELD_CASES].least)
      break;
    self.order = *order;
    /* What one case leaves behind in a program shows best in one of another size and shape. */
    if (i > 0 && !order->is_full) {
      self.order.size = gw_maker_pick (&self, (order->size + 1) / 2, order->size);
      self.order.style = order->style == GW_STYLE_NATURAL ? GW_STYLE_NATURAL : GW_STYLE_WILD;
    }

    GwInstance *instance = make_instance (&self);
    if (instance == NULL) {
      gw_fail (
        error, GW_ERROR_USAGE,
        _ ("No input of this size was found that keeps all limits and promises of the exercise."));
      return NULL;
    }
    g_ptr_array_add (instances, instance);
    for (guint field = 0; field < GW_MAX_FIELDS; field++)
      n_values += gw_instance_count (instance, field);
  }
  return g_steal_pointer (&instances);
}
