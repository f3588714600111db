/* What the readers of other tools' graph files share: towers' attributes, and finishing touches. */
#pragma once

#include "formats/source.h"

/* What an attribute of a node means to us, judging by its name. */
typedef enum {
  GW_ATTRIBUTE_NONE,
  GW_ATTRIBUTE_LABEL,
  GW_ATTRIBUTE_WEIGHT,
  GW_ATTRIBUTE_X,
  GW_ATTRIBUTE_Y,
  GW_ATTRIBUTE_LATITUDE,
} GwAttribute;

GwAttribute gw_attribute_from_name (GwSpan name);

/* A node's attributes, gathered in any order. */
typedef struct {
  GString *label;
  GwPoint position;
  double weight;
} GwAttributes;

GwAttributes gw_attributes_new (void);
void gw_attributes_clear (GwAttributes *attributes);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwAttributes, gw_attributes_clear)

/* A value that should be a number and is not, is passed over. The first label stays. */
void gw_attributes_set (GwAttributes *attributes, GwAttribute attribute, const char *value);

/* Gives the attributes to @tower, and forgets them. */
void gw_attributes_move (GwAttributes *attributes, GwBuilder *builder, guint32 tower);

/* gw_source_add_network () for a file with its own units and perhaps with arrows: positions are
 * scaled to suit our towers, and a tower that would hide another loses its position. */
GwCase *gw_source_add_imported (GwSource *source, gboolean directed, const char *how,
                                GError **error);

/* Both libcgraph and libxml2 take time that grows with the square of the number of attributes. */
#define GW_MAX_ATTRIBUTES 256

/* Says that the attribute at @at is past that limit, and returns FALSE. */
gboolean gw_source_refuse_attributes (const GwSource *source, const char *at, GError **error);

/* Fills @out with @text, its &amp;, &#233; and the like spelled out. Returns the string in @out. */
const char *gw_decode_entities (GString *out, GwSpan text);
