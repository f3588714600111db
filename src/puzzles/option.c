#include "puzzles/option.h"

const char *
gw_option_get (const GwOption *option, const GwDocument *document)
{
  const char *value = gw_question_get_rule (&document->question, option->name);

  return value != NULL ? value : option->usual;
}

const GwChoice *
gw_option_get_choice (const GwOption *option, const GwDocument *document)
{
  for (const GwChoice *choice = option->choices; choice != NULL && choice->value != NULL; choice++)
    if (g_strcmp0 (choice->value, gw_option_get (option, document)) == 0)
      return choice;
  return NULL;
}

char *
gw_option_list_choices (const GwOption *option, const char *separator)
{
  GString *list = g_string_new (option->choices[0].value);

  for (const GwChoice *choice = option->choices + 1; choice->value != NULL; choice++)
    g_string_append_printf (list, "%s%s", separator, choice->value);
  return g_string_free (list, FALSE);
}

static gboolean
check_choice (const GwOption *option, const char *value, GError **error)
{
  for (const GwChoice *choice = option->choices; choice->value != NULL; choice++)
    if (g_str_equal (choice->value, value))
      return TRUE;

  g_autofree char *choices = gw_option_list_choices (option, _ (" or "));
  return gw_fail (error, GW_ERROR_USAGE, _ ("--%s takes %s."), gw_option_get_flag (option),
                  choices);
}

gboolean
gw_option_set (const GwOption *option, const char *value, GwQuestion *question, GError **error)
{
  GwShortText digits;
  gint64 number;

  if (value != NULL && option->kind == GW_OPTION_NUMBER) {
    if (!g_ascii_string_to_signed (value, 10, option->least, option->most, &number, NULL))
      return gw_fail (error, GW_ERROR_USAGE, _ ("--%s takes a whole number from %s to %s."),
                      gw_option_get_flag (option), gw_count (option->least).text,
                      gw_count (option->most).text);
    digits = gw_real ((double) number);
    value = digits.text;
  } else if (value != NULL && option->kind == GW_OPTION_CHOICE) {
    if (!check_choice (option, value, error))
      return FALSE;
  } else if (value != NULL) {
    value = GW_RULE_ON;
  }
  return gw_question_set_rule (question, option->name,
                               g_strcmp0 (value, option->usual) != 0 ? value : NULL);
}

const GwOption gw_option_diagonal = {
  .name = "diagonal",
  .board = GW_BOARD_MAZE,
  .help = N_ ("Allow diagonal moves"),
  .label = N_ ("Allow _Diagonal Moves"),
  .caption = N_ ("Diagonal moves are allowed."),
  .rival = "knight",
};

const GwOption gw_option_knight = {
  .name = "knight",
  .board = GW_BOARD_MAZE,
  .help = N_ ("Move as a knight does in chess"),
  .label = N_ ("Move as a _Knight"),
  .caption = N_ ("Every move is a knight’s."),
  .rival = "diagonal",
};

GwGrid
gw_document_get_grid (const GwDocument *document)
{
  GwGrid grid = document->maze->grid;

  grid.moves = GW_MOVE_SET_STRAIGHT;
  if (gw_option_is_on (&gw_option_diagonal, document))
    grid.moves = GW_MOVE_SET_DIAGONAL;
  else if (gw_option_is_on (&gw_option_knight, document))
    grid.moves = GW_MOVE_SET_KNIGHT;
  return grid;
}
