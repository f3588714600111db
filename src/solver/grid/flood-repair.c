/* A new wall dries the cells that had no other shortest way. Then the flood comes back into those,
 * and into the cells that were opened, from all their wet neighbours: nearest first, as in any
 * search by queue, and on for as long as it shortens something. */
#include "solver/grid/flood-repair.h"

#include "base/sort.h"
#include "solver/grid/flood-private.h"

/* Copying a page costs about as much as this many cells. */
#define PAGE_COST 24

typedef struct {
  guint32 cell;
  gint32 moves;
} Entry;

typedef struct {
  GwFlooded before;
  const GwGrid *grid;
  GwFlood *flood;
  GArray *changes; /* Entry: each cell that was written, with what it held. Also the queue */
  gint32 highest;  /* of the moves that were written */
  gint64 allowance;
} Repair;

static void
repair_clear (Repair *self)
{
  g_clear_pointer (&self->flood, gw_flood_unref);
  g_array_unref (self->changes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Repair, repair_clear)

static inline gint32
get_moves (const Repair *self, guint32 cell)
{
  return self->flood->pages[cell / GW_FLOOD_PAGE][cell % GW_FLOOD_PAGE];
}

static inline Entry
get_change (const Repair *self, guint i)
{
  return g_array_index (self->changes, Entry, i);
}

static void
set_moves (Repair *self, guint32 cell, gint32 moves)
{
  GwFlood *flood = self->flood;
  Entry old = { cell, get_moves (self, cell) };

  if (gw_flood_own_page (flood, self->before.flood, cell / GW_FLOOD_PAGE))
    self->allowance -= PAGE_COST;
  flood->pages[cell / GW_FLOOD_PAGE][cell % GW_FLOOD_PAGE] = moves;
  flood->n_open += (moves != GW_MOVES_WALL) - (old.moves != GW_MOVES_WALL);
  flood->n_reached += (moves >= 0) - (old.moves >= 0);
  g_array_append_val (self->changes, old);
  self->highest = MAX (self->highest, moves);
  self->allowance--;
}

/* A cell that was opened is dry at first. */
static void
change_walls (Repair *self)
{
  guint32 n_cells = gw_grid_count_cells (self->grid);

  for (guint32 first = 0; first < n_cells && self->allowance >= 0; first += GW_PAGE_CELLS) {
    const GwGridPage *now = self->grid->pages[first / GW_PAGE_CELLS],
                     *old = self->before.grid->pages[first / GW_PAGE_CELLS];

    for (guint32 word = 0; now != old && word < G_N_ELEMENTS (now->walls); word++) {
      for (guint64 bits = now->walls[word] ^ old->walls[word]; bits != 0; bits &= bits - 1) {
        guint32 cell = first + 64 * word + __builtin_ctzll (bits);

        if (cell < n_cells)
          set_moves (self, cell,
                     gw_grid_is_wall (self->grid, cell) ? GW_MOVES_WALL : GW_MOVES_UNREACHED);
      }
    }
  }
}

/* The moves of the nearest wet neighbour of @cell, or G_MAXUINT32. */
static guint32
find_least_around (const Repair *self, guint32 cell)
{
  guint32 around[GW_MAX_NEIGHBOURS], least = G_MAXUINT32;

  for (guint i = 0, n = gw_grid_list_neighbours (self->grid, cell, around); i < n; i++)
    if (get_moves (self, around[i]) >= 0)
      least = MIN (least, (guint32) get_moves (self, around[i]));
  return least;
}

/* A cell is looked at whenever it loses a way in, so the order does not matter. */
static void
dry_what_is_cut_off (Repair *self)
{
  for (guint head = 0; head < self->changes->len && self->allowance >= 0; head++) {
    Entry lost = get_change (self, head);
    guint32 around[GW_MAX_NEIGHBOURS];
    guint n = lost.moves >= 0 ? gw_grid_list_neighbours (self->grid, lost.cell, around) : 0;

    for (guint i = 0; i < n; i++)
      if (get_moves (self, around[i]) == lost.moves + 1 &&
          find_least_around (self, around[i]) > (guint32) lost.moves)
        set_moves (self, around[i], GW_MOVES_UNREACHED);
  }
}

/* Where the flood comes back, and after how many moves: (moves << 32 | cell), in any order. */
static GArray *
list_inlets (const Repair *self, GwCells starts)
{
  GArray *inlets = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint32 i = 0; i < starts.n; i++)
    if (get_moves (self, starts.cells[i]) == GW_MOVES_UNREACHED)
      g_array_append_vals (inlets, &(guint64){ starts.cells[i] }, 1);
  for (guint i = 0; i < self->changes->len; i++) {
    guint32 cell = get_change (self, i).cell;
    guint64 least = find_least_around (self, cell);

    if (get_moves (self, cell) == GW_MOVES_UNREACHED && least != G_MAXUINT32)
      g_array_append_vals (inlets, &(guint64){ (least + 1) << 32 | cell }, 1);
  }
  return inlets;
}

