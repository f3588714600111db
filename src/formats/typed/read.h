/* From a sheet to a case: each way to read one, and the choice between them. */
#pragma once

#include "formats/typed/sheet.h"

typedef enum {
  GW_CELL_UNKNOWN,
  GW_CELL_OPEN,
  GW_CELL_WALL,
  GW_CELL_START,
  GW_CELL_EXIT,
  GW_CELL_ZERO,
  GW_CELL_ONE,
  GW_CELL_MINUS_ONE, /* the wall of a maze that spreads */
} GwCell;

GwCell gw_cell_from_character (gunichar c);

/* A cell that stands apart: a character, a digit written "1.0" or "1e+00", or True or False. */
GwCell gw_cell_from_word (GwSpan word);

static inline gboolean
gw_is_cell (gunichar c)
{
  return gw_cell_from_character (c) != GW_CELL_UNKNOWN;
}

/* Whether every row from @first on has @width items. */
gboolean gw_sheet_has_width (const GwSheet *sheet, guint32 first, guint32 width);

/* Whether most of the sheet is a maze's cells, mistyped or not. Looks at its first rows only. */
gboolean gw_sheet_looks_like_maze (const GwSheet *sheet);
GwCase *gw_read_maze (const GwSheet *sheet, GError **error);

/* With @bare, the first line is never a header. */
GwCase *gw_read_wires (const GwSheet *sheet, gboolean bare, GError **error);

/* Whether the rows are neighbour lists in which both ends list every wire. */
gboolean gw_sheet_lists_both_ends (const GwSheet *sheet);
GwCase *gw_read_neighbours (const GwSheet *sheet, GError **error);

gboolean gw_sheet_is_square (const GwSheet *sheet);
GwCase *gw_read_matrix (const GwSheet *sheet, GError **error);

/* Takes the reading that the request names, or else the one that fits best. */
GwCase *gw_read_sheet (const GwSheet *sheet, GError **error);

/* The same for the folded sheets of plain.h. NULL if that would take another reader, or fail. */
GwCase *gw_read_folded_wires (const GwSheet *sheet);
GwCase *gw_read_folded_maze (const GwSheet *sheet);
