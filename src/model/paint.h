/* Painting on a maze that is still writable. No wall is ever put on a start or an exit. */
#pragma once

#include "model/maze.h"

/* With a square brush of @size cells a side. The line steps along rows and columns only: a
 * corridor with a diagonal step in it would be closed. */
void gw_maze_paint_line (GwMaze *maze, guint32 from, guint32 to, guint size, GwPaint paint);

/* The outline of the rectangle with these corners. */
void gw_maze_paint_rectangle (GwMaze *maze, guint32 from, guint32 to, guint size, GwPaint paint);

/* Paints @cell, and all like it that are joined to it within its layer. */
void gw_maze_fill (GwMaze *maze, guint32 cell, GwPaint paint);

void gw_maze_invert (GwMaze *maze);
void gw_maze_clear_walls (GwMaze *maze);
