#include "model/generate-private.h"

/* The start, the exit and a wall between them. */
#define MIN_SEALED_CELLS 3

const GwGenerator gw_generators[] = {
  { "tree", "random", N_ ("Random Tree"), GW_BOARD_NETWORK, 1, gw_make_random_tree },
  { "tree", "path", N_ ("Chain"), GW_BOARD_NETWORK, 1, gw_make_path },
  { "tree", "star", N_ ("Star"), GW_BOARD_NETWORK, 1, gw_make_star },
  { "tree", "caterpillar", N_ ("Caterpillar"), GW_BOARD_NETWORK, 1, gw_make_caterpillar },
  { "tree", "binary", N_ ("Binary Tree"), GW_BOARD_NETWORK, 1, gw_make_binary_tree },
  { "network", "loops", N_ ("Network with Loops"), GW_BOARD_NETWORK, 4, gw_make_loops },
  { "maze", "corridors", N_ ("Corridors"), GW_BOARD_MAZE, 0, gw_make_corridors },
  { "maze", "braided", N_ ("Braided Maze"), GW_BOARD_MAZE, 0, gw_make_braid },
  { "maze", "rooms", N_ ("Rooms"), GW_BOARD_MAZE, 0, gw_make_rooms },
  { "maze", "scattered", N_ ("Scattered Walls"), GW_BOARD_MAZE, 0, gw_make_scattered_walls },
  { "maze", "open", N_ ("Open Field"), GW_BOARD_MAZE, 0, NULL },
  { NULL },
};

static GwDocument *
generate_network (const GwRecipe *recipe, GwWorkshop *workshop, GError **error)
{
  if (recipe->towers < recipe->generator->min_towers) {
    gw_fail (error, GW_ERROR_USAGE, _ ("Too few towers: this shape needs at least %u."),
             recipe->generator->min_towers);
    return NULL;
  }
  if (!gw_network_check_size (recipe->towers, 0, error))
    return NULL;

  g_autoptr (GwBuilder) builder = workshop->builder = gw_builder_new ();
  workshop->n_towers = recipe->towers;
  for (guint32 tower = 0; tower < recipe->towers && gw_workshop_goes_on (workshop, tower); tower++)
    gw_builder_add_numbered_tower (builder, tower + 1);
  if (!g_cancellable_is_cancelled (workshop->cancellable))
    recipe->generator->make (workshop);
  if (g_cancellable_set_error_if_cancelled (workshop->cancellable, error))
    return NULL;

  GwNetwork *network = gw_builder_finish (builder, error);
  return network != NULL ? gw_document_new_network (network, GW_ENDS_NONE) : NULL;
}

static GwDocument *
generate_maze (const GwRecipe *recipe, GwWorkshop *workshop, GError **error)
{
  if (!gw_maze_check_size (recipe->rows, recipe->columns, error))
    return NULL;
  if (recipe->sealed && recipe->rows * recipe->columns < MIN_SEALED_CELLS) {
    gw_fail (error, GW_ERROR_USAGE,
             _ ("This maze is too small to seal: no wall fits between start and exit."));
    return NULL;
  }

  g_autoptr (GwMaze) maze = workshop->maze = gw_maze_new (recipe->rows, recipe->columns);
  if (recipe->generator->make != NULL)
    recipe->generator->make (workshop);
  if (recipe->sealed && !g_cancellable_is_cancelled (workshop->cancellable))
    gw_seal_maze (workshop);
  if (g_cancellable_set_error_if_cancelled (workshop->cancellable, error))
    return NULL;
  return gw_document_new_maze (g_steal_pointer (&maze), GW_ENDS_BOTH);
}

GwDocument *
gw_generate (const GwRecipe *recipe, GCancellable *cancellable, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (recipe->seed);
  GwWorkshop workshop = { .rand = rand, .cancellable = cancellable };

  return recipe->generator->board == GW_BOARD_MAZE ? generate_maze (recipe, &workshop, error)
                                                   : generate_network (recipe, &workshop, error);
}
