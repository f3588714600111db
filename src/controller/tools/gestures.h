/* Which gesture a press begins. Private to the tool. */
#pragma once

#include "controller/tools/tool.h"
#include "render/hit.h"

/* NULL for none. The tool's @before, @grabbed and @pressed are set. */
const GwGesture *gw_network_gesture_choose (GwTool *tool, GwPointer pointer);
const GwGesture *gw_maze_gesture_choose (GwTool *tool, GwPointer pointer);

static inline GwPoint
gw_tool_to_world (const GwTool *tool, GwPointer pointer)
{
  return gw_camera_to_world (tool->camera, pointer.at);
}
