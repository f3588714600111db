/* The parts of gw_scene_draw (), by the file that has them. Private to render/. */
#pragma once

#include "render/drawing/lettering.h"
#include "render/drawing/pen.h"
#include "render/drawing/shapes.h"
#include "render/drawing/stamps.h"
#include "render/network/tower-metrics.h"

/* label-space.c: which parts of a view are taken, so that labels do not pile up. */
typedef struct GwLabelSpace GwLabelSpace;

/* What may lie in a part of it. These are bits. */
typedef enum {
  GW_USE_WIRE = 1,   /* a label would rather not lie on it */
  GW_USE_BODY = 2,   /* a tower or an arrowhead: only the scissors may, for want of another place */
  GW_USE_TEXT = 4,   /* nothing may */
  GW_USE_LEGEND = 8, /* or the cursor: only the name on a tower may, having no other place */
  GW_USE_RING = 16,  /* where a tower has a ring in some step */
} GwUse;

/* Free it with g_free (). */
GwLabelSpace *gw_label_space_new (GwBox view);

void gw_label_space_add_box (GwLabelSpace *self, GwBox box, GwUse use);
void gw_label_space_add_disc (GwLabelSpace *self, GwPoint centre, double radius, GwUse use);
void gw_label_space_add_line (GwLabelSpace *self, GwPoint a, GwPoint b);

/* What no label may lie on. */
#define GW_USES_WORDS (GW_USE_TEXT | GW_USE_LEGEND)

/* About how many pixels of @box have any of the @uses. */
double gw_label_space_measure (const GwLabelSpace *self, GwBox box, guint uses);
gboolean gw_label_space_is_free (const GwLabelSpace *self, GwBox box, guint uses);

/* Whether @box is in @view, and does not touch its edge. */
static inline gboolean
gw_label_is_within (GwBox box, GwBox view)
{
  view = gw_box_grow (view, -3);
  return box.left >= view.left && box.top >= view.top && box.right <= view.right &&
         box.bottom <= view.bottom;
}

/* Takes @box for text, unless some of it has text already. */
gboolean gw_label_space_take (GwLabelSpace *self, GwBox box);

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

/* From this size on, cells are tiles with a gap between them. */
#define GW_MIN_TILE_SIZE 13

/* Between two layers, as a share of a cell. The cells beside it give up the room. */
#define GW_LAYER_GAP 0.3

/* The cell that is @nth among those in view. */
static inline guint32
gw_visible_get_cell (const GwVisibleCells *self, gsize nth)
{
  guint32 width = self->columns.end - self->columns.first;

  return (self->rows.first + nth / width) * self->maze->grid.columns + self->columns.first +
         nth % width;
}

static inline GwPoint
gw_visible_locate_cell (const GwVisibleCells *self, guint32 cell)
{
  return gw_camera_to_view (
    &self->scene->camera,
    gw_thing_get_centre (self->scene->document, (GwThing){ GW_THING_CELL, cell }));
}

/* A wall has a dot of the mark's colour if it is worth breaking, or if a program has entered it. */
static inline gboolean
gw_mark_shows_on_wall (const GwScene *scene, GwMark mark)
{
  return mark.role == GW_ROLE_SHORTCUT || mark.role == GW_ROLE_SEEN ||
         (scene->in_pair && (mark.role == GW_ROLE_HEAT || mark.role == GW_ROLE_GROUP));
}

/* maze-painter.c */
void gw_paint_maze (const GwScene *scene, cairo_t *cr);

/* tile-painter.c: cells that are large enough to be shapes, and the counts on them. The first
 * returns whether it saw a group. */
gboolean gw_paint_tiles (const GwVisibleCells *self);
void gw_paint_counts (const GwVisibleCells *self);
void gw_show_count (const GwVisibleCells *self, guint32 cell, GwColour ink, gboolean bold);
GwMark gw_tile_get_mark (const GwVisibleCells *self, guint32 cell);
GwBox gw_tile_box (const GwVisibleCells *self, guint32 cell);
GwColour gw_tile_colour (const GwVisibleCells *self, guint32 cell);

/* ground-painter.c: the frames of dear tiles; their numbers and letters; every cell of one @kind;
 * the gaps. */
void gw_paint_costs (const GwVisibleCells *self);
void gw_paint_ground (const GwVisibleCells *self);
void gw_paint_kind (const GwVisibleCells *self, char kind);
void gw_paint_layer_gaps (const GwVisibleCells *self);
/* Whether @cell has a text that a badge should make way for. */
gboolean gw_ground_takes_middle (const GwVisibleCells *self, guint32 cell);

/* ruler-painter.c */
void gw_paint_rulers (const GwVisibleCells *self);

/* maze-pixels.c: a maze whose cells are too small to be shapes. Returns whether it saw a group. */
gboolean gw_paint_maze_pixels (const GwScene *scene, cairo_t *cr);

