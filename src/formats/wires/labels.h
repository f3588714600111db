/* Files whose ids were made up by the tool that wrote them, and whose real names are labels. */
#pragma once

#include "formats/case.h"

/* Names the towers of @one by their labels if @request says so. Otherwise offers that, with a note
 * if it was probably meant. Fails if two towers would have one name. */
gboolean gw_case_settle_labels (GwCase *one, const GwRequest *request, GError **error);
