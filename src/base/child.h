/* Running a program that may misbehave. */
#pragma once

#include "base/base.h"

typedef enum {
  GW_ENDED_WELL,
  GW_ENDED_WITH_STATUS,
  GW_ENDED_BY_SIGNAL,
  GW_ENDED_LATE,
  GW_ENDED_FLOODING,
} GwEnding;

typedef struct {
  double seconds; /* of processor time; the clock allows several times as many */
  gsize memory;   /* 0 for no limit */
  gsize output;   /* for each file that it writes, its standard output and error among them */
  gsize stack;    /* 0 for the usual one */
} GwLimits;

typedef struct {
  GwEnding ending;
  int code;              /* the status or the signal */
  char *output, *errors; /* valid UTF-8 */
  double seconds;        /* of processor time */
} GwRun;

void gw_run_clear (GwRun *run);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwRun, gw_run_clear)

/* Runs @command, without a shell, in @folder and in a process group of its own, all of which has
 * been ended on return. Blocks; safe on any thread. Fails if the program cannot be started, and
 * when @cancellable fires. */
gboolean gw_child_run (const char *const *command, const char *folder, const char *input,
                       GwLimits limits, GCancellable *cancellable, GwRun *run, GError **error);

/* A child that stays, and is talked to through its standard input and output. Where the system
 * allows, it inherits the orphans among its descendants, so that it can tell whether any are left.
 */
typedef struct GwPartner GwPartner;

/* NULL if it cannot be started. */
GwPartner *gw_partner_start (const char *const *command, const char *folder, GwLimits limits);

/* Sends @request, which is short, and returns the next byte that the partner writes. Returns 0 if
 * it has ended, after @seconds by the clock, and when @cancellable fires. */
int gw_partner_ask (GwPartner *partner, const char *request, double seconds,
                    GCancellable *cancellable);

/* Ends its whole process group. */
void gw_partner_free (GwPartner *partner);

/* From now on, a signal to end this process fires @cancellable instead; or if that is NULL, ends
 * it again. The default main context must be run. */
void gw_child_cancel_on_signals (GCancellable *cancellable);
