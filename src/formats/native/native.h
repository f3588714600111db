/* The two halves of the .gridwalk format, which docs/gridwalk-format.md specifies. */
#pragma once

#include "formats/source.h"

#define GW_NATIVE_VERSION 1

gboolean gw_native_read (GwSource *source, GError **error);
