#include "exercises/promises.h"

#include "base/sort.h"
#include "exercises/board.h"
#include "solver/network/components.h"
#include "solver/network/neighbours.h"

typedef struct {
  const GwExercise *exercise;
  const GwInstance *instance;
  const GwSolution *solution; /* may be NULL */
  GwGraph graph;              /* empty for a grid */
  const GwMaze *maze;         /* NULL for a network */
} Subject;

static guint32
count_parts (const GwGraph *graph)
{
  g_autofree guint32 *lowest = gw_components_label (graph, NULL);
  guint32 n = 0;

  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    n += lowest[tower] == tower;
  return n;
}

static gboolean
is_connected (const Subject *self)
{
  return count_parts (&self->graph) == 1;
}

static gboolean
is_forest (const Subject *self)
{
  return count_parts (&self->graph) + self->graph.n_wires == self->graph.n_towers;
}

static gboolean
is_tree (const Subject *self)
{
  return self->graph.n_wires + 1 == self->graph.n_towers && is_connected (self);
}

/* Of the wires, or of the cells that are listed. */
static gboolean
has_no_repeats (const Subject *self)
{
  guint field = self->maze != NULL ? GW_FIELD_ROW : GW_FIELD_FROM;
  const gint64 *a = gw_instance_at (self->instance, field),
               *b = gw_instance_at (self->instance, field + 1);
  guint32 n = gw_instance_count (self->instance, field);
  g_autofree guint64 *keys = g_new (guint64, n + 1);

  for (guint32 i = 0; i < n; i++)
    keys[i] = self->maze != NULL || self->exercise->is_directed || a[i] < b[i]
                ? (guint64) a[i] << 32 | b[i]
                : (guint64) b[i] << 32 | a[i];

  g_autofree guint32 *order = gw_sort_order (keys, n);
  for (guint32 i = 1; i < n; i++)
    if (keys[order[i]] == keys[order[i - 1]])
      return FALSE;
  return TRUE;
}

static gboolean
has_no_self_loops (const Subject *self)
{
  for (guint32 wire = 0; wire < self->graph.n_wires; wire++)
    if (self->graph.wires[wire].a == self->graph.wires[wire].b)
      return FALSE;
  return TRUE;
}

/* An arrow closes a cycle if it leads to a tower that the walk has not yet left. */
static gboolean
has_no_cycle (const Subject *self)
{
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new_directed (&self->graph);
  g_autoptr (GwSearch) walk = gw_search_new_everywhere (neighbours, GW_BY_STACK, NULL);

  for (guint32 wire = 0; wire < self->graph.n_wires; wire++)
    if (gw_search_is_below (walk, self->graph.wires[wire].b, self->graph.wires[wire].a))
      return FALSE;
  return TRUE;
}

static gboolean
has_lower_first (const Subject *self)
{
  for (guint32 wire = 0; wire < self->graph.n_wires; wire++)
    if (self->graph.wires[wire].a > self->graph.wires[wire].b)
      return FALSE;
  return TRUE;
}

static gboolean
has_parent_first (const Subject *self)
{
  const GwExercise *exercise = self->exercise;
  g_autofree guint8 *n_parents = g_new0 (guint8, self->graph.n_towers + 1);

  if (exercise->promises & GW_PROMISE_TREE)
    n_parents[gw_instance_get (self->instance, GW_FIELD_START, exercise->first) - exercise->first] =
      1;
  for (guint32 wire = 0; wire < self->graph.n_wires; wire++)
    if (n_parents[self->graph.wires[wire].b]++ > 0)
      return FALSE;
  return TRUE;
}

static gboolean
is_sorted (const Subject *self)
{
  const GwWire *wires = self->graph.wires;

  for (guint32 i = 1; i < self->graph.n_wires; i++)
    if (wires[i - 1].a > wires[i].a ||
        (wires[i - 1].a == wires[i].a && wires[i - 1].b > wires[i].b))
      return FALSE;
  return TRUE;
}

static gboolean
has_distinct_ends (const Subject *self)
{
  for (guint32 i = 0; i < gw_instance_count (self->instance, GW_FIELD_OTHER); i++)
    if (gw_instance_at (self->instance, GW_FIELD_QUERY)[i] ==
        gw_instance_at (self->instance, GW_FIELD_OTHER)[i])
      return FALSE;
  if (self->maze == NULL)
    return gw_instance_get (self->instance, GW_FIELD_START, self->exercise->first) !=
           gw_instance_get (self->instance, GW_FIELD_TARGET, -1);

  const GwCells *ends = self->maze->ends;
  return ends[GW_END_EXIT].n == 0 ||
         gw_cells_find (ends[GW_END_START], ends[GW_END_EXIT].cells[0]) == GW_NONE;
}

