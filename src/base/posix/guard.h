/* Ends the process groups of children even if this process is killed outright. Safe on any thread.
 */
#pragma once

#include "base/base.h"

void gw_guard_add (GPid group);
void gw_guard_remove (GPid group);
