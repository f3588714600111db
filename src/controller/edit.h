/* An edit that passes over the whole document, and so is made on a worker if that is large. */
#pragma once

#include "controller/editor.h"

typedef struct {
  /* Returns the edited document, or NULL to leave it. Safe on any thread. */
  GwDocument *(*make) (const GwDocument *document, gpointer data);
  void (*finish) (gpointer data); /* once the step is made; may be NULL */
  GDestroyNotify free_data;       /* may be NULL */
} GwEdit;

/* Makes one step of @edit. It is dropped if something else changes the document first. Takes over
 * @data. */
void gw_editor_edit (GwEditor *editor, const GwEdit *edit, gpointer data);
