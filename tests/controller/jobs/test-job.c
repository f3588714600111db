/* Workers give way to the main loop. */
#include <sys/resource.h>

#include "controller/jobs/job.h"
#include "support/support.h"

#define MAX_NICENESS 19

static gboolean
read_niceness (int *niceness, GwProgress *progress, GError **error)
{
  *niceness = getpriority (PRIO_PROCESS, 0);
  return TRUE;
}

static void
on_done (GwJob *job, gpointer data, const GError *error, gpointer owner)
{
  g_assert_no_error (error);
}

static int
find_worker_niceness (void)
{
  static const GwJobKind kind = { .work = (GwJobWork) read_niceness };
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);
  int niceness = 0;

  gw_job_start (&kind, &niceness, on_done, owner);
  while (owner->ref_count > 1)
    g_main_context_iteration (NULL, TRUE);
  return niceness;
}

static void
test_priority (void)
{
  int own = getpriority (PRIO_PROCESS, 0), first = find_worker_niceness ();

  g_assert_cmpint (first, >=, MIN (own + 1, MAX_NICENESS));
  /* Threads are used again, and must not sink further each time. */
  for (guint i = 0; i < 20; i++)
    g_assert_cmpint (find_worker_niceness (), ==, first);
  g_assert_cmpint (getpriority (PRIO_PROCESS, 0), ==, own);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
#ifdef __linux__
  g_test_add_func ("/job/priority", test_priority);
#endif
  return g_test_run ();
}
