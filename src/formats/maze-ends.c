#include "formats/maze-ends.h"

#include "solver/regions.h"

/* A run of open border cells, by its first and last cell in reading order. */
typedef struct {
  guint32 first, last;
  gboolean marked; /* it holds an end that the input marked */
} Gap;

static guint32
count_border (const GwGrid *grid)
{
  if (grid->rows == 1 || grid->columns == 1)
    return gw_grid_count_cells (grid);
  return 2 * (grid->rows + grid->columns) - 4;
}

/* The border cell @steps clockwise from the top left corner. */
static guint32
walk_border (const GwGrid *grid, guint32 steps)
{
  guint32 across = grid->columns - 1, down = grid->rows - 1;

  if (steps <= across || across == 0)
    return steps;
  if (steps <= across + down)
    return (steps - across) * grid->columns + across;
  if (steps <= 2 * across + down)
    return down * grid->columns + 2 * across + down - steps;
  return (2 * (across + down) - steps) * grid->columns;
}

/* Stores the first two gaps, and returns how many there are. */
static guint
find_gaps (const GwGrid *grid, guint32 mark, Gap gaps[2])
{
  guint32 length = count_border (grid), origin = 0;
  gboolean in_gap = FALSE;
  guint n = 0;

  /* Setting out from a wall keeps a gap around the corner in one piece. */
  while (origin < length && !gw_grid_is_wall (grid, walk_border (grid, origin)))
    origin++;
  for (guint32 i = 0; i < length; i++) {
    guint32 cell = walk_border (grid, (origin + i) % length);
    gboolean open = !gw_grid_is_wall (grid, cell);

    n += open && !in_gap;
    if (open && !in_gap && n <= 2)
      gaps[n - 1] = (Gap){ cell, cell, FALSE };
    if (open && n <= 2)
      gaps[n - 1] = (Gap){ MIN (gaps[n - 1].first, cell), MAX (gaps[n - 1].last, cell),
                           gaps[n - 1].marked || cell == mark };
    in_gap = open;
  }
  return n;
}

/* @mark is the one end that the input marked, or GW_NONE. */
static void
guess_ends (const GwGrid *grid, GwGaps use, guint32 mark, guint32 ends[2])
{
  Gap gaps[2];

  gw_grid_span_open_cells (grid, ends);
  if (use == GW_GAPS_IGNORED ||
      (use == GW_GAPS_TOP_TO_BOTTOM && ends[GW_END_START] < grid->columns &&
       ends[GW_END_EXIT] / grid->columns == grid->rows - 1))
    return;

  guint n = find_gaps (grid, mark, gaps);
  if (n == 2 && (gaps[0].marked || gaps[1].marked)) {
    Gap other = gaps[gaps[0].marked ? 1 : 0];
    ends[GW_END_START] = other.first;
    ends[GW_END_EXIT] = other.last;
  } else if (n == 2) {
    guint earlier = gaps[0].first < gaps[1].first ? 0 : 1;
    ends[GW_END_START] = gaps[earlier].first;
    ends[GW_END_EXIT] = gaps[1 - earlier].last;
  } else if (n == 1 && mark != GW_NONE && !gaps[0].marked) {
    ends[GW_END_START] = ends[GW_END_EXIT] = gaps[0].first;
  }
}

void
gw_maze_settle_ends (GwMaze *maze, GArray *const marks[2], GwGaps gaps)
{
  guint32 guessed[2], mark = GW_NONE;

  for (GwEnd end = GW_END_START; marks != NULL && end <= GW_END_EXIT; end++)
    if (marks[end]->len > 0)
      mark = g_array_index (marks[end], guint32, 0);
  guess_ends (&maze->grid, gaps, mark, guessed);
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++) {
    if (marks != NULL && marks[end]->len > 0)
      gw_maze_set_ends (maze, end, (GwCells){ (guint32 *) marks[end]->data, marks[end]->len });
    else
      gw_maze_set_end (maze, end, guessed[end]);
  }
}

gboolean
gw_maze_move_ends_to_largest_region (GwMaze *maze)
{
  g_autoptr (GwRegions) regions = gw_regions_find_in_grid (&maze->grid, FALSE, NULL);
  guint32 largest = 0, last = gw_grid_count_cells (&maze->grid) - 1;

  if (regions->n < 2)
    return FALSE;
  while (regions->sizes[largest] != regions->largest)
    largest++;
  while (gw_grid_is_wall (&maze->grid, last) || gw_regions_get (regions, last) != largest)
    last--;
  if (maze->ends[GW_END_START].cells[0] == regions->firsts[largest] &&
      maze->ends[GW_END_EXIT].cells[0] == last)
    return FALSE;
  gw_maze_set_end (maze, GW_END_START, regions->firsts[largest]);
  gw_maze_set_end (maze, GW_END_EXIT, last);
  return TRUE;
}

gboolean
gw_maze_is_walled_round (const GwMaze *maze, gboolean inverted)
{
  const GwGrid *grid = &maze->grid;
  guint32 length = count_border (grid), n_open = 0, n_gaps = 0;
  gboolean was_open = FALSE;

  for (guint32 steps = 0; steps < length; steps++) {
    guint32 cell = walk_border (grid, steps), row = cell / grid->columns,
            column = cell % grid->columns;
    gboolean is_open = gw_grid_is_wall (grid, cell) == inverted;

    if (is_open && (row == 0 || row == grid->rows - 1) &&
        (column == 0 || column == grid->columns - 1))
      return FALSE;
    n_open += is_open;
    n_gaps += is_open && !was_open;
    was_open = is_open;
  }
  return n_gaps == 2 && 8 * n_open <= length;
}

gboolean
gw_maze_has_gap (const GwMaze *maze)
{
  Gap gaps[2];

  return find_gaps (&maze->grid, GW_NONE, gaps) > 0;
}
