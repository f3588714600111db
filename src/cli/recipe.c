#include "cli/recipe.h"

static gboolean
parse_number (const char *text, gsize length, gint64 *value)
{
  return gw_parse_integer (text, length, value) && *value >= 0;
}

gboolean
gw_cli_read_size (const char *text, GwRecipe *recipe, GError **error)
{
  gsize length = strcspn (text, "xX");
  const char *second = text[length] != '\0' ? text + length + 1 : text;
  gint64 towers, rows, columns;

  if (recipe->generator->board == GW_BOARD_NETWORK) {
    if (!parse_number (text, strlen (text), &towers))
      return gw_fail (error, GW_ERROR_USAGE, _ ("Give the number of towers, as in --size 20."));
    recipe->towers = MIN (towers, G_MAXUINT32);
    return TRUE;
  }

  if (!parse_number (text, length, &rows) || !parse_number (second, strlen (second), &columns))
    return gw_fail (error, GW_ERROR_USAGE, _ ("Give the rows and columns, as in --size 21x31."));
  if (!gw_maze_check_size (rows, columns, error))
    return FALSE;
  recipe->rows = rows;
  recipe->columns = columns;
  return TRUE;
}

gboolean
gw_cli_read_seed (const char *text, guint32 *seed, GError **error)
{
  gint64 number = 1;

  if (text != NULL && (!parse_number (text, strlen (text), &number) || number > G_MAXUINT32))
    return gw_fail (error, GW_ERROR_USAGE, _ ("--seed takes a whole number from 0 to 4294967295."));
  *seed = number;
  return TRUE;
}
