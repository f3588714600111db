#include "base/parallel-for.h"

/* The batches wait for memory, which more threads than this do not make faster. */
#define MAX_THREADS 4

typedef struct {
  GwBatchFunc func;
  gpointer data;
  guint32 n_items, batch;
  GCancellable *cancellable;
  gint next; /* atomic: the first item that no thread has taken */
} Loop;

static gpointer
take_batches (gpointer data)
{
  Loop *loop = data;

  while (!g_cancellable_is_cancelled (loop->cancellable)) {
    guint32 first = g_atomic_int_add (&loop->next, loop->batch);

    if (first >= loop->n_items)
      break;
    loop->func (loop->data, first, MIN (first + loop->batch, loop->n_items));
  }
  return NULL;
}

gboolean
gw_parallel_for (GwBatchFunc func, gpointer data, guint32 n_items, guint32 batch,
                 GCancellable *cancellable)
{
  Loop loop = { func, data, n_items, batch, cancellable, 0 };
  guint n_threads = MIN (n_items / batch, MAX_THREADS);
  GThread *helpers[MAX_THREADS] = { NULL };

  /* The share of a thread that cannot be started falls to the others. */
  for (guint i = 1; i < n_threads && i < g_get_num_processors (); i++)
    helpers[i] = g_thread_try_new ("parallel-for", take_batches, &loop, NULL);
  take_batches (&loop);
  for (guint i = 1; i < n_threads; i++)
    if (helpers[i] != NULL)
      g_thread_join (helpers[i]);
  return !g_cancellable_is_cancelled (cancellable);
}
