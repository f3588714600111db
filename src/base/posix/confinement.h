/* A child in a process group of its own, under limits. */
#pragma once

#include <sys/resource.h>

#include "base/child.h"

/* Runs in the child, before its program does. */
void gw_confine (const GwLimits *limits);

/* Returns the child's status. @usage may be NULL. */
int gw_end_group (GPid child, struct rusage *usage);
