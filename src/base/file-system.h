/* What GIO does not offer for files. Each system has its own file-system.c. */
#pragma once

#include "base/base.h"

GInputStream *gw_system_open_standard_input (void);

/* Reads @size bytes from @offset on, without moving @stream; several threads may at once. FALSE if
 * it is no local file, or does not give them all. */
gboolean gw_system_read_at (GInputStream *stream, char *buffer, gsize size, gsize offset);

/* Where @file leads, even if no file is there yet. Stops at the name of an open descriptor, which
 * is where /dev/stdout leads: the file behind that belongs to whoever opened it. */
GFile *gw_system_follow_links (GFile *file);

/* Both take a path whose links were followed. The second is NULL unless the descriptor is ours. */
gboolean gw_system_names_descriptor (const char *path);
GOutputStream *gw_system_open_own_descriptor (const char *path);
