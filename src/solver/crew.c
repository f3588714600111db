#include "solver/crew.h"

/* The chores wait for memory, which more threads than this do not make faster. */
#define MAX_THREADS 4

typedef struct {
  GwChore chore;
  gpointer data;
  guint32 n_items, batch;
  GCancellable *cancellable;
  gint next; /* atomic: the first item that no thread has taken */
} Crew;

static gpointer
take_batches (gpointer data)
{
  Crew *crew = data;

  while (!g_cancellable_is_cancelled (crew->cancellable)) {
    guint32 first = g_atomic_int_add (&crew->next, crew->batch);

    if (first >= crew->n_items)
      break;
    crew->chore (crew->data, first, MIN (first + crew->batch, crew->n_items));
  }
  return NULL;
}

gboolean
gw_crew_run (GwChore chore, gpointer data, guint32 n_items, guint32 batch,
             GCancellable *cancellable)
{
  Crew crew = { chore, data, n_items, batch, cancellable, 0 };
  guint n_threads = MIN (n_items / batch, MAX_THREADS);
  GThread *helpers[MAX_THREADS] = { NULL };

  /* The share of a thread that cannot be started falls to the others. */
  for (guint i = 1; i < n_threads && i < g_get_num_processors (); i++)
    helpers[i] = g_thread_try_new ("crew", take_batches, &crew, NULL);
  take_batches (&crew);
  for (guint i = 1; i < n_threads; i++)
    if (helpers[i] != NULL)
      g_thread_join (helpers[i]);
  return !g_cancellable_is_cancelled (cancellable);
}
