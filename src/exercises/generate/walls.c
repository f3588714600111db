/* Which cells of a grid are blocked. */
#include "exercises/generate/maker.h"

/* Past this many cells an open field of regions is cut in two, for the reason that network.c gives
 * for its chains. */
#define MAX_WHOLE_FIELD 900

/* One corridor that runs to and fro, so that a way must go left, or up. It keeps @margin cells from
 * the border. */
static void
wind (const GwPattern *self, guint32 margin)
{
  gboolean is_upright = gw_maker_chance (self->maker, 0.5);
  guint32 n_lanes = is_upright ? self->columns : self->rows,
          length = is_upright ? self->rows : self->columns;

  for (guint32 lane = margin + 1; lane + margin + 1 < n_lanes; lane += 2)
    for (guint32 i = margin; i + margin < length; i++)
      self->blocked[is_upright ? i * n_lanes + lane : lane * length + i] =
        i != ((lane - margin) % 4 == 1 ? length - margin - 1 : margin);
}

/* Dear cells can be crossed, unlike walls. */
static gboolean
has_only_costs (const GwExercise *exercise)
{
  return exercise->question.ends != GW_ENDS_NONE &&
         gw_exercise_find_meaning (exercise, GW_MEANS_NUMBER) != NULL &&
         gw_exercise_find_meaning (exercise, GW_MEANS_WALL) == NULL;
}

static double
choose_share (const GwMaker *maker)
{
  gboolean has_ends = maker->exercise->question.ends != GW_ENDS_NONE;

  /* It takes many dear cells before a way must cross one. */
  if (has_only_costs (maker->exercise))
    return g_rand_double_range (maker->rand, 0.4, 0.8);
  /* Past half walls, hardly a search gets anywhere. */
  if (maker->order.style == GW_STYLE_WILD)
    return g_rand_double (maker->rand) * (has_ends && gw_maker_chance (maker, 0.6) ? 0.5 : 1);
  if (maker->order.style == GW_STYLE_SPARSE)
    return g_rand_double_range (maker->rand, 0.45, 0.85);
  return has_ends ? g_rand_double_range (maker->rand, 0.12, 0.36)
                  : g_rand_double_range (maker->rand, 0.4, 0.6);
}

/* Down and right at random, from corner to corner. */
static void
carve_way (const GwPattern *self)
{
  for (guint32 row = 0, column = 0; row + column + 2 < self->rows + self->columns;) {
    if (gw_maker_pick (self->maker, 1, self->rows - row + self->columns - column - 2) <
        self->rows - row)
      row++;
    else
      column++;
    self->blocked[row * self->columns + column] = FALSE;
  }
}

static gboolean
is_on_border (const GwPattern *self, guint32 cell)
{
  guint32 row = cell / self->columns, column = cell % self->columns;

  return row == 0 || column == 0 || row + 1 == self->rows || column + 1 == self->columns;
}

/* Where every gap in the border is an exit, a way is long only if there are few. */
static void
fence_in (const GwPattern *self)
{
  double gap_share = 1.5 / (self->rows + self->columns);

  for (guint32 cell = 0; cell < self->n_cells; cell++)
    if (is_on_border (self, cell))
      self->blocked[cell] = !gw_maker_chance (self->maker, gap_share);
}

/* The cell beside @cell, or GW_NONE. */
static guint32
step (const GwPattern *self, guint32 cell, guint direction)
{
  guint32 column = cell % self->columns;

  if (direction == 0)
    return column > 0 ? cell - 1 : GW_NONE;
  if (direction == 1)
    return cell >= self->columns ? cell - self->columns : GW_NONE;
  if (direction == 2)
    return column + 1 < self->columns ? cell + 1 : GW_NONE;
  return cell + self->columns < self->n_cells ? cell + self->columns : GW_NONE;
}

static guint
count_open_neighbours (const GwPattern *self, guint32 cell)
{
  guint n = 0;

  for (guint direction = 0; direction < 4; direction++) {
    guint32 next = step (self, cell, direction);

    n += next != GW_NONE && !self->blocked[next];
  }
  return n;
}

/* Corridors that never meet, so that the one way turns in every direction. Scattered walls seldom
 * make a way go left or up. */
