#include "controller/tools/gestures.h"

/* A press that strays less than this many pixels is a click. */
#define DRAG_THRESHOLD 5

/* Tracing a longer way would hold up the pointer. */
#define MAX_HOVERED_MOVES 200000
/* Unlike 1, it shows on a plain cell. */
#define FIRST_NUMBER 5

static void
find_hovered_way (GwTool *self)
{
  const GwSolution *solution = gw_editor_get_solution (self->editor);

  g_free ((gpointer) self->way.cells);
  self->way = self->hover.kind == GW_THING_CELL && self->gesture == NULL && solution != NULL &&
                  solution->puzzle->find_way_to != NULL
                ? solution->puzzle->find_way_to (solution, self->hover.index, MAX_HOVERED_MOVES)
                : (GwCells){ 0 };
}

static void
end_gesture (GwTool *self)
{
  self->gesture = NULL;
  gw_selection_clear (&self->erased);
  gw_document_set (&self->before, NULL);
}

static void
follow_picture (GwTool *self)
{
  const GwCase *one = gw_editor_find_pictured_case (self->editor);

  if (one == NULL || !one->lacks_ends ||
      gw_editor_get_document (self->editor)->question.ends != GW_ENDS_BOTH) {
    self->n_awaited_ends = 0;
  } else if (one->document != self->asked_for_ends) {
    gw_document_set (&self->asked_for_ends, one->document);
    self->n_awaited_ends = 2;
  }
}

static void
follow_paints (GwTool *self)
{
  GwPaints paints = gw_list_paints (gw_editor_get_document (self->editor));

  self->number = CLAMP (self->number, paints.least, paints.most);
  for (guint i = 0; i < paints.n; i++)
    if (gw_paint_equal (paints.paints[i], self->paint))
      return;
  self->paint = paints.paints[0];
}

static void
on_changed (GwTool *self)
{
  const GwDocument *document = gw_editor_get_document (self->editor);
  gboolean stays = self->hover.kind == GW_THING_CELL && document->maze != NULL &&
                   self->hover.index < gw_grid_count_cells (&document->maze->grid);

  /* An undo or a paste has pulled the document from under the gesture. */
  if (self->gesture != NULL && gw_editor_get_step (self->editor)->document != self->before)
    end_gesture (self);
  if (document != self->marked_in)
    gw_tool_mark (self, (GwThing){ GW_THING_NONE });
  gw_selection_follow (&self->selection, document);
  follow_picture (self);
  follow_paints (self);
  if (!stays)
    self->hover.kind = GW_THING_NONE;
  find_hovered_way (self);
}

static void
on_pasted (GwTool *self, const guint8 *added)
{
  const GwNetwork *network = gw_editor_get_document (self->editor)->network;

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    gw_selection_set (&self->selection, network, (GwThing){ GW_THING_TOWER, tower }, added[tower]);
}

