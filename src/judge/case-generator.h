/* Which inputs are tried. Every list holds GwTestCase that keep the exercise's promises. */
#pragma once

#include "judge/test-case.h"

typedef struct {
  const GwExercise *exercise;
  guint32 max_size; /* towers, or a maze's rows and columns */
  guint32 seed;
  gboolean sealed; /* a maze may have no way out */
} GwTestPlan;

/* Every very small input, the smallest first. */
GPtrArray *gw_generate_small_cases (const GwTestPlan *plan);

/* The classics, the edge cases, the very small inputs, and then random ones of growing size. */
GPtrArray *gw_generate_cases (const GwTestPlan *plan);
