/* From a program's numbers to a place, and back. */
#include "watch/fit.h"

static gint64
get_index (GwMapping mapping, const GwEvent *event, int position)
{
  if (position == GW_NO_POSITION)
    return 0;
  return (guint) position < event->n_numbers ? (gint64) event->numbers[position] - mapping.origin
                                             : G_MAXINT32;
}

static guint32
find_cell (const GwGrid *grid, gint64 row, gint64 column, gint64 layer)
{
  guint32 width = gw_grid_get_width (grid);

  if (row < 0 || row >= grid->rows || column < 0 || column >= width || layer < 0 ||
      layer >= gw_grid_count_layers (grid))
    return GW_NONE;
  return (guint32) (row * grid->columns + layer * width + column);
}

guint32
gw_mapping_find_place (GwMapping mapping, const GwReference *reference, const GwEvent *event)
{
  gint64 row = get_index (mapping, event, mapping.row);

  if (mapping.column == GW_NO_POSITION)
    return row >= 0 && row < reference->n_places ? (guint32) row : GW_NONE;
  return find_cell (&reference->grid, mapping.is_upside_down ? reference->grid.rows - 1 - row : row,
                    get_index (mapping, event, mapping.column),
                    get_index (mapping, event, mapping.layer));
}

guint32
gw_mapping_find_wrapped (GwMapping mapping, const GwReference *reference, const GwEvent *event)
{
  const GwGrid *grid = &reference->grid;
  const int positions[] = { mapping.row, mapping.column, mapping.layer };
  const gint32 extents[] = { (gint32) grid->rows, (gint32) gw_grid_get_width (grid),
                             (gint32) gw_grid_count_layers (grid) };
  GwEvent wrapped = *event;
  gboolean wraps = FALSE;

  if (mapping.column == GW_NO_POSITION || mapping.origin != 0)
    return GW_NONE;
  for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
    if (get_index (mapping, event, positions[i]) < 0) {
      wrapped.numbers[positions[i]] += extents[i];
      wraps = TRUE;
    }
  return wraps ? gw_mapping_find_place (mapping, reference, &wrapped) : GW_NONE;
}

GwShortText
gw_mapping_name_place (GwMapping mapping, const GwReference *reference, guint32 place)
{
  const GwGrid *grid = &reference->grid;
  guint32 numbers[GW_MAX_NUMBERS] = { 0 };

  if (mapping.column == GW_NO_POSITION)
    return gw_short_text ("%u", place + mapping.origin);

  guint32 width = gw_grid_get_width (grid), row = place / grid->columns;
  int first = MIN (mapping.row, mapping.column);
  numbers[mapping.row] = (mapping.is_upside_down ? grid->rows - 1 - row : row) + mapping.origin;
  numbers[mapping.column] = place % width + mapping.origin;
  if (mapping.layer == GW_NO_POSITION)
    return gw_short_text ("(%u, %u)", numbers[first], numbers[first + 1]);
  numbers[mapping.layer] = place % grid->columns / width + mapping.origin;
  first = MIN (first, mapping.layer);
  return gw_short_text ("(%u, %u, %u)", numbers[first], numbers[first + 1], numbers[first + 2]);
}
