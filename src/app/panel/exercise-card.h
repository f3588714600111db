/* The document's exercise: its task, the layout of its input, and an output that is long. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_EXERCISE_CARD (gw_exercise_card_get_type ())
G_DECLARE_FINAL_TYPE (GwExerciseCard, gw_exercise_card, GW, EXERCISE_CARD, AdwBin)

/* Hides the card if @document has no exercise. @solution is NULL while it must not be shown. */
void gw_exercise_card_show (GwExerciseCard *self, const GwDocument *document,
                            const GwSolution *solution);
/* The headline of @report, cut short if it is an output so long that the card shows it instead. */
char *gw_report_fit_headline (const GwReport *report);
