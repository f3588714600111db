/* All that GLib does not offer. A port to another system changes system.c and child.c alone. */
#pragma once

#include "base/base.h"

/* Sets the locale and finds the translations. The first call of each program. */
void gw_system_init (void);

/* The path of @name beside the running program if it exists, as it does in a build folder. */
char *gw_system_find_beside_program (const char *name);

GInputStream *gw_system_open_standard_input (void);
gboolean gw_system_errors_go_to_terminal (void);

/* Like g_malloc(): uninitialised, freed with g_free(). A block of megabytes gets huge pages where
 * the system has them, which makes it cheaper to touch first and to jump about in. */
gpointer gw_system_alloc_large (gsize size);

/* The same for a block that is allocated but not yet written to. Returns @block. */
gpointer gw_system_prefer_huge_pages (gpointer block, gsize size);

/* Writes a temporary file and renames it over @path, keeping its permissions and following a
 * symbolic link. A device or a pipe is written to directly. */
gboolean gw_system_replace_file (const char *path, const char *data, gsize size, GError **error);
