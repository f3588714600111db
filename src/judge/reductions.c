#include "judge/reductions.h"

#include "exercises/promises.h"

typedef struct {
  const GwExercise *exercise;
  GwInstance *instance;
  GwReduction cut;
} Edit;

static gboolean
is_in (GwReduction cut, gint64 index)
{
  return index >= cut.first && index < cut.end;
}

/* Where @index comes to lie. One within the stretch goes to where that was. */
static gint64
renumber (GwReduction cut, gint64 index)
{
  return index < cut.first ? index : MAX (cut.first, index - (cut.end - cut.first));
}

/* The repeated line that has @field, or NULL. */
static const GwLayoutLine *
find_repeated_line (const GwExercise *exercise, guint field)
{
  for (const GwLayoutLine *line = exercise->lines; line < exercise->lines + exercise->n_lines;
       line++)
    for (guint i = 0; line->kind != GW_LINE_ONCE && i < line->n_fields; i++)
      if (line->fields[i] == field)
        return line;
  return NULL;
}

/* Removes the lines of @field for which @is_dropped has a mark, with all that stands on them. */
static void
drop_lines (const Edit *self, guint field, const guint8 *is_dropped)
{
  guint32 n = gw_instance_count (self->instance, field), n_kept = 0;
  const GwLayoutLine *line = find_repeated_line (self->exercise, field);
  g_autofree guint32 *kept = g_new0 (guint32, n + 1);

  for (guint32 i = 0; i < n; i++)
    if (!is_dropped[i])
      kept[n_kept++] = i;
  if (field == GW_FIELD_FROM) {
    gw_instance_pick_wires (self->exercise, self->instance, kept, n_kept);
    return;
  }
  for (guint k = 0; line != NULL && k < line->n_fields; k++) {
    gint64 *values = gw_instance_at (self->instance, line->fields[k]);

    for (guint32 i = 0; i < n_kept; i++)
      values[i] = values[kept[i]];
    g_array_set_size (self->instance->values[line->fields[k]], n_kept);
  }
}

static void
remove_lines (const Edit *self, guint field)
{
  g_autofree guint8 *is_dropped = g_new0 (guint8, gw_instance_count (self->instance, field) + 1);

  memset (is_dropped + self->cut.first, TRUE, self->cut.end - self->cut.first);
  drop_lines (self, field, is_dropped);
}

/* The tower that @tower has been merged into. */
static guint32
find_leader (guint32 *leaders, guint32 tower)
{
  while (leaders[tower] != tower)
    tower = leaders[tower] = leaders[leaders[tower]];
  return tower;
}

static void
remove_towers (const Edit *self)
{
  GwGraph graph = gw_instance_dup_graph (self->exercise, self->instance);
  g_autofree const GwWire *wires = graph.wires;
  g_autofree guint32 *leaders = g_new0 (guint32, graph.n_towers + 1);
  g_autofree guint8 *is_dropped = g_new0 (guint8, graph.n_wires + 1);
  guint32 first = self->exercise->first, n_left = renumber (self->cut, graph.n_towers);

  for (guint32 tower = 0; tower < graph.n_towers; tower++)
    leaders[tower] = tower;
  for (guint32 i = 0; self->cut.part == GW_REDUCE_MERGED_TOWERS && i < graph.n_wires; i++) {
    guint32 a = find_leader (leaders, wires[i].a), b = find_leader (leaders, wires[i].b);

    if (is_in (self->cut, a))
      leaders[a] = b;
    else if (is_in (self->cut, b))
      leaders[b] = a;
  }
  for (guint32 i = 0; i < graph.n_wires; i++) {
    guint32 a = find_leader (leaders, wires[i].a), b = find_leader (leaders, wires[i].b);

    is_dropped[i] =
      (a == b && wires[i].a != wires[i].b) || is_in (self->cut, a) || is_in (self->cut, b);
  }
  drop_lines (self, GW_FIELD_FROM, is_dropped);

  GArray *listers = self->instance->values[GW_FIELD_LISTER];
  guint32 n_listers = 0;
  for (guint32 i = 0; i < listers->len; i++)
    if (!is_in (self->cut, g_array_index (listers, gint64, i) - first))
      g_array_index (listers, gint64, n_listers++) = g_array_index (listers, gint64, i);
  g_array_set_size (listers, n_listers);

  for (guint field = GW_FIELD_START; gw_field_is_tower (field); field++) {
    gint64 *towers = gw_instance_at (self->instance, field);

    for (guint32 i = 0; i < gw_instance_count (self->instance, field); i++)
      towers[i] =
        first + MIN (renumber (self->cut, find_leader (leaders, towers[i] - first)), n_left - 1);
  }
  gw_instance_set (self->instance, GW_FIELD_N, n_left);
}

