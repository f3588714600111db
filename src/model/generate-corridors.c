/* Mazes of corridors one cell wide, which join junctions that lie on every second cell. */
#include "model/generate-private.h"

/* Junctions are numbered like the cells of a grid of their own, which has no pages. */
static GwGrid
get_lattice (const GwMaze *maze)
{
  return (GwGrid){ (maze->grid.rows + 1) / 2, (maze->grid.columns + 1) / 2, NULL };
}

/* A side of even @length has a cell to spare, which makes the middle wall twice as thick. */
static guint32
spread (guint32 index, guint32 length)
{
  return 2 * index + (length % 2 == 0 && index > (length - 1) / 4);
}

static guint32
get_cell (const GwMaze *maze, guint32 junction)
{
  guint32 across = get_lattice (maze).columns;

  return spread (junction / across, maze->grid.rows) * maze->grid.columns +
         spread (junction % across, maze->grid.columns);
}

/* The cell after @from on the way to @to, which is not above or left of it. */
static guint32
step (const GwMaze *maze, guint32 from, guint32 to)
{
  guint32 columns = maze->grid.columns;

  return from + (from % columns < to % columns ? 1 : columns);
}

static void
dig (GwMaze *maze, guint32 a, guint32 b)
{
  guint32 last = MAX (a, b);

  for (guint32 cell = MIN (a, b); cell < last; cell = step (maze, cell, last))
    gw_maze_set_wall (maze, cell, FALSE);
  gw_maze_set_wall (maze, last, FALSE);
}

static gboolean
is_unvisited (const GwMaze *maze, guint32 from G_GNUC_UNUSED, guint32 to)
{
  return gw_grid_is_wall (&maze->grid, to);
}

static gboolean
is_walled_off (const GwMaze *maze, guint32 from, guint32 to)
{
  return gw_grid_is_wall (&maze->grid, step (maze, MIN (from, to), MAX (from, to)));
}

/* Digs to a random neighbour of @junction whose cell @suits, and returns it; or GW_NONE. */
static guint32
dig_onwards (GwWorkshop *workshop, guint32 junction,
             gboolean (*suits) (const GwMaze *maze, guint32 from, guint32 to))
{
  GwMaze *maze = workshop->maze;
  GwGrid lattice = get_lattice (maze);
  guint32 near[GW_MAX_NEIGHBOURS] = { 0 }, cell = get_cell (maze, junction);
  guint n_near = gw_grid_list_neighbours (&lattice, junction, near), n = 0;

  for (guint i = 0; i < n_near; i++)
    if (suits (maze, cell, get_cell (maze, near[i])))
      near[n++] = near[i];
  if (n == 0)
    return GW_NONE;

  guint32 next = near[gw_workshop_pick (workshop, n)];
  dig (maze, cell, get_cell (maze, next));
  return next;
}

/* A random depth-first walk, which leaves exactly one way between any two cells. */
void
gw_make_corridors (GwWorkshop *workshop)
{
  GwMaze *maze = workshop->maze;
  GwGrid lattice = get_lattice (maze);
  guint32 n_cells = gw_grid_count_cells (&maze->grid), n = gw_grid_count_cells (&lattice);
  g_autofree guint32 *stack = g_new (guint32, n);
  guint32 depth = 1;

  for (guint32 cell = 0; cell < n_cells && gw_workshop_goes_on (workshop, cell); cell++)
    gw_maze_set_wall (maze, cell, TRUE);
  stack[0] = gw_workshop_pick (workshop, n);
  for (gsize round = 0; depth > 0 && gw_workshop_goes_on (workshop, round); round++) {
    guint32 next = dig_onwards (workshop, stack[depth - 1], is_unvisited);

    if (next != GW_NONE)
      stack[depth++] = next;
    else
      depth--;
  }
  /* A side of two cells has no wall to thicken, so its junctions stop short of the exit. */
  dig (maze, get_cell (maze, n - 1), n_cells - 1);
}

static gboolean
is_dead_end (const GwGrid *grid, guint32 cell)
{
  guint32 near[GW_MAX_NEIGHBOURS];
  guint n_open = 0;

  for (guint i = gw_grid_list_neighbours (grid, cell, near); i-- > 0;)
    n_open += !gw_grid_is_wall (grid, near[i]);
  return n_open == 1;
}

/* Corridors with every dead end broken through. */
void
gw_make_braid (GwWorkshop *workshop)
{
  GwGrid lattice = get_lattice (workshop->maze);
  guint32 n = gw_grid_count_cells (&lattice);

  gw_make_corridors (workshop);
  for (guint32 junction = 0; junction < n && gw_workshop_goes_on (workshop, junction); junction++)
    if (is_dead_end (&workshop->maze->grid, get_cell (workshop->maze, junction)))
      dig_onwards (workshop, junction, is_walled_off);
}
