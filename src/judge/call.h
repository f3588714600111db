/* What the harnesses in data/harness/ are told, so that they can call any exercise's function. */
#pragma once

#include "exercises/instance.h"

/* What a harness prints before the result, so that the learner's own prints do no harm. */
#define GW_RESULT_MARK "\n@answer "

/* What a harness reads: the length of the result, which a C function has no way to return, and the
 * number of arguments. Each of those is its kind, its number of rows, and each row as its length
 * and its values. The kinds are n for a number, l for a list, t for a table, s for a list of
 * strings and c for a table of characters. A character is given as its code. */
char *gw_call_write_arguments (const GwExercise *exercise, const GwInstance *instance,
                               const char *expected);

/* The macros by which the harnesses of C and C++ know the function in @code. */
char *gw_call_write_header (const GwExercise *exercise, const char *code);
