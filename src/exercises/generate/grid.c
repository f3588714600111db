/* A grid begins as a pattern of blocked cells, which then become its symbols or its list. */
#include "exercises/generate/maker.h"

static void
choose_size (const GwMaker *maker)
{
  const GwExercise *exercise = maker->exercise;
  gint64 size = maker->order.size, other = size;

  /* A strip has its own traps, but no room for a detour. */
  if (!maker->order.is_full)
    other = gw_maker_pick (
      maker,
      maker->order.style == GW_STYLE_NATURAL || gw_maker_chance (maker, 0.5) ? size - size / 3 : 1,
      size);

  gboolean is_tall = maker->order.style != GW_STYLE_NATURAL && gw_maker_chance (maker, 0.5);
  gint64 rows =
    gw_maker_limit (maker, GW_FIELD_ROWS, is_tall || exercise->is_square ? size : other);
  gw_instance_set (maker->instance, GW_FIELD_ROWS, rows);
  gw_instance_set (
    maker->instance, GW_FIELD_COLUMNS,
    exercise->is_square ? rows : gw_maker_limit (maker, GW_FIELD_COLUMNS, is_tall ? other : size));
  if (gw_exercise_has (exercise, GW_FIELD_LAYERS))
    gw_instance_set (
      maker->instance, GW_FIELD_LAYERS,
      gw_maker_limit (maker, GW_FIELD_LAYERS,
                      maker->order.is_full ? size : gw_maker_pick (maker, 1, MIN (size, 3))));
}

/* Of the symbols that any number of cells may have. Their values, for a range, are one of each. */
static GArray *
list_fillers (const GwExercise *exercise)
{
  GArray *values = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (const GwSymbol *symbol = exercise->symbols; symbol < exercise->symbols + exercise->n_symbols;
       symbol++)
    for (gint64 value = symbol->least;
         symbol->meaning < GW_MEANS_WALL && !symbol->is_single && value <= symbol->most; value++)
      g_array_append_val (values, value);
  if (values->len == 0)
    g_array_append_val (values, exercise->symbols->least);
  return values;
}

/* How the fillers from @low to @high are spread over a grid. */
typedef struct {
  enum {
    ANY,
    FEW,
    CLUMPED,
    PATTERNED, /* the highest stands in for a wall, as a cost or as ground */
  } kind;
  gint64 low, high;
} Filling;

static Filling
choose_filling (const GwMaker *maker, gint64 last)
{
  GwStyle style = maker->order.style;
  Filling filling = { gw_maker_pick (maker, ANY, CLUMPED), 0, last };

  if (style == GW_STYLE_NATURAL && !maker->order.is_full)
    filling = (Filling){ last > 2 ? ANY : CLUMPED, 0, MIN (last, 9) };
  if (gw_exercise_find_meaning (maker->exercise, GW_MEANS_WALL) == NULL &&
      (last == 1 || (style >= GW_STYLE_LONG && style <= GW_STYLE_DENSE)))
    return (Filling){ PATTERNED, style == GW_STYLE_WIDE ? gw_maker_pick (maker, 0, last - 1) : 0,
                      last };
  if (filling.kind != FEW)
    return filling;

  /* A loop over the values goes wrong at either end of them. */
  const gint64 lows[] = { 0, MAX (last - 1, 0), gw_maker_pick (maker, 0, last) };
  filling.low = lows[gw_maker_pick (maker, 0, 2)];
  filling.high = MIN (filling.low + 2, last);
  return filling;
}

