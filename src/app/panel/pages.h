/* The pages of the panel besides Answer. Each is built when it is first shown. */
#pragma once

#include "app/widgets/helpers.h"

/* Steps: practice, the queue or stack, the listing, and the list of steps. The trace is built only
 * while the page is on show. */
#define GW_TYPE_STEPS_PAGE (gw_steps_page_get_type ())
G_DECLARE_FINAL_TYPE (GwStepsPage, gw_steps_page, GW, STEPS_PAGE, GtkBox)
GtkWidget *gw_steps_page_new (GwSession *session);

/* Text: the document in a notation, kept in step with the picture both ways. */
#define GW_TYPE_TEXT_PAGE (gw_text_page_get_type ())
G_DECLARE_FINAL_TYPE (GwTextPage, gw_text_page, GW, TEXT_PAGE, GtkBox)
GtkWidget *gw_text_page_new (GwSession *session);

/* My Code: a learner's program, to be run on the board or checked, and what came of that. */
#define GW_TYPE_CODE_PAGE (gw_code_page_get_type ())
G_DECLARE_FINAL_TYPE (GwCodePage, gw_code_page, GW, CODE_PAGE, GtkBox)
GtkWidget *gw_code_page_new (GwSession *session);
