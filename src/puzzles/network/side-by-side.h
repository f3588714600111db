/* BFS beside DFS on one network. A step is one visit of each, so that their orders grow together.
 */
#pragma once

#include "puzzles/puzzle.h"

/* Whether @document asks for either search, and has a tower to start from. */
gboolean gw_side_by_side_suits (const GwDocument *document);

/* Of a document that suits. NULL only when @cancellable fires. */
GwTrace *gw_side_by_side_trace (const GwDocument *document, GCancellable *cancellable);
