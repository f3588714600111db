/* The name and the language of the learner's program, and the menu that changes them. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_CODE_MENU (gw_code_menu_get_type ())
G_DECLARE_FINAL_TYPE (GwCodeMenu, gw_code_menu, GW, CODE_MENU, AdwBin)

/* Once. The menu uses the actions program.open and program.options of an ancestor. */
void gw_code_menu_set_session (GwCodeMenu *self, GwSession *session);
