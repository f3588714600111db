#include "controller/jobs/source-job.h"

#include "base/files.h"
#include "controller/jobs/fingerprint.h"
#include "formats/encoding.h"

#define MAX_SIZE 1048576
#define UTF8_BOM "\xef\xbb\xbf"

static gboolean
refuse (GError **error)
{
  return gw_fail (error, GW_ERROR_LIMIT, _ ("A source file must be text, and at most 1 MiB."));
}

/* Reading a pipe could wait for ever. */
static GBytes *
load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, "standard::type,standard::size", 0, cancellable, error);

  if (info == NULL)
    return NULL;
  if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR &&
      g_file_info_get_size (info) <= MAX_SIZE)
    return gw_file_load (file, cancellable, error);
  refuse (error);
  return NULL;
}

static gboolean
read_source (GwSourceJob *self, GwProgress *progress, GError **error)
{
  g_autoptr (GBytes) bytes = load (self->file, progress->cancellable, error);

  if (bytes == NULL)
    return FALSE;

  g_auto (GwSource) source = gw_source_new (g_bytes_ref (bytes), &(GwRequest){ 0 }, NULL);

  self->fingerprint = gw_fingerprint_bytes (bytes);
  if (g_bytes_get_size (bytes) == 0)
    self->text = g_strdup ("");
  else if (gw_source_decode (&source, NULL) && source.text != NULL)
    self->text = g_utf8_make_valid (source.text, -1);
  return self->text != NULL || refuse (error);
}

/* The learner's own editor and compiler go on reading the file as they did. */
static GBytes *
encode_like (const char *text, GBytes *old)
{
  GString *out = g_string_new (text);

  if (old == NULL || g_bytes_get_size (old) == 0)
    return g_string_free_to_bytes (out);

  gsize size;
  const char *data = g_bytes_get_data (old, &size);
  g_auto (GwSource) source = gw_source_new (g_bytes_ref (old), &(GwRequest){ 0 }, NULL);
  char *converted = NULL;

  if (g_strstr_len (data, (gssize) size, "\r\n") != NULL) {
    g_string_replace (out, "\r\n", "\n", 0);
    g_string_replace (out, "\n", "\r\n", 0);
  }
  if (g_strstr_len (data, (gssize) MIN (size, strlen (UTF8_BOM)), UTF8_BOM) != NULL)
    g_string_prepend (out, UTF8_BOM);
  else if (gw_source_decode (&source, NULL) && source.text != NULL && *source.encoding != '\0')
    converted = g_convert (out->str, -1, source.encoding, "UTF-8", NULL, &size, NULL);
  if (converted == NULL)
    return g_string_free_to_bytes (out);
  g_string_free (out, TRUE);
  return g_bytes_new_take (converted, size);
}

static gboolean
write_source (GwSourceJob *self, GwProgress *progress, GError **error)
{
  g_autoptr (GBytes) old = load (self->file, NULL, NULL);
  g_autoptr (GBytes) bytes = encode_like (self->text, old);
  g_autofree char *found = self->expected != NULL ? gw_fingerprint_file (self->file, NULL) : NULL;

  if (found != NULL && !g_str_equal (found, self->expected)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _ ("Another program has changed or removed this file."));
    return FALSE;
  }
  self->fingerprint = gw_fingerprint_bytes (bytes);
  return gw_file_store (self->file, bytes, error);
}

static void
source_job_free (GwSourceJob *self)
{
  g_object_unref (self->file);
  g_free (self->text);
  g_free (self->fingerprint);
  g_free (self->expected);
  g_free (self);
}

const GwJobKind gw_read_source_job = { (GwJobWork) read_source, (GDestroyNotify) source_job_free };
const GwJobKind gw_write_source_job = { (GwJobWork) write_source,
                                        (GDestroyNotify) source_job_free };
