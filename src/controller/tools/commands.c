#include "controller/tools/commands.h"

#include "controller/session/edit-queue.h"
#include "exercises/catalogue.h"
#include "model/loads.h"
#include "model/paint.h"
#include "model/revise.h"
#include "puzzles/asking.h"

#define MAX_PASTE_STEPS 20
#define MAX_INSTANT_PASTE 20000
#define MAX_CLASH_CHECKS 2000000

static GwDocument *
without_exercise (const GwDocument *document)
{
  GwQuestion question = document->question;

  question.exercise = NULL;
  return gw_document_with_question (document, &question);
}

/* Takes over @document, whose rules are no longer those of an exercise. */
static void
apply_without_exercise (GwTool *tool, GwDocument *document)
{
  gw_editor_apply (tool->editor, without_exercise (document));
  gw_document_unref (document);
}

void
gw_tool_select_all (GwTool *tool)
{
  const GwNetwork *network = gw_tool_settle (tool)->network;

  if (network != NULL)
    gw_selection_add_box (&tool->selection, network, gw_network_get_bounds (network));
}

void
gw_tool_select_hover (GwTool *tool)
{
  const GwNetwork *network = gw_tool_settle (tool)->network;

  if (network == NULL || gw_selection_contains (&tool->selection, tool->hover))
    return;
  gw_selection_clear (&tool->selection);
  if (tool->hover.kind != GW_THING_NONE)
    gw_selection_set (&tool->selection, network, tool->hover, TRUE);
}

static GwDocument *
remove_selected (const GwDocument *document, GwEdit *edit)
{
  return gw_document_with_network (
    document, gw_network_remove (document->network, edit->selection.towers, edit->selection.wires));
}

void
gw_tool_delete_selection (GwTool *tool)
{
  gw_tool_settle (tool);
  if (gw_selection_is_empty (&tool->selection))
    return;

  GwEdit edit = { remove_selected, .names_a_place = TRUE, .selection = tool->selection };
  tool->selection = (GwSelection){ 0 };
  gw_editor_edit (tool->editor, edit);
}

/* The document with the one selected tower for its start; NULL without such a tower. */
static GwDocument *
start_at_selection (GwTool *tool)
{
  const GwDocument *document = gw_tool_settle (tool);
  guint32 tower = gw_selection_find_only_tower (&tool->selection);

  if (tower == GW_NONE)
    return NULL;
  return gw_document_with_network (document, gw_network_with_start (document->network, tower));
}

void
gw_tool_start_at_selection (GwTool *tool)
{
  g_autoptr (GwDocument) started = start_at_selection (tool);
  GwQuestion search = gw_question_usual (GW_BOARD_NETWORK, GW_ENDS_START);

  if (started == NULL)
    return;
  if (started->question.ends == GW_ENDS_START)
    search = started->question;
  gw_editor_apply (tool->editor,
                   gw_document_with_puzzle (started, gw_question_get_puzzle (&search)));
}

void
gw_tool_root_at_selection (GwTool *tool)
{
  gw_editor_apply (tool->editor, start_at_selection (tool));
}

void
gw_tool_toggle_target (GwTool *tool)
{
  const GwDocument *document = gw_tool_settle (tool);
  guint32 tower = gw_selection_find_only_tower (&tool->selection);

  if (tower == GW_NONE)
    return;

  GwNetwork *network = gw_network_with_target (
    document->network, tower != document->network->target ? tower : GW_NONE);
  gw_editor_apply (tool->editor, gw_document_with_network (document, network));
}

void
gw_tool_toggle_arrows (GwTool *tool)
{
  const GwDocument *document = gw_tool_settle (tool);
  GwNetwork *network = gw_network_with_arrows (document->network, !document->network->is_directed);

  apply_without_exercise (tool, gw_document_with_network (document, network));
}

