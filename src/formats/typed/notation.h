/* Writing what people would type: judges' lines and list literals. */
#pragma once

#include "model/document.h"

void gw_write_judge_text (const GwDocument *document, GString *out, GPtrArray *notes);
void gw_write_python (const GwDocument *document, GString *out, GPtrArray *notes);
void gw_write_java (const GwDocument *document, GString *out, GPtrArray *notes);

/* The wires that conduct, as a list of pairs should give them: where each would stand once in each
 * direction, and so be read as half as many, one is turned round. Returns GwWire. */
GArray *gw_network_list_pairs (const GwNetwork *network);

/* Says so if @wires leave a tower of @network unnamed. */
void gw_note_lone_towers (const GwNetwork *network, const GArray *wires, GPtrArray *notes);

/* Says so if a reader would not ask the puzzle of @document by itself. @has_start is whether the
 * start tower was written. */
void gw_note_lost_question (const GwDocument *document, gboolean has_start, GPtrArray *notes);

/* Whether a reader of bare digits would take 1 for open and find the ends of @maze. */
gboolean gw_maze_runs_corner_to_corner (const GwMaze *maze);
