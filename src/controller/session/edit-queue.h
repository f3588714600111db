/* An edit that passes over the whole document, and so is made on a worker if that is large. */
#pragma once

#include "controller/session/editor.h"
#include "controller/session/selection.h"

typedef struct GwEdit GwEdit;

/* It owns all that it points to. */
struct GwEdit {
  /* Returns the edited document, or NULL to leave it. Safe on any thread. */
  GwDocument *(*make) (const GwDocument *document, GwEdit *edit);
  gboolean names_a_place; /* an argument holds the index of a tower, a wire or a cell */
  gboolean is_long;       /* even for a small document */

  /* The arguments of @make, which uses those that it needs. */
  GwSelection selection;
  guint32 tower, cell, rows, columns, layers;
  gboolean across, snaps;
  GwPaint filling;
  char *name, *label;
  double weight;
  GwNetwork *piece;
  void (*paint) (GwMaze *maze);

  guint8 *pasted;             /* @make may leave a set of towers here, for the signal "pasted" */
  GwDocument *before, *after; /* set by the queue */
};

/* Makes one step of @edit, after any that are still being made. If anything else changes the
 * document first, they are all dropped, and the editor emits "edit-dropped". */
void gw_editor_edit (GwEditor *editor, GwEdit edit);