static void
fill_cells (const GwPattern *self, gint64 *cells)
{
  const GwMaker *maker = self->maker;
  const GwSymbol *wall = gw_exercise_find_meaning (maker->exercise, GW_MEANS_WALL);
  g_autoptr (GArray) values = list_fillers (maker->exercise);
  const gint64 *fillers = (gint64 *) values->data;
  Filling filling = choose_filling (maker, values->len - 1);

  for (guint32 cell = 0; cell < self->n_cells; cell++) {
    guint32 back = gw_maker_chance (maker, 0.5) ? 1 : self->columns;

    if (filling.kind == PATTERNED)
      cells[cell] = fillers[self->blocked[cell] ? filling.high : filling.low];
    else if (filling.kind == CLUMPED && cell >= back && gw_maker_chance (maker, 0.6))
      cells[cell] = cells[cell - back];
    else
      cells[cell] = fillers[gw_maker_pick (maker, filling.low, filling.high)];
  }
  for (guint32 cell = 0; wall != NULL && cell < self->n_cells; cell++)
    if (self->blocked[cell])
      cells[cell] = gw_maker_pick (maker, wall->least, wall->most);

  /* An open corner has the plainest value. */
  gint64 plainest = fillers[values->len > 2 && fillers[0] == 0 ? 1 : 0];
  if (maker->exercise->promises & GW_PROMISE_OPEN_START)
    cells[0] = plainest;
  if (maker->exercise->promises & GW_PROMISE_OPEN_EXIT)
    cells[self->n_cells - 1] = plainest;
}

static guint32
count_marks (const GwPattern *self, const GwSymbol *symbol)
{
  const GwMaker *maker = self->maker;
  gboolean is_varied = maker->order.style >= GW_STYLE_DENSE;

  if (symbol->is_single)
    return 1;
  if (gw_pattern_is_longest_escape (self))
    return symbol->is_needed || symbol->meaning == GW_MEANS_START;
  if (is_varied && gw_maker_chance (maker, 0.3))
    return gw_maker_pick (maker, 1, 2 * (gint64) self->n_cells);
  return gw_maker_pick (maker, symbol->is_needed || !is_varied ? 1 : 0,
                        is_varied ? 3 : 1 + MIN (self->n_cells / 40, 1));
}

/* A start beside a border that is the exit would be out at once, so that is kept rare. */
static guint32
choose_place (const GwPattern *self, const GwSymbol *symbol)
{
  const GwMaker *maker = self->maker;
  guint32 margin = MIN (self->rows, self->columns) / 3;

  if (symbol->meaning == GW_MEANS_START && gw_pattern_is_longest_escape (self))
    return self->n_cells - self->columns - 2;
  if (!maker->exercise->exits_at_border || symbol->meaning != GW_MEANS_START ||
      gw_maker_chance (maker, 0.15))
    margin = 0;

  guint32 row = gw_maker_pick (maker, margin, self->rows - 1 - margin);
  return row * self->columns + gw_maker_pick (maker, margin, self->columns - 1 - margin);
}

/* Starts, exits and the like. Those of which there is one come last, so that none is covered; in a
 * long corridor, the first two of those go to its ends. */
static void
place_marks (const GwPattern *self, gint64 *cells)
{
  const GwExercise *exercise = self->maker->exercise;
  guint32 n_placed = 0;

  for (int are_single = FALSE; are_single <= TRUE; are_single++) {
    for (const GwSymbol *symbol = exercise->symbols;
         symbol < exercise->symbols + exercise->n_symbols; symbol++) {
      if (symbol->is_single != are_single ||
          (symbol->meaning <= GW_MEANS_WALL && !symbol->is_needed))
        continue;
      for (guint32 n = count_marks (self, symbol); n > 0; n--, n_placed++) {
        gboolean goes_to_end = self->maker->order.style == GW_STYLE_LONG && n_placed < 2 &&
                               self->maker->attempt == 0 && !exercise->exits_at_border;

        cells[goes_to_end ? n_placed * (self->n_cells - 1) : choose_place (self, symbol)] =
          symbol->least;
      }
    }
  }
}

static void
list_cells (const GwPattern *self)
{
  const GwMaker *maker = self->maker;
  const GwFieldInfo *count = gw_maker_find_count (maker, GW_FIELD_ROW);
  guint32 n_cells = gw_instance_get (maker->instance, GW_FIELD_ROWS, 0) * self->columns,
          n_listed = 0;
  g_autofree guint32 *order = gw_maker_arrange (maker, n_cells, gw_maker_chance (maker, 0.7));

  for (guint32 i = 0; i < n_cells && (count == NULL || n_listed < count->most); i++) {
    gboolean is_needed = count != NULL && n_listed + n_cells - i <= count->least;

    if (self->blocked[order[i]] != maker->exercise->lists_walls && !is_needed)
      continue;
    gw_instance_add (maker->instance, GW_FIELD_ROW,
                     maker->exercise->first + order[i] / self->columns);
    gw_instance_add (maker->instance, GW_FIELD_COLUMN,
                     maker->exercise->first + order[i] % self->columns);
    n_listed++;
  }
}

