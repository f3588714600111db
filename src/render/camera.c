#include "render/camera.h"

#define MIN_SCALE 1e-11
#define MAX_SCALE 8.0

GwCamera
gw_camera_fit (GwBox content, GwBox view, double max_scale)
{
  if (content.left > content.right)
    content = (GwBox){ 0 };

  double across = MAX (gw_box_width (view), 1) / MAX (gw_box_width (content), 1e-3);
  double down = MAX (gw_box_height (view), 1) / MAX (gw_box_height (content), 1e-3);
  double scale = CLAMP (MIN (across, down), MIN_SCALE, max_scale);

  return (GwCamera){ scale, gw_point_subtract (gw_box_centre (view),
                                               gw_point_scale (gw_box_centre (content), scale)) };
}

void
gw_camera_zoom (GwCamera *camera, double scale, GwPoint anchor)
{
  GwPoint held = gw_camera_to_world (camera, anchor);

  camera->scale = CLAMP (scale, MIN_SCALE, MAX_SCALE);
  camera->origin = gw_point_subtract (anchor, gw_point_scale (held, camera->scale));
}
