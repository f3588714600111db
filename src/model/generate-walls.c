/* Mazes made by adding walls to an open field. */
#include "model/generate-private.h"
#include "solver/grid/flood.h"

#define MIN_ROOM_SIDE 3
#define MAX_ROOM_SIDE 8
#define CELLS_PER_DOOR 12

/* Open cells stop hanging together at about 0.41. */
#define WALL_SHARE 0.3
#define N_SCATTERINGS 6

/* Rows, then columns. A room begins on an even row and column. Walls lie on odd lines and doors
 * on even ones, so a later wall never blocks a door. */
typedef struct {
  guint32 first[2], size[2];
} Room;

/* Walls off the line at @offset along @axis of @room, but for some doors. */
static void
build_wall (GwWorkshop *workshop, Room room, guint axis, guint32 offset)
{
  GwMaze *maze = workshop->maze;
  guint32 strides[] = { maze->grid.columns, 1 }, length = room.size[1 - axis];
  guint32 first = room.first[0] * strides[0] + room.first[1] + offset * strides[axis];

  for (guint32 i = 0; i < length; i++)
    gw_maze_set_wall (maze, first + i * strides[1 - axis], TRUE);
  for (guint32 i = 0; i <= length / CELLS_PER_DOOR; i++) {
    guint32 door = 2 * gw_workshop_pick (workshop, (length + 1) / 2);

    gw_maze_set_wall (maze, first + door * strides[1 - axis], FALSE);
  }
}

/* Divides the field again and again across its longer side. */
void
gw_make_rooms (GwWorkshop *workshop)
{
  g_autoptr (GArray) rooms = g_array_new (FALSE, FALSE, sizeof (Room));
  Room field = { { 0, 0 }, { workshop->maze->grid.rows, workshop->maze->grid.columns } };

  g_array_append_val (rooms, field);
  for (gsize round = 0; rooms->len > 0 && gw_workshop_goes_on (workshop, round); round++) {
    Room room = g_array_index (rooms, Room, rooms->len - 1), halves[] = { room, room };
    guint axis = room.size[1] > room.size[0];
    guint32 side = room.size[axis];

    g_array_set_size (rooms, rooms->len - 1);
    /* Even a small field gets one wall if it has the space. */
    if (side <= (round == 0 ? 2 * MIN_ROOM_SIDE : MAX_ROOM_SIDE))
      continue;

    guint32 n_places = (side + 1) / 2 - MIN_ROOM_SIDE;
    guint32 offset = MIN_ROOM_SIDE + 2 * gw_workshop_pick (workshop, n_places);
    build_wall (workshop, room, axis, offset);
    halves[0].size[axis] = offset;
    halves[1].first[axis] += offset + 1;
    halves[1].size[axis] -= offset + 1;
    g_array_append_vals (rooms, halves, 2);
  }
}

static GwFlood *
flood_from_start (const GwWorkshop *workshop)
{
  const GwMaze *maze = workshop->maze;

  return gw_flood_new (&maze->grid, maze->ends[GW_END_START], NULL, workshop->cancellable);
}

static void
scatter (GwWorkshop *workshop)
{
  guint32 last = gw_grid_count_cells (&workshop->maze->grid) - 1;

  for (guint32 cell = 1; cell < last && gw_workshop_goes_on (workshop, cell); cell++)
    gw_maze_set_wall (workshop->maze, cell, g_rand_int (workshop->rand) < WALL_SHARE * G_MAXUINT32);
}

/* Opens a random staircase from the exit back to what @flood reached. */
static void
break_through (GwWorkshop *workshop, const GwFlood *flood)
{
  guint32 columns = workshop->maze->grid.columns;
  guint32 cell = gw_grid_count_cells (&workshop->maze->grid) - 1;

  while (flood->moves[cell] < 0) {
    guint32 row = cell / columns, column = cell % columns;

    gw_maze_set_wall (workshop->maze, cell, FALSE);
    cell -= gw_workshop_pick (workshop, row + column) < row ? columns : 1;
  }
}

/* A way that chance left winds more than a staircase does, so that is the last resort. */
void
gw_make_scattered_walls (GwWorkshop *workshop)
{
  guint32 last = gw_grid_count_cells (&workshop->maze->grid) - 1;

  for (guint attempt = 1; attempt <= N_SCATTERINGS; attempt++) {
    scatter (workshop);

    g_autoptr (GwFlood) flood = flood_from_start (workshop);
    if (flood == NULL || flood->moves[last] >= 0)
      return;
    if (attempt == N_SCATTERINGS)
      break_through (workshop, flood);
  }
}

/* Every way out passes through a cell at each lesser distance. A late one leaves the search much
 * to do. */
void
gw_seal_maze (GwWorkshop *workshop)
{
  g_autoptr (GwFlood) flood = flood_from_start (workshop);
  guint32 last = gw_grid_count_cells (&workshop->maze->grid) - 1;

  if (flood == NULL)
    return;

  gint32 distance = flood->moves[last] * 3 / 4;
  for (guint32 cell = 1; cell < last; cell++)
    if (flood->moves[cell] == distance)
      gw_maze_set_wall (workshop->maze, cell, TRUE);
}
