#include "controller/tools/cursor.h"

#include "render/hit.h"

#define STEP (GW_WIRE_LENGTH / 2)

/* How near a tower must be to draw the cursor: just over half the diagonal of a step, so that every
 * tower can be reached. */
#define PULL (0.72 * STEP)

static GwPointer
get_pointer (const GwTool *tool)
{
  return (GwPointer){ gw_camera_to_view (tool->camera, tool->cursor) };
}

static void
place (GwTool *tool, GwPoint at)
{
  gw_tool_mark (tool, (GwThing){ GW_THING_NONE });
  tool->cursor = at;
  tool->has_cursor = TRUE;
  gw_tool_drag (tool, get_pointer (tool));

  GwPoint in_view = get_pointer (tool).at;
  gw_tool_hover (tool, &in_view);
}

/* A tower that lies ahead draws the cursor to itself. */
static GwPoint
step_on_network (const GwNetwork *network, GwPoint from, GwPoint direction, gboolean pulls)
{
  GwPoint target = gw_point_add (from, gw_point_scale (direction, STEP)), best = target;
  double reach = PULL;

  for (guint32 tower = 0; pulls && tower < network->graph.n_towers; tower++) {
    if (gw_point_distance (network->positions[tower], target) < reach) {
      best = network->positions[tower];
      reach = gw_point_distance (best, target);
    }
  }
  return best;
}

static GwPoint
step_on_maze (const GwGrid *grid, GwPoint from, GwPoint direction)
{
  return (GwPoint){
    (CLAMP (floor (from.x / GW_CELL_SIZE) + direction.x, 0, grid->columns - 1) + 0.5) *
      GW_CELL_SIZE,
    (CLAMP (floor (from.y / GW_CELL_SIZE) + direction.y, 0, grid->rows - 1) + 0.5) * GW_CELL_SIZE
  };
}

static GwThing
find_first_end (const GwMaze *maze, GwEnd end)
{
  return (GwThing){ GW_THING_CELL, maze->ends[end].n > 0 ? maze->ends[end].cells[0] : 0 };
}

void
gw_cursor_move (GwTool *tool, GwPoint direction, gboolean dragging, GwPoint home)
{
  const GwDocument *document = gw_editor_get_step (tool->editor)->document;

  if (!tool->has_cursor) {
    GwPoint whole = { round (home.x), round (home.y) };

    if (tool->marked.kind != GW_THING_NONE)
      place (tool, tool->cursor);
    else if (document->maze != NULL)
      place (tool, gw_thing_get_centre (document, find_first_end (document->maze, GW_END_START)));
    else
      place (tool, step_on_network (document->network, whole, (GwPoint){ 0 }, TRUE));
    return;
  }
  if (dragging && tool->gesture == NULL && gw_tool_press (tool, get_pointer (tool)))
    tool->dragged = TRUE;
  if (document->maze != NULL)
    place (tool, step_on_maze (&document->maze->grid, tool->cursor, direction));
  else
    place (tool, step_on_network (document->network, tool->cursor, direction,
                                  tool->gesture == NULL ||
                                    !gw_selection_contains (&tool->selection, tool->grabbed)));
}

void
gw_cursor_release (GwTool *tool)
{
  if (!tool->has_cursor || tool->gesture == NULL)
    return;
  gw_tool_release (tool, get_pointer (tool));
  place (tool, tool->cursor);
}

void
gw_cursor_click (GwTool *tool, gboolean adds)
{
  GwPointer pointer = get_pointer (tool);

  pointer.control = adds;
  if (!tool->has_cursor || (tool->gesture == NULL && !gw_tool_press (tool, pointer)))
    return;
  gw_tool_release (tool, pointer);
  place (tool, tool->cursor);
}

void
gw_cursor_jump (GwTool *tool, GwThingKind kind, int direction)
{
  const GwDocument *document = gw_editor_get_step (tool->editor)->document;

  if (document->maze != NULL) {
    gboolean to_exit = tool->has_cursor && tool->hover.kind == GW_THING_CELL &&
                       !document->maze->border_exit &&
                       tool->hover.index == find_first_end (document->maze, GW_END_START).index;
    GwThing end = find_first_end (document->maze, to_exit ? GW_END_EXIT : GW_END_START);

    place (tool, gw_thing_get_centre (document, end));
    return;
  }

  guint32 n =
    kind == GW_THING_TOWER ? document->network->graph.n_towers : document->network->graph.n_wires;
  if (n == 0)
    return;
  if (tool->jumped.kind == kind)
    tool->jumped.index = (tool->jumped.index + n + direction) % n;
  else
    tool->jumped = (GwThing){ kind, direction > 0 ? 0 : n - 1 };
  place (tool, gw_thing_locate (document, tool->jumped, tool->camera->scale));
}
