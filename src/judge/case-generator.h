/* Which inputs are tried. Each keeps the exercise's limits and promises. */
#pragma once

#include "exercises/generate/generate.h"
#include "judge/test-case.h"

typedef struct {
  const GwExercise *exercise;
  guint32 max_size; /* towers, or a grid's rows and columns */
  guint32 seed;
} GwTestPlan;

/* Several hundred very small test cases, no two alike, the smallest first. */
GPtrArray *gw_generate_small_cases (const GwTestPlan *plan);

/* The first @n of the first @end of those @small cases, and @n more that are spread over the rest.
 */
GPtrArray *gw_sample_small_cases (const GPtrArray *small, guint end, guint n);

/* The orders (GwGenerateRequest) for random ones of growing size, and then for the largest in each
 * style. */
GArray *gw_plan_list_orders (const GwTestPlan *plan);

/* NULL if the promises allow no such input. Safe on any thread. */
GwTestCase *gw_plan_generate (const GwTestPlan *plan, const GwGenerateRequest *order);
