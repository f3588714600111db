/* Shrinking removes a stretch of one kind of part at a time: long stretches, then shorter. */
#include "judge/fault.h"

typedef struct {
  guint32 first, end;
} Stretch;

static gboolean
is_in (Stretch stretch, guint32 index)
{
  return index >= stretch.first && index < stretch.end;
}

/* The tower that @tower has been merged into. */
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

/* With @merging, each tower hands its wires to a neighbour, and what was joined stays joined. */
static GwTestCase *
remove_towers (const GwTestCase *test, Stretch removed, gboolean merging)
{
  GwTestCase *self = gw_test_case_new_network (test->exercise, renumber (removed, test->n_towers));
  g_autofree guint32 *leaders = g_new0 (guint32, test->n_towers);
  const GwWire *wires = (GwWire *) test->wires->data;

  for (guint32 tower = 0; tower < test->n_towers; tower++)
    leaders[tower] = tower;
  for (guint i = 0; merging && i < test->wires->len; i++) {
    guint32 a = find_leader (leaders, wires[i].a), b = find_leader (leaders, wires[i].b);

    if (is_in (removed, a))
      leaders[a] = b;
    else if (is_in (removed, b))
      leaders[b] = a;
  }
  for (guint i = 0; i < test->wires->len; i++) {
    guint32 a = find_leader (leaders, wires[i].a), b = find_leader (leaders, wires[i].b);

    if (a != b && !is_in (removed, a) && !is_in (removed, b))
      gw_test_case_add_wire (self, renumber (removed, a), renumber (removed, b));
  }

  guint32 start = find_leader (leaders, test->start);
  self->start = is_in (removed, start) ? 0 : renumber (removed, start);
  return self;
}

static GwTestCase *
remove_wires (const GwTestCase *test, Stretch removed)
{
  GwTestCase *self = gw_test_case_copy (test);

  g_array_remove_range (self->wires, removed.first, removed.end - removed.first);
  return self;
}

static GwTestCase *
remove_cells (const GwTestCase *test, Stretch rows, Stretch columns)
{
  GwTestCase *self = gw_test_case_new_open_maze (test->exercise, renumber (rows, test->rows),
                                                 renumber (columns, test->columns));
  char *kept = self->cells->str;

  for (guint32 cell = 0; cell < test->cells->len; cell++)
    if (!is_in (rows, cell / test->columns) && !is_in (columns, cell % test->columns))
      *kept++ = test->cells->str[cell];
  if (self->cells->len > 0)
    self->cells->str[0] = self->cells->str[self->cells->len - 1] = '1';
  return self;
}

static GwTestCase *
remove_walls (const GwTestCase *test, Stretch removed)
{
  GwTestCase *self = gw_test_case_copy (test);
  guint32 n_walls = 0;

  for (char *cell = self->cells->str; *cell != '\0'; cell++)
    if (*cell == '0' && is_in (removed, n_walls++))
      *cell = '1';
  return self;
}

/* The kinds of part, in the order in which they are removed. */
typedef enum {
  MERGED_TOWERS,
  TOWERS,
  WIRES,
  ROWS,
  COLUMNS,
  WALLS,
  N_PARTS
} Part;

static guint32
count_parts (const GwTestCase *test, Part part)
{
  const guint32 counts[N_PARTS] = {
    test->n_towers, test->n_towers, test->wires->len,
    test->rows,     test->columns,  gw_test_case_count_walls (test)
  };

  return counts[part];
}

static GwTestCase *
remove_parts (const GwTestCase *test, Part part, Stretch removed)
{
  switch (part) {
  case WIRES:
    return remove_wires (test, removed);
  case ROWS:
    return remove_cells (test, removed, (Stretch){ 0 });
  case COLUMNS:
    return remove_cells (test, (Stretch){ 0 }, removed);
  case WALLS:
    return remove_walls (test, removed);
  default:
    return remove_towers (test, removed, part == MERGED_TOWERS);
  }
}

