#include "exercises/instance.h"

#include "base/sort.h"
#include "solver/network/neighbours.h"

GwInstance *
gw_instance_new (void)
{
  GwInstance *self = g_new (GwInstance, 1);

  for (guint field = 0; field < GW_MAX_FIELDS; field++)
    self->values[field] = g_array_new (FALSE, TRUE, sizeof (gint64));
  return self;
}

GwInstance *
gw_instance_copy (const GwInstance *instance)
{
  GwInstance *self = gw_instance_new ();

  for (guint field = 0; field < GW_MAX_FIELDS; field++)
    g_array_append_vals (self->values[field], instance->values[field]->data,
                         instance->values[field]->len);
  return self;
}

void
gw_instance_free (GwInstance *instance)
{
  for (guint field = 0; field < GW_MAX_FIELDS; field++)
    g_array_unref (instance->values[field]);
  g_free (instance);
}

GPtrArray *
gw_instances_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) gw_instance_free);
}

GPtrArray *
gw_instances_copy (const GPtrArray *instances)
{
  GPtrArray *copy = gw_instances_new ();

  for (guint i = 0; i < instances->len; i++)
    g_ptr_array_add (copy, gw_instance_copy (instances->pdata[i]));
  return copy;
}

guint32
gw_instance_count_places (const GwExercise *exercise, const GwInstance *instance)
{
  if (exercise->board != GW_BOARD_MAZE)
    return exercise->board == GW_BOARD_NETWORK ? gw_instance_get (instance, GW_FIELD_N, 0) : 0;
  return gw_instance_get (instance, GW_FIELD_ROWS, 0) *
         gw_instance_get (instance, GW_FIELD_COLUMNS, 0) *
         gw_instance_get (instance, GW_FIELD_LAYERS, 1);
}

GwGraph
gw_instance_dup_graph (const GwExercise *exercise, const GwInstance *instance)
{
  guint32 n = gw_instance_count (instance, GW_FIELD_FROM);
  GwWire *wires = g_new0 (GwWire, n + 1);

  for (guint32 i = 0; i < n; i++)
    wires[i] = (GwWire){ gw_instance_at (instance, GW_FIELD_FROM)[i] - exercise->first,
                         gw_instance_at (instance, GW_FIELD_TO)[i] - exercise->first };
  return (GwGraph){ gw_instance_count_places (exercise, instance), n, wires };
}

static gboolean
has_field (const GwLayoutLine *line, guint field)
{
  for (guint i = 0; i < line->n_fields; i++)
    if (line->fields[i] == field)
      return TRUE;
  return FALSE;
}

static gboolean
belongs_to_wire (const GwExercise *exercise, guint field)
{
  for (guint i = 0; i < exercise->n_lines; i++)
    if (has_field (&exercise->lines[i], GW_FIELD_FROM) && has_field (&exercise->lines[i], field))
      return TRUE;
  return field == GW_FIELD_FROM || field == GW_FIELD_TO || field == GW_FIELD_LENGTH;
}

void
gw_instance_pick_wires (const GwExercise *exercise, GwInstance *instance, const guint32 *order,
                        guint32 n)
{
  guint32 n_wires = gw_instance_count (instance, GW_FIELD_FROM);

  for (guint field = 0; field < GW_MAX_FIELDS; field++) {
    if (gw_instance_count (instance, field) != n_wires || !belongs_to_wire (exercise, field))
      continue;

    g_autoptr (GArray) old = instance->values[field];
    instance->values[field] = g_array_sized_new (FALSE, TRUE, sizeof (gint64), n);
    for (guint32 i = 0; i < n; i++)
      gw_instance_add (instance, field, g_array_index (old, gint64, order[i]));
  }
}

guint32 *
gw_instance_sort_wires (const GwInstance *instance)
{
  guint32 n = gw_instance_count (instance, GW_FIELD_FROM);
  g_autofree guint64 *keys = g_new (guint64, n + 1);

  for (guint32 i = 0; i < n; i++)
    keys[i] = (guint64) gw_instance_at (instance, GW_FIELD_FROM)[i] << 32 |
              (guint64) gw_instance_at (instance, GW_FIELD_TO)[i];
  return gw_sort_order (keys, n);
}

static void
turn_wire (GwInstance *self, guint32 wire)
{
  gint64 *from = gw_instance_at (self, GW_FIELD_FROM) + wire,
         *to = gw_instance_at (self, GW_FIELD_TO) + wire, old = *from;

  *from = *to;
  *to = old;
}

