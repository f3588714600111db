/* Tries a program on many inputs at once, each in a process of its own as a judge would. */
#pragma once

#include "judge/program.h"

/* A trial, and what the program made of it. */
typedef struct {
  GwTrial *trial; /* NULL for none */
  char *expected;
  GwRun run;
} GwAttempt;

void gw_attempt_clear (GwAttempt *attempt);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwAttempt, gw_attempt_clear)

gboolean gw_attempt_is_wrong (const GwAttempt *attempt);

typedef struct {
  const GwProgram *program;
  double seconds; /* for each run */
  GwProgress *progress;
  gint64 deadline;    /* on the monotonic clock: nothing is begun after it */
  GHashTable *passed; /* the checksums of the inputs that were answered rightly */
  GError *error;      /* once this is set, nothing more is run */
} GwJury;

GwJury gw_jury_new (const GwProgram *program, double seconds, GwProgress *progress);
void gw_jury_clear (GwJury *jury);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwJury, gw_jury_clear)

/* Whether the jury has failed or run out of time, so that finding nothing proves nothing. */
gboolean gw_jury_has_stopped (const GwJury *jury);

/* The inputs of one search. @make runs on any thread, and may return NULL to skip an index. */
typedef struct {
  guint n;
  GwTrial *(*make) (gconstpointer data, guint index);
  gconstpointer data;
  double share; /* of the progress bar that they fill; 0 for none */
} GwDocket;

GwDocket gw_docket_of_list (const GPtrArray *trials);

/* The first index whose attempt @is_sought, with that in @found; or GW_NONE. It is the same however
 * the threads run. */
guint gw_jury_find (GwJury *jury, GwDocket docket, gboolean (*is_sought) (const GwAttempt *attempt),
                    GwAttempt *found);
