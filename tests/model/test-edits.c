/* What a network or a maze has beyond its wires and walls must outlast every edit. */
#include "model/paint.h"
#include "model/revise.h"
#include "support/support.h"

/* "1>2:5 2>3:0 to 3, asking 3 1", where a tower that is gone is "-". */
static char *
spell (const GwNetwork *network)
{
  GString *out = g_string_new (NULL);

  for (guint32 wire = 0; wire < network->graph.n_wires; wire++)
    g_string_append_printf (
      out, "%s%s%s:%g ", gw_network_get_name (network, network->graph.wires[wire].a),
      network->is_directed ? ">" : "-", gw_network_get_name (network, network->graph.wires[wire].b),
      gw_network_get_length (network, wire));
  for (guint32 i = 0; i <= network->n_queries; i++) {
    guint32 tower = i == 0 ? network->target : network->queries[i - 1];

    g_string_append_printf (out, "%s%s",
                            i == 0   ? "to "
                            : i == 1 ? ", asking "
                                     : " ",
                            tower != GW_NONE ? gw_network_get_name (network, tower) : "-");
  }
  return g_string_free (out, FALSE);
}

/* Takes over @network. */
static void
check (GwNetwork *network, const char *expected)
{
  gw_assert_spelled (spell (network), expected);
  gw_network_unref (network);
}

static GwNetwork *
make_network (void)
{
  g_autoptr (GwNetwork) plain = gw_test_network ("1-2 2-3 4~2 2-3");
  g_autoptr (GwNetwork) placed = gw_network_with_positions (plain, (GwPoint[4]){ 0 });
  g_autoptr (GwNetwork) measured = gw_network_with_lengths (placed, (double[]){ 5, 0, 7, 9 });
  g_autoptr (GwNetwork) directed = gw_network_with_arrows (measured, TRUE);
  g_autoptr (GwNetwork) aimed = gw_network_with_target (directed, 2);

  return gw_network_with_queries (aimed, (guint32[]){ 3, 0 }, 2);
}

static void
test_network (void)
{
  g_autoptr (GwNetwork) network = make_network ();
  const guint8 first[] = { 1, 0, 0, 0 }, third[] = { 0, 0, 1, 0 };

  check (gw_network_add_tower (network, (GwPoint){ 0 }),
         "1>2:5 2>3:0 4>2:7 2>3:9 to 3, asking 4 1");
  check (gw_network_add_wire (network, 3, 0), "1>2:5 2>3:0 4>2:7 2>3:9 4>1:1 to 3, asking 4 1");
  check (gw_network_remove (network, first, NULL), "2>3:0 4>2:7 2>3:9 to 3, asking 4 -");
  check (gw_network_remove (network, third, NULL), "1>2:5 4>2:7 to -, asking 4 1");
  check (gw_network_remove (network, NULL, third), "1>2:5 2>3:0 2>3:9 to 3, asking 4 1");
  check (gw_network_turn (network, first), "2>1:5 2>3:0 4>2:7 2>3:9 to 3, asking 4 1");
  check (gw_network_set_lengths (network, third, 2.5),
         "1>2:5 2>3:0 4>2:2.5 2>3:9 to 3, asking 4 1");
  check (gw_network_renumber (network, 0), "0>1:5 1>2:0 3>1:7 1>2:9 to 2, asking 3 0");
  /* The new name moves the tower to the end. */
  check (gw_network_describe_tower (network, 0, "9", "", NAN, NULL),
         "9>2:5 2>3:0 4>2:7 2>3:9 to 3, asking 4 9");
  check (gw_network_ref (network), "1>2:5 2>3:0 4>2:7 2>3:9 to 3, asking 4 1");
}

static void
test_paste (void)
{
  g_autoptr (GwNetwork) network = make_network (), plain = gw_test_network ("1-2");
  g_autoptr (GwNetwork) piece = gw_network_extract (network, (guint8[]){ 0, 1, 0, 1 });
  g_autofree guint8 *added = NULL, *added_to_plain = NULL;

  check (gw_network_merge (network, piece, (GwPoint){ 0 }, &added),
         "1>2:5 2>3:0 4>2:7 2>3:9 6>5:7 to 3, asking 4 1");
  check (gw_network_merge (plain, piece, (GwPoint){ 0 }, &added_to_plain), "1-2:1 4-5:7 to -");
}

/* The text had only the wires that conduct; a tower and a wire were typed in, and one taken out. */
static void
test_inherit (void)
{
  g_autoptr (GwNetwork) old = make_network (), shown = gw_test_network ("1-2 2-3 2-3"),
                        typed = gw_test_network ("0-1 2-3 2-3");

  check (gw_network_inherit (typed, old, shown), "0>1:1 2>3:0 2>3:9 4>2:7 to 3, asking 4 1");
  /* What the text did say, and says no more, is gone. */
  check (gw_network_inherit (typed, old, old), "0-1:1 2-3:1 2-3:1 to -");
}