static inline void
reach (Repair *self, guint32 cell, gint32 moves)
{
  gint32 old = get_moves (self, cell);

  if (old == GW_MOVES_UNREACHED || old > moves)
    set_moves (self, cell, moves);
}

/* An inlet joins the queue when the flood has come as far, so no cell is reached twice. */
static void
flood_again (Repair *self, const GArray *inlets)
{
  const guint64 *keys = (const guint64 *) inlets->data;
  g_autofree guint32 *order = gw_sort_order (keys, inlets->len);
  guint head = self->changes->len, next = 0;

  while ((head < self->changes->len || next < inlets->len) && self->allowance >= 0) {
    gint32 moves =
      head < self->changes->len ? get_moves (self, get_change (self, head).cell) : G_MAXINT32;

    if (next < inlets->len && (gint32) (keys[order[next]] >> 32) <= moves) {
      guint64 inlet = keys[order[next++]];

      reach (self, (guint32) inlet, (gint32) (inlet >> 32));
    } else {
      guint32 around[GW_MAX_NEIGHBOURS];
      guint n = gw_grid_list_neighbours (self->grid, get_change (self, head++).cell, around);

      for (guint i = 0; i < n; i++)
        reach (self, around[i], moves + 1);
    }
  }
}

/* All cells are looked through only if one of the farthest has come nearer or is cut off. */
static guint32
find_farthest (const Repair *self)
{
  gint32 farthest = (gint32) self->before.flood->farthest;

  for (guint i = 0; i < self->changes->len && self->highest < farthest; i++)
    if (get_change (self, i).moves == farthest)
      return gw_flood_find_farthest (self->flood);
  return MAX (farthest, self->highest);
}

/* Whether the old way still goes back to its cell at @moves, if it has one before its end. */
static gboolean
keeps_step (const Repair *self, gint32 moves)
{
  GwCells way = self->before.way;

  return moves < 0 || (guint32) moves + 1 >= way.n ||
         gw_flood_step_back (self->flood, self->grid, way.cells[moves + 1], moves) ==
           way.cells[moves];
}

/* A cell can turn the way only at the moves that it had or has. */
static gboolean
keeps_whole_way (const Repair *self)
{
  GwCells way = self->before.way;

  if (way.n == 0 || get_moves (self, way.cells[way.n - 1]) != (gint32) way.n - 1)
    return FALSE;
  for (guint i = 0; i < self->changes->len; i++)
    if (!keeps_step (self, get_change (self, i).moves) ||
        !keeps_step (self, get_moves (self, get_change (self, i).cell)))
      return FALSE;
  return TRUE;
}

GwFlood *
gw_flood_repair (GwFlooded before, const GwGrid *grid, GwCells starts, gint64 allowance,
                 gboolean *keeps_way)
{
  g_auto (Repair) self = { before, grid, gw_flood_share_pages (before.flood),
                           g_array_new (FALSE, FALSE, sizeof (Entry)),
                           .allowance = allowance - starts.n };

  change_walls (&self);
  dry_what_is_cut_off (&self);
  if (self.allowance < 0)
    return NULL;

  g_autoptr (GArray) inlets = list_inlets (&self, starts);
  flood_again (&self, inlets);
  if (self.allowance < 0)
    return NULL;
  self.flood->farthest = find_farthest (&self);
  *keeps_way = keeps_whole_way (&self);
  return g_steal_pointer (&self.flood);
}
