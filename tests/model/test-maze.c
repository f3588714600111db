#include "support/support.h"

static void
test_copy_shares_unwritten_pages (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwMaze) maze = gw_test_random_maze (rand, 3, GW_PAGE_CELLS, 0.5);
  g_autoptr (GwMaze) copy = gw_maze_copy (maze);
  gboolean was_wall = gw_grid_is_wall (&maze->grid, GW_PAGE_CELLS);

  gw_maze_set_wall (copy, 0, gw_grid_is_wall (&maze->grid, 0));
  gw_maze_set_wall (copy, GW_PAGE_CELLS, !was_wall);
  g_assert_cmpint (gw_grid_is_wall (&maze->grid, GW_PAGE_CELLS), ==, was_wall);
  for (guint page = 0; page < 3; page++)
    g_assert_cmpint (copy->grid.pages[page] == maze->grid.pages[page], ==, page != 1);
  g_assert_false (gw_maze_equal (maze, copy));
  gw_maze_set_wall (copy, GW_PAGE_CELLS, was_wall);
  g_assert_true (gw_maze_equal (maze, copy));
}

static void
test_new_pages_are_separate (void)
{
  g_autoptr (GwMaze) maze = gw_maze_new (2, GW_PAGE_CELLS);

  gw_maze_set_wall (maze, 5, TRUE);
  g_assert_true (gw_grid_is_wall (&maze->grid, 5));
  g_assert_false (gw_grid_is_wall (&maze->grid, GW_PAGE_CELLS + 5));
}

static void
test_move_end (void)
{
  g_autoptr (GwMaze) maze = gw_test_maze ("S#E/.#E");
  g_autoptr (GwMaze) copy = gw_maze_copy (maze);

  gw_maze_move_end (copy, GW_END_EXIT, 1, 4);
  gw_assert_spelled (gw_test_spell_maze (copy), "S#E/.E.");
  gw_assert_spelled (gw_test_spell_maze (maze), "S#E/.#E");
  g_assert_true (gw_maze_is_end (copy, 4));
  g_assert_false (gw_maze_is_end (copy, 5));
}

static void
test_border_exit (void)
{
  g_autoptr (GwMaze) maze = gw_maze_new (1, 3);

  gw_maze_set_border_exit (maze);
  g_assert_true (maze->border_exit);
  gw_assert_spelled (gw_test_spell_maze (maze), "S..");
  gw_maze_set_end (maze, GW_END_EXIT, 1);
  g_assert_false (maze->border_exit);
}

static void
test_resize (void)
{
  static const struct {
    const char *before, *after;
  } examples[] = {
    { "S#/.E", "S#./.../..E" }, { "SE/#.", "SE./#../..." }, { "S../.#./..E", "S./.E" },
    { "E#./..S", "ES" },        { ".#/S.", ".#./S.." },     { "S#/.E", "*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++) {
    g_autoptr (GwMaze) before = gw_test_maze (examples[i].before);
    g_autoptr (GwMaze) after = gw_test_maze (examples[i].after);
    g_autoptr (GwMaze) resized = gw_maze_resize (before, after->grid.rows, after->grid.columns, 1);

    gw_assert_spelled (gw_test_spell_maze (resized), examples[i].after);
    g_assert_true (gw_maze_equal (resized, after));
  }
}

static void
test_cells_count_from_one (void)
{
  g_autoptr (GwMaze) maze = gw_maze_new (2, 3);

  g_assert_cmpuint (gw_maze_find_cell (maze, 2, 1, NULL), ==, 3);
  g_assert_cmpuint (gw_maze_find_cell (maze, 0, 1, NULL), ==, GW_NONE);
  g_assert_cmpuint (gw_maze_find_cell (maze, 1, 4, NULL), ==, GW_NONE);
}

static void
test_limits (void)
{
  g_assert_true (gw_maze_check_size (8192, 8192, NULL));
  g_assert_true (gw_maze_check_size (1, GW_MAX_CELLS, NULL));
  g_assert_false (gw_maze_check_size (8193, 8192, NULL));
  g_assert_false (gw_maze_check_size (G_MAXINT64, G_MAXINT64, NULL));
  g_assert_false (gw_maze_check_size (3, 0, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/maze/copy-shares-unwritten-pages", test_copy_shares_unwritten_pages);
  g_test_add_func ("/maze/new-pages-are-separate", test_new_pages_are_separate);
  g_test_add_func ("/maze/move-end", test_move_end);
  g_test_add_func ("/maze/border-exit", test_border_exit);
  g_test_add_func ("/maze/resize", test_resize);
  g_test_add_func ("/maze/cells-count-from-one", test_cells_count_from_one);
  g_test_add_func ("/maze/limits", test_limits);
  return g_test_run ();
}
