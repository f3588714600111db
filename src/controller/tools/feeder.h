/* Edits to a feeder's sources and loads. Each is one undo step, and O(towers). */
#pragma once

#include "controller/tools/tool.h"

/* Makes the one selected tower the only source. */
void gw_tool_feed_from_selection (GwTool *tool);

/* Makes it a further source, or if it is one of several, no longer. */
void gw_tool_toggle_source (GwTool *tool);

/* @text is as typed, or as copied from a spreadsheet: a load on each line, for @tower and those
 * after it; or on each line a tower's name, a tab and its load. An empty load is 0. If any line is
 * at fault, nothing changes. */
gboolean gw_tool_set_loads (GwTool *tool, guint32 tower, const char *text, GError **error);

/* The numbers stay as they are. @unit may be NULL. */
void gw_tool_set_unit (GwTool *tool, const char *unit);
void gw_tool_forget_loads (GwTool *tool);
