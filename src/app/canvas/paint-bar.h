/* The palette above a grid whose question knows more than walls. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_PAINT_BAR (gw_paint_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwPaintBar, gw_paint_bar, GW, PAINT_BAR, GtkBox)

/* Once. */
void gw_paint_bar_set_session (GwPaintBar *self, GwSession *session);
