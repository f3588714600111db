#pragma once

#include "formats/picture/raster.h"

/* The pixel at which each row and column of the maze begins, and where the last one ends. */
typedef struct {
  GArray *rows, *columns;
  gboolean is_loose;
} GwGridLines;

void gw_grid_lines_clear (GwGridLines *grid);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwGridLines, gw_grid_lines_clear)

static inline guint32
gw_line_get (const GArray *lines, guint32 index)
{
  return g_array_index (lines, guint32, index);
}

/* Thick walls show as runs of equal rows and columns. Returns whether those were merged. */
gboolean gw_grid_lines_find_exactly (GwGridLines *grid, const GwRaster *raster);

/* Lets the edges of walls stray by a pixel. FALSE if no such lines describe the picture. */
gboolean gw_grid_lines_find_loosely (GwGridLines *grid, const GwRaster *raster);

gboolean gw_grid_lines_is_wall (const GwGridLines *grid, const GwRaster *raster, guint32 row,
                                guint32 column);
