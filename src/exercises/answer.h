/* What an exercise's judge expects, and whether some output will do. */
#pragma once

#include "exercises/instance.h"

/* gw_solve (), which is what every caller above this layer means by solving. If the document is set
 * an exercise, the report also has its output, leads with that, and notes the broken promises. */
GwSolution *gw_answer (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable);

/* gw_solution_agrees () for such a solution. */
gboolean gw_answer_agrees (const GwSolution *solution, const char *expected);

/* The answers to a whole input. */
typedef struct {
  const GwExercise *exercise; /* borrowed */
  GPtrArray *solutions;       /* one for each instance */
  char *output;               /* without its last line break; NULL if it is not known */
} GwAnswers;

GwAnswers *gw_answers_new (const GwExercise *exercise, const GPtrArray *instances,
                           GCancellable *cancellable);
void gw_answers_free (GwAnswers *answers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwAnswers, gw_answers_free)

/* Whether @printed has the same words, however they are spaced. Where several answers are right,
 * any of them will do. */
gboolean gw_answers_accept (const GwAnswers *answers, const char *printed);

/* The same for an output that another program gave. */
gboolean gw_outputs_agree (const GwExercise *exercise, const char *expected, const char *printed);