/* One pass along the parts of a fault, trying to remove each stretch of @length. */
typedef struct {
  const GwTestPlan *plan;
  GwAttempt *fault;
  Part part;
  guint32 length;
  guint32 n_kept; /* the stretches at the front that have proved necessary */
} Pass;

static GwTestCase *
make_smaller (gconstpointer data, guint index)
{
  const Pass *pass = data;
  guint32 first = (pass->n_kept + index) * pass->length;
  Stretch removed = { first,
                      MIN (first + pass->length, count_parts (pass->fault->test, pass->part)) };
  g_autoptr (GwTestCase) smaller = remove_parts (pass->fault->test, pass->part, removed);

  return gw_test_case_keeps_promises (smaller, pass->plan->sealed) ? g_steal_pointer (&smaller)
                                                                   : NULL;
}

/* Returns whether the fault has shrunk. */
static gboolean
make_pass (GwTestRunner *runner, Pass pass)
{
  for (gboolean has_shrunk = FALSE;; has_shrunk = TRUE) {
    guint32 n = (count_parts (pass.fault->test, pass.part) + pass.length - 1) / pass.length;
    GwCaseSource source = { n - MIN (pass.n_kept, n), make_smaller, &pass };
    guint index = gw_test_runner_find (runner, source, gw_attempt_is_wrong, pass.fault);

    if (index == GW_NONE)
      return has_shrunk;
    /* The next stretch has moved up into the place of the one that went. */
    pass.n_kept += index;
  }
}

static void
try_the_very_small (GwTestRunner *runner, const GwTestPlan *plan, GwAttempt *fault)
{
  g_autoptr (GPtrArray) small = gw_generate_small_cases (plan);
  GwCaseSource source = gw_case_source_from_list (small);

  while (source.n > 0 && gw_test_case_compare_sizes (small->pdata[source.n - 1], fault->test) >= 0)
    source.n--;
  gw_test_runner_find (runner, source, gw_attempt_is_wrong, fault);
}

/* Returns whether a wire had to be turned. */
static gboolean
put_lower_ends_first (GwTestCase *test)
{
  gboolean turned = FALSE;

  for (guint i = 0; i < test->wires->len; i++) {
    GwWire *wire = &g_array_index (test->wires, GwWire, i);

    turned = turned || wire->a > wire->b;
    *wire = (GwWire){ MIN (wire->a, wire->b), MAX (wire->a, wire->b) };
  }
  return turned;
}

/* Some exercises promise that a wire names its lower tower first. A fault that keeps that promise
 * cannot be dismissed, so one is sought among the cases of the same size. */
static void
prefer_lower_ends_first (GwTestRunner *runner, const GwTestPlan *plan, GwAttempt *fault)
{
  g_autoptr (GwTestCase) turned = gw_test_case_copy (fault->test);

  if (!put_lower_ends_first (turned))
    return;

  g_autoptr (GPtrArray) rivals = gw_generate_small_cases (plan);
  for (guint i = rivals->len; i-- > 0;) {
    put_lower_ends_first (rivals->pdata[i]);
    if (gw_test_case_compare_sizes (rivals->pdata[i], turned) != 0)
      g_ptr_array_remove_index (rivals, i);
  }
  g_ptr_array_insert (rivals, 0, g_steal_pointer (&turned));
  gw_test_runner_find (runner, gw_case_source_from_list (rivals), gw_attempt_is_wrong, fault);
}

gboolean
gw_shrink (GwTestRunner *runner, const GwTestPlan *plan, GwAttempt *fault)
{
  try_the_very_small (runner, plan, fault);
  for (gboolean has_shrunk = TRUE; has_shrunk && !gw_test_runner_has_stopped (runner);) {
    has_shrunk = FALSE;
    prefer_lower_ends_first (runner, plan, fault);
    for (Part part = 0; part < N_PARTS; part++) {
      /* The largest power of two that fits. */
      guint32 longest = 1U << (g_bit_storage (count_parts (fault->test, part)) - 1);

      for (guint32 length = longest; length > 0; length /= 2)
        has_shrunk |= make_pass (runner, (Pass){ plan, fault, part, length });
    }
  }
  return !gw_test_runner_has_stopped (runner);
}
