/* The options whose value is a name from a table. Each one's help ends in ": a, b, c", which is
 * where shell completion learns the names. */
#pragma once

#include "puzzles/puzzle.h"

GOptionEntry gw_cli_choice_option (const char *option, char **name, const char *help,
                                   const char *names);

/* @is_offered may be NULL, for every puzzle. */
GOptionEntry gw_cli_puzzle_option (char **name, gboolean (*is_offered) (const GwPuzzle *puzzle));
GOptionEntry gw_cli_writer_option (char **name);
