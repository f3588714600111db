/* A maze as a Boost graph with a vertex for each open cell. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct GwBoostMaze GwBoostMaze;

/* @walls has a byte for each cell. @start is open. */
GwBoostMaze *gw_boost_maze_new (const guint8 *walls, guint32 rows, guint32 columns, guint32 start);
void gw_boost_maze_free (GwBoostMaze *maze);

void gw_boost_maze_flood (GwBoostMaze *maze);

/* After a flood: the moves to an open @cell, or −1. */
gint32 gw_boost_maze_get_moves (const GwBoostMaze *maze, guint32 cell);

G_END_DECLS
