/* The shapes behind gw_generators. Each may stop half way when the cancellable fires. */
#pragma once

#include "model/builder.h"
#include "model/generate.h"

struct GwWorkshop {
  GRand *rand;
  GCancellable *cancellable;
  GwBuilder *builder; /* for a network: has all its towers, and no wire yet */
  guint32 n_towers;
  GwMaze *maze; /* for a maze: all open at first */
};

/* One of 0 … @n − 1. */
static inline guint32
gw_workshop_pick (GwWorkshop *workshop, guint32 n)
{
  return (guint32) g_rand_int_range (workshop->rand, 0, (gint32) n);
}

static inline gboolean
gw_workshop_goes_on (const GwWorkshop *workshop, gsize round)
{
  return !gw_should_stop (workshop->cancellable, round);
}

void gw_make_random_tree (GwWorkshop *workshop);
void gw_make_path (GwWorkshop *workshop);
void gw_make_star (GwWorkshop *workshop);
void gw_make_caterpillar (GwWorkshop *workshop);
void gw_make_binary_tree (GwWorkshop *workshop);
void gw_make_loops (GwWorkshop *workshop);

/* Each leaves a way out. */
void gw_make_corridors (GwWorkshop *workshop);
void gw_make_braid (GwWorkshop *workshop);
void gw_make_rooms (GwWorkshop *workshop);
void gw_make_scattered_walls (GwWorkshop *workshop);

/* Blocks every way out of a maze that has one, and at least three cells. */
void gw_seal_maze (GwWorkshop *workshop);
