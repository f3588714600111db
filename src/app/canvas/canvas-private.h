/* GwCanvas is split by concern: drawing in canvas.c, and the rest as the file names say. */
#pragma once

#include "app/canvas/canvas.h"
#include "controller/jobs/background-painter.h"

struct _GwCanvas {
  GtkDrawingArea parent_instance;
  GwSession *session;
  GwTool *tool;                     /* the session's */
  GwBackgroundPainter *painters[2]; /* the second is for the right answer beside a run */
  AdwAnimation *glide; /* of the replay's marker; skipped when animations are turned off */
  double lag;          /* how far that is behind its step, from 1 down to 0 */
  guint32 shown_step;
  gboolean showed_pair;
  char *description; /* for screen readers */

  /* canvas-input.c */
  GwPoint pointer; /* where it was last seen */
  gboolean panning, space_held, secondary;
  gboolean strayed; /* the last press became a drag, so it is no half of a double click */
  double pinch_scale;
  GwPoint pinch_centre;
};

/* canvas-input.c. The template declares the event controllers. */
void gw_canvas_set_template (GwCanvasClass *klass);
void gw_canvas_update_cursor (GwCanvas *self);

/* canvas-keys.c */
gboolean gw_canvas_press_key (GwCanvas *self, guint key, guint code, GdkModifierType state);
void gw_canvas_release_key (GwCanvas *self, guint key);
