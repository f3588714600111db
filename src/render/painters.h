/* The parts of gw_scene_draw (), by the file that has them. Private to render/. */
#pragma once

#include "render/pen.h"
#include "render/shapes.h"
#include "render/visible-items.h"

/* maze-painter.c */
void gw_paint_maze (const GwScene *scene, cairo_t *cr);

/* maze-pixels.c: a maze whose cells are too small to be shapes. Returns whether it saw a group. */
gboolean gw_paint_maze_pixels (const GwScene *scene, cairo_t *cr);

/* The rows or columns in view. */
typedef struct {
  guint32 first, end;
} GwRange;

/* badge-painter.c: the tags of the cells that belong to groups. */
void gw_paint_badges (const GwScene *scene, cairo_t *cr, GwLettering *lettering, GwRange rows,
                      GwRange columns);

/* network-painter.c */
void gw_paint_network (const GwScene *scene, cairo_t *cr);

/* dense-painter.c: all towers and wires of a network whose towers are a pixel or two. */
void gw_paint_dense_network (const GwVisibleItems *visible);

/* tower-painter.c: towers of at least GW_MIN_DISC_RADIUS; and the captions that do not collide. */
void gw_paint_towers (const GwVisibleItems *self);
void gw_paint_captions (const GwVisibleItems *self);

/* cut-painter.c: the two stumps of @wire; and the scissors on every best cut. */
void gw_paint_cut_wire (const GwVisibleItems *self, guint32 wire);
void gw_paint_scissors (const GwVisibleItems *self);