void
gw_tool_turn_selection (GwTool *tool)
{
  const GwDocument *document = gw_tool_settle (tool);

  if (!gw_selection_has_wires (&tool->selection))
    return;

  GwNetwork *turned = gw_network_turn (document->network, tool->selection.wires);
  g_autofree guint8 *wires = g_memdup2 (tool->selection.wires, turned->graph.n_wires);

  gw_editor_apply (tool->editor, gw_document_with_network (document, turned));
  /* The selection takes them for other wires, but the key must be able to turn them back. */
  const GwNetwork *shown = gw_editor_get_document (tool->editor)->network;
  for (guint32 wire = 0; wire < shown->graph.n_wires; wire++)
    if (wires[wire])
      gw_selection_set (&tool->selection, shown, (GwThing){ GW_THING_WIRE, wire }, TRUE);
}

static gboolean
have_length (const GwNetwork *network, const guint8 *wires, double length)
{
  for (guint32 wire = 0; wire < network->graph.n_wires; wire++)
    if (wires[wire] && gw_network_get_length (network, wire) != length)
      return FALSE;
  return TRUE;
}

gboolean
gw_tool_set_length (GwTool *tool, const char *length, GError **error)
{
  const GwDocument *document = gw_tool_settle (tool);
  const guint8 *wires = tool->selection.wires;
  double value;

  if (!gw_parse_real (length, strlen (length), &value) || !(value >= 0 && value <= GW_MAX_LENGTH))
    return gw_fail (error, GW_ERROR_INPUT, _ ("A length is a number from 0 to %s."),
                    gw_count ((gint64) GW_MAX_LENGTH).text);
  if (gw_selection_has_wires (&tool->selection) && !have_length (document->network, wires, value))
    gw_editor_apply (tool->editor,
                     gw_document_with_network (
                       document, gw_network_set_lengths (document->network, wires, fabs (value))));
  return TRUE;
}

void
gw_tool_forget_lengths (GwTool *tool)
{
  const GwDocument *document = gw_tool_settle (tool);

  gw_editor_apply (tool->editor, gw_document_with_network (
                                   document, gw_network_with_lengths (document->network, NULL)));
}

static guint32
find_only_wire (GwTool *tool)
{
  guint32 n = gw_editor_get_document (tool->editor)->network->graph.n_wires, found = GW_NONE;

  for (guint32 wire = 0; tool->selection.wires != NULL && wire < n; wire++) {
    if (tool->selection.wires[wire] && found != GW_NONE)
      return GW_NONE;
    found = tool->selection.wires[wire] ? wire : found;
  }
  return found;
}

void
gw_tool_toggle_switches (GwTool *tool)
{
  const GwDocument *document = gw_tool_settle (tool);

  if (!gw_selection_has_wires (&tool->selection))
    return;

  gboolean opens = !gw_selection_is_all_open (&tool->selection, document->network);
  GwNetwork *switched = gw_network_set_switches (document->network, tool->selection.wires, opens);
  gw_editor_apply (tool->editor, gw_document_with_network (document, switched));
  /* The loop that one switch has closed stands out among any others. */
  if (!opens && (gw_document_get_uses (gw_editor_get_document (tool->editor)) & GW_USES_SOURCES))
    gw_editor_choose_wire (tool->editor, find_only_wire (tool));
}

static GwDocument *
describe (const GwDocument *document, GwEdit *edit)
{
  return gw_document_with_network (
    document, gw_network_describe_tower (document->network, edit->tower, edit->name, edit->label,
                                         edit->weight, NULL));
}

gboolean
gw_tool_describe_selection (GwTool *tool, const char *name, const char *label, const char *weight,
                            GError **error)
{
  const GwNetwork *network = gw_tool_settle (tool)->network;
  guint32 tower = gw_selection_find_only_tower (&tool->selection);
  double value = NAN;

  if (tower == GW_NONE)
    return TRUE;
  if (*weight != '\0' && !gw_load_parse (weight, network->unit, &value, error))
    return FALSE;
  if (g_str_equal (name, gw_network_get_name (network, tower)) &&
      g_str_equal (label, gw_network_get_label (network, tower)) &&
      (network->weights != NULL ? value == network->weights[tower] : isnan (value)))
    return TRUE;

  if (!gw_network_check_name (network, tower, name, error))
    return FALSE;
  gw_editor_edit (tool->editor,
                  (GwEdit){ describe, .names_a_place = TRUE, .tower = tower,
                            .name = g_strdup (name), .label = g_strdup (label), .weight = value });
  return TRUE;
}

