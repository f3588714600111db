#include "model/generate.h"
#include "solver/grid/flood.h"
#include "solver/network/cut.h"
#include "support/support.h"

static const GwGenerator *
find (const char *shape)
{
  const GwGenerator *generator = gw_generators;

  while (!g_str_equal (generator->shape, shape))
    generator++;
  return generator;
}

static GwDocument *
generate (GwRecipe recipe)
{
  g_autoptr (GError) error = NULL;
  GwDocument *document = gw_generate (&recipe, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpint (gw_document_get_board (document), ==, recipe.generator->board);
  return document;
}

static char *
spell (const char *shape, guint32 size, guint32 seed)
{
  g_autoptr (GwDocument) document = generate ((GwRecipe){ find (shape), size, size, size, seed });

  return document->maze != NULL ? gw_test_spell_maze (document->maze)
                                : gw_test_spell_network (document->network);
}

static void
test_networks (gconstpointer data)
{
  const GwGenerator *generator = data;
  gboolean is_tree = g_str_equal (generator->kind, "tree");

  for (guint32 round = 0; round < 600; round++) {
    guint32 n = (is_tree ? 1 : 4) + round / 10;
    g_autoptr (GwDocument) document = generate ((GwRecipe){ generator, n, .seed = round });
    const GwNetwork *network = document->network;
    g_autoptr (GwCut) cut = gw_cut_find (&network->graph, NULL, GW_NONE, NULL);

    g_assert_cmpuint (network->graph.n_towers, ==, n);
    g_assert_cmpstr (gw_network_get_name (network, n - 1), ==, gw_count (n).text);
    g_assert_null (network->positions);
    g_assert_cmpuint (cut->n_components, ==, 1);
    g_assert_true (is_tree ? network->graph.n_wires == n - 1
                           : network->graph.n_wires >= n && cut->n_bridges > 0);
    for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
      GwWire ends = network->graph.wires[wire];

      g_assert_cmpuint (ends.a, !=, ends.b);
      for (const GwWire *other = network->graph.wires; other < network->graph.wires + wire; other++)
        g_assert_false (MIN (other->a, other->b) == MIN (ends.a, ends.b) &&
                        MAX (other->a, other->b) == MAX (ends.a, ends.b));
    }
  }
}

static void
check_maze (GwRecipe recipe)
{
  g_autoptr (GwDocument) document = generate (recipe);
  const GwMaze *maze = document->maze;
  g_autoptr (GwFlood) flood = gw_flood_new (&maze->grid, maze->ends[GW_END_START], NULL, NULL);
  guint32 last = recipe.rows * recipe.columns - 1;

  g_assert_true (maze->grid.rows == recipe.rows && maze->grid.columns == recipe.columns);
  g_assert_cmpuint (maze->ends[GW_END_EXIT].cells[0], ==, last);
  g_assert_cmpint (flood->moves[0], ==, 0);
  if (recipe.sealed) {
    g_assert_cmpint (flood->moves[last], ==, GW_MOVES_UNREACHED);
    return;
  }
  g_assert_cmpint (flood->moves[last], >=, 0);
  if (recipe.generator != find ("scattered"))
    g_assert_cmpuint (flood->n_reached, ==, flood->n_open);
}

static void
test_mazes (gconstpointer generator)
{
  guint32 seed = 0;

  for (guint32 rows = 1; rows <= 24; rows++) {
    for (guint32 columns = 1; columns <= 24; columns++) {
      check_maze ((GwRecipe){ generator, 0, rows, columns, seed++, FALSE });
      check_maze ((GwRecipe){ generator, 0, rows, columns, seed++, rows * columns > 2 });
    }
  }
  check_maze ((GwRecipe){ generator, 0, 300, 401, seed, FALSE });
}

static void
test_fixed_shapes (void)
{
  gw_assert_spelled (spell ("path", 4, 1), "1-2 2-3 3-4");
  gw_assert_spelled (spell ("star", 4, 1), "1-2 1-3 1-4");
  gw_assert_spelled (spell ("binary", 6, 1), "1-2 1-3 2-4 2-5 3-6");
  gw_assert_spelled (spell ("open", 2, 1), "S./.E");
}

