#include "base/file-system.h"

#include <gio/gfiledescriptorbased.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <unistd.h>

#define MAX_LINKS 40

GInputStream *
gw_system_open_standard_input (void)
{
  return g_unix_input_stream_new (STDIN_FILENO, FALSE);
}

gboolean
gw_system_read_at (GInputStream *stream, char *buffer, gsize size, gsize offset)
{
  return G_IS_FILE_INPUT_STREAM (stream) && G_IS_FILE_DESCRIPTOR_BASED (stream) &&
         pread (g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (stream)), buffer, size,
                (off_t) offset) == (gssize) size;
}

/* @path with its folder spelt without links. */
static char *
resolve_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path), *name = g_path_get_basename (path);
  g_autofree char *real = realpath (folder, NULL);

  return g_build_filename (real != NULL ? real : folder, name, NULL);
}

gboolean
gw_system_names_descriptor (const char *path)
{
  return g_pattern_match_simple ("/proc/*/fd/*", path) || g_str_has_prefix (path, "/dev/fd/");
}

GFile *
gw_system_follow_links (GFile *file)
{
  if (!g_file_is_native (file))
    return g_object_ref (file);

  g_autofree char *found = resolve_folder (g_file_peek_path (file));

  for (guint n = 0; n < MAX_LINKS && !gw_system_names_descriptor (found); n++) {
    g_autofree char *target = g_file_read_link (found, NULL);
    if (target == NULL)
      break;

    g_autofree char *folder = g_path_get_dirname (found);
    g_autofree char *next =
      g_build_filename (g_path_is_absolute (target) ? "" : folder, target, NULL);
    g_free (found);
    found = resolve_folder (next);
  }
  return g_file_new_for_path (found);
}

GOutputStream *
gw_system_open_own_descriptor (const char *path)
{
  g_autofree char *prefix = g_strdup_printf ("/proc/%d/fd/", getpid ());
  guint64 descriptor;

  if ((g_str_has_prefix (path, prefix) || g_str_has_prefix (path, "/dev/fd/")) &&
      g_ascii_string_to_unsigned (strrchr (path, '/') + 1, 10, 0, G_MAXINT, &descriptor, NULL))
    return g_unix_output_stream_new ((int) descriptor, FALSE);
  return NULL;
}
