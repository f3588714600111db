/* Running a program that may misbehave. */
#pragma once

#include "base/base.h"

typedef enum {
  GW_ENDED_WELL,
  GW_ENDED_WITH_STATUS,
  GW_ENDED_CRASHING,
  GW_ENDED_LATE,
  GW_ENDED_FLOODING,
} GwEnding;

typedef struct {
  double seconds; /* of processor time; the clock allows several times as many */
  gsize memory;   /* 0 for no limit */
  gsize output;   /* for its standard output and error; under POSIX for each file that it writes */
  gsize stack;    /* 0 for the usual one; on Windows the program itself decides */
} GwLimits;

typedef struct {
  GwEnding ending;
  int code;              /* the status, the signal or the exception */
  char *output, *errors; /* valid UTF-8 */
  double seconds;        /* of processor time */
} GwRun;

void gw_run_clear (GwRun *run);

/* The kind of crash of a run that ended in one. */
char *gw_run_name_crash (const GwRun *run);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwRun, gw_run_clear)

/* Runs @command, without a shell, in @folder. It and all that it started have
 * been ended on return. Blocks; safe on any thread. Fails if the program cannot be started, and
 * when @cancellable fires. */
gboolean gw_child_run (const char *const *command, const char *folder, const char *input,
                       GwLimits limits, GCancellable *cancellable, GwRun *run, GError **error);
