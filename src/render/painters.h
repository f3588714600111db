/* The parts of gw_scene_draw (), by the file that has them. Private to render/. */
#pragma once

#include "render/drawing/lettering.h"
#include "render/drawing/pen.h"
#include "render/drawing/shapes.h"
#include "render/network/tower-metrics.h"

/* label-space.c: which parts of a view are taken, so that labels do not pile up. */
typedef struct GwLabelSpace GwLabelSpace;

/* Free it with g_free (). */
GwLabelSpace *gw_label_space_new (GwBox view);

/* Returns whether it took @box: with @only_if_free, not if any of it was taken before. */
gboolean gw_label_space_take (GwLabelSpace *self, GwBox box, gboolean only_if_free);

typedef struct {
  guint32 first, end;
} GwRange;

/* The rows and columns of a maze that are in view, with what their painters share. */
typedef struct {
  const GwScene *scene;
  const GwMaze *maze;
  cairo_t *cr;
  GwLettering *lettering;
  double size; /* of a cell, in pixels */
  GwRange rows, columns;
  gsize n_cells;
  double count_size; /* of the font of the counts on the cells; 0 if they have no room */
} GwVisibleCells;

/* maze-painter.c */
void gw_paint_maze (const GwScene *scene, cairo_t *cr);

/* maze-pixels.c: a maze whose cells are too small to be shapes. Returns whether it saw a group. */
gboolean gw_paint_maze_pixels (const GwScene *scene, cairo_t *cr);

/* badge-painter.c: the tags of the cells that belong to groups. */
void gw_paint_badges (const GwVisibleCells *self);

typedef struct {
  guint32 index;
  GwMark mark;
  GwPoint centre; /* in the view */
  double growth;  /* what its radius is multiplied by */
} GwVisibleTower;

typedef struct {
  guint32 index;
  GwMark mark;
  GwPoint a, b; /* its ends, in the view */
} GwVisibleWire;

/* The towers and wires that are in view, with what their painters share. */
typedef struct {
  const GwScene *scene;
  const GwNetwork *network;
  cairo_t *cr;
  GwLettering *lettering;
  double radius;     /* of a tower without a weight */
  gboolean is_large; /* a large network shows detail later, to keep up with the frames */
  GwVisibleTower *towers;
  GwVisibleWire *wires;
  guint n_towers, n_wires;
  gboolean detailed; /* they are few enough for bowed and dashed wires */
} GwVisibleItems;

/* visible-items.c: lists all that is in view; or only what must be seen however small it is, which
 * is the cut wire and the start. The caller frees the two lists. */
void gw_visible_gather (GwVisibleItems *self);
void gw_visible_gather_landmarks (GwVisibleItems *self);

/* What the radius of @tower is multiplied by: its area follows its weight. */
double gw_tower_growth (const GwMarks *marks, guint32 tower);

static inline GwPoint
gw_visible_locate (const GwVisibleItems *visible, guint32 tower)
{
  return gw_camera_to_view (&visible->scene->camera, visible->network->positions[tower]);
}

/* network-painter.c */
void gw_paint_network (const GwScene *scene, cairo_t *cr);

/* dense-painter.c: all towers and wires of a network whose towers are a pixel or two. */
void gw_paint_dense_network (const GwVisibleItems *visible);

/* tower-painter.c: towers of at least GW_MIN_DISC_RADIUS; and the captions that do not collide. */
void gw_paint_towers (const GwVisibleItems *self);
void gw_paint_captions (const GwVisibleItems *self);

/* cut-painter.c: the two stumps of @wire; and the scissors on every best cut. */
void gw_paint_cut_wire (const GwVisibleItems *self, const GwVisibleWire *wire);
void gw_paint_scissors (const GwVisibleItems *self);
