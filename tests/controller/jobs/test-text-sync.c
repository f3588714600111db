#include "controller/jobs/text-sync.h"
#include "layout/layout.h"
#include "model/revise.h"
#include "support/support.h"

/* Writes @base as text, replaces @from by @to in it, and takes that. */
static GwDocument *
retype (const GwDocument *base, const char *format, const char *from, const char *to,
        GError **error)
{
  g_autofree char *written = gw_text_sync_write (base, gw_format_find (format, NULL));
  g_autoptr (GString) typed = g_string_new (written);

  g_assert_cmpuint (g_string_replace (typed, from, to, 1), ==, 1);

  GwTextSync *sync = GW_NEW (GwTextSync, gw_document_ref (base), gw_document_ref (base),
                             g_strdup (written), g_strdup (typed->str));
  g_test_queue_destroy (gw_text_sync_job.free_data, sync);
  return gw_text_sync_job.work (sync, NULL, error) ? gw_document_ref (sync->result) : NULL;
}

static GwDocument *
make_feeder (void)
{
  g_autoptr (GwNetwork) plain = gw_test_network ("1-2 2-3 3~1 4");
  g_autoptr (GwDocument) bare = gw_document_new_network (
    gw_network_describe_tower (plain, 1, "2", "Mill", 40, NULL), GW_ENDS_NONE);

  return gw_layout_document (bare, NULL);
}

static void
test_keeps_what_text_cannot_say (void)
{
  static const char *const edits[][3] = { { "text", "2 3\n", "2 3\n3 9\n" },
                                          { "python", "[2, 3]", "[2, 3], [3, 9]" },
                                          { "csv", "2,3\n", "2,3\n3,9\n" } };
  g_autoptr (GwDocument) base = make_feeder ();

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_autoptr (GwDocument) typed = retype (base, edits[i][0], edits[i][1], edits[i][2], NULL);
    const GwNetwork *network = typed->network;

    gw_assert_spelled (gw_test_spell_network (network), "1-2 2-3 3-9 3~1 4");
    g_assert_cmpstr (gw_network_get_label (network, 1), ==, "Mill");
    g_assert_cmpfloat (network->weights[1], ==, 40);
    g_assert_cmpmem (network->positions, 4 * sizeof (GwPoint), base->network->positions,
                     4 * sizeof (GwPoint));
    g_assert_true (gw_network_is_placed (network, 4));
  }
}

static void
test_half_a_line_has_its_place (void)
{
  g_autoptr (GwDocument) base = make_feeder ();
  g_autoptr (GError) error = NULL;

  g_assert_null (retype (base, "text", "2 3\n", "2 3\n3", &error));
  g_assert_cmpuint (gw_error_get_position (error)->line, ==, 4);
}

static void
test_maze_keeps_its_second_exit (void)
{
  g_autoptr (GwDocument) base = gw_document_new_maze (gw_test_maze ("S.E/..E"), GW_ENDS_BOTH);
  g_autoptr (GwDocument) typed = retype (base, "text", "111\n", "101\n", NULL);

  gw_assert_spelled (gw_test_spell_maze (typed->maze), "S#E/..E");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text-sync/keeps-what-text-cannot-say", test_keeps_what_text_cannot_say);
  g_test_add_func ("/text-sync/half-a-line-has-its-place", test_half_a_line_has_its_place);
  g_test_add_func ("/text-sync/maze-keeps-its-second-exit", test_maze_keeps_its_second_exit);
  return g_test_run ();
}
