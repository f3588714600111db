/* Around a window's content: sees to it that a widget may ask for a new size during a layout. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_LAYOUT_GUARD (gw_layout_guard_get_type ())
G_DECLARE_FINAL_TYPE (GwLayoutGuard, gw_layout_guard, GW, LAYOUT_GUARD, AdwBin)
