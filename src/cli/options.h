/* The options that several commands have. */
#pragma once

#include "model/generate.h"
#include "puzzles/puzzle.h"

/* An option whose value is one of the @names. Its help ends in ": a, b, c", which is where shell
 * completion learns them. */
GOptionEntry gw_cli_choice_option (const char *option, char **name, const char *help,
                                   const char *names);

/* @is_offered may be NULL, for every puzzle. */
GOptionEntry gw_cli_puzzle_option (char **name, gboolean (*is_offered) (const GwPuzzle *puzzle));
GOptionEntry gw_cli_writer_option (char **name);
/* What gw_exercise_find () takes. */
GOptionEntry gw_cli_exercise_option (char **id);

/* Sets @from_zero. */
GOptionEntry gw_cli_numbering_option (gboolean *from_zero);

/* The second reads the @name that the first sets, which may stay NULL. */
GOptionEntry gw_cli_nodes_option (char **name);
gboolean gw_cli_read_nodes (const char *name, GwNodes *nodes, GError **error);

/* Scripts read what is printed, so that speaks of towers unless the user @chose otherwise. */
static inline GwNodes
gw_cli_nodes_in_text (GwNodes chose)
{
  return chose == GW_NODES_USUAL ? GW_NODES_TOWERS : chose;
}

/* Reads towers or ROWSxCOLUMNS, as the recipe's generator needs. */
gboolean gw_cli_read_size (const char *text, GwRecipe *recipe, GError **error);

/* @text may be NULL, for 1. */
gboolean gw_cli_read_seed (const char *text, guint32 *seed, GError **error);