/* A tree hangs from the start. In a forest, a part keeps its root if it has just one. */
static void
put_parents_first (const GwExercise *exercise, GwInstance *self)
{
  GwGraph graph = gw_instance_dup_graph (exercise, self);
  g_autofree const GwWire *wires = graph.wires;
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&graph);
  g_autofree guint8 *is_child = g_new0 (guint8, graph.n_towers + 1);
  g_autofree guint32 *roots = g_new (guint32, 2 * graph.n_towers + 1);
  guint32 n_roots = 0;

  if (exercise->promises & GW_PROMISE_TREE)
    roots[n_roots++] = gw_instance_get (self, GW_FIELD_START, exercise->first) - exercise->first;
  for (guint32 wire = 0; wire < graph.n_wires; wire++)
    is_child[wires[wire].b] = TRUE;
  for (guint32 tower = 0; tower < graph.n_towers; tower++)
    if (!is_child[tower])
      roots[n_roots++] = tower;

  g_autoptr (GwSearch) walk = gw_search_new (neighbours, GW_BY_STACK, roots, n_roots, NULL);
  for (guint32 wire = 0; wire < graph.n_wires; wire++)
    if (gw_search_find_child (walk, &graph, wire) == wires[wire].a)
      turn_wire (self, wire);
}

static void
tidy_wires (const GwExercise *exercise, GwInstance *self)
{
  guint32 n_wires = gw_instance_count (self, GW_FIELD_FROM),
          n = gw_instance_count_places (exercise, self);

  if (exercise->promises & GW_PROMISE_PARENT_FIRST)
    put_parents_first (exercise, self);
  for (guint32 wire = 0; (exercise->promises & GW_PROMISE_LOWER_FIRST) && wire < n_wires; wire++)
    if (gw_instance_at (self, GW_FIELD_FROM)[wire] > gw_instance_at (self, GW_FIELD_TO)[wire])
      turn_wire (self, wire);
  if (exercise->promises & GW_PROMISE_SORTED) {
    g_autofree guint32 *order = gw_instance_sort_wires (self);

    gw_instance_pick_wires (exercise, self, order, n_wires);
  }
  if (gw_exercise_has (exercise, GW_FIELD_LISTER) &&
      gw_instance_count (self, GW_FIELD_LISTER) != n) {
    g_array_set_size (self->values[GW_FIELD_LISTER], 0);
    for (guint32 tower = 0; tower < n; tower++)
      gw_instance_add (self, GW_FIELD_LISTER, exercise->first + tower);
  }
}

/* Where an input does not say how many towers it has, the highest that it names does. */
static void
count_towers (const GwExercise *exercise, GwInstance *self)
{
  gint64 highest = exercise->first;

  for (guint field = GW_FIELD_START; gw_field_is_tower (field); field++)
    for (guint32 i = 0; i < gw_instance_count (self, field); i++)
      highest = MAX (highest, gw_instance_at (self, field)[i]);
  gw_instance_set (self, GW_FIELD_N, highest - exercise->first + 1);
}

static void
pad (const GwExercise *exercise, GwInstance *self, guint field, gint64 n)
{
  gint64 least = gw_field_is_tower (field) || gw_field_is_coordinate (field)
                   ? exercise->first
                   : exercise->fields[field].least;

  while (gw_instance_count (self, field) < n)
    gw_instance_add (self, field, least);
}

static gboolean
is_board_size (const GwExercise *exercise, guint field)
{
  return exercise->board != GW_BOARD_ANY && field <= GW_FIELD_LAYERS;
}

static void
tidy_counts (const GwExercise *exercise, GwInstance *self)
{
  const GwLayoutLine *end = exercise->lines + exercise->n_lines;
  guint64 counted = 0;

  for (const GwLayoutLine *line = exercise->lines; line < end; line++) {
    guint32 longest = 0;

    for (guint i = 0; i < line->n_fields; i++)
      longest = MAX (longest, gw_instance_count (self, line->fields[i]));
    if (line->kind == GW_LINE_ONCE || is_board_size (exercise, line->count))
      continue;
    gw_instance_set (self, line->count,
                     MAX (longest + line->one_less,
                          counted >> line->count & 1 ? gw_instance_get (self, line->count, 0) : 0));
    counted |= G_GUINT64_CONSTANT (1) << line->count;
  }
  for (const GwLayoutLine *line = exercise->lines; line < end; line++) {
    for (guint i = 0; i < line->n_fields; i++) {
      guint field = line->fields[i];

      if (line->kind == GW_LINE_ONCE)
        pad (exercise, self, field, 1);
      else if (field >= GW_FIELD_FREE)
        pad (exercise, self, field,
             MAX (gw_instance_get (self, line->count, 0) - line->one_less,
                  gw_instance_count (self, line->fields[0])));
    }
  }
}

void
gw_instance_tidy (const GwExercise *exercise, GwInstance *instance)
{
  const GwFieldInfo *n = &exercise->fields[GW_FIELD_N];

  if (exercise->board == GW_BOARD_NETWORK && !n->is_given && !n->is_count)
    count_towers (exercise, instance);
  tidy_counts (exercise, instance);
  if (exercise->board == GW_BOARD_NETWORK && gw_instance_count_places (exercise, instance) > 0)
    tidy_wires (exercise, instance);
}
