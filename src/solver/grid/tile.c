/* The portable kernel. Compilers vectorise its loops, which have fixed lengths and no branches. */
#include "solver/grid/tile.h"

#include "solver/grid/flood.h"

#define SIDE GW_TILE_SIDE
#define CELLS GW_TILE_CELLS

/* Where the rim that faces each neighbour begins, and how it goes on. */
static const guint8 rim_first[] = { 0, CELLS - SIDE, 0, SIDE - 1 },
                    rim_step[] = { 1, 1, SIDE, SIDE };

static inline guint8
least (guint8 a, guint8 b)
{
  return MIN (a, b);
}

static inline guint8
mask_if (gboolean condition)
{
  return -condition;
}

static inline guint8
rebase (guint8 cell, guint8 lag)
{
  return (cell - least (cell, lag)) | mask_if (cell == GW_TILE_DRY);
}

/* The moves that @cell offers those beside it: one more than its own, or none. */
static inline guint8
offer (guint8 cell)
{
  return least (cell - 1, GW_TILE_DRY - 2) + 2;
}

/* Returns whether any cell changed. */
static inline gboolean
spread (guint8 *cells)
{
  /* Dry where a row begins: no offer gets from one row's end to the next one's beginning. */
  static const guint8 seams[CELLS + 1] = {
    [0] = 255,  [8] = 255,  [16] = 255, [24] = 255, [32] = 255,
    [40] = 255, [48] = 255, [56] = 255, [64] = 255
  };
  guint8 padded[3 * CELLS], *offers = padded + CELLS, changed = 0;

  memset (offers - SIDE, GW_TILE_DRY, SIDE);
  memset (offers + CELLS, GW_TILE_DRY, SIDE);
  for (int i = 0; i < CELLS; i++)
    offers[i] = offer (cells[i]);
  for (int i = 0; i < CELLS; i++) {
    guint8 upright = least (offers[i - SIDE], offers[i + SIDE]);
    guint8 across = least (offers[i - 1] | seams[i], offers[i + 1] | seams[i + 1]);
    guint8 cell = least (cells[i], least (upright, across));

    changed |= cell ^ cells[i];
    cells[i] = cell;
  }
  return changed != 0;
}

static void
relax (GwTile *tile, gssize stride, const guint8 *lags, guint8 *calls)
{
  const GwTile *neighbours[] = { tile - stride, tile + stride, tile - 1, tile + 1 };
  guint8 cells[CELLS], beyond[GW_TILE_SELF][SIDE], waits = 0;

  for (guint i = 0; i < CELLS; i++)
    cells[i] = rebase (tile->cells[i], lags[GW_TILE_SELF]);
  for (guint side = 0; side < GW_TILE_SELF; side++) {
    const guint8 *facing = neighbours[side]->cells + rim_first[side ^ 1];
    guint8 *rim = cells + rim_first[side];

    for (guint i = 0, at = 0; i < SIDE; i++, at += rim_step[side]) {
      beyond[side][i] = rebase (facing[at], lags[side]);
      rim[at] = least (rim[at], offer (beyond[side][i]));
    }
  }
  while (spread (cells))
    ;
  for (guint side = 0; side < GW_TILE_SELF; side++) {
    const guint8 *rim = cells + rim_first[side];
    guint8 call = GW_TILE_DRY;

    for (guint i = 0, at = 0; i < SIDE; i++, at += rim_step[side])
      call = least (call, rim[at] | mask_if (offer (rim[at]) >= beyond[side][i]));
    calls[side] = call;
  }
  for (guint i = 0; i < CELLS; i++)
    waits |= mask_if (cells[i] == GW_TILE_HORIZON);
  calls[GW_TILE_SELF] = waits ? GW_TILE_HORIZON : GW_TILE_DRY;
  memcpy (tile->cells, cells, CELLS);
}

static inline void
write_row (const guint8 *restrict cells, gint32 base, gboolean first, gint32 *restrict moves,
           guint width)
{
  for (guint i = 0; first && i < width; i++)
    moves[i] = GW_MOVES_WALL;
  for (guint i = 0; i < width; i++) {
    gint32 closed = -(cells[i] == GW_TILE_CLOSED), dry = -(cells[i] == GW_TILE_DRY);

    moves[i] = (moves[i] & closed) | ((base + cells[i]) & ~closed) | (dry & GW_MOVES_UNREACHED);
  }
}

void
gw_tile_write_part (const GwTile *tile, gint32 base, gboolean first, gint32 *moves, gsize columns,
                    guint height, guint width)
{
  for (guint row = 0; row < height; row++)
    write_row (tile->cells + row * SIDE, base, first, moves + row * columns, width);
}

static void
write_whole (const GwTile *tile, gint32 base, gboolean first, gint32 *moves, gsize columns)
{
  for (guint row = 0; row < SIDE; row++)
    write_row (tile->cells + row * SIDE, base, first, moves + row * columns, SIDE);
}

const GwTileKernel gw_tile_portable = { relax, write_whole };
