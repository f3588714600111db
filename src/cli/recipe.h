/* The options of the commands that make puzzles. */
#pragma once

#include "model/generate.h"

/* Reads towers or ROWSxCOLUMNS, as the recipe's generator needs. */
gboolean gw_cli_read_size (const char *text, GwRecipe *recipe, GError **error);

/* @text may be NULL, for 1. */
gboolean gw_cli_read_seed (const char *text, guint32 *seed, GError **error);
