/* From pointer events to edits. One gesture is one undo step. Knows no widget. */
#pragma once

#include "controller/session/replay.h"
#include "controller/session/selection.h"
#include "controller/tools/guides.h"
#include "controller/tools/paints.h"

typedef enum {
  GW_MODE_DRAW,
  GW_MODE_MOVE,
  GW_MODE_ERASE,
} GwMode;

/* How a drag paints a maze. */
typedef enum {
  GW_STROKE_FREE,
  GW_STROKE_LINE,
  GW_STROKE_RECTANGLE,
  GW_STROKE_FILL,
} GwStroke;

typedef struct {
  GwPoint at; /* in the view */
  gboolean secondary, shift, control;
} GwPointer;

typedef struct GwTool GwTool;

/* What a press leads to. Any of these may be NULL. */
typedef struct {
  void (*press) (GwTool *tool, GwPointer pointer);
  void (*drag) (GwTool *tool, GwPointer pointer);
  void (*click) (GwTool *tool, GwPointer pointer); /* released without having been dragged */
  void (*drop) (GwTool *tool, GwPointer pointer);  /* released after a drag */
  gboolean starts_at_once;                         /* the press itself is a drag */
  gboolean has_band;                               /* a drag stretches a rubber band */
} GwGesture;

struct GwTool {
  /* Borrowed from the session. */
  GwEditor *editor;
  GwReplay *replay;
  const GwCamera *camera;

  GwMode mode;
  GwStroke stroke;
  guint brush;    /* cells a side */
  GwPaint paint;  /* that is chosen: always one that gw_list_paints () lists */
  guint16 number; /* that is painted if a number is chosen */
  gboolean snaps;
  GwSelection selection;
  GwThing hover;
  GwCells way;       /* to the cell under the pointer; owned */
  guint32 menu_cell; /* that the context menu was opened on, or GW_NONE */

  GwThing marked; /* the place that was last gone to, until a press or an edit */
  GwDocument *marked_in;
  GwGuides guides;

  /* A picture that shows no ends is asked for them, once. */
  GwDocument *asked_for_ends;
  guint n_awaited_ends; /* 2 until the start is clicked, then 1 until the exit is */

  /* The keyboard's cursor, in the document's units. */
  gboolean has_cursor;
  GwPoint cursor;
  GwThing jumped;

  /* The gesture under way. Places are in the document's units, so zooming does not upset it. */
  const GwGesture *gesture;
  GwDocument *before;
  GwThing grabbed;
  GwPoint pressed, previous;
  GwSelection erased; /* of @before */
  gboolean dragged;
  GwPaint laid; /* what this stroke leaves on its cells */
  GwEnd end;
  guint32 end_index;
};

/* Its replay is to be made and set afterwards: whoever hears from that must never find the old
 * document's hover. */
GwTool *gw_tool_new (GwEditor *editor, const GwCamera *camera);
void gw_tool_free (GwTool *tool);

/* What lies at @point of the view in @document, which is some version of the editor's. */
GwThing gw_tool_hit (const GwTool *tool, const GwDocument *document, GwPoint point);

/* Returns FALSE if the press means nothing to the tool, so that the view may pan instead. */
gboolean gw_tool_press (GwTool *tool, GwPointer pointer);
void gw_tool_drag (GwTool *tool, GwPointer pointer);
void gw_tool_release (GwTool *tool, GwPointer pointer);

/* Drops the gesture under way. Returns whether there was one. */
gboolean gw_tool_abandon (GwTool *tool);

/* The same, but returns the document that a command then works on. */
const GwDocument *gw_tool_settle (GwTool *tool);

/* @at is NULL when the pointer has left. Returns whether it is over something else now. */
gboolean gw_tool_hover (GwTool *tool, const GwPoint *at);

/* @thing may be none. */
void gw_tool_mark (GwTool *tool, GwThing thing);

/* A line about what the pointer is over, or NULL. */
char *gw_tool_describe_hover (const GwTool *tool);

GwOverlay gw_tool_get_overlay (const GwTool *tool);
