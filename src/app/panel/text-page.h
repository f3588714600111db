/* The panel's Text page: the document in a notation, kept in step with the picture both ways. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_TEXT_PAGE (gw_text_page_get_type ())
G_DECLARE_FINAL_TYPE (GwTextPage, gw_text_page, GW, TEXT_PAGE, GtkBox)

GtkWidget *gw_text_page_new (GwSession *session);
