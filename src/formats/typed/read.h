/* From a table to a case: each way to read one, and the choice between them. */
#pragma once

#include "formats/typed/token-table.h"

/* Whether most of the table is a maze's cells, mistyped or not. Looks at its first rows only. */
gboolean gw_token_table_looks_like_maze (const GwTokenTable *table);
GwCase *gw_read_maze (const GwTokenTable *table, GError **error);
/* For writers: whether that would take 1 for open in bare digits, and find the ends of @maze. */
gboolean gw_maze_needs_no_marks (const GwMaze *maze);

/* With @bare, the first line is never a header. */
GwCase *gw_read_wires (const GwTokenTable *table, gboolean bare, GError **error);

/* Whether rows without keys are neighbour lists in which both ends list every wire. */
gboolean gw_token_table_lists_both_ends (const GwTokenTable *table);
GwCase *gw_read_neighbours (const GwTokenTable *table, GError **error);

gboolean gw_token_table_is_square (const GwTokenTable *table);
GwCase *gw_read_matrix (const GwTokenTable *table, GError **error);

/* Takes the reading that the request names, or else the one that fits best. */
GwCase *gw_read_table (const GwTokenTable *table, GError **error);

/* The case in @source if it is text for fast-path.c and its meaning is clear, else NULL. */
GwCase *gw_read_fast (const GwSource *source);
/* The reader of all typed formats, which notation.c writes. */
gboolean gw_read_text (GwSource *source, GError **error);

/* Names what stands between the rows of @table, where that may have changed @one. */
void gw_note_gaps (const GwTokenTable *table, GwCase *one);
