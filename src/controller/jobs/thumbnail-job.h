/* A small picture of an exercise's example, with its answer marked. */
#pragma once

#include "controller/jobs/job.h"
#include "exercises/exercise.h"
#include "render/drawing/palette.h"

typedef struct {
  const GwExercise *exercise;
  GwTheme theme;
  GwPoint size;
  double pixel_ratio;
} GwThumbnailJob;

/* Its result is a cairo surface that is clear around the board, or NULL. */
extern const GwJobKind gw_thumbnail_job;
