/* Storing in two steps: the new content is first written beside its target, and only then takes
 * its place. GIO does each step, but g_file_replace() cannot do the whole: it empties a file that
 * has links before writing, drops extended attributes, and has no second step to hold back until
 * a series of files is complete. */
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

#include "base/file-system.h"
#include "base/files.h"

#define KEPT_ATTRIBUTES "unix::uid,unix::gid,unix::mode,xattr::*,xattr-sys::*"

typedef struct {
  GBytes *bytes;
  GFile *target;  /* with its links followed */
  GFileInfo *old; /* NULL if there is no such file yet */
  GFileType type; /* special for a device, a pipe or an open descriptor */
  gboolean read_only;
  GFile *staged;     /* the new content, under a temporary name */
  gboolean in_place; /* renaming that would lose the target's hard links, owner or attributes */
} Store;

static void
store_clear (Store *self)
{
  if (self->staged != NULL)
    g_file_delete (self->staged, NULL, NULL);
  g_clear_object (&self->staged);
  g_clear_object (&self->old);
  g_clear_object (&self->target);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Store, store_clear)

static Store
store_new (GFile *file, GBytes *bytes)
{
  Store self = { bytes, gw_system_follow_links (file) };

  self.old = g_file_query_info (self.target, "standard::type,access::can-write,unix::nlink",
                                G_FILE_QUERY_INFO_NONE, NULL, NULL);
  self.type = self.old != NULL ? g_file_info_get_file_type (self.old) : G_FILE_TYPE_REGULAR;
  self.read_only = self.old != NULL &&
                   !g_file_info_get_attribute_boolean (self.old, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE);
  if (g_file_is_native (file) && gw_system_names_descriptor (g_file_peek_path (self.target)))
    self.type = G_FILE_TYPE_SPECIAL;
  return self;
}

/* Never NULL, which GLib takes for a mistake even when there are no bytes. */
static const char *
get_data (GBytes *bytes)
{
  return g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "";
}

static gboolean
write_all (GOutputStream *stream, GBytes *bytes, GError **error)
{
  return g_output_stream_write_all (stream, get_data (bytes), g_bytes_get_size (bytes), NULL, NULL,
                                    error);
}

static gboolean
write_through (const Store *self, GError **error)
{
  g_autoptr (GOutputStream) stream =
    gw_system_open_own_descriptor (g_file_peek_path (self->target));

  if (stream == NULL)
    stream = G_OUTPUT_STREAM (g_file_append_to (self->target, G_FILE_CREATE_NONE, NULL, error));
  return stream != NULL && write_all (stream, self->bytes, error) &&
         g_output_stream_close (stream, NULL, error);
}

static gboolean
write_remote (GFile *file, GBytes *bytes, GError **error)
{
  return g_file_replace_contents (file, get_data (bytes), g_bytes_get_size (bytes), NULL, FALSE,
                                  G_FILE_CREATE_NONE, NULL, NULL, error);
}