GwTool *
gw_tool_new (GwEditor *editor, const GwCamera *camera)
{
  GwTool *self = GW_NEW (GwTool, .editor = editor, .camera = camera, .brush = 1,
                         .paint = GW_PAINT_WALL, .number = FIRST_NUMBER, .menu_cell = GW_NONE);

  g_signal_connect_swapped (editor, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (editor, "pasted", G_CALLBACK (on_pasted), self);
  follow_picture (self);
  follow_paints (self);
  return self;
}

void
gw_tool_free (GwTool *tool)
{
  g_signal_handlers_disconnect_by_data (tool->editor, tool);
  end_gesture (tool);
  gw_selection_clear (&tool->selection);
  gw_document_set (&tool->asked_for_ends, NULL);
  gw_document_set (&tool->marked_in, NULL);
  g_free ((gpointer) tool->way.cells);
  g_free (tool);
}

GwThing
gw_tool_hit (const GwTool *tool, const GwDocument *document, GwPoint point)
{
  return gw_hit_test (document, tool->editor->index, tool->camera, point);
}

static void
answer_question (GwTool *tool, GwPointer pointer)
{
  gw_replay_answer_thing (tool->replay, tool->grabbed);
}

static void
place_awaited_end (GwTool *tool, GwPointer pointer)
{
  GwThing thing = gw_tool_hit (tool, tool->before, pointer.at);

  if (thing.kind != GW_THING_CELL || tool->n_awaited_ends == 0)
    return;

  GwMaze *maze = gw_maze_copy (tool->before->maze);
  gw_maze_set_end (maze, tool->n_awaited_ends-- == 2 ? GW_END_START : GW_END_EXIT, thing.index);
  gw_editor_preview (tool->editor, gw_document_with_maze (tool->before, maze));
}

gboolean
gw_tool_press (GwTool *tool, GwPointer pointer)
{
  static const GwGesture answering = { .click = answer_question },
                         placing = { .click = place_awaited_end, .drop = place_awaited_end };

  gw_tool_abandon (tool);
  gw_tool_mark (tool, (GwThing){ GW_THING_NONE });
  tool->guides.n = 0;
  /* An edit would discard the run and its verdict. */
  if (tool->replay->is_run)
    return FALSE;
  gw_document_set (&tool->before, gw_editor_get_step (tool->editor)->document);
  tool->grabbed = gw_tool_hit (tool, tool->before, pointer.at);
  tool->pressed = tool->previous = gw_tool_to_world (tool, pointer);
  if (tool->replay->is_practising)
    tool->gesture = &answering;
  else if (tool->n_awaited_ends > 0 && !pointer.secondary)
    tool->gesture = tool->grabbed.kind == GW_THING_CELL ? &placing : NULL;
  else if (tool->before->maze != NULL)
    tool->gesture = gw_maze_gesture_choose (tool, pointer);
  else
    tool->gesture = gw_network_gesture_choose (tool, pointer);
  if (tool->gesture == NULL) {
    end_gesture (tool);
    return FALSE;
  }
  if (tool->gesture->press != NULL)
    tool->gesture->press (tool, pointer);
  tool->dragged = tool->gesture->starts_at_once;
  gw_tool_drag (tool, pointer);
  return TRUE;
}

void
gw_tool_drag (GwTool *tool, GwPointer pointer)
{
  if (tool->gesture == NULL)
    return;
  if (gw_point_distance (gw_camera_to_view (tool->camera, tool->pressed), pointer.at) >=
      DRAG_THRESHOLD)
    tool->dragged = TRUE;
  if (tool->dragged)
    tool->guides.n = 0;
  if (tool->dragged && tool->gesture->drag != NULL)
    tool->gesture->drag (tool, pointer);
  tool->previous = gw_tool_to_world (tool, pointer);
}

void
gw_tool_release (GwTool *tool, GwPointer pointer)
{
  const GwGesture *gesture = tool->gesture;

  if (gesture == NULL)
    return;
  if (gw_point_distance (tool->previous, gw_tool_to_world (tool, pointer)) > 0)
    gw_tool_drag (tool, pointer);

  void (*finish) (GwTool *, GwPointer) = tool->dragged ? gesture->drop : gesture->click;
  if (finish != NULL)
    finish (tool, pointer);
  /* A click is too short to see the guides, so its own stay until the pointer leaves the tower. */
  if (tool->dragged)
    tool->guides.n = 0;
  end_gesture (tool);
  gw_editor_commit (tool->editor);
}

gboolean
gw_tool_abandon (GwTool *tool)
{
  if (tool->gesture == NULL)
    return FALSE;
  end_gesture (tool);
  gw_editor_preview (tool->editor, NULL);
  return TRUE;
}

const GwDocument *
gw_tool_settle (GwTool *tool)
{
  gw_tool_abandon (tool);
  return gw_editor_get_document (tool->editor);
}

gboolean
gw_tool_hover (GwTool *tool, const GwPoint *at)
{
  const GwDocument *document = gw_editor_get_document (tool->editor);
  gboolean looks = at != NULL && (tool->gesture == NULL || document->maze != NULL);
  GwThing old = tool->hover,
          now = looks ? gw_tool_hit (tool, document, *at) : (GwThing){ GW_THING_NONE };

  tool->hover = now;
  if (tool->gesture == NULL && now.kind != GW_THING_TOWER)
    tool->guides.n = 0;
  gw_editor_hover_wire (tool->editor, now.kind == GW_THING_WIRE ? now.index : GW_NONE);
  if (now.kind == old.kind && (now.kind == GW_THING_NONE || now.index == old.index))
    return FALSE;
  find_hovered_way (tool);
  return TRUE;
}

void
gw_tool_mark (GwTool *tool, GwThing thing)
{
  tool->marked = thing;
  gw_document_set (&tool->marked_in,
                   thing.kind != GW_THING_NONE ? gw_editor_get_document (tool->editor) : NULL);
  if (thing.kind != GW_THING_NONE) {
    tool->has_cursor = FALSE;
    tool->cursor = gw_thing_get_centre (tool->marked_in, thing);
  }
}

GwOverlay
gw_tool_get_overlay (const GwTool *tool)
{
  GwOverlay overlay = {
    .way =
      gw_replay_is_at_rest (tool->replay) && !tool->replay->is_run ? tool->way : (GwCells){ 0 },
    .towers = tool->selection.towers,
    .wires = tool->selection.wires,
    .hover = tool->hover,
    .has_grid = tool->snaps,
    .has_cursor = tool->has_cursor || tool->marked.kind != GW_THING_NONE,
    .cursor = tool->cursor,
    .has_band = tool->gesture != NULL && tool->gesture->has_band && tool->dragged,
    .from = tool->pressed,
    .to = tool->previous,
  };

  if (tool->gesture != NULL || tool->hover.kind == GW_THING_TOWER)
    gw_guides_show (&tool->guides, &overlay);
  return overlay;
}
