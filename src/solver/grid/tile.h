/* A square of 8 × 8 cells in one cache line, and the work on it that vector units do well. */
#pragma once

#include "base/base.h"

#define GW_TILE_SIDE 8
#define GW_TILE_CELLS 64

/* A cell is a byte: its moves less the base of its tile, or one of these. */
enum {
  GW_TILE_CLOSED = 0,    /* a wall, or a cell that the flood has left behind */
  GW_TILE_HORIZON = 254, /* the most moves that fit; the flood waits there for a higher base */
  GW_TILE_DRY = 255,
};

typedef struct {
  _Alignas(GW_TILE_CELLS) guint8 cells[GW_TILE_CELLS];
} GwTile;

/* A tile's neighbours, and the tile itself. */
enum {
  GW_TILE_UP,
  GW_TILE_DOWN,
  GW_TILE_LEFT,
  GW_TILE_RIGHT,
  GW_TILE_SELF,
  GW_TILE_N_PLACES
};

typedef struct {
  /* Raises the base of @tile, lets the flood in from its neighbours, and spreads it until nothing
   * changes. @stride tiles make a row. @lags tells how far below the new base that of each place
   * is. @calls receives, for each place, the least cell of @tile from which the flood has yet to
   * go on there, or GW_TILE_DRY. */
  void (*relax) (GwTile *tile, gssize stride, const guint8 *lags, guint8 *calls);

  /* Writes a whole tile to @moves, which has @columns to a row. Its closed cells are walls if it
   * is written for the @first time; later they stay as they are. */
  void (*write) (const GwTile *tile, gint32 base, gboolean first, gint32 *moves, gsize columns);
} GwTileKernel;

/* NULL unless this processor has AVX2. */
const GwTileKernel *gw_tile_get_kernel (void);
