/* Painting walls and ground, and dragging the start and the exit. */
#include "controller/tools/commands.h"
#include "controller/tools/gestures.h"
#include "model/paint.h"

/* Far out, an end's marker is larger than its cell, and can be grabbed anywhere on it. */
#define END_REACH 7

static void
preview (GwTool *tool, GwMaze *maze)
{
  g_autoptr (GwMaze) owned = maze;

  if (!gw_maze_equal (maze, gw_editor_get_document (tool->editor)->maze))
    gw_editor_preview (tool->editor,
                       gw_document_with_maze (tool->before, g_steal_pointer (&owned)));
}

static guint32
nearest_cell (const GwGrid *grid, GwPoint p)
{
  return (guint32) CLAMP (p.y / GW_CELL_SIZE, 0, grid->rows - 1) * grid->columns +
         (guint32) CLAMP (p.x / GW_CELL_SIZE, 0, grid->columns - 1);
}

/* Previews @base with a line from @from to the pointer. */
static void
paint_line (GwTool *tool, const GwMaze *base, GwPoint from, GwPointer pointer)
{
  GwMaze *maze = gw_maze_copy (base);
  GwPoint to = gw_tool_to_world (tool, pointer);

  if (gw_segment_clip (&from, &to, gw_scene_get_bounds (tool->before)))
    gw_maze_paint_line (maze, nearest_cell (&maze->grid, from), nearest_cell (&maze->grid, to),
                        tool->brush, tool->laid);
  preview (tool, maze);
}

static void
paint_stroke (GwTool *tool, GwPointer pointer)
{
  paint_line (tool, gw_editor_get_document (tool->editor)->maze, tool->previous, pointer);
}

static void
paint_straight (GwTool *tool, GwPointer pointer)
{
  paint_line (tool, tool->before->maze, tool->pressed, pointer);
}

static void
paint_rectangle (GwTool *tool, GwPointer pointer)
{
  GwMaze *maze = gw_maze_copy (tool->before->maze);
  GwPoint corner = gw_tool_to_world (tool, pointer);

  if (gw_box_overlaps (gw_box_spanning (tool->pressed, corner), gw_scene_get_bounds (tool->before)))
    gw_maze_paint_rectangle (maze, nearest_cell (&maze->grid, tool->pressed),
                             nearest_cell (&maze->grid, corner), tool->brush, tool->laid);
  preview (tool, maze);
}

static gboolean
has_grabbed (const GwTool *tool, GwPaint paint)
{
  return tool->grabbed.kind == GW_THING_CELL &&
         gw_paint_equal (gw_maze_get_paint (tool->before->maze, tool->grabbed.index), paint);
}

static void
fill_region (GwTool *tool, GwPointer pointer)
{
  if (tool->grabbed.kind == GW_THING_CELL && !has_grabbed (tool, tool->laid))
    gw_tool_fill (tool, tool->grabbed.index, tool->laid);
}

/* A stroke that begins on what it would paint takes that away. Numbers and letters cover whole
 * grids, where that would only surprise. */
static GwPaint
choose_paint (const GwTool *tool)
{
  if (gw_paint_is_number (tool->paint))
    return (GwPaint){ FALSE, { GW_KIND_PLAIN, tool->number } };
  return !g_ascii_isalpha (tool->paint.ground.kind) && has_grabbed (tool, tool->paint)
           ? gw_list_paints (tool->before).erased
           : tool->paint;
}

/* Each preview starts from the maze as it was, so the walls that the end passes over come back. */
static void
move_end (GwTool *tool, GwPointer pointer)
{
  GwMaze *maze = gw_maze_copy (tool->before->maze);

  gw_maze_move_end (maze, tool->end, tool->end_index,
                    nearest_cell (&maze->grid, gw_tool_to_world (tool, pointer)));
  preview (tool, maze);
}

static gboolean
grab_end (GwTool *tool)
{
  for (tool->end = GW_END_START; tool->end <= GW_END_EXIT; tool->end++) {
    GwCells ends = tool->before->maze->ends[tool->end];

    for (tool->end_index = 0; tool->end_index < ends.n; tool->end_index++) {
      GwPoint centre =
        gw_thing_get_centre (tool->before, (GwThing){ GW_THING_CELL, ends.cells[tool->end_index] });
      double reach = MAX (GW_CELL_SIZE, 2 * END_REACH / tool->camera->scale);

      if (gw_box_contains (gw_box_around (centre, reach, reach), tool->pressed))
        return TRUE;
    }
  }
  return FALSE;
}

const GwGesture *
gw_maze_gesture_choose (GwTool *tool, GwPointer pointer)
{
  static const GwGesture moving = { .drag = move_end };
  static const GwGesture strokes[] = {
    [GW_STROKE_FREE] = { .drag = paint_stroke, .starts_at_once = TRUE },
    [GW_STROKE_LINE] = { .drag = paint_straight, .starts_at_once = TRUE },
    [GW_STROKE_RECTANGLE] = { .drag = paint_rectangle, .starts_at_once = TRUE },
    [GW_STROKE_FILL] = { .click = fill_region, .drop = fill_region },
  };
  gboolean erases = pointer.secondary || tool->mode == GW_MODE_ERASE;

  if (!erases && grab_end (tool))
    return &moving;
  if (!erases && tool->mode == GW_MODE_MOVE)
    return NULL;
  tool->laid = erases ? gw_list_paints (tool->before).erased : choose_paint (tool);
  return &strokes[pointer.shift && tool->stroke == GW_STROKE_FREE ? GW_STROKE_LINE : tool->stroke];
}
