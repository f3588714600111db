/* Shows a counterexample as the program got it, and copies it. Without one it is empty. */
#pragma once

#include "app/widgets/helpers.h"
#include "controller/session/runner.h"

#define GW_TYPE_INPUT_BUTTON (gw_input_button_get_type ())
G_DECLARE_FINAL_TYPE (GwInputButton, gw_input_button, GW, INPUT_BUTTON, AdwBin)

void gw_input_button_set_runner (GwInputButton *self, GwRunner *runner);
