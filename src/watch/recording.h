/* What a recording holds. */
#pragma once

#include "watch/log.h"
#include "watch/reference.h"
#include "watch/watch.h"

struct GwRecording {
  GwExercise exercise;
  GwAttempt whole;    /* the untouched run, which gives the verdict */
  GwAttempt alone;    /* of an input with several cases, the one that is followed; else zeroed */
  gboolean is_called; /* it returns its answer */
  char *errors;
  guint error_line;

  const GwInstance *instance; /* that is followed */
  GwReference *reference;
  GwLog *log;
  gboolean has_only_prints;
  GPtrArray *notes;
};

/* The run on the case that is followed. */
static inline const GwAttempt *
gw_recording_get_attempt (const GwRecording *recording)
{
  return recording->alone.test != NULL ? &recording->alone : &recording->whole;
}
