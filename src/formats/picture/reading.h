/* The maze in a picture: of the ways to read it, the one that looks most like a maze. */
#pragma once

#include "base/progress.h"
#include "formats/picture/grid-lines.h"

/* From worst to best. */
typedef enum {
  GW_READING_NONE,   /* there are no walls */
  GW_READING_MISFIT, /* they fit no grid */
  GW_READING_GRID,   /* they do, but there is no outer wall */
  GW_READING_WALLED, /* there is one, but there are no ends */
  GW_READING_MARKED, /* there is none, but a way leads from green to red */
  GW_READING_WHOLE,  /* there are ends, and nothing around the maze is taken for a part of it */
} GwReadingRank;

typedef struct {
  GwReadingRank rank;
  GwInk ink;
  GwRaster raster;  /* without its pixels */
  GwGridLines grid; /* whose maze has its ends, or a guess at them */
  gboolean has_ends;
  gboolean has_marks;  /* green and red gave those */
  gboolean is_blocked; /* no way joins them, perhaps only because of a misread wall */
  gboolean is_cropped; /* something outside the outer wall was left out */
} GwReading;

/* Tries @inks (GwInk) in turn. FALSE, with @error, if cancelled. */
gboolean gw_reading_find (GwReading *reading, const GwPixels *pixels, const GArray *inks,
                          GwProgress *progress, GError **error);

void gw_reading_clear (GwReading *reading);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwReading, gw_reading_clear)