void
gw_tool_letter (GwTool *tool)
{
  const GwDocument *document = gw_tool_settle (tool);

  apply_without_exercise (
    tool, gw_document_with_network (document, gw_network_letter (document->network)));
}

static GwDocument *
sort_by_name (const GwDocument *document, GwEdit *edit)
{
  return gw_document_with_network (document, gw_network_sort_by_name (document->network));
}

void
gw_tool_sort_by_name (GwTool *tool)
{
  gw_tool_settle (tool);
  gw_editor_edit (tool->editor, (GwEdit){ sort_by_name });
}

GwNetwork *
gw_tool_copy_selection (GwTool *tool)
{
  const GwNetwork *network = gw_tool_settle (tool)->network;

  return gw_selection_has_towers (&tool->selection)
           ? gw_network_extract (network, tool->selection.towers)
           : NULL;
}

/* Whether @piece, moved by @offset, would cover a tower. Of a large piece only some are tried. */
static gboolean
clashes (const GwNetwork *network, const GwNetwork *piece, GwPoint offset)
{
  guint32 n_checked = MIN (piece->graph.n_towers,
                           MAX_CLASH_CHECKS / MAX_PASTE_STEPS / (network->graph.n_towers + 1) + 1);

  for (guint32 i = 0; i < n_checked; i++)
    for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
      if (gw_point_distance (gw_point_add (piece->positions[i], offset),
                             network->positions[tower]) < GW_WIRE_LENGTH / 2)
        return TRUE;
  return FALSE;
}

static GwDocument *
paste (const GwDocument *document, GwEdit *edit)
{
  GwPoint offset = { 0 };

  for (guint step = 0; step < MAX_PASTE_STEPS && clashes (document->network, edit->piece, offset);
       step++)
    offset.y += gw_box_height (gw_network_get_bounds (edit->piece)) + GW_WIRE_LENGTH;

  GwNetwork *merged = gw_network_merge (document->network, edit->piece, offset, &edit->pasted);
  return merged != NULL ? gw_document_with_network (document, merged) : NULL;
}

void
gw_tool_paste (GwTool *tool, const GwNetwork *piece)
{
  gw_tool_settle (tool);
  gw_editor_edit (tool->editor,
                  (GwEdit){ paste, .is_long = piece->graph.n_towers > MAX_INSTANT_PASTE,
                            .piece = gw_network_ref (piece) });
}

/* Applies the edit's @paint, or without one fills the region of its @cell. */
static GwDocument *
repaint (const GwDocument *document, GwEdit *edit)
{
  GwMaze *maze = gw_maze_copy (document->maze);

  if (edit->paint != NULL)
    edit->paint (maze);
  else
    gw_maze_fill (maze, edit->cell, edit->filling);
  return gw_document_with_maze (document, maze);
}

void
gw_tool_paint_all (GwTool *tool, void (*paint) (GwMaze *maze))
{
  gw_tool_settle (tool);
  gw_editor_edit (tool->editor, (GwEdit){ repaint, .paint = paint });
}

void
gw_tool_fill (GwTool *tool, guint32 cell, GwPaint paint)
{
  gw_tool_settle (tool);
  gw_editor_edit (tool->editor,
                  (GwEdit){ repaint, .names_a_place = TRUE, .cell = cell, .filling = paint });
}

