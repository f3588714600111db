#include "values/names.h"

GwShortText
gw_name_tower (const GwNetwork *network, guint32 tower)
{
  return gw_brief (gw_network_get_name (network, tower), -1);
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
  return document->maze != NULL ? gw_maze_name_cell (document->maze, place)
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