static void
dig_labyrinth (const GwPattern *self)
{
  g_autofree guint32 *trail = g_new0 (guint32, self->n_cells + 1);
  guint32 depth = 1;

  memset (self->blocked + 1, TRUE, self->n_cells - 1);
  while (depth > 0) {
    guint first = gw_maker_chance (self->maker, 0.5) ? 0 : gw_maker_pick (self->maker, 0, 3);
    guint32 dug = GW_NONE;

    for (guint i = 0; i < 4 && dug == GW_NONE; i++) {
      guint32 next = step (self, trail[depth - 1], (first + i) % 4);

      if (next != GW_NONE && self->blocked[next] && count_open_neighbours (self, next) == 1)
        dug = next;
    }
    if (dug == GW_NONE) {
      depth--;
    } else {
      self->blocked[dug] = FALSE;
      trail[depth++] = dug;
    }
  }
  if (self->n_cells > 1 && count_open_neighbours (self, self->n_cells - 1) == 0)
    self->blocked[self->n_cells - 2] = FALSE;
}

/* One wall too many, at the very end: a search that may break one must have saved it. */
static void
seal_corner (const GwPattern *self)
{
  for (guint direction = 0; direction < 2; direction++) {
    guint32 next = step (self, self->n_cells - 1, direction);

    if (next != GW_NONE)
      self->blocked[next] = TRUE;
  }
}

static void
scatter (const GwPattern *self)
{
  double share = choose_share (self->maker);

  for (guint32 cell = 0; cell < self->n_cells; cell++)
    self->blocked[cell] = gw_maker_chance (self->maker, share);
}

static void
tile (const GwPattern *self)
{
  gboolean is_chequered = gw_maker_chance (self->maker, 0.5);

  for (guint32 cell = 0; cell < self->n_cells; cell++) {
    guint32 row = cell / self->columns % 2, column = cell % self->columns % 2;

    self->blocked[cell] = is_chequered ? row ^ column : row & column;
  }
}

gboolean
gw_pattern_is_longest_escape (const GwPattern *pattern)
{
  const GwMaker *maker = pattern->maker;

  return maker->order.is_full && maker->order.style == GW_STYLE_LONG &&
         maker->exercise->exits_at_border && MIN (pattern->rows, pattern->columns) >= 3;
}

/* The largest answers show an "infinity" that is too small. Returns whether it has made one. */
static gboolean
make_largest_answer (const GwPattern *self)
{
  const GwMaker *maker = self->maker;

  if (maker->order.is_full && maker->order.style == GW_STYLE_LONG &&
      has_only_costs (maker->exercise)) {
    memset (self->blocked, TRUE, self->n_cells);
    return TRUE;
  }
  if (!gw_pattern_is_longest_escape (self))
    return FALSE;
  for (guint32 cell = 0; cell < self->n_cells; cell++)
    self->blocked[cell] = is_on_border (self, cell) && cell != 1;
  wind (self, 1);
  return TRUE;
}

void
gw_pattern_block_cells (const GwPattern *pattern)
{
  const GwMaker *maker = pattern->maker;
  const GwExercise *exercise = maker->exercise;
  GwStyle style = maker->order.style;
  gboolean has_ends = exercise->question.ends != GW_ENDS_NONE, is_wild = style == GW_STYLE_WILD;

  if (make_largest_answer (pattern))
    return;
  if (style == GW_STYLE_LONG || (is_wild && has_ends && gw_maker_chance (maker, 0.15)))
    wind (pattern, 0);
  else if (style == GW_STYLE_DENSE)
    tile (pattern);
  else if (is_wild && has_ends && gw_maker_chance (maker, 0.35))
    dig_labyrinth (pattern);
  else if (style != GW_STYLE_WIDE)
    scatter (pattern);
  else if (!has_ends && pattern->n_cells > MAX_WHOLE_FIELD)
    memset (pattern->blocked + (gsize) (pattern->rows * 9 / 10) * pattern->columns, TRUE,
            pattern->columns);

  if (exercise->exits_at_border && style != GW_STYLE_WIDE && gw_maker_chance (maker, 0.5))
    fence_in (pattern);
  if (exercise->promises & GW_PROMISE_HAS_WAY) {
    if (maker->attempt >= (maker->order.is_full ? 1 : 8))
      carve_way (pattern);
  } else if ((exercise->promises & GW_PROMISE_OPEN_EXIT) && !maker->order.is_full &&
             (is_wild || style == GW_STYLE_LONG) && gw_maker_chance (maker, 0.3)) {
    seal_corner (pattern);
  }
}
