/* Scrolls the text view that is its "view" property.
 *
 * A text view may change its adjustments in the middle of a frame, which leaves GTK 4.8's own
 * scrollbars unallocated. These scrollbars follow it between frames. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_TEXT_SCROLLER (gw_text_scroller_get_type ())
G_DECLARE_FINAL_TYPE (GwTextScroller, gw_text_scroller, GW, TEXT_SCROLLER, AdwBin)
