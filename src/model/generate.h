/* Networks and mazes made to order. The same recipe always gives the same document. */
#pragma once

#include "model/document.h"

typedef struct GwWorkshop GwWorkshop;

typedef struct {
  const char *kind; /* "tree", "network" or "maze" */
  const char *shape;
  const char *title; /* for a menu; marked for translation */
  GwBoard board;
  guint32 min_towers;                  /* the smallest network of this shape */
  void (*make) (GwWorkshop *workshop); /* private */
} GwGenerator;

/* Ends with a NULL kind. The first of each kind is its default. */
extern const GwGenerator gw_generators[];

typedef struct {
  const GwGenerator *generator;
  guint32 towers;        /* of a network */
  guint32 rows, columns; /* of a maze */
  guint32 seed;
  gboolean sealed; /* a maze with no way out */
} GwRecipe;

/* A connected network of towers 1 to n without positions, or a maze from top left to bottom right
 * that has a way out unless it is sealed. O(towers or cells); safe on any thread. Fails for a size
 * past the limits or too small for what is asked, and when @cancellable fires. */
GwDocument *gw_generate (const GwRecipe *recipe, GCancellable *cancellable, GError **error);
