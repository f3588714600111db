#include "formats/picture/outline.h"

#define MAX_PIECES 256 /* that are kept, the largest */
#define MAX_SEEDS 4    /* pieces from which an area is grown */

/* An outer wall fills at least this share of what the fullest line of pixels does. */
#define MIN_OUTER_WALL 0.3

/* Pixels by which a ragged wall may stick out, and of specks that are not worth a word. */
#define FRINGE 2
#define MAX_SPECKS 12

/* Pixels of wall that touch. */
typedef struct {
  GwArea area;
  gsize n_runs; /* along rows: a measure of detail that a thick frame does not inflate */
} Piece;

/* Pushes the first pixel of each run of wall that meets the indices from @first to @end. */
static void
push_runs (GArray *stack, const guint8 *pixels, guint32 first, guint32 end)
{
  for (guint32 at = first; at < end; at++)
    if (pixels[at] == GW_PIXEL_WALL && (at == first || pixels[at - 1] != GW_PIXEL_WALL))
      g_array_append_val (stack, at);
}

/* Erases the piece whose pixel is on @stack. */
static Piece
take_piece (GwRaster *raster, GArray *stack, GCancellable *cancellable)
{
  Piece piece = { GW_AREA_EMPTY, 0 };
  guint32 width = raster->width;

  while (stack->len > 0 && !gw_should_stop (cancellable, piece.n_runs + 1)) {
    guint32 at = g_array_index (stack, guint32, stack->len - 1), y = at / width, first = at % width,
            end = first;
    guint8 *row = raster->pixels + at - first;

    g_array_set_size (stack, stack->len - 1);
    if (row[first] != GW_PIXEL_WALL)
      continue;
    while (first > 0 && row[first - 1] == GW_PIXEL_WALL)
      first--;
    while (end < width && row[end] == GW_PIXEL_WALL)
      end++;
    memset (row + first, GW_PIXEL_OPEN, end - first);
    gw_area_include (&piece.area, (GwArea){ { first, y }, { end, y + 1 } });
    piece.n_runs++;
    first -= first > 0;
    end += end < width;
    if (y > 0)
      push_runs (stack, raster->pixels, (y - 1) * width + first, (y - 1) * width + end);
    if (y + 1 < raster->height)
      push_runs (stack, raster->pixels, (y + 1) * width + first, (y + 1) * width + end);
  }
  return piece;
}

/* The largest first. */
static GArray *
list_pieces (const GwRaster *raster, GCancellable *cancellable)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint32 n_pixels = raster->width * raster->height;
  g_auto (GwRaster) rest = *raster;

  rest.pixels = g_memdup2 (raster->pixels, n_pixels);
  for (guint32 at = 0; at < n_pixels && stack->len == 0; at++) {
    if (rest.pixels[at] != GW_PIXEL_WALL)
      continue;

    Piece piece = take_piece (&rest, g_array_append_val (stack, at), cancellable);
    guint place = pieces->len;
    while (place > 0 && g_array_index (pieces, Piece, place - 1).n_runs < piece.n_runs)
      place--;
    g_array_insert_val (pieces, place, piece);
    g_array_set_size (pieces, MIN (pieces->len, MAX_PIECES));
  }
  return pieces;
}

/* The pieces of a maze reach into each other, whereas a frame stands clear on every side. */
static gboolean
belongs (GwArea piece, GwArea maze)
{
  gboolean overlaps = TRUE, surrounds = TRUE;

  for (GwAxis axis = GW_AXIS_X; axis <= GW_AXIS_Y; axis++) {
    overlaps &= piece.first[axis] < maze.end[axis] && maze.first[axis] < piece.end[axis];
    surrounds &=
      piece.first[axis] + FRINGE < maze.first[axis] && maze.end[axis] + FRINGE < piece.end[axis];
  }
  return overlaps && !surrounds;
}

static GwArea
grow (GwArea area, const GArray *pieces)
{
  GwArea before;

  do {
    before = area;
    for (guint i = 0; i < pieces->len; i++)
      if (belongs (g_array_index (pieces, Piece, i).area, area))
        gw_area_include (&area, g_array_index (pieces, Piece, i).area);
  } while (memcmp (&before, &area, sizeof area) != 0);
  return area;
}

/* Cuts off what sticks out of the outer wall, such as an arrow in a gap. */
static GwArea
trim (const GwRaster *raster, GwArea area)
{
  g_autofree guint32 *in_column = g_new0 (guint32, raster->width),
                     *in_row = g_new0 (guint32, raster->height);

  for (guint32 y = area.first[GW_AXIS_Y]; y < area.end[GW_AXIS_Y]; y++) {
    for (guint32 x = area.first[GW_AXIS_X]; x < area.end[GW_AXIS_X]; x++) {
      gboolean is_wall = raster->pixels[(gsize) y * raster->width + x] == GW_PIXEL_WALL;

      in_column[x] += is_wall;
      in_row[y] += is_wall;
    }
  }
  for (GwAxis axis = GW_AXIS_X; axis <= GW_AXIS_Y; axis++) {
    const guint32 *counts = axis == GW_AXIS_X ? in_column : in_row;
    guint32 most = 0;

    for (guint32 at = area.first[axis]; at < area.end[axis]; at++)
      most = MAX (most, counts[at]);
    while (counts[area.first[axis]] < MIN_OUTER_WALL * most)
      area.first[axis]++;
    while (counts[area.end[axis] - 1] < MIN_OUTER_WALL * most)
      area.end[axis]--;
  }
  return area;
}

static gboolean
add_if_new (GArray *areas, GwArea area)
{
  for (guint i = 0; i < areas->len; i++)
    if (memcmp (&g_array_index (areas, GwArea, i), &area, sizeof area) == 0)
      return FALSE;
  g_array_append_val (areas, area);
  return TRUE;
}

GArray *
gw_outline_list (const GwRaster *raster, GCancellable *cancellable)
{
  g_autoptr (GArray) pieces = list_pieces (raster, cancellable);
  g_autoptr (GArray) grown = g_array_new (FALSE, FALSE, sizeof (GwArea));
  GArray *areas = g_array_new (FALSE, FALSE, sizeof (GwArea));

  for (guint i = 0; i < MIN (pieces->len, MAX_SEEDS); i++) {
    GwArea area = grow (g_array_index (pieces, Piece, i).area, pieces);

    if (add_if_new (grown, area) && !g_cancellable_is_cancelled (cancellable))
      add_if_new (areas, trim (raster, area));
  }
  /* Faint walls fall into more pieces than are kept. */
  if (add_if_new (grown, raster->area))
    add_if_new (areas, trim (raster, raster->area));
  return areas;
}

gboolean
gw_outline_leaves_out (const GwRaster *raster)
{
  GwArea near = raster->area;
  gsize n_drawn = 0;

  for (GwAxis axis = GW_AXIS_X; axis <= GW_AXIS_Y; axis++) {
    near.first[axis] -= MIN (near.first[axis], FRINGE);
    near.end[axis] += FRINGE;
  }
  for (guint32 y = 0; y < raster->height; y++) {
    for (guint32 x = 0; x < raster->width; x++) {
      if (gw_area_contains (near, x, y)) {
        x = near.end[GW_AXIS_X] - 1;
        continue;
      }

      GwPixel pixel = raster->pixels[(gsize) y * raster->width + x];
      n_drawn += pixel == GW_PIXEL_WALL || pixel == GW_PIXEL_OTHER;
    }
  }
  return n_drawn > MAX_SPECKS;
}
