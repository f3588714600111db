/* A card that says what went wrong, and shows the offending line with the place marked. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_PROBLEM (gw_problem_get_type ())
G_DECLARE_FINAL_TYPE (GwProblem, gw_problem, GW, PROBLEM, AdwBin)

/* Shows nothing for work that the user cancelled. */
void gw_problem_show (GwProblem *self, const char *title, const GError *error);

/* Adds a button to what is shown for each of @offers. It activates @action with its index. */
void gw_problem_offer (GwProblem *self, const GPtrArray *offers, const char *action);

void gw_problem_hide (GwProblem *self);
