/* The panel's Steps page: practice, the queue or stack, the listing, and the list of steps. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_STEPS_PAGE (gw_steps_page_get_type ())
G_DECLARE_FINAL_TYPE (GwStepsPage, gw_steps_page, GW, STEPS_PAGE, GtkBox)

/* The trace is built only while the page is on show. */
GtkWidget *gw_steps_page_new (GwSession *session);
