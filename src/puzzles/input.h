/* Reading an input, and settling which question each of its cases asks. */
#pragma once

#include "formats/input.h"

/* gw_input_take (), after which every case asks a puzzle that suits it, with the puzzle and the
 * rules of @request. Without a puzzle there, a case keeps its own unless the request has a start or
 * an option that only another one has. */
GwInput *gw_puzzle_take_input (GBytes *bytes, const GwRequest *request, GwProgress *progress,
                               GError **error);

/* What that does to each case. The request's puzzle, if it has one, must exist. */
gboolean gw_case_ask (const GwRequest *request, GwCase *one, GError **error);
