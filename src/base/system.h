/* What GLib does not offer for this process. Each system has its own system.c. */
#pragma once

#include <stdio.h>

#include "base/base.h"

/* Font families, as Pango lists them; and whether the window uses them too, not the desktop's. */
extern const char gw_system_text_fonts[], gw_system_code_fonts[];
extern const gboolean gw_system_sets_window_fonts;

/* The folder of proc and sys, or NULL. */
extern const char *const gw_system_root;

/* Sets the locale and finds the translations. The first call of each program. */
void gw_system_init (void);

/* What a program with a window needs besides, before GTK starts. */
void gw_system_init_window (void);

/* The @argv of main(), with file names as GLib takes them. */
GStrv gw_system_dup_arguments (char **argv);

/* The file of the running program, or NULL if the system does not tell. */
char *gw_system_dup_program_path (void);

/* Writes to stdout or stderr, and flushes. On failure errno says why. */
gboolean gw_system_print (FILE *stream, const char *text, gsize length);

/* From now on, a signal to end this process fires @cancellable instead; or if that is NULL, ends
 * it again. The default main context must be run. */
void gw_system_cancel_on_signals (GCancellable *cancellable);

/* A block of megabytes that is not yet written to gets huge pages where the system has them, which
 * makes it cheaper to touch first and to jump about in. Returns @block. */
gpointer gw_system_prefer_huge_pages (gpointer block, gsize size);

/* Like g_malloc(), with such pages. */
static inline gpointer
gw_system_alloc_large (gsize size)
{
  return gw_system_prefer_huge_pages (g_malloc (size), size);
}

/* From now on the calling thread, and what it starts, gives way to the main thread when cores are
 * short. */
void gw_system_lower_thread_priority (void);