static void
test_seed_decides (void)
{
  static const char *const shapes[] = { "random",  "caterpillar", "loops",    "corridors",
                                        "braided", "rooms",       "scattered" };

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++) {
    g_autofree char *first = spell (shapes[i], 30, 1);
    g_autofree char *second = spell (shapes[i], 30, 2);

    gw_assert_spelled (spell (shapes[i], 30, 1), first);
    g_assert_cmpstr (first, !=, second);
  }
}

/* There are 4² trees on four towers. */
static void
test_every_tree_occurs (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint32 seed = 0; seed < 300; seed++)
    g_hash_table_add (seen, spell ("random", 4, seed));
  g_assert_cmpuint (g_hash_table_size (seen), ==, 16);
}

static guint
count_ways (const GwGrid *grid, guint32 cell)
{
  guint32 near[GW_MAX_NEIGHBOURS];
  guint n = 0;

  for (guint i = gw_grid_list_neighbours (grid, cell, near); i-- > 0;)
    n += !gw_grid_is_wall (grid, cell) && !gw_grid_is_wall (grid, near[i]);
  return n;
}

static void
test_corridors_and_braids (void)
{
  for (guint32 size = 3; size < 30; size++) {
    g_autoptr (GwDocument) tree = generate ((GwRecipe){ find ("corridors"), 0, size, 14, size });
    g_autoptr (GwDocument) braid = generate ((GwRecipe){ find ("braided"), 0, size, 14, size });
    guint32 n_open = 0, n_ways = 0;

    for (guint32 cell = 0; cell < size * 14; cell++) {
      n_open += !gw_grid_is_wall (&tree->maze->grid, cell);
      n_ways += count_ways (&tree->maze->grid, cell);
      g_assert_cmpuint (count_ways (&braid->maze->grid, cell), !=, 1);
    }
    g_assert_cmpuint (n_ways / 2, ==, n_open - 1);
  }
}

static void
assert_refused (GwRecipe recipe, GwErrorCode code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (gw_generate (&recipe, NULL, &error));
  g_assert_error (error, GW_ERROR, (int) code);
}

static void
test_refusals (void)
{
  assert_refused ((GwRecipe){ find ("random"), 0 }, GW_ERROR_USAGE);
  assert_refused ((GwRecipe){ find ("loops"), 3 }, GW_ERROR_USAGE);
  assert_refused ((GwRecipe){ find ("path"), GW_MAX_TOWERS + 1 }, GW_ERROR_LIMIT);
  assert_refused ((GwRecipe){ find ("rooms"), 0, 0, 5 }, GW_ERROR_INPUT);
  assert_refused ((GwRecipe){ find ("rooms"), 0, 65536, 65536 }, GW_ERROR_LIMIT);
  assert_refused ((GwRecipe){ find ("open"), 0, 1, 2, .sealed = TRUE }, GW_ERROR_USAGE);
}

static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (const GwGenerator *generator = gw_generators; generator->kind != NULL; generator++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (
      gw_generate (&(GwRecipe){ generator, 50, 50, 50, 1, TRUE }, cancellable, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const GwGenerator *generator = gw_generators; generator->kind != NULL; generator++) {
    g_autofree char *path = g_strdup_printf ("/generate/%s/%s", generator->kind, generator->shape);

    g_test_add_data_func (path, generator,
                          generator->board == GW_BOARD_MAZE ? test_mazes : test_networks);
  }
  g_test_add_func ("/generate/fixed-shapes", test_fixed_shapes);
  g_test_add_func ("/generate/seed-decides", test_seed_decides);
  g_test_add_func ("/generate/every-tree-occurs", test_every_tree_occurs);
  g_test_add_func ("/generate/corridors-and-braids", test_corridors_and_braids);
  g_test_add_func ("/generate/refusals", test_refusals);
  g_test_add_func ("/generate/cancelled", test_cancelled);
  return g_test_run ();
}
