/* The rivals in plain C: flat arrays with a border of walls, and one queue or one heap. */
#pragma once

#include <stdint.h>

/* The width is that of a row with its border. A cell is its price, or -1 for a wall. */
typedef struct {
  int width, height, start;
  int16_t *cells;
} GwPlainMaze;

/* Both give an array like the cells, with -1 where the search did not come. */
int *gw_plain_flood (const GwPlainMaze *maze);
int *gw_plain_find_costs (const GwPlainMaze *maze);
