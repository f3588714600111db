#include "controller/jobs/fingerprint.h"

#include "base/files.h"

/* MD5 is GLib's fastest digest, and the other writer is a careless program, not a forger. */
char *
gw_fingerprint_bytes (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes);
}

char *
gw_fingerprint_file (GFile *file, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInfo) info = g_file_query_info (file, "standard::type", 0, cancellable, &error);
  g_autoptr (GBytes) bytes = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY))
    return NULL;
  /* A link to nothing is described as itself. */
  if (info != NULL && g_file_info_get_file_type (info) == G_FILE_TYPE_SYMBOLIC_LINK)
    return NULL;
  /* Reading a pipe could wait for ever. */
  if (info != NULL && g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR)
    bytes = gw_file_load (file, cancellable, NULL);
  return bytes != NULL ? gw_fingerprint_bytes (bytes) : g_strdup (GW_FINGERPRINT_UNKNOWN);
}
