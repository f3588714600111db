/* Formats that Gridwalk knows but does not read. Taken for typed text, they would give nonsense. */
#pragma once

#include "formats/source.h"

/* Fails, with the name of the format and what to do, if @source has one of them. Not if the user
 * has said how to read it. */
gboolean gw_refuse_unsupported (const GwSource *source, GError **error);