/* Those that are listed go with their row or column, and a rectangle once it covers nothing. */
static void
move_coordinates (const Edit *self, GwInputField axis, GwReduction cut)
{
  GwInstance *instance = self->instance;
  guint across = axis == GW_FIELD_COLUMNS, listed = GW_FIELD_ROW + across,
        low = GW_FIELD_BOTTOM + across;
  gint64 first = self->exercise->first, last = gw_instance_get (instance, axis, 1) - 1;
  g_autofree guint8 *is_dropped =
    g_new0 (guint8, gw_instance_count (instance, listed) + gw_instance_count (instance, low) + 1);

  for (guint32 i = 0; i < gw_instance_count (instance, listed); i++)
    is_dropped[i] = is_in (cut, gw_instance_at (instance, listed)[i] - first);
  drop_lines (self, listed, is_dropped);
  for (guint field = GW_FIELD_START_ROW + across; gw_field_is_coordinate (field); field += 2) {
    gint64 *values = gw_instance_at (instance, field);

    for (guint32 i = 0; i < gw_instance_count (instance, field); i++)
      values[i] = field >= low ? renumber (cut, values[i])
                               : first + MIN (renumber (cut, values[i] - first), last);
  }
  for (guint32 i = 0; i < gw_instance_count (instance, low); i++)
    is_dropped[i] =
      gw_instance_at (instance, low)[i] == gw_instance_at (instance, GW_FIELD_TOP + across)[i];
  drop_lines (self, low, is_dropped);
}

static void
remove_slices (const Edit *self, GwInputField axis, GwReduction cut)
{
  GwInstance *instance = self->instance;
  gint64 *cells = gw_instance_at (instance, GW_FIELD_CELL), n = gw_instance_get (instance, axis, 1),
         stride = 1;
  guint32 n_kept = 0;

  if (axis != GW_FIELD_COLUMNS)
    stride = gw_instance_get (instance, GW_FIELD_COLUMNS, 1) *
             (axis == GW_FIELD_LAYERS ? gw_instance_get (instance, GW_FIELD_ROWS, 1) : 1);
  for (guint32 cell = 0; cell < gw_instance_count (instance, GW_FIELD_CELL); cell++)
    if (!is_in (cut, cell / stride % n))
      cells[n_kept++] = cells[cell];
  g_array_set_size (instance->values[GW_FIELD_CELL], n_kept);
  gw_instance_set (instance, axis, renumber (cut, n));
  if (axis != GW_FIELD_LAYERS)
    move_coordinates (self, axis, cut);
}

static void
remove_rows_or_columns (const Edit *self)
{
  const GwExercise *exercise = self->exercise;
  gboolean is_rows = self->cut.part == GW_REDUCE_ROWS;
  guint32 side = gw_instance_get (self->instance, GW_FIELD_ROWS, 0);
  GwReduction last = { .first = side - (self->cut.end - self->cut.first), .end = side };

  /* A square loses the same columns with its rows, or its last rows with its columns. */
  if (is_rows || exercise->is_square)
    remove_slices (self, GW_FIELD_ROWS, is_rows ? self->cut : last);
  if (!is_rows || exercise->is_square)
    remove_slices (self, GW_FIELD_COLUMNS, self->cut);

  gint64 *cells = gw_instance_at (self->instance, GW_FIELD_CELL);
  guint32 n = gw_instance_count (self->instance, GW_FIELD_CELL);
  if (n > 0 && (exercise->promises & GW_PROMISE_OPEN_START))
    cells[0] = gw_exercise_get_plain_value (exercise, GW_FIELD_CELL);
  if (n > 0 && (exercise->promises & GW_PROMISE_OPEN_EXIT))
    cells[n - 1] = gw_exercise_get_plain_value (exercise, GW_FIELD_CELL);
}

static void
make_plain (const Edit *self)
{
  gint64 *values = gw_instance_at (self->instance, self->cut.field),
         plain = gw_exercise_get_plain_value (self->exercise, self->cut.field);

  for (guint32 i = self->cut.first; i < self->cut.end; i++) {
    const GwSymbol *symbol =
      self->cut.field == GW_FIELD_CELL ? gw_exercise_find_symbol (self->exercise, values[i]) : NULL;

    if (symbol == NULL || !symbol->is_single)
      values[i] = plain;
  }
}

