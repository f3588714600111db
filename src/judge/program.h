/* A learner's program, made ready to run in a temporary folder. */
#pragma once

#include "base/folder.h"
#include "judge/hosts.h"
#include "judge/language.h"
#include "judge/test-case.h"

typedef struct {
  GwFolder *folder;
  GStrv command;
  GwHosts *hosts;             /* NULL if each run needs a process of its own */
  const GwLanguage *language; /* NULL for a command */
  const GwExercise *exercise; /* as it takes its input */
  gboolean is_called;         /* a harness calls its function */
  gboolean reads_a_file;      /* its source opens a file where standard input should be */
  gboolean only_defines;      /* its source has solution (), and reads nothing */
  gboolean is_watched;        /* it is built so that its steps can be followed */
} GwProgram;

/* An argument that names a file goes on doing so in the other folder. */
GwProgram *gw_program_new_for_command (const char *const *command, const GwExercise *exercise,
                                       GError **error);

/* The exercise says whether a function is called. Only a plain puzzle may be taken either way, and
 * then @source tells. Fails with the compiler's own words if it does not build. */
GwProgram *gw_program_build (const GwLanguage *language, const char *source,
                             const GwExercise *exercise, gboolean is_watched,
                             GCancellable *cancellable, GError **error);

/* Removes its folder. */
void gw_program_free (GwProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwProgram, gw_program_free)

/* The run's output is the answer alone, with single spaces. @expected may be empty. Safe on several
 * threads at once. */
gboolean gw_program_run (const GwProgram *program, const GwTestCase *test, const char *expected,
                         double seconds, GCancellable *cancellable, GwRun *run, GError **error);

/* The answer of a run in one of its hosts, if that ends well within @seconds; or else NULL. */
char *gw_program_run_hosted (const GwProgram *program, const GwTestCase *test, const char *expected,
                             double seconds, GCancellable *cancellable);

/* The two halves of gw_program_run (): a run whose output is all that was printed, and the answer
 * in it. */
gboolean gw_program_run_raw (const GwProgram *program, const GwTestCase *test, const char *expected,
                             double seconds, GCancellable *cancellable, GwRun *run, GError **error);
void gw_program_keep_answer (const GwProgram *program, char *output);

/* Runs a watched program under its language's recorder, and returns the log of that. */
char *gw_program_record (const GwProgram *program, const GwTestCase *test,
                         GCancellable *cancellable, GError **error);

/* @test as the program gets it: lines, or a call. */
char *gw_program_write_input (const GwProgram *program, const GwTestCase *test);