/* On a grid of numbers, an open end is one with the lowest. */
static gboolean
is_open (const Subject *self, GwEnd end)
{
  const GwSymbol *numbers = gw_exercise_find_meaning (self->exercise, GW_MEANS_NUMBER);

  for (guint32 i = 0; i < self->maze->ends[end].n; i++) {
    GwPaint paint = gw_maze_get_paint (self->maze, self->maze->ends[end].cells[i]);

    if (paint.is_wall ||
        (numbers != NULL && paint.ground.number > MAX (numbers->least, numbers->most > 1 ? 1 : 0)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
has_open_start (const Subject *self)
{
  return is_open (self, GW_END_START);
}

static gboolean
has_open_exit (const Subject *self)
{
  return is_open (self, GW_END_EXIT);
}

static gboolean
has_some_open (const Subject *self)
{
  for (guint32 cell = 0; cell < gw_grid_count_cells (&self->maze->grid); cell++)
    if (!gw_grid_is_wall (&self->maze->grid, cell))
      return TRUE;
  return FALSE;
}

static gboolean
has_way (const Subject *self)
{
  g_autoptr (GwDocument) document =
    self->solution == NULL ? gw_instance_to_document (self->exercise, self->instance) : NULL;
  g_autoptr (GwSolution) solution = document != NULL ? gw_solve (document, GW_SOLVE_ANSWER, NULL)
                                                     : gw_solution_ref (self->solution);

  return solution->report.answer.kind != GW_VALUE_NONE;
}

/* In the order of GwPromises. One that only says how a matrix is written has nothing to hold. */
static const struct {
  const char *name;
  GwBoard board;
  gboolean (*holds) (const Subject *subject);
  const char *note;
} promises[] = {
  { "tree", GW_BOARD_NETWORK, is_tree, N_ ("The exercise promises a tree, and this is none.") },
  { "forest", GW_BOARD_NETWORK, is_forest,
    N_ ("The exercise promises that no wires make a loop, but some do.") },
  { "connected", GW_BOARD_NETWORK, is_connected,
    N_ ("The exercise promises a connected network, and this is none.") },
  { "no-repeats", GW_BOARD_ANY, has_no_repeats,
    N_ ("The exercise promises that nothing is listed twice, but something is.") },
  { "no-self-loops", GW_BOARD_NETWORK, has_no_self_loops,
    N_ ("The exercise promises that no wire joins a tower to itself, but one does.") },
  { "no-cycle", GW_BOARD_NETWORK, has_no_cycle,
    N_ ("The exercise promises that no arrows lead round in a circle, but some do.") },
  { "lower-first", GW_BOARD_NETWORK, has_lower_first,
    N_ ("The exercise promises that each wire names its lower tower first, but one does not.") },
  { "parent-first", GW_BOARD_NETWORK, has_parent_first,
    N_ ("The exercise promises that each wire names the parent first, but one does not.") },
  { "sorted", GW_BOARD_NETWORK, is_sorted,
    N_ ("The exercise promises that the wires are sorted, but they are not.") },
  { "ones-on-diagonal", GW_BOARD_NETWORK },
  { "distinct-ends", GW_BOARD_ANY, has_distinct_ends,
    N_ ("The exercise promises that the way ends elsewhere than it starts, but it does not.") },
  { "open-start", GW_BOARD_MAZE, has_open_start,
    N_ ("The exercise promises that the start is open, but it is not.") },
  { "open-exit", GW_BOARD_MAZE, has_open_exit,
    N_ ("The exercise promises that the exit is open, but it is not.") },
  { "some-open", GW_BOARD_MAZE, has_some_open,
    N_ ("The exercise promises that some cell is open, but none is.") },
  { "has-way", GW_BOARD_ANY, has_way,
    N_ ("The exercise promises that there is a way, but there is none.") },
};

char *
gw_promises_list_names (GwBoard board)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; board != GW_BOARD_ANY && i < G_N_ELEMENTS (promises); i++)
    if (promises[i].board == GW_BOARD_ANY || promises[i].board == board)
      g_string_append_printf (names, "%s%s", names->len > 0 ? "|" : "", promises[i].name);
  return g_string_free (names, FALSE);
}

GwPromises
gw_promise_find (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (promises); i++)
    if (g_ascii_strcasecmp (promises[i].name, name) == 0)
      return 1 << i;
  return 0;
}

static gboolean
note_limit (GPtrArray *notes, const char *name, gint64 least, gint64 most, gint64 value)
{
  if (notes != NULL)
    gw_notes_add (notes, _ ("The exercise promises “%s” from %s to %s, but here it is %s."), name,
                  gw_count (least).text, gw_count (most).text, gw_count (value).text);
  return FALSE;
}

static gboolean
keeps_limit (const Subject *self, guint field, GPtrArray *notes)
{
  const GwFieldInfo *info = &self->exercise->fields[field];
  const gint64 *values = gw_instance_at (self->instance, field);

  for (guint32 i = 0; info->is_limited && i < gw_instance_count (self->instance, field); i++)
    if (values[i] < info->least || values[i] > info->most)
      return note_limit (notes, info->name, info->least, info->most, values[i]);
  return TRUE;
}

/* A drawing may have more or fewer wires than a count such as "n-1" allows. */
static gboolean
keeps_count (const Subject *self, const GwLayoutLine *line, GPtrArray *notes)
{
  gint64 promised = line->kind != GW_LINE_ONCE
                      ? gw_instance_get (self->instance, line->count, 0) - line->one_less
                      : 1;

  if (line->n_fields == 0 || gw_instance_count (self->instance, line->fields[0]) == promised)
    return TRUE;
  if (notes != NULL && !(self->exercise->promises & GW_PROMISE_TREE))
    gw_notes_add (notes, _ ("The input has “%s”, but here are %s of those."), line->spelling,
                  gw_count (gw_instance_count (self->instance, line->fields[0])).text);
  return FALSE;
}

static gboolean
has_no_empty_rectangle (const GwInstance *instance, GPtrArray *notes)
{
  for (guint32 i = 0; i < gw_instance_count (instance, GW_FIELD_LEFT); i++) {
    if (gw_instance_at (instance, GW_FIELD_LEFT)[i] <
          gw_instance_at (instance, GW_FIELD_RIGHT)[i] &&
        gw_instance_at (instance, GW_FIELD_BOTTOM)[i] < gw_instance_at (instance, GW_FIELD_TOP)[i])
      continue;
    if (notes != NULL)
      gw_notes_add (notes, _ ("Rectangle %s covers no cell."), gw_count (i + 1).text);
    return FALSE;
  }
  return TRUE;
}

static gboolean
keeps_symbol (const Subject *self, const GwSymbol *symbol, GPtrArray *notes)
{
  const gint64 *values = gw_instance_at (self->instance, GW_FIELD_CELL);
  guint32 n = 0;

  if (!symbol->is_needed && symbol->meaning != GW_MEANS_NUMBER)
    return TRUE;
  for (guint32 i = 0; i < gw_instance_count (self->instance, GW_FIELD_CELL); i++) {
    if (values[i] >= symbol->least && values[i] <= symbol->most)
      n++;
    else if (symbol->meaning == GW_MEANS_NUMBER &&
             gw_exercise_find_symbol (self->exercise, values[i]) == symbol)
      return note_limit (notes, "cell", symbol->least, symbol->most, values[i]);
  }
  if (!symbol->is_needed || n == 1 || (n > 1 && !symbol->is_single))
    return TRUE;
  if (notes != NULL)
    gw_notes_add (notes,
                  symbol->is_single
                    ? _ ("The exercise promises one cell “%s”, but the count is %s.")
                    : _ ("The exercise promises at least one cell “%s”, but the count is %s."),
                  gw_spell_cell (symbol->least).text, gw_count (n).text);
  return FALSE;
}

static gboolean
keeps_numbers (const Subject *self, GPtrArray *notes)
{
  const GwExercise *exercise = self->exercise;
  gboolean keeps = has_no_empty_rectangle (self->instance, notes);

  for (guint field = 0; field < GW_MAX_FIELDS; field++)
    keeps = keeps_limit (self, field, notes) && keeps;
  for (guint i = 0; i < exercise->n_lines; i++)
    keeps = keeps_count (self, &exercise->lines[i], notes) && keeps;
  for (guint i = 0; i < exercise->n_symbols; i++)
    keeps = keeps_symbol (self, &exercise->symbols[i], notes) && keeps;
  return keeps;
}

gboolean
gw_instance_keeps_promises (const GwExercise *exercise, const GwInstance *instance,
                            const GwSolution *solution, GPtrArray *notes)
{
  Subject self = { exercise, instance, solution };
  gboolean keeps = keeps_numbers (&self, notes);

  if (exercise->board != GW_BOARD_ANY && gw_instance_count_places (exercise, instance) == 0)
    return FALSE;
  if ((!keeps && notes == NULL) || exercise->promises == 0)
    return keeps;

  g_autoptr (GwMaze) maze =
    exercise->board == GW_BOARD_MAZE ? gw_instance_to_maze (exercise, instance) : NULL;
  self.maze = maze;
  self.graph = gw_instance_dup_graph (exercise, instance);
  for (guint i = 0; i < G_N_ELEMENTS (promises) && (keeps || notes != NULL); i++) {
    if (!(exercise->promises >> i & 1) || promises[i].holds == NULL || promises[i].holds (&self))
      continue;
    keeps = FALSE;
    if (notes != NULL)
      gw_notes_add (notes, "%s", _ (promises[i].note));
  }
  g_free ((gpointer) self.graph.wires);
  return keeps;
}

gboolean
gw_instances_keep_promises (const GwExercise *exercise, const GPtrArray *instances)
{
  const GwFieldInfo *cases = &exercise->fields[GW_FIELD_CASES];

  if (instances->len == 0 ||
      (cases->is_limited && (instances->len < cases->least || instances->len > cases->most)))
    return FALSE;
  for (guint i = 0; i < instances->len; i++)
    if (!gw_instance_keeps_promises (exercise, instances->pdata[i], NULL, NULL))
      return FALSE;
  return TRUE;
}
