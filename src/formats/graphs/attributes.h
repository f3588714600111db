/* What a file says of a tower beside its name, gathered in any order. */
#pragma once

#include "model/builder.h"

typedef struct {
  GString *label;
  GwPoint position;
  double weight;
} GwAttributes;

GwAttributes gw_attributes_new (void);
void gw_attributes_clear (GwAttributes *attributes);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwAttributes, gw_attributes_clear)

/* Gives the attributes to @tower, and forgets them. */
void gw_attributes_move (GwAttributes *attributes, GwBuilder *builder, guint32 tower);
