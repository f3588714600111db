/* An input that was opened or pasted, ready to be shown: read, laid out and checked. */
#pragma once

#include "controller/jobs/job.h"
#include "puzzles/input.h"
#include "puzzles/puzzle.h"

typedef enum {
  GW_VERDICT_NONE, /* the input expects no answer */
  GW_VERDICT_AGREES,
  GW_VERDICT_DIFFERS,
} GwVerdict;

/* Immutable once its job is done. */
typedef struct {
  GFile *file;         /* NULL for a paste */
  char *name;          /* for people; NULL for a paste */
  GBytes *bytes;       /* kept afterwards only if another reading may differ */
  GwRequest choices;   /* that the user took from those offered */
  gboolean is_again;   /* it is another reading of the input that is shown */
  GwQuestion question; /* for an input that has none of its own; zeroed for the usual */

  char *fingerprint; /* of the file */
  GwInput *input;
  guint8 *verdicts; /* GwVerdict, for each case */
} GwReading;

GwReading *gw_reading_new_for_file (GFile *file);
GwReading *gw_reading_new_for_bytes (GBytes *bytes);
/* With the same choices, and @offer too unless that is NULL. */
GwReading *gw_reading_new_again (const GwReading *reading, const GwOffer *offer);

GwReading *gw_reading_ref (const GwReading *reading);
void gw_reading_unref (GwReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwReading, gw_reading_unref)

/* Headings for the job while it runs, and for its error. */
char *gw_reading_describe_work (const GwReading *reading);
char *gw_reading_describe_failure (const GwReading *reading);

/* Fills in a new GwReading. */
extern const GwJobKind gw_open_job;
