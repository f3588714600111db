/* Which exercises a text could be the input of. The same digits mean different things in different
 * exercises, so they are only offered. */
#pragma once

#include "exercises/text/page.h"

/* A longer text is no example from a page. */
#define GW_MAX_FITTED_SIZE 65536

/* Offers the exercises whose layout and promises the text of @source keeps, the best first: on
 * @one, which is how it was read without any, or else on the refusal in @error. If the text gives
 * answers, only those exercises that agree with them are offered, unless none does. */
void gw_offer_fitting_exercises (const GwSource *source, GwCase *one, GError **error);
