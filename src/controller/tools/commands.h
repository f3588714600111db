/* Edits that menus and keys ask for. Each drops any gesture under way, and is one undo step. */
#pragma once

#include "controller/tools/tool.h"

void gw_tool_select_all (GwTool *tool);

/* Makes what the pointer is over the selection, unless it is part of that already. */
void gw_tool_select_hover (GwTool *tool);

void gw_tool_delete_selection (GwTool *tool);

/* Makes the one selected tower the start of a search. */
void gw_tool_start_at_selection (GwTool *tool);

/* Makes it the root of the tree, or the target; or if it is the target, no longer. */
void gw_tool_root_at_selection (GwTool *tool);
void gw_tool_toggle_target (GwTool *tool);
/* Makes arrows of all wires, or wires of all arrows. That drops the exercise. */
void gw_tool_toggle_arrows (GwTool *tool);
void gw_tool_turn_selection (GwTool *tool);
/* Of the selected wires. @length is as typed. */
gboolean gw_tool_set_length (GwTool *tool, const char *length, GError **error);
void gw_tool_forget_lengths (GwTool *tool);
/* Opens the selected wires, or closes them if all are open. */
void gw_tool_toggle_switches (GwTool *tool);

/* Of the one selected tower. @weight is as typed, and may be empty. */
gboolean gw_tool_describe_selection (GwTool *tool, const char *name, const char *label,
                                     const char *weight, GError **error);

/* Names all towers A, B, C and so on, which drops the exercise. */
void gw_tool_letter (GwTool *tool);

/* Makes searches take neighbours by name. */
void gw_tool_sort_by_name (GwTool *tool);

/* The selected towers and the wires between them, or NULL if no tower is selected. */
GwNetwork *gw_tool_copy_selection (GwTool *tool);

/* Adds @piece near where it was, clear of the towers that are there, and selects it. */
void gw_tool_paste (GwTool *tool, const GwNetwork *piece);

/* align.c. The first puts the selected towers in a row, or else a column. The second spaces them
 * evenly between the outermost two, across or else down. */
void gw_tool_align (GwTool *tool, gboolean across);
void gw_tool_distribute (GwTool *tool, gboolean across);

/* Applies gw_maze_invert () or the like. */
void gw_tool_paint_all (GwTool *tool, void (*paint) (GwMaze *maze));

void gw_tool_fill (GwTool *tool, guint32 cell, GwPaint paint);
/* @columns are those of one layer. */

void gw_tool_resize (GwTool *tool, guint32 rows, guint32 columns);

gboolean gw_tool_set_layers (GwTool *tool, guint32 layers, GError **error);
/* Moves the first start or exit to @cell. */
void gw_tool_place_end (GwTool *tool, GwEnd end, guint32 cell);

/* Makes @cell a further start or exit, or if it is one of several, no longer. */
void gw_tool_toggle_end (GwTool *tool, GwEnd end, guint32 cell);

/* See gw_document_with_option (). It drops the exercise, unless the input of that sets @option. */
gboolean gw_tool_set_option (GwTool *tool, const GwOption *option, const char *value,
                             GError **error);

/* For a question that has exits. */
void gw_tool_toggle_border_exit (GwTool *tool);

/* Gives the one selected tower to the puzzle's option that takes a tower. */
void gw_tool_answer_for_selection (GwTool *tool);
