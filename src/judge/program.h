/* A learner's program, made ready to run in a temporary folder. */
#pragma once

#include "base/child.h"
#include "judge/test-case.h"

typedef struct {
  const char *title;
  const char *extensions; /* "|"-separated, the usual one first */
  const char *looks;   /* a pattern that only its sources match; the languages are tried in order */
  const char *defines; /* a pattern for the definition of solution () */
  const char *reads;   /* and one for reading standard input */
  const char *tools;   /* "|"-separated: the first that is installed is used */
  const char *harness; /* calls solution () */
  /* Words, in which TOOL, SOURCE, HARNESS, MAIN, CLASS, INPUT and TABLE are replaced. MAIN is the
   * harness if solution () is called, else the source. */
  const char *build, *run, *call;
  const char *locate; /* prints the path of the interpreter itself; NULL for a compiler */
} GwLanguage;

/* By the extension of @name, which may be NULL, and else by the look of @source. */
const GwLanguage *gw_language_guess (const char *name, const char *source);

/* Whether @text defines solution () or reads standard input, in any of the languages. */
gboolean gw_looks_like_a_program (const char *text);

typedef struct {
  char *folder;
  GStrv command;
  gboolean is_called;    /* its solution () is called, rather than the program given the input */
  gboolean reads_a_file; /* its source opens a file where standard input should be */
} GwProgram;

/* An argument that names a file goes on doing so in the other folder. */
GwProgram *gw_program_new_for_command (const char *const *command, GError **error);

/* Fails with the compiler's own words if it does not build. */
GwProgram *gw_program_build (const GwLanguage *language, const char *source,
                             const GwExercise *exercise, GCancellable *cancellable, GError **error);

/* Removes its folder. */
void gw_program_free (GwProgram *program);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwProgram, gw_program_free)

/* The run's output is the answer alone, with single spaces. Safe on several threads at once. */
gboolean gw_program_run (const GwProgram *program, const char *input, double seconds,
                         GCancellable *cancellable, GwRun *run, GError **error);
