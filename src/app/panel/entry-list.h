/* The list under the answer: every splitting wire with a bar for its sides, or the towers in order.
 */
#pragma once

#include "app/canvas/canvas.h"
#include "app/widgets/long-list.h"

/* Keeps @list in step with the answer on @canvas, and shows a row there when it is chosen. */
void gw_entry_list_attach (GwLongList *list, GwCanvas *canvas);