/* What the edit gives as 0 stays as it is. */
static GwDocument *
resize (const GwDocument *document, GwEdit *edit)
{
  const GwGrid *grid = &document->maze->grid;
  guint32 width = gw_grid_get_width (grid), rows = edit->rows > 0 ? edit->rows : grid->rows,
          columns = edit->columns > 0 ? edit->columns : width,
          layers = edit->layers > 0 ? edit->layers : grid->columns / width;

  if (!gw_maze_check_size (rows, (gint64) columns * layers, NULL))
    return NULL;
  return gw_document_with_maze (document, gw_maze_resize (document->maze, rows, columns, layers));
}

void
gw_tool_resize (GwTool *tool, guint32 rows, guint32 columns)
{
  if (!gw_maze_check_size (rows, columns, NULL))
    return;
  gw_tool_settle (tool);
  gw_editor_edit (tool->editor, (GwEdit){ resize, .rows = rows, .columns = columns });
}

gboolean
gw_tool_set_layers (GwTool *tool, guint32 layers, GError **error)
{
  const GwGrid *grid = &gw_tool_settle (tool)->maze->grid;

  if (!gw_maze_check_size (grid->rows, (gint64) gw_grid_get_width (grid) * layers, error))
    return FALSE;
  gw_editor_edit (tool->editor, (GwEdit){ resize, .layers = layers });
  return TRUE;
}

void
gw_tool_place_end (GwTool *tool, GwEnd end, guint32 cell)
{
  const GwDocument *document = gw_tool_settle (tool);
  GwMaze *maze = gw_maze_copy (document->maze);

  if (maze->ends[end].n == 0)
    gw_maze_set_end (maze, end, cell);
  gw_maze_move_end (maze, end, 0, cell);
  gw_editor_apply (tool->editor, gw_document_with_maze (document, maze));
}

void
gw_tool_toggle_end (GwTool *tool, GwEnd end, guint32 cell)
{
  const GwDocument *document = gw_tool_settle (tool);
  GwMaze *maze = gw_maze_copy (document->maze);

  gw_maze_toggle_end (maze, end, cell);
  gw_editor_apply (tool->editor, gw_document_with_maze (document, maze));
}

static gboolean
is_set_by_input (const GwDocument *document, const GwOption *option)
{
  const GwExercise *exercise = gw_document_get_exercise (document);

  for (guint field = GW_FIELD_FREE; exercise != NULL && field < GW_MAX_FIELDS; field++)
    if (gw_exercise_has (exercise, field) && gw_exercise_find_option (exercise, field) == option)
      return TRUE;
  return FALSE;
}

gboolean
gw_tool_set_option (GwTool *tool, const GwOption *option, const char *value, GError **error)
{
  GwDocument *document = gw_document_with_option (gw_tool_settle (tool), option, value, error);

  if (document == NULL)
    return FALSE;
  if (is_set_by_input (document, option))
    gw_editor_apply (tool->editor, document);
  else
    apply_without_exercise (tool, document);
  return TRUE;
}

static GwDocument *
change_exits (const GwDocument *document, GwEdit *edit)
{
  g_autoptr (GwDocument) changed = repaint (document, edit);

  return without_exercise (changed);
}

void
gw_tool_toggle_border_exit (GwTool *tool)
{
  const GwDocument *document = gw_tool_settle (tool);
  void (*toggle) (GwMaze *) =
    document->maze->border_exit ? gw_maze_restore_ends : gw_maze_set_border_exit;

  gw_editor_edit (tool->editor, (GwEdit){ change_exits, .paint = toggle });
}

void
gw_tool_answer_for_selection (GwTool *tool)
{
  g_autoptr (GwDocument) started = start_at_selection (tool);
  const GwOption *option =
    started != NULL ? gw_puzzle_find_tower_option (gw_question_get_puzzle (&started->question))
                    : NULL;

  GwDocument *asked =
    option != NULL ? gw_document_with_option (started, option, GW_RULE_ON, NULL) : NULL;

  if (asked != NULL)
    apply_without_exercise (tool, asked);
}
