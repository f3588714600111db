/* Exports that could cost far more than they show, each beside an ordinary one. Every figure is of
 * a whole `gridwalk-cli export`, whose path is in GRIDWALK_CLI. */
#include "base/files.h"
#include "bench/bench.h"
#include "formats/format.h"
#include "model/builder.h"
#include "model/generate.h"

static char *folder;

/* A random tree, laid out or at one point, whose first @n_labelled towers have @label. */
static void
write_tree (guint32 n_towers, gboolean is_pile, guint32 n_labelled, const char *label)
{
  g_autoptr (GwDocument) made =
    gw_generate (&(GwRecipe){ gw_generators, n_towers, n_towers, n_towers, 1 }, NULL, NULL);
  g_autoptr (GwBuilder) builder = gw_builder_new ();
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *path = g_build_filename (folder, "in.gridwalk", NULL);

  for (guint32 tower = 0; tower < n_towers; tower++) {
    g_autofree char *own = tower < n_labelled ? g_strdup_printf ("%u %s", tower, label) : NULL;

    gw_builder_add_numbered_tower (builder, tower + 1);
    if (own != NULL)
      gw_builder_set_label (builder, tower, own);
    if (is_pile)
      gw_builder_set_position (builder, tower, (GwPoint){ 0 });
  }
  gw_builder_copy_wires (builder, made->network, NULL);

  g_autoptr (GwDocument) document =
    gw_document_with_network (made, gw_builder_finish (builder, NULL));
  g_autoptr (GBytes) bytes = gw_format_write (&gw_format_gridwalk, document, losses, NULL);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
}

/* Of the tree that was written last. @option may be NULL. */
static GwCost
export_tree (const char *name, const char *option, gboolean is_ours)
{
  g_autofree char *in = g_build_filename (folder, "in.gridwalk", NULL),
                  *out = g_build_filename (folder, name, NULL), *printed = NULL;
  const char *command[] = { g_getenv ("GRIDWALK_CLI"), "export", in, "-o", out, option, NULL };

  return (is_ours ? gw_bench_run_ours : gw_bench_run) (command, &printed);
}

static char *
repeat (const char *text, guint n)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < n; i++)
    g_string_append (out, text);
  return g_string_free (out, FALSE);
}

static void
compare_texts (void)
{
  g_autofree char *lines = repeat ("one more line\n", 1000), *line = repeat ("long word ", 10000),
                  *caption = g_strconcat ("--caption=", line, NULL);

  write_tree (9, FALSE, 1, "mill");

  GwCost still = export_tree ("out.png", NULL, FALSE);
  gw_bench_report ("A caption of 100,000 characters", export_tree ("out.png", caption, TRUE),
                   "A short one", still);
  write_tree (9, FALSE, 1, lines);
  gw_bench_report ("A label of 1,000 lines", export_tree ("out.png", NULL, TRUE), "A short one",
                   still);
  write_tree (9, FALSE, 1, line);
  gw_bench_report ("A label of 100,000 characters", export_tree ("out.png", NULL, TRUE),
                   "A short one", still);
  write_tree (100, FALSE, 100, "mill");
  still = export_tree ("out.png", NULL, FALSE);
  write_tree (100, FALSE, 100, lines);
  gw_bench_report ("100 labels of 1,000 lines", export_tree ("out.png", NULL, TRUE), "Short ones",
                   still);
}

int
main (int argc, char **argv)
{
  folder = g_dir_make_tmp (NULL, NULL);
  gw_bench_begin_table ();
  if (gw_bench_is_chosen (argv, "article")) {
    write_tree (100, FALSE, 0, NULL);
    gw_bench_report ("An article of 100 towers, with 301 pictures",
                     export_tree ("out.md", NULL, TRUE), "One still",
                     export_tree ("out.png", NULL, FALSE));
  }
  if (gw_bench_is_chosen (argv, "texts"))
    compare_texts ();
  if (gw_bench_is_chosen (argv, "pile")) {
    write_tree (1000, FALSE, 0, NULL);

    GwCost apart = export_tree ("out.gif", NULL, FALSE);
    write_tree (1000, TRUE, 0, NULL);
    gw_bench_report ("A GIF of 1,000 towers at one point", export_tree ("out.gif", NULL, TRUE),
                     "Towers apart", apart);
  }
  gw_folder_remove (folder);
  g_free (folder);
  return 0;
}
