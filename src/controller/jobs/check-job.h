/* Checking a learner's program, or what it printed, on a worker. */
#pragma once

#include "controller/jobs/job.h"
#include "judge/check.h"

typedef struct {
  GwCheck *check;
  GwDocument *counterexample; /* laid out; NULL if the program passed */
} GwCheckJob;

extern const GwJobKind gw_check_job;

typedef struct {
  GwSolution *solution;
  char *printed;
  GwDifference difference;
} GwCompareJob;

extern const GwJobKind gw_compare_job;