/* badge-painter.c: the tags of the cells that belong to groups. */
void gw_paint_badges (const GwVisibleCells *self);

typedef struct {
  guint32 index;
  GwMark mark;
  GwPoint centre; /* in the view */
  double radius;
  GwNamePlate name;     /* in the view */
  gboolean is_landmark; /* it is named before the others, however small it is */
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
  GwLook look;
  GwLabelSpace *space;
  GArray *captions,
    *pins; /* those that are placed before the towers are painted, to go over them */
} GwVisibleItems;

/* visible-items.c: lists all that is in view; or only what must be seen however small it is, which
 * is the landmarks, the cut wire and the wires that a supply points out. The caller frees the two
 * lists. */
void gw_visible_gather (GwVisibleItems *self);
void gw_visible_gather_landmarks (GwVisibleItems *self);

/* piles.c: drops from both lists what lies hidden under a pile of towers. */
void gw_visible_thin_piles (GwVisibleItems *self);

/* What the radius of @tower is multiplied by: its area follows its weight. */
double gw_tower_growth (const GwMarks *marks, guint32 tower);

static inline GwPoint
gw_visible_locate (const GwVisibleItems *visible, guint32 tower)
{
  return gw_camera_to_view (&visible->scene->camera, visible->network->positions[tower]);
}

/* Up to so many in view, it pays to ask which tower a label seems to belong to. */
#define GW_MAX_FEW_TOWERS 120

static inline gboolean
gw_visible_may_ring (const GwVisibleItems *visible)
{
  const GwMarks *marks = &visible->scene->marks;

  return visible->look != GW_LOOK_DOT && (marks->trace != NULL || marks->hottest > 0);
}

/* Whether the edge of an exported part goes through @box. In a window, the rest is a pan away. */
static inline gboolean
gw_visible_is_cut_off (const GwVisibleItems *visible, GwBox box)
{
  return gw_box_width (visible->scene->part) > 0 &&
         !gw_label_is_within (gw_box_grow (box, -3), gw_scene_get_window (visible->scene));
}

/* How far from its centre a label keeps, to leave room for any ring that @tower may get. */
static inline double
gw_visible_get_reach (const GwVisibleItems *visible, const GwVisibleTower *tower)
{
  if (gw_visible_may_ring (visible))
    return 1.12 * tower->radius + CLAMP (0.26 * tower->radius, 3, 7);
  return 1.06 * tower->radius + 1;
}

/* scene-painter.c: the square whose corners show the keyboard's cursor, or what was found. */
GwBox gw_scene_locate_cursor (const GwScene *scene);

/* network-painter.c */
void gw_paint_network (const GwScene *scene, cairo_t *cr);

/* wire-painter.c: the wires with their bows, dashes and arrowheads, or as plain lines; and their
 * lengths. */
void gw_paint_wires_in_detail (const GwVisibleItems *self);
void gw_paint_wires_as_lines (const GwVisibleItems *self, GwPen *pen);
void gw_paint_lengths (const GwVisibleItems *self);

/* dense-painter.c: all towers and wires of a network whose towers are a pixel or two. */
void gw_paint_dense_network (const GwVisibleItems *visible);

/* tower-painter.c: towers that are more than dots. The first takes their room in the label space,
 * and that of the names on them. */
void gw_place_towers (GwVisibleItems *self);
void gw_paint_towers (const GwVisibleItems *self);

/* label-places.c: the places around a tower, and what speaks against each. */
#define GW_N_WAYS 12

typedef struct {
  GwBox box;
  double cost; /* INFINITY if there is no room */
} GwPlace;

typedef struct {
  GwPoint size;
  const int *degrees; /* GW_N_WAYS directions, the best first */
  guint barred;       /* the uses that it cannot lie on */
  double gap;         /* from the tower's rings */
} GwWish;

GwPlace gw_judge_place (const GwVisibleItems *self, const GwVisibleTower *tower, const GwWish *wish,
                        guint way);
GwPlace gw_find_place (const GwVisibleItems *self, const GwVisibleTower *tower, const GwWish *wish);

/* label-painter.c: names and labels beside towers, wherever there is room, and loads. The captions
 * of landmarks are placed before all else. */
void gw_place_landmark_captions (GwVisibleItems *self);
void gw_place_captions (GwVisibleItems *self);
void gw_paint_captions (const GwVisibleItems *self);
void gw_paint_loads (const GwVisibleItems *self);

/* tag-painter.c: the tag and the distance of each tower, on one plate that points at it. */
void gw_paint_tags (const GwVisibleItems *items);
GwShortText gw_visible_spell_tag (const GwVisibleItems *self, const GwVisibleTower *tower);

/* pin-painter.c: the scissors with the sizes of the sides, the ties and the sources. Placing them
 * also places the captions, and paints the cut wire and the stalks. */
void gw_place_pins (GwVisibleItems *self);
void gw_paint_pins (const GwVisibleItems *self);
