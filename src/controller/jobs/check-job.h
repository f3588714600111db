/* Running a learner's program on a worker: on one input, or on all those of a check. */
#pragma once

#include "controller/jobs/job.h"
#include "watch/watch.h"

typedef struct {
  GwCheck *check;   /* the program, its exercise and its limits; its first document is the board */
  GwTestCase *test; /* for a run, in place of that document; may be NULL */
  GwNodes nodes;

  GwDocument *counterexample; /* of a check, laid out; NULL if the program passed */
  GwWatch *watch;             /* the run, or that on the counterexample */
  GError *unwatched;          /* why a counterexample has none */
} GwCheckJob;

extern const GwJobKind gw_check_job, gw_run_job;

typedef struct {
  GwRecording *recording;
  GwFitting fitting; /* it owns the table's name */
} GwFitJob;

/* Its result is a GwWatch. */
extern const GwJobKind gw_fit_job;
