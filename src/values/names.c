#include "values/names.h"

GwShortText
gw_name_tower (const GwNetwork *network, guint32 tower)
{
  return gw_brief (gw_network_get_shown_name (network, tower), -1);
}

GwShortText
gw_name_wire (const GwNetwork *network, guint32 wire)
{
  GwWire ends = network->graph.wires[wire];

  return gw_short_text ("%s–%s", gw_name_tower (network, ends.a).text,
                        gw_name_tower (network, ends.b).text);
}

GwShortText
gw_name_place (const GwDocument *document, guint32 place)
{
  return document->maze != NULL
           ? gw_maze_name_cell_from (document->maze, place, gw_document_get_first_number (document))
           : gw_name_tower (document->network, place);
}

GwShortText
gw_name_subject (const GwDocument *document, guint32 place)
{
  GwShortText name = gw_name_place (document, place);
  gint64 number;

  if (!gw_parse_integer (name.text, strlen (name.text), &number))
    return name;
  /* Translators: a number as it stands for the tower in a step's sentence, such as "Take tower %s".
   */
  return gw_short_text (C_ ("tower number", "%s"), name.text);
}

guint32
gw_find_named_place (const GwDocument *document, const char *text)
{
  const GwNetwork *network = document->network;
  gint64 row, column, lacking = 1 - gw_document_get_first_number (document);

  for (guint32 tower = 0; network != NULL && tower < network->graph.n_towers; tower++)
    if (g_str_equal (gw_network_get_shown_name (network, tower), text))
      return tower;
  /* A word may be spelt in more ways than one; a number that has moved is not its old self. */
  if (network != NULL)
    return network->shift == 0 ? gw_network_find_tower (network, text) : GW_NONE;

  g_auto (GStrv) halves = g_regex_split_simple ("(?<=\\d)\\s+(?=\\d)", text, 0, 0);
  g_autofree char *cell = g_strjoinv (",", halves);

  if (!gw_parse_cell (cell, &row, &column) || MAX (row, column) > GW_MAX_CELLS)
    return GW_NONE;
  return gw_maze_find_cell (document->maze, row + lacking, column + lacking, NULL);
}
