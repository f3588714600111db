/* The rows and columns of a maze in a raster's area, and its walls. */
#pragma once

#include "formats/picture/raster.h"
#include "model/maze.h"

typedef enum {
  GW_GRID_PIXELS, /* a cell for each pixel */
  GW_GRID_MERGED, /* a cell for each run of equal rows and columns */
  GW_GRID_EVEN,   /* evenly spaced lines, from which the walls stray a little */
} GwGridKind;

typedef struct {
  GwGridKind kind;
  GArray *lines[2];    /* by GwAxis: the pixel at which each begins, and where the last one ends */
  GwMaze *maze;        /* without its ends */
  gboolean fits;       /* the picture is plausibly drawn on this grid */
  gboolean is_thin;    /* its walls are lines between rooms */
  gboolean has_blocks; /* any cell may be a wall, not only those between rooms */
  gboolean has_unclear_walls;
  gboolean has_strays; /* something in the wall's colour was left out of a passage */
} GwGridLines;

void gw_grid_lines_clear (GwGridLines *grid);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwGridLines, gw_grid_lines_clear)

static inline guint32
gw_line_get (const GArray *lines, guint32 index)
{
  return g_array_index (lines, guint32, index);
}

static inline guint32
gw_line_measure (const GArray *lines, guint32 index)
{
  return gw_line_get (lines, index + 1) - gw_line_get (lines, index);
}

/* The plainest grid that describes the area; else one that does not fit. */
GwGridLines gw_grid_lines_find (const GwRaster *raster);