/* Adds the two sides of a rectangle along one axis. A thin one cuts regions apart. */
static void
add_sides (const GwMaker *maker, guint low_field, gint64 size, gboolean is_thin)
{
  gint64 length =
    is_thin ? gw_maker_pick (maker, 1, MIN (2, size - 1)) : gw_maker_pick (maker, size / 3, size);
  gint64 low = gw_maker_pick (maker, 0, size - MAX (length, 1));

  gw_instance_add (maker->instance, low_field, low);
  gw_instance_add (maker->instance, low_field + GW_FIELD_TOP - GW_FIELD_BOTTOM,
                   low + MAX (length, 1));
}

static void
list_rectangles (const GwMaker *maker)
{
  const GwFieldInfo *count = gw_maker_find_count (maker, GW_FIELD_LEFT);
  gint64 n = maker->order.is_full && maker->order.style != GW_STYLE_WIDE
               ? maker->order.size
               : gw_maker_pick (
                   maker, 1, maker->order.style == GW_STYLE_WIDE ? 1 : maker->order.size / 2 + 1);

  /* Many small ones touch at their corners. */
  gboolean are_many = maker->order.style >= GW_STYLE_DENSE && gw_maker_chance (maker, 0.4);
  if (are_many)
    n = gw_maker_pick (
      maker, n, MIN (gw_instance_count_places (maker->exercise, maker->instance) / 3, 4 * n + 4));
  for (n = count != NULL ? CLAMP (n, count->least, count->most) : n; n > 0; n--) {
    gint64 kind = maker->order.style == GW_STYLE_WIDE || are_many
                    ? 2
                    : gw_maker_pick (maker, 0, maker->order.style == GW_STYLE_WILD ? 3 : 2);

    add_sides (maker, GW_FIELD_BOTTOM, gw_instance_get (maker->instance, GW_FIELD_ROWS, 1),
               kind == 0 || kind == 2);
    add_sides (maker, GW_FIELD_LEFT, gw_instance_get (maker->instance, GW_FIELD_COLUMNS, 1),
               kind == 1 || kind == 2);
  }
}

static void
add_ends (const GwMaker *maker)
{
  for (guint field = GW_FIELD_START_ROW; field <= GW_FIELD_EXIT_COLUMN; field++) {
    gint64 last = gw_instance_get (maker->instance, gw_field_get_axis (field), 1) - 1,
           corner = field < GW_FIELD_EXIT_ROW ? 0 : last;

    if (gw_exercise_has (maker->exercise, field))
      gw_instance_set (maker->instance, field,
                       maker->exercise->first + (maker->order.style == GW_STYLE_LONG
                                                   ? corner
                                                   : gw_maker_pick (maker, 0, last)));
  }
}

void
gw_maker_add_grid (const GwMaker *maker)
{
  choose_size (maker);

  GwInstance *instance = maker->instance;
  guint32 n_cells = gw_instance_count_places (maker->exercise, instance),
          columns = gw_instance_get (instance, GW_FIELD_COLUMNS, 1);
  g_autofree guint8 *blocked = g_new0 (guint8, n_cells);
  const GwPattern self = { maker, n_cells / MAX (columns, 1), columns, n_cells, blocked };

  gw_pattern_block_cells (&self);
  if (gw_exercise_has (maker->exercise, GW_FIELD_CELL)) {
    gint64 *cells = (gint64 *) g_array_set_size (instance->values[GW_FIELD_CELL], n_cells)->data;

    fill_cells (&self, cells);
    place_marks (&self, cells);
  }
  if (gw_exercise_has (maker->exercise, GW_FIELD_ROW))
    list_cells (&self);
  if (gw_exercise_has (maker->exercise, GW_FIELD_LEFT))
    list_rectangles (maker);
  add_ends (maker);
}
