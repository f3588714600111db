/* The distances that a stress layout tries to keep. Each tower has springs to the towers nearest
 * to it, and to pivots that stand for the far regions (after Ortmann, Klimenta and Brandes). */
#pragma once

#include "layout/sketch.h"

typedef struct {
  guint32 tower;
  float length;
  float stiffness;
} GwSpring;

typedef struct {
  guint32 n_towers;
  guint32 n_pivots; /* 0 in a small component, where all towers count as near */
  guint32 n_each;
  GwSpring list[]; /* @n_each for each tower, those to the pivots first */
} GwSprings;

/* How many springs each tower gets in a component of @n_towers. */
guint32 gw_springs_count_each (guint32 n_towers);

/* Free it with g_free (). Returns NULL only when cancelled. */
GwSprings *gw_springs_new (const GwComponent *component);

static inline GwSpring *
gw_springs_get (const GwSprings *springs, guint32 tower)
{
  return (GwSpring *) springs->list + (gsize) tower * springs->n_each;
}

/* A first sketch from the distances to the pivots alone (pivot MDS, after Brandes and Pich).
 * O(towers × pivots²). */
GwPoint *gw_sketch_pivot_mds (const GwSprings *springs);
