/* Whether an instance is one that its exercise allows: its limits, its counts of cells, its
 * promises. */
#pragma once

#include "exercises/instance.h"

/* The promises that can be made of @board, separated by "|". */
char *gw_promises_list_names (GwBoard board);
GwPromises gw_promise_find (const char *name);

/* Adds a sentence to @notes for each thing that @instance breaks, and returns whether it breaks
 * none. Without @notes it stops at the first. @solution is that of the instance; if it is NULL, one
 * is found where a promise needs it. Linear in the instance. */
gboolean gw_instance_keeps_promises (const GwExercise *exercise, const GwInstance *instance,
                                     const GwSolution *solution, GPtrArray *notes);

/* The same for a whole input, without notes. */
gboolean gw_instances_keep_promises (const GwExercise *exercise, const GPtrArray *instances);
