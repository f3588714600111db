/* From the document's units to the picture's pixels. */
#pragma once

#include "base/geometry.h"

typedef struct {
  double scale;
  GwPoint origin; /* where the document's 0, 0 appears */
} GwCamera;

static inline GwPoint
gw_camera_to_view (const GwCamera *camera, GwPoint p)
{
  return gw_point_add (gw_point_scale (p, camera->scale), camera->origin);
}

static inline GwPoint
gw_camera_to_world (const GwCamera *camera, GwPoint p)
{
  return gw_point_scale (gw_point_subtract (p, camera->origin), 1 / camera->scale);
}

/* Centres @content in @view, as large as fits but at most at @max_scale. */
GwCamera gw_camera_fit (GwBox content, GwBox view, double max_scale);

/* Changes the scale, within limits, and keeps what is at @anchor in its place. */
void gw_camera_zoom (GwCamera *camera, double scale, GwPoint anchor);
