/* An instance while it is being made. Private to exercises/generate/. */
#pragma once

#include "exercises/generate/generate.h"

typedef struct {
  const GwExercise *exercise;
  GwGenerateRequest order;
  GRand *rand;
  GwInstance *instance;
  guint attempt; /* from 0; later ones make it easier to keep the promises */
} GwMaker;

/* One of @least … @most; @least if that is more. */
gint64 gw_maker_pick (const GwMaker *maker, gint64 least, gint64 most);

static inline gboolean
gw_maker_chance (const GwMaker *maker, double chance)
{
  return g_rand_double (maker->rand) < chance;
}

/* The numbers from 0 to @n − 1, in a random order if @is_shuffled. */
guint32 *gw_maker_arrange (const GwMaker *maker, guint32 n, gboolean is_shuffled);

/* @value within the limits of @field. */
gint64 gw_maker_limit (const GwMaker *maker, guint field, gint64 value);

/* The count of the line that has @field, or NULL. */
const GwFieldInfo *gw_maker_find_count (const GwMaker *maker, guint field);

/* Adds @n values to @field, within its limits: all kinds, or small ones, or extremes. */
void gw_maker_add_numbers (const GwMaker *maker, guint field, guint32 n);

/* network.c and grid.c: the board, with its size and its ends. */
void gw_maker_add_network (const GwMaker *maker);
void gw_maker_add_grid (const GwMaker *maker);

typedef struct {
  const GwMaker *maker;
  guint32 rows, columns, n_cells; /* the layers lie under each other, and count as rows */
  guint8 *blocked;
} GwPattern;

/* walls.c: fills in @pattern, which is all open, in the style of the order. */
void gw_pattern_block_cells (const GwPattern *pattern);

/* Whether the pattern is one corridor to one gap in the border. Its start belongs at the far end,
 * and nothing need hinder the way. */
gboolean gw_pattern_is_longest_escape (const GwPattern *pattern);
