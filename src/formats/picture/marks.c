#include "formats/picture/marks.h"

/* In cells: how far outside the maze an arrow may stand, and how wide a spot may be. */
#define MAX_OUTSIDE 4
#define MAX_SPOT 5

typedef struct {
  const GwRaster *raster;
  GwPixel colour;
  GwArea area;
  guint32 x, y; /* where the search goes on */
} Search;

static gboolean
find_next (Search *self, GwPoint *at)
{
  for (; self->y < self->area.end[GW_AXIS_Y]; self->y++, self->x = self->area.first[GW_AXIS_X]) {
    const guint8 *row = self->raster->pixels + (gsize) self->y * self->raster->width,
                 *found = memchr (row + self->x, self->colour, self->area.end[GW_AXIS_X] - self->x);

    if (found != NULL) {
      *at = (GwPoint){ (double) (found - row), self->y };
      self->x = found - row + 1;
      return TRUE;
    }
  }
  return FALSE;
}

/* The row or column that holds @at, or the nearest. */
static guint32
find_line (const GArray *lines, double at)
{
  guint32 index = 0;

  while (index + 2 < lines->len && gw_line_get (lines, index + 1) <= at)
    index++;
  return index;
}

/* The pixel that is nearest to the middle of all that @search finds, if they form a spot. */
static gboolean
find_spot (Search search, double cell_size, GwPoint *spot)
{
  GwPoint sum = { 0 }, at;
  double least = INFINITY, spread = 0;
  guint32 n = 0;

  for (Search first = search; find_next (&first, &at); n++)
    sum = gw_point_add (sum, at);
  while (find_next (&search, &at)) {
    double distance = gw_point_distance (at, gw_point_scale (sum, 1.0 / n));

    spread += distance / n;
    if (distance < least) {
      least = distance;
      *spot = at;
    }
  }
  /* A spot may be larger if it is solid. A line's pixels lie a quarter of it from its middle. */
  return n > 0 && spread <= MAX (MAX_SPOT * cell_size / 4, sqrt (n) / 2);
}

guint32
gw_mark_find (const GwRaster *raster, const GwGridLines *grid, GwPixel colour)
{
  const GwGrid *cells = &grid->maze->grid;
  double cell_size = (double) gw_area_measure (raster->area, GW_AXIS_X) / cells->columns;
  guint32 margin = (guint32) (MAX_OUTSIDE * cell_size);
  GwArea area = raster->area;
  GwPoint spot = { 0 };

  for (GwAxis axis = GW_AXIS_X; axis <= GW_AXIS_Y; axis++) {
    area.first[axis] -= MIN (area.first[axis], margin);
    area.end[axis] =
      MIN (area.end[axis] + margin, axis == GW_AXIS_X ? raster->width : raster->height);
  }

  Search inside = { raster, colour, raster->area, raster->area.first[GW_AXIS_X],
                    raster->area.first[GW_AXIS_Y] },
         around = { raster, colour, area, area.first[GW_AXIS_X], area.first[GW_AXIS_Y] };
  if (!find_spot (around, cell_size, &spot) && !find_spot (inside, cell_size, &spot))
    return GW_NONE;

  guint32 cell = find_line (grid->lines[GW_AXIS_Y], spot.y) * cells->columns +
                 find_line (grid->lines[GW_AXIS_X], spot.x);
  return gw_grid_is_wall (cells, cell) ? GW_NONE : cell;
}
