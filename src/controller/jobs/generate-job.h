/* Documents that take a while to make: a new layout, or a generated puzzle. */
#pragma once

#include "controller/jobs/job.h"
#include "model/generate.h"

typedef struct {
  GwDocument *document; /* to lay out; NULL to follow @recipe */
  char *layout;         /* "best", "tidy", "radial", "levels" or "graphviz" */
  GwRecipe recipe;
  GwDocument *result;
} GwGenerateJob;

/* Fills in the result. */
extern const GwJobKind gw_generate_job;