static gboolean
copy_attributes (GFile *from, GFile *to)
{
  g_autoptr (GFileInfo) kept =
    g_file_query_info (from, KEPT_ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return kept != NULL &&
         g_file_set_attributes_from_info (to, kept, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

static gboolean
stage (Store *self, GError **error)
{
  g_autofree char *id = g_uuid_string_random (), *name = g_strconcat ("../.gridwalk-", id, NULL);

  self->staged = g_file_resolve_relative_path (self->target, name);
  if (!g_file_is_native (self->staged))
    return write_remote (self->staged, self->bytes, error);
  /* Private until it has the mode of the file that it replaces. */
  if (!g_file_set_contents_full (g_file_peek_path (self->staged), get_data (self->bytes),
                                 (gssize) g_bytes_get_size (self->bytes),
                                 G_FILE_SET_CONTENTS_DURABLE, self->old != NULL ? 0600 : 0666,
                                 error))
    return FALSE;
  self->in_place = self->old != NULL &&
                   (g_file_info_get_attribute_uint32 (self->old, G_FILE_ATTRIBUTE_UNIX_NLINK) > 1 ||
                    !copy_attributes (self->target, self->staged));
  return TRUE;
}

/* Waits until what was written is on the disk. */
static gboolean
sync_file (GFile *file, GError **error)
{
  int fd = g_open (g_file_peek_path (file), O_WRONLY, 0);
  int code = fd >= 0 && g_fsync (fd) == 0 ? 0 : errno;

  if (fd >= 0)
    g_close (fd, NULL);
  if (code != 0)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return code == 0;
}

/* Shortens @file only at the end, so that its old content can be put back on a full disk. */
static gboolean
overwrite (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (GFileIOStream) stream = g_file_open_readwrite (file, NULL, error);
  if (stream == NULL)
    return FALSE;

  GOutputStream *output = g_io_stream_get_output_stream (G_IO_STREAM (stream));
  return write_all (output, bytes, error) &&
         g_seekable_truncate (G_SEEKABLE (stream), (goffset) g_bytes_get_size (bytes), NULL,
                              error) &&
         sync_file (file, error);
}

/* If the program is killed while it writes in place, the staged file still holds the content. */
static gboolean
commit (const Store *self, GError **error)
{
  g_autoptr (GError) problem = NULL;

  if (!self->in_place &&
      g_file_move (self->staged, self->target, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, &problem))
    return TRUE;
  /* Windows replaces no file that another program has open, but may let it be written. */
  if (problem != NULL &&
      (self->old == NULL || !g_error_matches (problem, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))) {
    g_propagate_error (error, g_steal_pointer (&problem));
    return FALSE;
  }

  g_autoptr (GBytes) old = gw_file_load (self->target, NULL, error);
  if (old == NULL)
    return FALSE;
  if (overwrite (self->target, self->bytes, error))
    return TRUE;
  overwrite (self->target, old, NULL);
  return FALSE;
}

/* GLib's messages name the temporary file. Only the system's reason at their end is of use. */
static gboolean
fail_for (GError **error, const GError *problem)
{
  const char *colon = g_strrstr (problem->message, ": ");
  GIOErrorEnum code = problem->code;

  if (problem->domain == G_FILE_ERROR)
    code = g_io_error_from_file_error (problem->code);
  g_set_error (error, G_IO_ERROR, code, _ ("Cannot write the file: %s."),
               colon != NULL ? colon + 2 : problem->message);
  return FALSE;
}

gboolean
gw_file_store (GFile *file, GBytes *bytes, GError **error)
{
  if (!g_file_is_native (file))
    return write_remote (file, bytes, error);

  g_auto (Store) self = store_new (file, bytes);
  g_autoptr (GError) problem = NULL;
  if (self.type != G_FILE_TYPE_REGULAR)
    return write_through (&self, &problem) || fail_for (error, problem);
  if (self.read_only)
    return fail_for (
      error, &(GError){ G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED, (char *) g_strerror (EACCES) });
  return (stage (&self, &problem) && commit (&self, &problem)) || fail_for (error, problem);
}

gboolean
gw_outputs_store (const GPtrArray *outputs, GFile *beside, GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (GFile) folder = g_file_resolve_relative_path (beside, "..");

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (outputs->len == 1) {
    const GwOutput *output = outputs->pdata[0];
    g_autoptr (GFile) file = g_file_get_child (folder, output->name);

    return gw_file_store (file, output->bytes, error);
  }

  g_auto (Store) named = store_new (beside, NULL);
  if (named.type == G_FILE_TYPE_SPECIAL)
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("This export is several files, so it cannot go to a device or a pipe."));

  g_autoptr (GArray) stores = g_array_new (FALSE, FALSE, sizeof (Store));
  g_autoptr (GError) problem = NULL;
  g_array_set_clear_func (stores, (GDestroyNotify) store_clear);
  for (guint i = 0; i < outputs->len; i++) {
    const GwOutput *output = outputs->pdata[i];
    g_autoptr (GFile) file = g_file_get_child (folder, output->name);
    g_autofree char *shown = gw_file_dup_name (file);
    Store added = store_new (file, output->bytes);
    Store *store = &g_array_index (g_array_append_val (stores, added), Store, i);

    if (store->type != G_FILE_TYPE_REGULAR || store->read_only)
      return gw_fail (error, GW_ERROR_USAGE, _ ("“%s” is in the way, and cannot be replaced."),
                      shown);
    if (!stage (store, &problem))
      return fail_for (error, problem);
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
  }
  for (guint i = 0; i < stores->len; i++)
    if (!commit (&g_array_index (stores, Store, i), &problem))
      return fail_for (error, problem);
  return TRUE;
}
