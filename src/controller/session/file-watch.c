#include "controller/session/file-watch.h"

/* Long enough for a writer to finish, and for our own save to be reported first. */
#define SETTLE_MS 500

struct _GwFileWatch {
  GObject parent_instance;

  GwEditor *editor;
  GFileMonitor *monitor;
  char *known; /* the file's entity tag; NULL while it is being asked for */
  gboolean changed;
  guint timer;
};

G_DEFINE_FINAL_TYPE (GwFileWatch, gw_file_watch, G_TYPE_OBJECT)

enum {
  PROP_CHANGED = 1
};

static void
set_changed (GwFileWatch *self, gboolean changed)
{
  self->changed = changed;
  g_object_notify (G_OBJECT (self), "changed");
}

static void
on_queried (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwFileWatch) self = data;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (file), result, NULL);
  const char *tag =
    info != NULL ? g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE) : NULL;

  if (self->known == NULL)
    self->known = g_strdup (tag != NULL ? tag : "");
  else
    set_changed (self, !g_str_equal (self->known, tag != NULL ? tag : ""));
}

static gboolean
query (gpointer data)
{
  GwFileWatch *self = data;

  self->timer = 0;
  g_file_query_info_async (gw_editor_get_origin (self->editor), G_FILE_ATTRIBUTE_ETAG_VALUE, 0,
                           G_PRIORITY_DEFAULT, NULL, on_queried, g_object_ref (self));
  return G_SOURCE_REMOVE;
}

static void
on_event (GwFileWatch *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (SETTLE_MS, query, self);
}

void
gw_file_watch_accept (GwFileWatch *self)
{
  GFile *file = gw_editor_get_origin (self->editor);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->known, g_free);
  set_changed (self, FALSE);
  if (file == NULL ||
      (self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL)) == NULL)
    return;
  g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_event), self,
                           G_CONNECT_SWAPPED);
  query (self);
}

GwFileWatch *
gw_file_watch_new (GwEditor *editor)
{
  GwFileWatch *self = g_object_new (GW_TYPE_FILE_WATCH, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "saved", G_CALLBACK (gw_file_watch_accept), self,
                           G_CONNECT_SWAPPED);
  gw_file_watch_accept (self);
  return self;
}

static void
gw_file_watch_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, GW_FILE_WATCH (object)->changed);
}

static void
gw_file_watch_finalize (GObject *object)
{
  GwFileWatch *self = GW_FILE_WATCH (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->monitor);
  g_object_unref (self->editor);
  g_free (self->known);
  G_OBJECT_CLASS (gw_file_watch_parent_class)->finalize (object);
}

static void
gw_file_watch_class_init (GwFileWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = gw_file_watch_get_property;
  G_OBJECT_CLASS (klass)->finalize = gw_file_watch_finalize;
  g_object_class_install_property (
    G_OBJECT_CLASS (klass), PROP_CHANGED,
    g_param_spec_boolean ("changed", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
gw_file_watch_init (GwFileWatch *self)
{
}
