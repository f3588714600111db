/* Replaying a search by heap, on towers or on cells. As in queue-replay.h, steps uncover the
 * answer's picture, in which the heat of a cell is its cost. */
#pragma once

#include "replay/trace.h"
#include "solver/search.h"

/* One step fills the heap, and one takes each place from it. */
extern const GwTraceKind gw_heap_replay;

/* The record of @search, which it borrows and which went through @space from @starts. Linear in the
 * moves; NULL only when @cancellable fires. */
gpointer gw_heap_replay_record (const GwSearch *search, const GwSpace *space, GwCells starts,
                                GCancellable *cancellable);

/* The same for a search that is yet to be made. */
gpointer gw_heap_replay_search (const GwSpace *space, GwCells starts, GCancellable *cancellable);
