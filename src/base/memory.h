/* Running out of memory, for a program that has nothing to save first. */
#pragma once

#include "base/base.h"

/* From now on the process prints @last_words and exits with @status when memory runs out, instead
 * of aborting or being killed. @root is gw_system_root, or a folder of a test's that stands for it.
 */
void gw_memory_guard (const char *root, const char *last_words, int status);
