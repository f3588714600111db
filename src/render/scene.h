/* One picture of a document, for the screen or for export. */
#pragma once

#include "model/document.h"
#include "render/camera.h"
#include "render/drawing/palette.h"
#include "render/marks.h"
#include "render/network/spatial-index.h"

/* The side of a maze's cell, in the document's units. */
#define GW_CELL_SIZE 40.0

/* Of the grid that towers snap to. */
#define GW_SNAP_SIZE 30.0

typedef enum {
  GW_THING_NONE,
  GW_THING_TOWER,
  GW_THING_WIRE,
  GW_THING_CELL,
} GwThingKind;

typedef struct {
  GwThingKind kind;
  guint32 index;
} GwThing;

#define GW_MAX_GUIDES 4

/* What editing adds to the picture on screen. Points are in the document's units. */
typedef struct {
  const guint8 *towers, *wires; /* the selection, a byte for each; may be NULL */
  GwThing hover;
  GwCells way; /* to the cell under the pointer */
  gboolean has_grid, has_cursor, has_band;
  GwPoint cursor;   /* the keyboard's */
  GwPoint from, to; /* the corners of the rubber band */
  struct {
    GwPoint from, to;
  } guides[GW_MAX_GUIDES]; /* lines that show what a dragged tower is in line with */
  guint n_guides;
} GwOverlay;

typedef struct {
  const GwDocument *document; /* every tower must have a position */
  GwMarks marks;
  const GwPalette *palette;
  GwCamera camera;
  GwBox view;          /* the part of the surface to fill */
  double pixel_ratio;  /* device pixels for each of the view's */
  gboolean scalable;   /* keep shapes as shapes for longer, for SVG */
  gboolean for_pencil; /* an exercise: names instead of pylons, and ends that can be written in */
  gboolean in_pair;    /* a program's: its numbers may be any, and red is kept for its fault */
  double lag; /* the share of its way that the ring has yet to glide to the current place */
  GwBox part; /* all that is shown, in the document's units and whole cells; zeroed for no limit */
  GwBox legend; /* the part of the view that it will cover, which labels keep out of */
  GwOverlay overlay;
  const GwSpatialIndex
    *spatial_index; /* saves a pass over the network if it covers that; may be NULL */
} GwScene;

/* The part of the view in which the board is drawn. A grid's rulers stand around it. */
GwBox gw_scene_get_window (const GwScene *scene);

/* Where @thing is, in the document's units. */
GwPoint gw_thing_get_centre (const GwDocument *document, GwThing thing);

GwColour gw_mark_colour (const GwScene *scene, GwMark mark);

/* A ring of @radius around the current tower or cell of the marks, if they have one. */
void gw_scene_ring_current (const GwScene *scene, cairo_t *cr, double radius);

/* The colour of that ring. */
GwColour gw_scene_get_ring_colour (const GwScene *scene);

/* A frame that reaches @radius from the place of the marks' fault, if they have one. */
void gw_scene_frame_fault (const GwScene *scene, cairo_t *cr, double radius);

/* The document's extent in its own units. */
GwBox gw_scene_get_bounds (const GwDocument *document);

/* How many pixels towers, labels and rulers reach past those bounds on each side, at @scale. */
GwBox gw_scene_get_overhang (const GwDocument *document, double scale);

/* The same but for the towers' captions. O(1). */
GwBox gw_scene_get_least_overhang (const GwDocument *document, double scale);

/* The camera that shows all of @document within @view, at most at @max_scale. */
GwCamera gw_scene_fit (const GwDocument *document, GwBox view, double max_scale);
