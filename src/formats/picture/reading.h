/* The maze in a picture: of the ways to read it, the one that looks most like a maze. */
#pragma once

#include "base/progress.h"
#include "formats/picture/grid-lines.h"

/* From worst to best. */
typedef enum {
  GW_PICTURE_READING_NONE,   /* there are no walls */
  GW_PICTURE_READING_MISFIT, /* they fit no grid */
  GW_PICTURE_READING_GRID,   /* they do, but there is no outer wall */
  GW_PICTURE_READING_WALLED, /* there is one, but there are no ends */
  GW_PICTURE_READING_MARKED, /* there is none, but a way leads from green to red */
  GW_PICTURE_READING_WHOLE, /* there are ends, and nothing around the maze is taken for a part of it
                             */
} GwPictureReadingRank;

typedef struct {
  GwPictureReadingRank rank;
  GwInk ink;
  GwRaster raster;  /* without its pixels */
  GwGridLines grid; /* whose maze has its ends, or a guess at them */
  gboolean has_ends;
  gboolean has_marks;  /* green and red gave those */
  gboolean is_blocked; /* no way joins them, perhaps only because of a misread wall */
  gboolean is_cropped; /* something outside the outer wall was left out */
} GwPictureReading;

/* Tries @inks (GwInk) in turn. FALSE, with @error, if cancelled. */
gboolean gw_picture_reading_find (GwPictureReading *reading, const GwPixels *pixels,
                                  const GArray *inks, GwProgress *progress, GError **error);

void gw_picture_reading_clear (GwPictureReading *reading);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwPictureReading, gw_picture_reading_clear)
