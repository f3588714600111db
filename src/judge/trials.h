/* Which inputs are tried. Every list holds GwTrial that keep the exercise's promises. */
#pragma once

#include "judge/trial.h"

typedef struct {
  const GwExercise *exercise;
  guint32 max_size; /* towers, or a maze's rows and columns */
  guint32 seed;
  gboolean sealed; /* a maze may have no way out */
} GwPlan;

/* Every very small input, the smallest first. */
GPtrArray *gw_trials_list_small (const GwPlan *plan);

/* The classics, the edge cases, the very small inputs, and then random ones of growing size. */
GPtrArray *gw_trials_list_all (const GwPlan *plan);
