/* A digest of a file's content, to tell whether it still holds what was loaded or saved. Unlike a
 * modification time, it is not fooled by a copy that keeps times, or by a mere touch. */
#pragma once

#include "base/base.h"

/* For content that cannot be read, or of which no record was kept. */
#define GW_FINGERPRINT_UNKNOWN ""

char *gw_fingerprint_bytes (GBytes *bytes);

/* Follows links, and blocks. NULL if there is no such file. */
char *gw_fingerprint_file (GFile *file, GCancellable *cancellable);
