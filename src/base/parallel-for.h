/* Shares a long loop among the processors. */
#pragma once

#include "base/base.h"

/* Does the items from @first to before @end. */
typedef void (*GwBatchFunc) (gpointer data, guint32 first, guint32 end);

/* Runs @func on all of @n_items, a @batch at a time, in any order and on several threads at once.
 * A single batch starts no thread. Returns FALSE if @cancellable fired; some items may then be
 * left undone. */
gboolean gw_parallel_for (GwBatchFunc func, gpointer data, guint32 n_items, guint32 batch,
                          GCancellable *cancellable);
