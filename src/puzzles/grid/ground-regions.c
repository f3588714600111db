#include "puzzles/grid/ground-regions.h"

#include "base/sort.h"
#include "solver/network/components.h"

static guint
list_alike (const GwSpace *space, guint32 cell, GwMove *moves)
{
  const GwAlikeSpace *self = (const GwAlikeSpace *) space;
  guint n_kept = 0;

  for (guint i = 0, n = self->list_all_moves (space, cell, moves); i < n; i++)
    if (gw_ground_equal (gw_maze_get_ground (self->maze, cell),
                         gw_maze_get_ground (self->maze, moves[i].to)))
      moves[n_kept++] = moves[i];
  return n_kept;
}

GwAlikeSpace
gw_alike_space (const GwMaze *maze)
{
  GwAlikeSpace self = { gw_grid_space (&maze->grid), maze };

  self.list_all_moves = self.cells.space.list_moves;
  self.cells.space.list_moves = list_alike;
  return self;
}

/* The highest first, and the walls last. */
static guint32 *
sort_by_height (const GwMaze *maze)
{
  guint32 n = gw_grid_count_cells (&maze->grid);
  g_autofree guint64 *keys = g_new (guint64, n);

  for (guint32 cell = 0; cell < n; cell++)
    keys[cell] = gw_grid_is_wall (&maze->grid, cell)
                   ? GW_MAX_NUMBER + 1
                   : GW_MAX_NUMBER - gw_maze_get_ground (maze, cell).number;
  return gw_sort_order (keys, n);
}

/* The water sinks, so regions only ever appear and merge. */
gboolean
gw_find_best_water_level (const GwMaze *maze, int *level, GCancellable *cancellable)
{
  guint32 n = gw_grid_count_cells (&maze->grid), n_regions = 0, most = 0, near[GW_MAX_NEIGHBOURS];
  g_autofree guint32 *order = sort_by_height (maze), *sets = gw_components_new (n);
  g_autofree guint8 *is_dry = g_new0 (guint8, n);

  *level = -1;
  for (guint32 i = 0; i < n && !gw_grid_is_wall (&maze->grid, order[i]); i++) {
    guint32 cell = order[i];
    gboolean is_last = i + 1 == n || gw_grid_is_wall (&maze->grid, order[i + 1]);
    int next = is_last ? -1 : gw_maze_get_ground (maze, order[i + 1]).number;

    if (gw_should_stop (cancellable, i))
      return FALSE;
    is_dry[cell] = TRUE;
    n_regions++;
    for (guint k = gw_grid_list_neighbours (&maze->grid, cell, near); k-- > 0;) {
      if (is_dry[near[k]] &&
          gw_components_find_lowest (sets, near[k]) != gw_components_find_lowest (sets, cell)) {
        gw_components_join (sets, near[k], cell);
        n_regions--;
      }
    }
    if (next < gw_maze_get_ground (maze, cell).number && n_regions >= most) {
      most = n_regions;
      *level = next;
    }
  }
  return TRUE;
}

void
gw_maze_flood (GwMaze *maze, int level)
{
  for (guint32 cell = 0; cell < gw_grid_count_cells (&maze->grid); cell++)
    if (gw_maze_get_ground (maze, cell).number <= level)
      gw_maze_set_wall (maze, cell, TRUE);
}
