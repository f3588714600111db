/* The list under the answer: every splitting wire with a bar for its sides, or the towers in order.
 */
#pragma once

#include "app/widgets/helpers.h"
#include "app/widgets/long-list.h"

/* Keeps @list in step with the answer of @session, and shows a row there when it is chosen. */
void gw_entry_list_attach (GwLongList *list, GwSession *session);
