/* What the readers of other tools' graph files share: towers' attributes, and finishing touches. */
#pragma once

#include "formats/source.h"

/* What an attribute of a node means to us, judging by its name. */
typedef enum {
  GW_TRAIT_NONE,
  GW_TRAIT_LABEL,
  GW_TRAIT_WEIGHT,
  GW_TRAIT_X,
  GW_TRAIT_Y,
  GW_TRAIT_LATITUDE,
} GwTrait;

GwTrait gw_trait_from_name (const char *name, gsize length);

/* A node's attributes, gathered in any order. */
typedef struct {
  GString *label;
  GwPoint position;
  double weight;
} GwTraits;

GwTraits gw_traits_new (void);
void gw_traits_clear (GwTraits *traits);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwTraits, gw_traits_clear)

/* A value that should be a number and is not, is passed over. The first label stays. */
void gw_traits_set (GwTraits *traits, GwTrait trait, const char *value);

/* Gives the traits to @tower, and forgets them. */
void gw_traits_move (GwTraits *traits, GwBuilder *builder, guint32 tower);

/* gw_source_add_network () for a file with its own units and perhaps with arrows: positions are
 * scaled to suit our towers, and a tower that would hide another loses its position. */
GwCase *gw_source_add_foreign (GwSource *source, GwBuilder *builder, gboolean directed,
                               const char *how, GError **error);

/* Both libcgraph and libxml2 take time that grows with the square of the number of attributes. */
#define GW_MAX_ATTRIBUTES 256

/* Says that the attribute at @at is past that limit, and returns FALSE. */
gboolean gw_source_refuse_attributes (const GwSource *source, const char *at, GError **error);

/* Where the first match of @pattern, a regular expression, begins in the head of the text; or NULL.
 */
const char *gw_source_find_opening (const GwSource *source, const char *pattern);

/* Appends @text with &amp;, &#233; and the like spelled out. */
void gw_append_unescaped (GString *out, GwSpan text);
