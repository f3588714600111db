/* Networks and mazes for tests: spelled out in a line, or random from a seed. */
#pragma once

#include "model/document.h"

/* From words such as "1-2 2~3 4": a wire, an open switch, and a tower without a wire. */
GwNetwork *gw_test_network (const char *spelling);

/* The inverse: the wires in their order, then the towers that have none. */
char *gw_test_spell_network (const GwNetwork *network);

/* The names in the order of the towers, with spaces between. */
char *gw_test_spell_names (const GwNetwork *network);

/* From rows such as "S.#/..E". "s" and "e" are ends on a wall, and "*" is both on an open cell.
 * Without a start it is top left; without an exit, the exit is the border. */
GwMaze *gw_test_maze (const char *spelling);
char *gw_test_spell_maze (const GwMaze *maze);

/* In these the towers are named 1 to @n_towers. */
GwNetwork *gw_test_chain (guint32 n_towers);
GwNetwork *gw_test_random_tree (GRand *rand, guint32 n_towers);

/* Wires fall anywhere: expect loops, parallel wires, self-loops, components and open switches. */
GwNetwork *gw_test_random_network (GRand *rand, guint32 n_towers, guint32 n_wires);

/* About @wall_share of the cells are walls. One start and one exit fall anywhere, on a wall too. */
GwMaze *gw_test_random_maze (GRand *rand, guint32 rows, guint32 columns, double wall_share);

/* @document asking @puzzle, with rules such as "diagonal" or "count=moves" up to a NULL. It takes
 * over @document, and leaves the ends as they are. */
GwDocument *gw_test_ask (GwDocument *document, const char *puzzle, ...) G_GNUC_NULL_TERMINATED;

/* One of 0 … @n − 1. */
static inline guint32
gw_test_pick (GRand *rand, guint32 n)
{
  return (guint32) g_rand_int_range (rand, 0, (gint32) n);
}

/* Compares a string that the caller owns with @expected, and frees it. */
#define gw_assert_spelled(owned, expected)                                                         \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *spelled = (owned);                                                            \
    g_assert_cmpstr (spelled, ==, (expected));                                                     \
  }                                                                                                \
  G_STMT_END
