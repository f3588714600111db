#include "formats/graphs/attributes.h"

GwAttributes
gw_attributes_new (void)
{
  return (GwAttributes){ g_string_new (NULL), { NAN, NAN }, NAN };
}

void
gw_attributes_clear (GwAttributes *attributes)
{
  g_string_free (attributes->label, TRUE);
}

void
gw_attributes_move (GwAttributes *attributes, GwBuilder *builder, guint32 tower)
{
  gw_builder_set_label (builder, tower, attributes->label->str);
  gw_builder_set_position (builder, tower, attributes->position);
  if (!isnan (attributes->weight))
    gw_builder_set_weight (builder, tower, attributes->weight);
  *attributes = (GwAttributes){ g_string_truncate (attributes->label, 0), { NAN, NAN }, NAN };
}
