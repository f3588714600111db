/* Two pictures of one board, each under its title, and their collections as chips. One
 * camera serves both, so that they show the same places at any zoom. */
#pragma once

#include "render/chips.h"

typedef struct {
  GwBox view; /* of the first picture, without its title and chips */
  gboolean is_stacked;
  guint n_rows; /* of chips */
  double text_scale;
  gboolean of_searches; /* both have chips, and neither is a program's */
  GwChipRoom chips;
} GwPairLayout;

/* Shares @area between the two: side by side, unless @document is much larger when they are
 * stacked. It is no larger than at @max_scale. */
GwPairLayout gw_pair_lay_out (const GwDocument *document, GwBox area, double max_scale,
                              double text_scale, gboolean of_searches);

/* The layout of pictures of @size that begins at 0, 0, and has no room for chips yet. */
GwPairLayout gw_pair_lay_out_around (const GwDocument *document, GwPoint size, gboolean is_stacked);

/* From the first picture to the second. */
GwPoint gw_pair_get_offset (const GwPairLayout *layout);

/* Whether @point lies nearer to the second picture than to the first. */
gboolean gw_pair_is_in_second (const GwPairLayout *layout, GwPoint point);

/* Around both pictures and their words. */
GwBox gw_pair_get_bounds (const GwPairLayout *layout);

/* Draws picture 0 or 1. The view of @scene begins at 0, 0, and @cr is clipped to it. */
typedef void (*GwDrawPicture) (const GwScene *scene, guint picture, cairo_t *cr, gpointer data);

/* @scene is the first picture, whose view is that of @layout; both show its fault. @draw may be
 * NULL, for gw_scene_draw (). */
void gw_pair_draw (const GwPairLayout *layout, const GwScene *scene, const GwPair *pair,
                   const GwCollection *const collections[2], cairo_t *cr, GwDrawPicture draw,
                   gpointer data);
