/* The entries of an adjacency matrix, typed or in a spreadsheet. */
#pragma once

#include "formats/source.h"

typedef enum {
  GW_ENTRY_UNKNOWN,
  GW_ENTRY_WIRE,
  GW_ENTRY_ZERO,
  GW_ENTRY_NO_WIRE, /* as a matrix of costs says it: -1, INF, or a number that stands for infinity
                     */
} GwMatrixEntry;

GwMatrixEntry gw_matrix_parse_entry (GwSpan text);

/* Says that the entry @text at @at is GW_ENTRY_UNKNOWN, and returns FALSE. */
gboolean gw_matrix_refuse_entry (const GwSource *source, GwSpan text, const char *at,
                                 GError **error);

/* Names @text, an entry that is GW_ENTRY_NO_WIRE, unless it begins at NULL. */
void gw_matrix_note_no_wire (GwCase *one, GwSpan text);
