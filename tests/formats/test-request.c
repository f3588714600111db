#include "formats/examples.h"

#define LIST(...) ((char *const[]){ __VA_ARGS__, NULL })

#define check(input, result, words, ...)                                                           \
  check_example (&(Example){ input, result, words }, &(GwRequest){ __VA_ARGS__ })

static void
test_maze_options (void)
{
  check ("111\n011", "maze .SE/#E.", NULL, .starts = LIST ("1,2"), .exits = LIST ("1,3", "2,2"));
  check ("111\n011", "maze S../#..", NULL, .exits = LIST ("border"));
  check ("111\n011", "maze s##/.#e", NULL, .open_digit = '0');
  check ("111\n011", "0:0", "outside the maze", .starts = LIST ("3,1"));
  check ("111\n011", "0:0", "not a cell", .exits = LIST ("x"));
  check ("111\n011", "0:0", "not both", .exits = LIST ("border", "1,1"));
}

static void
test_network_options (void)
{
  check ("a b", "cut a-b from b", NULL, .starts = LIST ("b"));
  check ("a b", "0:0", "no tower “c”", .starts = LIST ("c"));
  check ("a b", "0:0", "one start", .starts = LIST ("a", "b"));
  check ("a -> b", "0:0", "only mazes", .open_digit = '0');
}

static void
test_settles_the_reading (void)
{
  check ("0 1 0\n1 0 1\n0 1 0", "cut 1-2 2-3", NULL, .board = GW_BOARD_NETWORK);
  check ("[[1,0]]", "maze Se", NULL, .board = GW_BOARD_MAZE);
  check ("4 2\n1 2\n2 3", "cut 4-2 1-2 2-3", NULL, .shape = GW_SHAPE_BARE_WIRES);
  check ("1 2", "1:1", "missing", .format = "map");
  check ("1 2", "0:0", "no format", .format = "nonesuch");
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GBytes) bytes = g_bytes_new_static ("1 2", 3);
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (gw_input_read (bytes, &(GwRequest){ 0 }, &(GwProgress){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/request/maze-options", test_maze_options);
  g_test_add_func ("/request/network-options", test_network_options);
  g_test_add_func ("/request/settles-the-reading", test_settles_the_reading);
  g_test_add_func ("/request/cancel", test_cancel);
  return g_test_run ();
}
