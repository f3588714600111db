/* An input that was opened or pasted, ready to be shown: read, laid out and checked. */
#pragma once

#include "controller/jobs/job.h"
#include "exercises/examples.h"
#include "puzzles/puzzle.h"

typedef enum {
  GW_VERDICT_NONE, /* the input expects no answer */
  GW_VERDICT_AGREES,
  GW_VERDICT_DIFFERS,
} GwVerdict;

/* How firmly a question that was on the canvas holds against the one that an input suggests. */
typedef enum {
  GW_HOLD_LOOSELY, /* nobody chose it, so it yields to an input with a start or with another answer
                    */
  GW_HOLD_FIRMLY,  /* the user chose it, so it yields only to data that it cannot be asked of */
  GW_HOLD_ALWAYS,  /* the user has just chosen it for this very input */
} GwHold;

/* Immutable once its job is done. */
typedef struct {
  GFile *file;                  /* NULL for a paste */
  char *name;                   /* for people; NULL for a paste */
  GBytes *bytes;                /* kept afterwards only if another reading may differ */
  GwRequest choices;            /* that the user took from those offered */
  gboolean has_chosen_exercise; /* or none, among those; else the document's will do */
  gboolean is_again;            /* it is another reading of the input that is shown */
  GwQuestion question;          /* for an input that has none of its own; zeroed for the usual */
  GwHold hold;

  char *fingerprint; /* of the file */
  GwInput *input;
  GPtrArray *offers; /* GwOffer: of the refusal, if it was refused with any */
  guint8 *verdicts;  /* GwVerdict, for each case */
  GwAgreeingQuestion agreeing;
  GwSpelling spelling;
} GwReading;

GwReading *gw_reading_new_for_file (GFile *file);
GwReading *gw_reading_new_for_bytes (GBytes *bytes);

/* With the same choices; and with @offer, which the case @one made, unless both are NULL. */
GwReading *gw_reading_new_again (const GwReading *reading, const GwCase *one, const GwOffer *offer);

/* Another try at what was refused, with the offer at @index. */
GwReading *gw_reading_new_retry (const GwReading *refused, guint index);

GwReading *gw_reading_ref (const GwReading *reading);
void gw_reading_unref (GwReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwReading, gw_reading_unref)

/* Headings for the job while it runs, and for its error. */
char *gw_reading_describe_work (const GwReading *reading);
char *gw_reading_describe_failure (const GwReading *reading);

/* Fills in a new GwReading. */
extern const GwJobKind gw_open_job;
