/* Finding an exercise's inputs in a paste, which may be a whole problem page or a study note. */
#pragma once

#include "exercises/text/reader.h"
#include "formats/prose/pieces.h"

/* The stretches of a text that may be inputs. */
typedef struct {
  const GwSource *source;
  GwPieces found;
} GwPaste;

/* Borrows @source, which must be text. */
GwPaste gw_paste_new (const GwSource *source);
void gw_paste_clear (GwPaste *paste);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwPaste, gw_paste_clear)

/* Its examples (GwExample) by the layout of @exercise, each with the answer that the paste gives
 * it. Those are what stands under headings for input; without any, the whole; and if that is prose,
 * each piece that fits. NULL with @error if there is none, or if one under a heading does not fit.
 */
GPtrArray *gw_paste_read (const GwPaste *paste, const GwExercise *exercise, GError **error);
