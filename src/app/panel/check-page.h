/* The panel's Check page: a learner's program, and the smallest input that it gets wrong. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_CHECK_PAGE (gw_check_page_get_type ())
G_DECLARE_FINAL_TYPE (GwCheckPage, gw_check_page, GW, CHECK_PAGE, AdwBin)

GtkWidget *gw_check_page_new (GwSession *session);
