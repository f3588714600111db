/* The list under the answer: every splitting wire with a bar for its sides, or the towers in order.
 */
#pragma once

#include "app/widgets/long-list.h"

/* Their owner is a session. Choosing a row shows its tower, cell or wire on the canvas. */
extern const GwRows gw_entry_rows;

/* @solution is that of the rows' session, or NULL while it is pending. */
void gw_entry_list_show (GwLongList *list, const GwSolution *solution);
