/* A document's history, and the answer to its current step.
 *
 * Signals:
 *   changed    the document or its answer is different
 *   replaced   after "changed", when the document is another one altogether
 *   pasted     (const guint8 *) after "changed": this set of towers has been added
 *   refocused  the same answer should be drawn another way
 *   edit-dropped  see edit-queue.h
 */
#pragma once

#include "controller/session/history.h"
#include "render/network/spatial-index.h"

#define GW_TYPE_EDITOR (gw_editor_get_type ())
G_DECLARE_FINAL_TYPE (GwEditor, gw_editor, GW, EDITOR, GObject)

/* Only editor.c and edit-queue.c set these fields. Others read @index, and call for the rest. */
struct _GwEditor {
  GObject parent_instance;

  GwHistory *history;
  GwDocument *preview;
  GwNumbering numbering;
  GwNodes nodes;
  gboolean shows_loads;
  GwDocument *shown;
  GwSolution *solution; /* the latest, which may answer an older document */
  GwJob *solving;
  GwDocument *asked; /* what was last given to the solver */
  guint32 chosen_wire, hovered_wire;

  GwSpatialIndex *index; /* the latest, which may be of an older network; NULL if none was needed */
  gboolean is_indexing;

  gboolean is_editing;  /* on a worker */
  GQueue waiting_edits; /* behind that one */
};

/* Every tower of a document given to an editor must have a position. */
GwEditor *gw_editor_new (GwUndoStep first);

/* What is on the canvas: the preview during a gesture, else the current step. */
const GwDocument *gw_editor_get_document (GwEditor *self);
const GwUndoStep *gw_editor_get_step (GwEditor *self);

/* The same, numbered and worded as the user wants it: for pictures and sentences, never for edits.
 * Solutions hold such a document. */
const GwDocument *gw_editor_get_shown (GwEditor *self);
void gw_editor_set_numbering (GwEditor *self, GwNumbering numbering);
void gw_editor_set_nodes (GwEditor *self, GwNodes nodes);
void gw_editor_show_loads (GwEditor *self, gboolean shows_loads);

/* Any @document in that way. */
GwDocument *gw_editor_dup_as_shown (GwEditor *self, const GwDocument *document);

/* The case that the current maze was edited from, if that has a picture to lie under it; else NULL.
 */
const GwCase *gw_editor_find_pictured_case (GwEditor *self);

/* Whether a pass over that document is quick enough for the main loop. */
gboolean gw_editor_is_small (GwEditor *self);

/* The answer to that document, or NULL while a worker is on it. */
const GwSolution *gw_editor_get_solution (GwEditor *self);

/* Whether that answer is there, or is one that follows the brush and so is a moment away. */
gboolean gw_editor_keeps_up (GwEditor *self);

/* What to draw on that document. While the answer is pending a maze keeps its last heat, without
 * the path, so that a stroke does not flicker. */
GwMarks gw_editor_mark (GwEditor *self);

/* A gesture shows previews and ends in one step, or in none. Both functions that are given a
 * document take it over; a NULL preview abandons the gesture. */
void gw_editor_preview (GwEditor *self, GwDocument *preview);
void gw_editor_commit (GwEditor *self);
void gw_editor_apply (GwEditor *self, GwDocument *document);

/* Makes @step the next one, when the old view is of no use for it: it holds another document
 * altogether, or a new layout. Takes references of its own. */
void gw_editor_replace (GwEditor *self, GwUndoStep step);

/* Makes a step of @text, which cannot be read yet, so that it is as safe as any other edit. */
void gw_editor_keep_typed (GwEditor *self, const char *text);

/* -1 undoes, 1 redoes. */
gboolean gw_editor_can_travel (GwEditor *self, int offset);
void gw_editor_travel (GwEditor *self, int offset);

/* The wire whose split is shown: one under the pointer, else the chosen one, else the best. */
GwFocus gw_editor_get_focus (GwEditor *self);
void gw_editor_choose_wire (GwEditor *self, guint32 wire);
void gw_editor_hover_wire (GwEditor *self, guint32 wire);

/* For a document that is closed: gives up the answer that a worker is on. */
void gw_editor_stop_solving (GwEditor *self);
