/* The tree layouts, beside Graphviz's twopi with its reading and writing. */
#include "layout/layout.h"

#include <glib/gstdio.h>

#include "bench/bench.h"
#include "formats/format.h"
#include "support/support.h"

static void
lay_out (gpointer tree)
{
  gw_network_unref (gw_layout_arrange (tree, GW_LAYOUT_RADIAL, NULL));
}

static GwCost
run_twopi (const GwNetwork *tree)
{
  g_autoptr (GwDocument) document = gw_document_new_network (gw_network_ref (tree), GW_ENDS_NONE);
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) dot = gw_format_write (gw_format_find ("dot", NULL), document, losses, NULL);
  g_autofree char *path = NULL, *printed = NULL;

  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (dot, NULL),
                                      (gssize) g_bytes_get_size (dot), NULL));

  GwCost cost =
    gw_bench_run ((const char *[]){ "twopi", "-Tplain", "-Nshape=point", path, NULL }, &printed);
  g_unlink (path);
  return cost;
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  gw_bench_begin_table ();
  for (guint32 n = 10000; n <= 10000000; n *= 10) {
    g_autoptr (GwNetwork) tree = gw_test_random_tree (rand, n);
    GwCost ours = gw_bench_measure (lay_out, tree);
    GwShortText work = gw_short_text ("Radial layout, %s towers", gw_count (n).text);

    if (n <= 100000)
      gw_bench_report (work.text, ours, "twopi", run_twopi (tree), 20);
    else
      g_print ("| %s | %.1f ms, %.0f MB | | | | |\n", work.text, ours.milliseconds, ours.megabytes);
  }
  return 0;
}
