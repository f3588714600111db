/* A percentage on standard error while long work runs, if that is a terminal. */
#pragma once

#include "base/progress.h"

typedef struct {
  GwProgress progress;
  GThread *thread;
  GAsyncQueue *done;
} GwMeter;

GwMeter *gw_meter_start (void);

/* Wipes the percentage. */
void gw_meter_stop (GwMeter *meter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwMeter, gw_meter_stop)
