/* The field of Find, above the canvas. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_FIND_BAR (gw_find_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwFindBar, gw_find_bar, GW, FIND_BAR, GtkBox)

/* It shows until it is hidden, as by its own button or Escape. */
void gw_find_bar_open (GwFindBar *self, GwSession *session);
