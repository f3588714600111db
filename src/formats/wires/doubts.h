/* Any two words make a wire, so a title or a missing value may have been read as one. */
#pragma once

#include "formats/case.h"

/* Notes a tower of @one that is probably none: "NaN", or a word among numbers. O(towers). */
void gw_note_odd_name (GwCase *one);

/* Notes a wire from @first on that joins two words and touches no other wire. O(towers + wires). */
void gw_note_stray_wire (GwCase *one, guint32 first);

/* Notes a last wire such as "0 0", with which judges end a list. */
void gw_note_closing_wire (GwCase *one);

/* Takes over @error. With one load missing, every answer by load would be wrong, so none is kept.
 */
void gw_case_lose_loads (GwCase *one, GError *error);
