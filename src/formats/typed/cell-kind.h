/* What a character or a word stands for as a cell of a maze. */
#pragma once

#include "formats/source.h"

typedef enum {
  GW_CELL_UNKNOWN,
  GW_CELL_OPEN,
  GW_CELL_WALL,
  GW_CELL_START,
  GW_CELL_EXIT,
  GW_CELL_ZERO,
  GW_CELL_ONE,
  GW_CELL_MINUS_ONE, /* the wall of a maze that spreads */
} GwCell;

GwCell gw_cell_from_character (gunichar c);

/* A cell that stands apart: a character, a digit written "1.0" or "1e+00", or True or False. */
GwCell gw_cell_from_word (GwSpan word);

static inline gboolean
gw_cell_may_be_open (GwCell cell)
{
  return cell == GW_CELL_OPEN || cell == GW_CELL_ZERO || cell == GW_CELL_ONE;
}

static inline gboolean
gw_is_cell (gunichar c)
{
  return gw_cell_from_character (c) != GW_CELL_UNKNOWN;
}
