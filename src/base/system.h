/* All that GLib does not offer. A port changes system.c, child.c, lock.c, memory.c and store.c. */
#pragma once

#include "base/base.h"

/* Sets the locale and finds the translations. The first call of each program. */
void gw_system_init (void);

/* The path of @name beside the running program if it exists, as it does in a build folder. */
char *gw_system_find_beside_program (const char *name);

GInputStream *gw_system_open_standard_input (void);

/* Reads @size bytes from @offset on, without moving @stream; several threads may at once. FALSE if
 * it is no local file, or does not give them all. */
gboolean gw_system_read_at (GInputStream *stream, char *buffer, gsize size, gsize offset);

/* Like g_malloc(): uninitialised, freed with g_free(). A block of megabytes gets huge pages where
 * the system has them, which makes it cheaper to touch first and to jump about in. */
gpointer gw_system_alloc_large (gsize size);

/* The same for a block that is allocated but not yet written to. Returns @block. */
gpointer gw_system_prefer_huge_pages (gpointer block, gsize size);

/* From now on the calling thread, and what it starts, gives way to the main thread when cores are
 * short. */
void gw_system_lower_thread_priority (void);

/* Where @file leads, even if no file is there yet. Stops at the name of an open descriptor, which
 * is where /dev/stdout leads: the file behind that belongs to whoever opened it. */
GFile *gw_system_follow_links (GFile *file);

/* Both take a path whose links were followed. The second is NULL unless the descriptor is ours. */
gboolean gw_system_names_descriptor (const char *path);
GOutputStream *gw_system_open_own_descriptor (const char *path);

/* Waits until what was written to the local file of @stream is on the disk. */
gboolean gw_system_sync (GOutputStream *stream, GError **error);
