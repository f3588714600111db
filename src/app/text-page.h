/* The panel's Text page: the document in a notation, kept in step with the picture both ways.
 *
 * Signal "redrawn": typing has changed the picture. */
#pragma once

#include "app/app.h"

#define GW_TYPE_TEXT_PAGE (gw_text_page_get_type ())
G_DECLARE_FINAL_TYPE (GwTextPage, gw_text_page, GW, TEXT_PAGE, GtkBox)

/* Once. */
void gw_text_page_set_editor (GwTextPage *self, GwEditor *editor);
