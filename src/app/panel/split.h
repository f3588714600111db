/* Sets the width of the panel, which is the end child of the GtkPaned that is its "child".
 *
 * The width is the user's, the same in every tab, and at most half of the whole. No content
 * changes it, so the picture never moves under the pointer. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_SPLIT (gw_split_get_type ())
G_DECLARE_FINAL_TYPE (GwSplit, gw_split, GW, SPLIT, AdwBin)

/* Widens the panel as far as it goes, and from there narrows it again. */
void gw_split_toggle_width (void);
gboolean gw_split_is_widest (void);

/* Makes @button do that. */
void gw_split_adopt_button (GtkButton *button);
