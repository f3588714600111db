/* What a grid can be painted with, which depends on its question and its exercise. */
#pragma once

#include "model/document.h"

#define GW_MAX_PAINTS 16

typedef struct {
  guint n;
  GwPaint paints[GW_MAX_PAINTS]; /* a number is listed once, as plain open ground */
  guint16 least, most;           /* of that number */
  GwPaint erased;                /* what the eraser leaves */
} GwPaints;

/* A wall alone, unless the question uses ground. */
GwPaints gw_list_paints (const GwDocument *document);
/* Whether there is anything but a wall to choose. */
gboolean gw_has_paints (const GwDocument *document);

static inline gboolean
gw_paint_is_number (GwPaint paint)
{
  return !paint.is_wall && paint.ground.kind == GW_KIND_PLAIN;
}

/* "Wall", "Number", "Fire", "Waypoint", or the letter. */
GwShortText gw_paint_get_name (GwPaint paint);
