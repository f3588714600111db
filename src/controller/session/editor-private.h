/* What editor.c shares with edit-queue.c . */
#pragma once

#include "controller/session/editor.h"

struct _GwEditor {
  GObject parent_instance;

  GwHistory *history;
  GwDocument *preview;
  GwSolution *solution; /* the latest, which may answer an older document */
  GwJob *solving;
  GwDocument *asked; /* what was last given to the solver */
  guint32 chosen_wire, hovered_wire;

  GwSpatialIndex *index;
  gboolean is_indexing;

  gboolean is_editing;  /* on a worker */
  GQueue waiting_edits; /* behind that one */
};