/* Each cell's number tells where it was painted. */
static GwPaint
get_paint_at (guint32 row, guint32 column, guint32 layer)
{
  if ((row + column + layer) % 4 == 3)
    return GW_PAINT_WALL;
  return (GwPaint){ FALSE, { (char) ('A' + layer), 100 * row + column } };
}

static void
check_cells (const GwMaze *maze, guint32 rows, guint32 columns, guint32 layers)
{
  guint32 width = gw_grid_get_width (&maze->grid);

  for (guint32 cell = 0; cell < gw_grid_count_cells (&maze->grid); cell++) {
    guint32 row = cell / maze->grid.columns, column = cell % width,
            layer = cell % maze->grid.columns / width;
    gboolean was_there = row < rows && column < columns && layer < layers;

    if (!gw_maze_is_end (maze, cell))
      g_assert_true (
        gw_paint_equal (gw_maze_get_paint (maze, cell),
                        was_there ? get_paint_at (row, column, layer) : GW_PAINT_OPEN));
  }
}

static void
test_layers (void)
{
  g_autoptr (GwMaze) stacked = gw_maze_new (3 * 2, 4);

  for (guint32 cell = 0; cell < 3 * 2 * 4; cell++)
    gw_maze_set_paint (stacked, cell, get_paint_at (cell / 4 % 2, cell % 4, cell / 8));
  gw_maze_set_end (stacked, GW_END_START, 9);

  g_autoptr (GwMaze) maze = gw_maze_unstack (stacked, 3);
  check_cells (maze, 2, 4, 3);
  g_assert_true (g_str_equal (gw_maze_name_cell (maze, maze->ends[GW_END_START].cells[0]).text,
                              "(1,\u00a02) of layer 2"));
  for (guint32 i = 0; i < 3 * 5 * 4; i++) {
    guint32 rows = 1 + i % 3, columns = 1 + i / 3 % 5, layers = 1 + i / 15;
    g_autoptr (GwMaze) resized = gw_maze_resize (maze, rows, columns, layers);

    check_cells (resized, 2, 4, 3);
    g_assert_cmpuint (gw_grid_count_layers (&resized->grid), ==, layers);
    g_assert_cmpuint (resized->ends[GW_END_START].cells[0], ==,
                      (layers > 1) * columns + (columns > 1));
    g_assert_cmpuint (resized->ends[GW_END_EXIT].cells[0], ==, rows * columns * layers - 1);
    g_assert_cmpint (gw_maze_equal (resized, maze), ==, rows == 2 && columns == 4 && layers == 3);
  }
}

static void
test_ground_of_copies (void)
{
  g_autoptr (GwMaze) plain = gw_maze_new (2, GW_PAGE_CELLS);
  g_autoptr (GwMaze) burning = gw_maze_copy (plain);
  const guint32 cell = GW_PAGE_CELLS + 5;

  gw_maze_set_paint (burning, cell, (GwPaint){ FALSE, { GW_KIND_FIRE, 1 } });

  g_autoptr (GwMaze) put_out = gw_maze_copy (burning);
  gw_maze_set_paint (put_out, cell, GW_PAINT_OPEN);

  g_autoptr (GArray) fires = gw_maze_list_kind (burning, GW_KIND_FIRE);
  g_assert_cmpmem (fires->data, fires->len * sizeof cell, &cell, sizeof cell);
  g_assert_true (gw_maze_is_painted (burning));
  g_assert_false (gw_maze_is_painted (plain) || gw_maze_is_painted (put_out));
  g_assert_false (gw_maze_equal (burning, plain));
  g_assert_true (gw_maze_equal (put_out, plain));
}

static void
test_fill_stays_in_its_layer (void)
{
  g_autoptr (GwMaze) flat = gw_maze_new (2, 2);
  g_autoptr (GwMaze) maze = gw_maze_resize (flat, 2, 2, 2);

  gw_maze_fill (maze, 2, (GwPaint){ FALSE, { 'R', 1 } });

  g_autoptr (GArray) red = gw_maze_list_kind (maze, 'R');
  const guint32 expected[] = { 2, 3, 6, 7 };
  g_assert_cmpmem (red->data, red->len * sizeof *expected, expected, sizeof expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edits/network", test_network);
  g_test_add_func ("/edits/paste", test_paste);
  g_test_add_func ("/edits/inherit", test_inherit);
  g_test_add_func ("/edits/layers", test_layers);
  g_test_add_func ("/edits/ground-of-copies", test_ground_of_copies);
  g_test_add_func ("/edits/fill-stays-in-its-layer", test_fill_stays_in_its_layer);
  return g_test_run ();
}