static void
order_wires (const Edit *self)
{
  gint64 *from = gw_instance_at (self->instance, GW_FIELD_FROM),
         *to = gw_instance_at (self->instance, GW_FIELD_TO);
  guint32 n = gw_instance_count (self->instance, GW_FIELD_FROM);
  GwReductionKind part = self->cut.part;

  for (guint32 i = 0; part != GW_REDUCE_SORTING && i < n; i++) {
    gint64 lower = MIN (from[i], to[i]);

    if (part == GW_REDUCE_ORDER || is_in (self->cut, i)) {
      to[i] = MAX (from[i], to[i]);
      from[i] = lower;
    }
  }
  if (part != GW_REDUCE_TURNS) {
    g_autofree guint32 *order = gw_instance_sort_wires (self->instance);

    gw_instance_pick_wires (self->exercise, self->instance, order, n);
  }
}

/* The field that has one value for each part, or whose value is their number. */
static guint
get_counting_field (GwReduction cut)
{
  static const guint fields[GW_N_REDUCTION_KINDS] = {
    [GW_REDUCE_MERGED_TOWERS] = GW_FIELD_N, [GW_REDUCE_TOWERS] = GW_FIELD_N,
    [GW_REDUCE_LAYERS] = GW_FIELD_LAYERS,   [GW_REDUCE_ROWS] = GW_FIELD_ROWS,
    [GW_REDUCE_COLUMNS] = GW_FIELD_COLUMNS, [GW_REDUCE_WIRES] = GW_FIELD_FROM,
    [GW_REDUCE_ORDER] = GW_FIELD_FROM,      [GW_REDUCE_TURNS] = GW_FIELD_FROM,
    [GW_REDUCE_SORTING] = GW_FIELD_FROM,
  };

  return cut.part == GW_REDUCE_LINES || cut.part == GW_REDUCE_VALUES ? cut.field : fields[cut.part];
}

guint32
gw_reduction_count_parts (const GwExercise *exercise, const GwTestCase *test, GwReduction cut)
{
  const GwInstance *instance = test->pdata[cut.instance];
  const GwLayoutLine *line = find_repeated_line (exercise, cut.field);
  guint field = get_counting_field (cut);
  guint32 n = gw_instance_count (instance, field);

  if (cut.part == GW_REDUCE_LINES)
    return line != NULL && line->fields[0] == field &&
               line != find_repeated_line (exercise, GW_FIELD_FROM)
             ? n
             : 0;
  if (cut.part == GW_REDUCE_VALUES)
    return field == GW_FIELD_CELL || gw_exercise_is_amount (exercise, field) ? n : 0;
  if (cut.field != 0)
    return 0;
  if (cut.part == GW_REDUCE_CASES)
    return cut.instance == 0 ? test->len : 0;
  if (cut.part >= GW_REDUCE_WIRES)
    return cut.part == GW_REDUCE_ORDER || cut.part == GW_REDUCE_SORTING ? MIN (n, 1) : n;
  return exercise->board == (field == GW_FIELD_N ? GW_BOARD_NETWORK : GW_BOARD_MAZE)
           ? gw_instance_get (instance, field, 0)
           : 0;
}

static void
edit (const Edit *self)
{
  switch (self->cut.part) {
  case GW_REDUCE_MERGED_TOWERS:
  case GW_REDUCE_TOWERS:
    remove_towers (self);
    break;
  case GW_REDUCE_LAYERS:
    remove_slices (self, GW_FIELD_LAYERS, self->cut);
    break;
  case GW_REDUCE_ROWS:
  case GW_REDUCE_COLUMNS:
    remove_rows_or_columns (self);
    break;
  case GW_REDUCE_WIRES:
  case GW_REDUCE_LINES:
    remove_lines (self, get_counting_field (self->cut));
    break;
  case GW_REDUCE_VALUES:
    make_plain (self);
    break;
  default:
    order_wires (self);
  }
  gw_instance_tidy (self->exercise, self->instance);
}

GwTestCase *
gw_reduce (const GwExercise *exercise, const GwTestCase *test, GwReduction cut)
{
  guint32 n = gw_reduction_count_parts (exercise, test, cut);

  /* Something of the board itself must be left. */
  cut.end = MIN (cut.end, n);
  if (cut.first >= cut.end || (cut.part < GW_REDUCE_WIRES && cut.end - cut.first == n))
    return NULL;

  g_autoptr (GwTestCase) smaller = gw_instances_copy (test);
  if (cut.part == GW_REDUCE_CASES)
    g_ptr_array_remove_range (smaller, cut.first, cut.end - cut.first);
  else
    edit (&(Edit){ exercise, smaller->pdata[cut.instance], cut });
  return gw_test_case_compare_sizes (exercise, smaller, test) < 0 &&
             gw_instances_keep_promises (exercise, smaller)
           ? g_steal_pointer (&smaller)
           : NULL;
}
