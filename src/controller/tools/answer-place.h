/* Where in the picture an answer lies. It goes by the marks, and so knows no puzzle. */
#pragma once

#include "puzzles/solution.h"
#include "render/scene.h"

typedef struct {
  GwBox box;       /* in the document's units; GW_BOX_EMPTY if the answer has no place */
  GwThing ends[2]; /* to look at closely, where the box is too large for that; may be none */
} GwAnswerPlace;

/* O(towers + wires), and bounded for a grid. */
GwAnswerPlace gw_answer_locate (const GwSolution *solution, const GwDocument *placed);

/* What a row of the panel's list is about. */
GwThing gw_entry_get_thing (const GwEntry *entry, const GwDocument *document);

GwAnswerPlace gw_thing_get_place (const GwDocument *document, GwThing thing);
