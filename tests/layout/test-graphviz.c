#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/stat.h>

#include "layout/layout.h"
#include "support/support.h"

/* A folder that comes first in the search path, for a stand-in of neato. */
typedef struct {
  char *folder, *program, *pipe, *old_path;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer script)
{
  fixture->folder = g_dir_make_tmp (NULL, NULL);
  fixture->program = g_build_filename (fixture->folder, "neato", NULL);
  fixture->pipe = g_strconcat (fixture->program, ".pipe", NULL);
  fixture->old_path = g_strdup (g_getenv ("PATH"));

  g_autofree char *path =
    g_strjoin (":", fixture->folder, script != NULL ? fixture->old_path : NULL, NULL);
  g_setenv ("PATH", path, TRUE);
  if (script != NULL)
    g_assert_true (g_file_set_contents_full (fixture->program, script, -1, 0, 0700, NULL));
}

static void
tear_down (Fixture *fixture, gconstpointer script G_GNUC_UNUSED)
{
  g_setenv ("PATH", fixture->old_path, TRUE);
  g_remove (fixture->program);
  g_remove (fixture->pipe);
  g_rmdir (fixture->folder);
  g_free (fixture->folder);
  g_free (fixture->program);
  g_free (fixture->pipe);
  g_free (fixture->old_path);
}

/* Takes over @new_network. */
static void
check_layout (GwNetwork *new_network)
{
  g_autoptr (GwNetwork) network = new_network;
  g_autoptr (GError) error = NULL;
  g_autoptr (GwNetwork) placed = gw_layout_graphviz (network, NULL, &error);
  const GwGraph *graph = &network->graph;
  double length = 0;

  g_assert_no_error (error);
  g_assert_true (gw_network_shares_wiring (network, placed));

  const GwPoint *at = placed->positions;
  for (guint32 a = 0; a < graph->n_towers; a++)
    for (guint32 b = 0; b < a; b++)
      g_assert_cmpfloat (gw_point_distance (at[a], at[b]), >=, GW_TOWER_GAP);
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    length += gw_point_distance (at[graph->wires[wire].a], at[graph->wires[wire].b]);
  g_assert_cmpfloat (length, <=, 3 * GW_WIRE_LENGTH * graph->n_wires);
}

static void
test_small (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  check_layout (gw_network_new ());
  check_layout (gw_test_network ("1-1 2"));
  check_layout (gw_test_network ("\"a-node node-} }~송전탑 송전탑-\"a graph"));
  check_layout (gw_test_random_network (rand, 80, 70));
}

static void
test_large (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  check_layout (gw_test_random_tree (rand, 700));
  check_layout (gw_test_random_network (rand, 700, 300));
}

static void
assert_fails (GCancellable *cancellable, GIOErrorEnum code, const char *pattern)
{
  g_autoptr (GwNetwork) network = gw_test_chain (3);
  g_autoptr (GError) error = NULL;

  g_assert_null (gw_layout_graphviz (network, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, (int) code);
  g_assert_true (g_pattern_match_simple (pattern, error->message));
}

static void
test_absent (Fixture *fixture G_GNUC_UNUSED, gconstpointer script G_GNUC_UNUSED)
{
  assert_fails (NULL, G_IO_ERROR_NOT_FOUND, "*Graphviz*neato*not installed.");
}

static void
test_failure (Fixture *fixture G_GNUC_UNUSED, gconstpointer script G_GNUC_UNUSED)
{
  assert_fails (NULL, G_IO_ERROR_FAILED, "Graphviz failed: out of memory");
}

static void
test_nonsense (Fixture *fixture G_GNUC_UNUSED, gconstpointer script G_GNUC_UNUSED)
{
  assert_fails (NULL, G_IO_ERROR_FAILED, "Graphviz ended without a layout.");
}

static gpointer
await_cancelling (gpointer cancellable)
{
  assert_fails (cancellable, G_IO_ERROR_CANCELLED, "*");
  return NULL;
}

static void
test_cancel_ends_child (Fixture *fixture, gconstpointer script G_GNUC_UNUSED)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autofree char *pid = NULL;

  g_assert_no_errno (mkfifo (fixture->pipe, 0600));

  GThread *worker = g_thread_new (NULL, await_cancelling, cancellable);
  g_assert_true (g_file_get_contents (fixture->pipe, &pid, NULL, NULL));
  g_cancellable_cancel (cancellable);
  g_thread_join (worker);
  g_assert_true (kill (g_ascii_strtoll (pid, NULL, 10), 0) == -1 && errno == ESRCH);
}

static void
add_with_stand_in (const char *path, void (*test) (Fixture *, gconstpointer), const char *script)
{
  g_test_add (path, Fixture, script, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/graphviz/small", test_small);
  g_test_add_func ("/graphviz/large", test_large);
  add_with_stand_in ("/graphviz/absent", test_absent, NULL);
  add_with_stand_in ("/graphviz/failure", test_failure,
                     "#!/bin/sh\necho out of memory >&2; exit 1");
  add_with_stand_in ("/graphviz/nonsense", test_nonsense,
                     "#!/bin/sh\nprintf 'node %s 1 1\\n' '0 1' '1 2' '2 nan' '99 1' '-1 1'");
  add_with_stand_in ("/graphviz/cancel-ends-child", test_cancel_ends_child,
                     "#!/bin/sh\necho $$ > \"$0.pipe\"; exec sleep 1000");
  return g_test_run ();
}
