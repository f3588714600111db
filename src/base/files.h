/* Whole files in and out. These calls block, so the window makes them on a worker. */
#pragma once

#include "base/base.h"

/* All of @file. One past GW_MAX_FILE_SIZE is refused before it is read. */
GBytes *gw_file_load (GFile *file, GCancellable *cancellable, GError **error);

/* All that is left of @stream, up to the same limit. @expected is its size, or 0 if unknown. */
GBytes *gw_stream_load (GInputStream *stream, gsize expected, GCancellable *cancellable,
                        GError **error);

/* Replaces what @file holds, keeping its owner, mode, attributes and links. If that fails, the old
 * content stays. A device, a pipe or an open descriptor such as /dev/stdout is only written to. */
gboolean gw_file_store (GFile *file, GBytes *bytes, GError **error);

/* One of the files that an export makes. */
typedef struct {
  char *name;
  GBytes *bytes;
} GwOutput;

GPtrArray *gw_outputs_new (void);

/* Takes over @content. Returns FALSE, adding nothing, if that is NULL. */
gboolean gw_outputs_add (GPtrArray *outputs, const char *name, GString *content);

/* Stores @outputs in the folder of @beside. None takes its place until all are written. */
gboolean gw_outputs_store (const GPtrArray *outputs, GFile *beside, GCancellable *cancellable,
                           GError **error);

/* With all that it holds, following no link. What cannot be removed stays. */
void gw_folder_remove (const char *path);

/* The name of @file as people see it, without its folder. */
char *gw_file_dup_name (GFile *file);

/* Whether @name ends in "." and one of the "|"-separated @extensions. @name may be NULL. */
gboolean gw_name_has_extension (const char *name, const char *extensions);

/* @name without its extension. */
char *gw_name_dup_stem (const char *name);
