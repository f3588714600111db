/* What an open cell can have on it: a kind, and a number such as a cost or a height. */
#pragma once

#include "solver/grid.h"

/* Any other kind is a letter of ASCII, and stands for itself. */
enum {
  GW_KIND_PLAIN = 0,
  GW_KIND_FIRE = '*',
  GW_KIND_WAYPOINT = '+',
};

#define GW_MAX_NUMBER 9999

typedef struct {
  char kind;
  guint16 number;
} GwGround;

#define GW_GROUND_PLAIN ((GwGround){ GW_KIND_PLAIN, 1 })

/* As the walls do, ground lies in pages that the versions of a maze share. */
typedef struct {
  GwGround cells[GW_PAGE_CELLS];
} GwGroundPage;

static inline gboolean
gw_ground_equal (GwGround a, GwGround b)
{
  return a.kind == b.kind && a.number == b.number;
}

/* What a brush leaves on a cell. */
typedef struct {
  gboolean is_wall;
  GwGround ground; /* plain under a wall */
} GwPaint;

#define GW_PAINT_WALL ((GwPaint){ TRUE, GW_GROUND_PLAIN })
#define GW_PAINT_OPEN ((GwPaint){ FALSE, GW_GROUND_PLAIN })

static inline gboolean
gw_paint_equal (GwPaint a, GwPaint b)
{
  return a.is_wall == b.is_wall && gw_ground_equal (a.ground, b.ground);
}
