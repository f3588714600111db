/* A percentage on standard error while long work runs, if that is a terminal. */
#pragma once

#include "base/progress.h"

/* Returns what the work is to report to. A process has one meter, and starts it once. */
GwProgress *gw_meter_start (void);

/* Wipes the percentage. */
void gw_meter_stop (void);
