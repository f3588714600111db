#include "base/file-system.h"

#include <gio/gwin32inputstream.h>

#include "base/windows/wide.h"

#define ANY_SHARING (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

GInputStream *
gw_system_open_standard_input (void)
{
  HANDLE input = GetStdHandle (STD_INPUT_HANDLE);

  if (GetFileType (input) != FILE_TYPE_DISK)
    return g_win32_input_stream_new (input, FALSE);

  /* That stream would read the beginning of a file again and again. */
  GByteArray *content = g_byte_array_new ();
  guint8 block[65536];
  DWORD got;

  while (content->len <= GW_MAX_FILE_SIZE && ReadFile (input, block, sizeof block, &got, NULL) &&
         got > 0)
    g_byte_array_append (content, block, got);

  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (content);
  return g_memory_input_stream_new_from_bytes (bytes);
}

/* GIO does not give away a file's handle here. */
gboolean
gw_system_read_at (GInputStream *stream, char *buffer, gsize size, gsize offset)
{
  return FALSE;
}

/* Windows spells a device such as NUL, in whichever folder it is named, as \\.\NUL. */
gboolean
gw_system_names_descriptor (const char *path)
{
  g_autofree wchar_t *wide = gw_widen (path);
  wchar_t full[MAX_PATH] = { 0 };

  return wide != NULL && GetFullPathNameW (wide, MAX_PATH, full, NULL) > 0 &&
         wcsncmp (full, L"\\\\.\\", 4) == 0;
}

GOutputStream *
gw_system_open_own_descriptor (const char *path)
{
  return NULL;
}

/* What the link at @path leads to, or NULL. */
static char *
resolve_link (const char *path)
{
  g_autofree wchar_t *wide = gw_widen (path);
  HANDLE file = CreateFileW (wide, 0, ANY_SHARING, NULL, OPEN_EXISTING, 0, NULL);

  if (file == INVALID_HANDLE_VALUE)
    return NULL;

  DWORD size = GetFinalPathNameByHandleW (file, NULL, 0, 0) + 1;
  g_autofree wchar_t *target = g_new0 (wchar_t, size);

  GetFinalPathNameByHandleW (file, target, size, 0);
  CloseHandle (file);

  /* GLib does not know the prefix that it comes with. */
  g_autofree char *prefixed = gw_narrow (target);
  if (prefixed == NULL || !g_str_has_prefix (prefixed, "\\\\?\\"))
    return NULL;
  return g_str_has_prefix (prefixed + 4, "UNC\\") ? g_strconcat ("\\", prefixed + 7, NULL)
                                                  : g_strdup (prefixed + 4);
}

GFile *
gw_system_follow_links (GFile *file)
{
  g_autoptr (GFileInfo) info =
    g_file_is_native (file) ? g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK,
                                                 G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL)
                            : NULL;
  g_autofree char *target = info != NULL && g_file_info_get_is_symlink (info)
                              ? resolve_link (g_file_peek_path (file))
                              : NULL;

  return target != NULL ? g_file_new_for_path (target) : g_object_ref (file);
}
