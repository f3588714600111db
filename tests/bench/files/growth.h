#pragma once

#include "bench/bench.h"

/* Reads every format, and many a degenerate text, at two sizes. Prints nothing, but fails if ten
 * times the input takes over thirty times the time or the memory. */
void gw_bench_check_growth (void);
