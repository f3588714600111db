/* A program as the user hands it in. */
#pragma once

#include "judge/program.h"

/* A program: the first of these three that is set. */
typedef struct {
  GStrv command;
  GFile *file;
  char *source;
  const GwLanguage *language; /* of a file or a source; NULL to guess */
} GwSubmission;

/* See gw_program_build (). */
GwProgram *gw_submission_build (const GwSubmission *submission, const GwExercise *exercise,
                                gboolean is_watched, GCancellable *cancellable, GError **error);
