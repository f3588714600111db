/* Writing what people would type: judges' lines and list literals. */
#pragma once

#include "model/document.h"

void gw_write_judge_text (const GwDocument *document, GString *out, GPtrArray *notes);
void gw_write_python (const GwDocument *document, GString *out, GPtrArray *notes);
void gw_write_java (const GwDocument *document, GString *out, GPtrArray *notes);

/* Whether a reader of bare digits would take 1 for open and find the ends of @maze. */
gboolean gw_maze_needs_no_marks (const GwMaze *maze);
