/* Checking a learner's program, or what it printed, on a worker. */
#pragma once

#include "controller/job.h"
#include "judge/check.h"

typedef struct {
  GwCheck *check;
  GwDocument *counterexample; /* laid out; NULL if the program passed */
} GwChecking;

/* Takes over @check. */
GwChecking *gw_checking_new (GwCheck *check);

extern const GwJobKind gw_checking_job;

typedef struct {
  GwSolution *solution;
  char *printed;
  GwDifference difference;
} GwComparing;

GwComparing *gw_comparing_new (const GwSolution *solution, const char *printed);

extern const GwJobKind gw_comparing_job;
