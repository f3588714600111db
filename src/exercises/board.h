/* From an instance to the document that draws it, and back. */
#pragma once

#include "exercises/instance.h"

/* It asks the exercise's question. Its towers have no positions. */
GwDocument *gw_instance_to_document (const GwExercise *exercise, const GwInstance *instance);

/* Whatever the exercise's input cannot say is left out. @document must have the exercise's board.
 */
GwInstance *gw_instance_from_document (const GwExercise *exercise, const GwDocument *document);

/* Whether @instance, which is made from @document, left nothing out that the answer depends on. */
gboolean gw_instance_says_all (const GwExercise *exercise, const GwInstance *instance,
                               const GwDocument *document);

/* @document, which has the exercise's board, with its question, its arrows and its numbering. */
GwDocument *gw_exercise_adopt (const GwExercise *exercise, const GwDocument *document);

/* An exercise's towers are numbered without gaps. Takes over @document, and returns it as that is.
 */
GwDocument *gw_document_take_renumbered (GwDocument *document);

/* The halves of the first two, in network-board.c and grid-board.c. */
GwNetwork *gw_instance_to_network (const GwExercise *exercise, const GwInstance *instance);
GwMaze *gw_instance_to_maze (const GwExercise *exercise, const GwInstance *instance);
void gw_instance_add_network (const GwExercise *exercise, GwInstance *instance,
                              const GwNetwork *network);
void gw_instance_add_maze (const GwExercise *exercise, GwInstance *instance, const GwMaze *maze);
