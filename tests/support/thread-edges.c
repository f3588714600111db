/* ThreadSanitizer cannot see how an uninstrumented GLib orders its threads. Linked with
 * `ld --wrap`, these tell it. meson.build finds their names here. */
#include <gio/gio.h>

/* NOLINTBEGIN: the linker and the sanitizer choose these names */
void __tsan_acquire (void *address);
void __tsan_release (void *address);
const char *__tsan_default_options (void);

/* What the libraries do inside is not seen, so neither are their calls of memcpy and free. The
 * thread that watches memory never ends, and would make each exit wait a second. */
const char *
__tsan_default_options (void)
{
  return "halt_on_error=1:ignore_noninstrumented_modules=1:atexit_sleep_ms=0";
}

#define WRAP(type, name, ...)                                                                      \
  type __real_##name (__VA_ARGS__);                                                                \
  type __wrap_##name (__VA_ARGS__);                                                                \
  type __wrap_##name (__VA_ARGS__)

WRAP (void, g_mutex_lock, GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

WRAP (void, g_mutex_unlock, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

WRAP (gboolean, g_once_init_enter, void *location)
{
  gboolean is_first = __real_g_once_init_enter (location);

  __tsan_acquire (location);
  return is_first;
}

WRAP (void, g_once_init_leave, void *location, gsize result)
{
  __tsan_release (location);
  __real_g_once_init_leave (location, result);
}

WRAP (void, g_async_queue_push, GAsyncQueue *queue, gpointer item)
{
  __tsan_release (queue);
  __real_g_async_queue_push (queue, item);
}

WRAP (gpointer, g_async_queue_pop, GAsyncQueue *queue)
{
  gpointer item = __real_g_async_queue_pop (queue);

  __tsan_acquire (queue);
  return item;
}

WRAP (gpointer, g_async_queue_try_pop, GAsyncQueue *queue)
{
  gpointer item = __real_g_async_queue_try_pop (queue);

  __tsan_acquire (queue);
  return item;
}

WRAP (gpointer, g_async_queue_timeout_pop, GAsyncQueue *queue, guint64 microseconds)
{
  gpointer item = __real_g_async_queue_timeout_pop (queue, microseconds);

  __tsan_acquire (queue);
  return item;
}

/* Whoever lets go of a box last comes after all who let go before. */
static _Thread_local GDestroyNotify clear_box;

static void
acquire_and_clear (gpointer box)
{
  __tsan_acquire (box);
  if (clear_box != NULL)
    clear_box (box);
}

WRAP (void, g_atomic_rc_box_release_full, gpointer box, GDestroyNotify clear)
{
  __tsan_release (box);
  clear_box = clear;
  __real_g_atomic_rc_box_release_full (box, acquire_and_clear);
}

/* A task's work comes after its start, and its callback after its return. */
typedef struct {
  GAsyncReadyCallback callback;
  gpointer data;
} Callback;

static void
acquire_and_call_back (GObject *source, GAsyncResult *task, gpointer data)
{
  g_autofree Callback *self = data;

  __tsan_acquire (task);
  if (self->callback != NULL)
    self->callback (source, task, self->data);
}

WRAP (GTask *, g_task_new, gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback,
      gpointer data)
{
  return __real_g_task_new (source, cancellable, acquire_and_call_back,
                            g_memdup2 (&(Callback){ callback, data }, sizeof (Callback)));
}

static void
acquire_and_work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  __tsan_acquire (task);
  ((GTaskThreadFunc) g_object_get_data (G_OBJECT (task), "work")) (task, source, data, cancellable);
  __tsan_release (task);
}

WRAP (void, g_task_run_in_thread, GTask *task, GTaskThreadFunc work)
{
  g_object_set_data (G_OBJECT (task), "work", work);
  __tsan_release (task);
  __real_g_task_run_in_thread (task, acquire_and_work);
}
/* NOLINTEND */
