/* An edit that passes over the whole document, and so is made on a worker if that is large. */
#pragma once

#include "controller/session/editor.h"

typedef struct {
  /* Returns the edited document, or NULL to leave it. Safe on any thread. */
  GwDocument *(*make) (const GwDocument *document, gpointer data);
  void (*finish) (gpointer data); /* once the step is made; may be NULL */
  GDestroyNotify free_data;       /* may be NULL */
  gboolean names_a_place;         /* its data holds the index of a tower, a wire or a cell */
  gboolean is_long;               /* even for a small document */
} GwEdit;

/* Makes one step of @edit, after any that are still being made. If anything else changes the
 * document first, they are all dropped, and the editor emits "edit-dropped". Takes over @data. */
void gw_editor_edit (GwEditor *editor, const GwEdit *edit, gpointer data);
