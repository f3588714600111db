/* Takes what a learner's program printed, and marks on the canvas where that first differs. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_COMPARE_BOX (gw_compare_box_get_type ())
G_DECLARE_FINAL_TYPE (GwCompareBox, gw_compare_box, GW, COMPARE_BOX, GtkBox)

/* Once. */
void gw_compare_box_set_session (GwCompareBox *self, GwSession *session);
