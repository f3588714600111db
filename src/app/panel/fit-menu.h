/* The menu that says how a run's numbers are taken for places, and which table is drawn. */
#pragma once

#include "app/widgets/helpers.h"

/* Makes @button offer it for whichever run @runner has when it is pressed. */
void gw_fit_menu_attach (GtkMenuButton *button, GwRunner *runner);
