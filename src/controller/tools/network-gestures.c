/* Adding, connecting, selecting, moving and erasing towers and wires. */
#include "controller/tools/gestures.h"

/* The eraser looks under its stroke every so many pixels. */
#define ERASER_STEP 4
#define MAX_ERASER_STEPS 500

static void
preview (GwTool *tool, GwNetwork *network)
{
  gw_editor_preview (tool->editor,
                     network != NULL ? gw_document_with_network (tool->before, network) : NULL);
}

/* Where a tower goes that is wanted at @p. Guides would catch the steps of the keyboard's cursor.
 */
static GwPoint
snap (GwTool *tool, GwPointer pointer, GwPoint p, const guint8 *moving)
{
  GwSnapping snapping = { .network = tool->before->network,
                          .index = tool->editor->index,
                          .moving = moving,
                          .scale = tool->camera->scale,
                          .to_grid = tool->snaps,
                          .to_towers = !pointer.control && !tool->has_cursor };

  tool->guides = gw_guides_find (&snapping, p);
  return tool->guides.at;
}

static gboolean
adds_to_selection (GwPointer pointer)
{
  return pointer.shift || pointer.control;
}

static void
select_grabbed (GwTool *tool, GwPointer pointer)
{
  gboolean was_selected = gw_selection_contains (&tool->selection, tool->grabbed);

  if (!adds_to_selection (pointer))
    gw_selection_clear (&tool->selection);
  gw_selection_set (&tool->selection, tool->before->network, tool->grabbed,
                    !(was_selected && adds_to_selection (pointer)));
  if (tool->grabbed.kind == GW_THING_WIRE)
    gw_editor_choose_wire (tool->editor, tool->grabbed.index);
}

static void
foresee_tower (GwTool *tool, GwPointer pointer)
{
  if (gw_selection_is_empty (&tool->selection))
    snap (tool, pointer, tool->pressed, NULL);
}

static void
add_tower_or_deselect (GwTool *tool, GwPointer pointer)
{
  if (gw_selection_is_empty (&tool->selection)) {
    preview (tool, gw_network_add_tower (tool->before->network,
                                         snap (tool, pointer, tool->pressed, NULL)));
  } else if (!adds_to_selection (pointer)) {
    gw_selection_clear (&tool->selection);
    gw_editor_choose_wire (tool->editor, GW_NONE);
  }
}

static void
stretch_wire (GwTool *tool, GwPointer pointer)
{
  const GwNetwork *network = tool->before->network;
  const GwNetwork *shown = gw_editor_get_document (tool->editor)->network;
  GwThing target = gw_tool_hit (tool, tool->before, pointer.at);
  GwPoint at = snap (tool, pointer, gw_tool_to_world (tool, pointer), NULL);

  if (target.kind == GW_THING_TOWER) {
    tool->guides.n = 0;
    preview (tool, target.index != tool->grabbed.index
                     ? gw_network_add_wire (network, tool->grabbed.index, target.index)
                     : NULL);
  } else if (shown->graph.n_towers > network->graph.n_towers) {
    /* Only moving the new tower leaves nothing to solve again. */
    preview (tool, gw_network_place (shown, network->graph.n_towers, at));
  } else {
    g_autoptr (GwNetwork) grown = gw_network_add_tower (network, at);
    preview (tool, gw_network_add_wire (grown, tool->grabbed.index, network->graph.n_towers));
  }
}

static void
move_towers (GwTool *tool, GwPointer pointer)
{
  const GwNetwork *network = tool->before->network;
  GwPoint held = network->positions[tool->grabbed.index];
  GwPoint dragged = gw_point_subtract (gw_tool_to_world (tool, pointer), tool->pressed);
  GwSelection alone = { 0 };
  gboolean moves_selection = gw_selection_contains (&tool->selection, tool->grabbed);

  if (!moves_selection)
    gw_selection_set (&alone, network, tool->grabbed, TRUE);

  const guint8 *moving = moves_selection ? tool->selection.towers : alone.towers;
  GwPoint offset =
    gw_point_subtract (snap (tool, pointer, gw_point_add (held, dragged), moving), held);
  preview (tool, offset.x != 0 || offset.y != 0 ? gw_network_move (network, moving, offset) : NULL);
  gw_selection_clear (&alone);
}

static void
select_band (GwTool *tool, GwPointer pointer)
{
  if (!adds_to_selection (pointer))
    gw_selection_clear (&tool->selection);
  gw_selection_add_box (&tool->selection, tool->before->network,
                        gw_box_spanning (tool->pressed, tool->previous));
}

static void
erase_along (GwTool *tool, GwPointer pointer)
{
  GwPoint from = gw_camera_to_view (tool->camera, tool->previous);
  guint n_steps =
    (guint) MIN (gw_point_distance (from, pointer.at) / ERASER_STEP, MAX_ERASER_STEPS) + 1;
  gboolean has_grown = FALSE;

  for (guint step = 1; step <= n_steps; step++) {
    GwThing thing = gw_tool_hit (tool, tool->before,
                                 gw_point_between (from, pointer.at, (double) step / n_steps));

    if (thing.kind != GW_THING_NONE && !gw_selection_contains (&tool->erased, thing)) {
      gw_selection_set (&tool->erased, tool->before->network, thing, TRUE);
      has_grown = TRUE;
    }
  }
  if (has_grown)
    preview (tool,
             gw_network_remove (tool->before->network, tool->erased.towers, tool->erased.wires));
}

const GwGesture *
gw_network_gesture_choose (GwTool *tool, GwPointer pointer)
{
  static const GwGesture erasing = { .drag = erase_along, .starts_at_once = TRUE };
  static const GwGesture wiring = { .drag = stretch_wire, .click = select_grabbed };
  static const GwGesture moving = { .drag = move_towers, .click = select_grabbed };
  static const GwGesture on_wire = { .click = select_grabbed,
                                     .drop = select_band,
                                     .has_band = TRUE };
  static const GwGesture on_nothing = {
    .press = foresee_tower, .click = add_tower_or_deselect, .drop = select_band, .has_band = TRUE
  };

  if (pointer.secondary)
    return NULL;
  if (tool->mode == GW_MODE_ERASE)
    return &erasing;
  if (tool->grabbed.kind == GW_THING_TOWER)
    return tool->mode == GW_MODE_MOVE || pointer.shift ||
               gw_selection_contains (&tool->selection, tool->grabbed)
             ? &moving
             : &wiring;
  if (tool->grabbed.kind == GW_THING_WIRE)
    return &on_wire;
  if (tool->mode == GW_MODE_DRAW)
    return &on_nothing;
  gw_selection_clear (&tool->selection);
  return NULL;
}
