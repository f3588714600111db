/* Loading reads a GIO stream, where g_file_load_bytes() could not stop an endless one at the limit
 * and takes 65 ms for 100 MB instead of 20. Storing is in store.c. */
#include "base/files.h"

#include <glib/gstdio.h>

#include "base/file-system.h"
#include "base/parallel-for.h"
#include "base/system.h"
#include "base/words.h"

#define CHUNK_SIZE 2097152

static gboolean
check_size (guint64 size, GError **error)
{
  return size <= GW_MAX_FILE_SIZE ||
         gw_fail (error, GW_ERROR_LIMIT, _ ("The file is too large: the limit is 1 GiB."));
}

typedef struct {
  GInputStream *stream;
  char *data;
  gint has_failed; /* atomic */
} Loading;

static void
load_chunk (gpointer data, guint32 first, guint32 end)
{
  Loading *self = data;

  if (!gw_system_read_at (self->stream, self->data + first, end - first, first))
    g_atomic_int_set (&self->has_failed, TRUE);
}

/* Copying a large file out of the system's cache takes as long as scanning it, so the processors
 * share that. Returns how many bytes the stream has passed: all @size, or none. */
static gsize
load_in_parallel (Loading self, gsize size, GCancellable *cancellable)
{
  return size > CHUNK_SIZE && gw_parallel_for (load_chunk, &self, size, CHUNK_SIZE, cancellable) &&
             !self.has_failed &&
             g_seekable_seek (G_SEEKABLE (self.stream), (goffset) size, G_SEEK_SET, NULL, NULL)
           ? size
           : 0;
}

GBytes *
gw_stream_load (GInputStream *stream, gsize expected, GCancellable *cancellable, GError **error)
{
  gsize room = expected + CHUNK_SIZE;
  g_autofree char *data = gw_system_alloc_large (room);
  gsize size = load_in_parallel ((Loading){ stream, data }, expected, cancellable);
  gssize got;

  do {
    if (size == room) {
      room += MAX (room, CHUNK_SIZE);
      data = g_realloc (data, room);
    }
    got =
      g_input_stream_read (stream, data + size, MIN (room - size, CHUNK_SIZE), cancellable, error);
    if (got < 0 || !check_size (size + got, error))
      return NULL;
    size += got;
  } while (got > 0);
  data[size] = '\0';
  return g_bytes_new_take (g_steal_pointer (&data), size);
}

GBytes *
gw_file_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  if (stream == NULL)
    return NULL;

  g_autoptr (GFileInfo) info =
    g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  guint64 size =
    info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;
  if (!check_size (size, error))
    return NULL;
  return gw_stream_load (G_INPUT_STREAM (stream), size, cancellable, error);
}

static void
output_free (gpointer data)
{
  GwOutput *output = data;

  g_free (output->name);
  g_bytes_unref (output->bytes);
  g_free (output);
}

GPtrArray *
gw_outputs_new (void)
{
  return g_ptr_array_new_with_free_func (output_free);
}

gboolean
gw_outputs_add (GPtrArray *outputs, const char *name, GString *content)
{
  if (content != NULL)
    g_ptr_array_add (outputs, GW_NEW (GwOutput, g_strdup (name), g_string_free_to_bytes (content)));
  return content != NULL;
}

void
gw_folder_remove (const char *path)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (found, g_strdup (path));
  for (guint i = 0; i < found->len; i++) {
    /* Removing comes first, since GLib does not see that a junction of Windows is a link. */
    gboolean is_done =
      g_remove (found->pdata[i]) == 0 || g_file_test (found->pdata[i], G_FILE_TEST_IS_SYMLINK);
    g_autoptr (GDir) folder = is_done ? NULL : g_dir_open (found->pdata[i], 0, NULL);

    for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
      g_ptr_array_add (found, g_build_filename (found->pdata[i], name, NULL));
  }
  for (guint i = found->len; i-- > 0;)
    (void) g_remove (found->pdata[i]);
}

char *
gw_file_dup_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}

gboolean
gw_name_has_extension (const char *name, const char *extensions)
{
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;

  return dot != NULL && gw_is_one_of (dot + 1, strlen (dot + 1), extensions);
}

char *
gw_name_dup_stem (const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot != NULL && dot != name ? g_strndup (name, dot - name) : g_strdup (name);
}
