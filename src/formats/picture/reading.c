#include "formats/picture/reading.h"

#include "formats/maze-ends.h"
#include "formats/picture/marks.h"
#include "formats/picture/outline.h"
#include "solver/grid/flood.h"

/* The share of the progress that decoding takes. */
#define DECODED 0.6

/* An outer wall closes half of each side, and has at most so many gaps. */
#define MAX_GAPS 4

/* A letter, an icon, or the ground between a few obstacles can pass for a maze. So to replace
 * another, a reading needs a size, a share of open cells, and a share of the other's pixels. */
#define MIN_SIDE 5
#define MIN_OPEN 0.3
#define MIN_CELLS 35
#define MIN_SHARE 0.1

/* A closed maze of so few rows may by chance be one with two gaps, if wall and ground are swapped.
 */
#define SMALL 15

typedef struct {
  GwPictureReading *best;
  GwInk ink;
  GCancellable *cancellable;
  gboolean fills_picture;  /* in this ink, many walls join the outermost, so that is no frame */
  gboolean is_dark_walled; /* dark walls close a maze, so light ones are not looked for */
} Search;

/* The cells at some distance from the border. */
typedef struct {
  guint n_gaps;
  guint32 n_walls;
  gboolean has_open_side;
} Ring;

void
gw_picture_reading_clear (GwPictureReading *reading)
{
  gw_grid_lines_clear (&reading->grid);
}

static Ring
measure_ring (const GwGrid *grid, guint32 inset)
{
  const gint64 steps[] = { 1, grid->columns, -1, -(gint64) grid->columns };
  gint64 cell = inset * (grid->columns + 1);
  Ring ring = { 0 };

  for (guint side = 0; side < 4; side++) {
    guint32 length = (side % 2 == 0 ? grid->columns : grid->rows) - 2 * inset - 1,
            n_before = ring.n_walls;

    for (guint32 i = 0; i < length; i++, cell += steps[side]) {
      ring.n_walls += gw_grid_is_wall (grid, cell);
      ring.n_gaps += gw_grid_is_wall (grid, cell) && !gw_grid_is_wall (grid, cell + steps[side]);
    }
    ring.has_open_side |= 2 * (ring.n_walls - n_before) < length;
  }
  return ring;
}

/* Whether the outer wall is as thick as the next, and no thicker than the passage between them. */
static gboolean
has_even_walls (const GwGridLines *grid)
{
  for (GwAxis axis = GW_AXIS_X; axis <= GW_AXIS_Y; axis++) {
    guint32 outer = gw_line_measure (grid->lines[axis], 0),
            passage = gw_line_measure (grid->lines[axis], 1),
            next = gw_line_measure (grid->lines[axis], 2), slack = grid->kind == GW_GRID_EVEN;

    if (outer > next + next / 4 + slack || next > passage + passage / 4 + slack)
      return FALSE;
  }
  return TRUE;
}

/* No wall joins a frame. The dark ground around a light maze reaches in only through its gaps. */
static gboolean
is_surround (const GwGridLines *grid)
{
  if (MIN (grid->maze->grid.rows, grid->maze->grid.columns) < MIN_SIDE)
    return FALSE;

  Ring inner = measure_ring (&grid->maze->grid, 1);
  return inner.n_gaps == 0 || (inner.n_gaps <= MAX_GAPS && !has_even_walls (grid));
}

static gboolean
has_way (const GwMaze *maze, GCancellable *cancellable)
{
  g_autoptr (GwFlood) flood =
    gw_flood_new (&maze->grid, maze->ends[GW_END_START], NULL, cancellable);

  return flood != NULL && gw_flood_find_nearest (flood, maze->ends[GW_END_EXIT]) != GW_NONE;
}

/* From green to red, between two gaps, or between a lone mark and a lone gap. */
static void
settle_ends (GwPictureReading *self, const GwRaster *raster, guint n_gaps)
{
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) exits = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint32 green = gw_mark_find (raster, &self->grid, GW_PIXEL_GREEN),
          red = gw_mark_find (raster, &self->grid, GW_PIXEL_RED);
  GwMaze *maze = self->grid.maze;

  g_array_append_vals (starts, &green, green != GW_NONE);
  g_array_append_vals (exits, &red, red != GW_NONE);
  self->has_marks = starts->len + exits->len == 2 && green != red;
  if (self->has_marks || (n_gaps == 1 && starts->len + exits->len == 1 &&
                          !gw_grid_is_on_border (&maze->grid, MIN (green, red)))) {
    self->has_ends = TRUE;
    gw_maze_settle_ends (maze, (GArray *[]){ starts, exits }, GW_GAPS_IF_TWO);
  } else {
    self->has_ends = n_gaps == 2;
    gw_maze_settle_ends (maze, NULL, GW_GAPS_TOP_TO_BOTTOM);
  }
}

/* Notes what a reading rules out, which spares work and wrong guesses. */
static void
learn (Search *search, const GwPictureReading *reading, Ring border)
{
  const GwGridLines *grid = &reading->grid;
  guint32 side = MIN (grid->maze->grid.rows, grid->maze->grid.columns);

  if (border.has_open_side || side < MIN_SIDE)
    return;

  gboolean is_joined = measure_ring (&grid->maze->grid, 1).n_gaps > MAX_GAPS;
  search->fills_picture |= is_joined && !reading->raster.is_blurred && grid->kind != GW_GRID_EVEN;
  if (search->ink.kind == GW_INK_DARK && border.n_gaps == 0 && !is_surround (grid))
    search->is_dark_walled |= is_joined || grid->is_thin || side <= SMALL;
}

static GwPictureReading
read_area (Search *search, const GwRaster *raster, gboolean is_part)
{
  GwPictureReading self = { GW_PICTURE_READING_MISFIT, search->ink, *raster,
                            gw_grid_lines_find (raster) };
  Ring border = measure_ring (&self.grid.maze->grid, 0);
  gboolean is_walled = !border.has_open_side && border.n_gaps <= MAX_GAPS &&
                       (border.n_gaps > 0 || !is_surround (&self.grid));

  self.raster.pixels = NULL;
  if (self.grid.fits || search->best->rank == GW_PICTURE_READING_NONE)
    settle_ends (&self, raster, is_walled ? border.n_gaps : 0);
  if (!self.grid.fits)
    return self;
  learn (search, &self, border);

  /* Having no way is a sign of the wrong ink: marks lie on an island if wall and ground are
   * swapped, and ruled paper or a drawn solution may have become wall. Only the plainest reading is
   * above that doubt. */
  gboolean is_plain = search->ink.kind == GW_INK_DARK && self.grid.kind != GW_GRID_EVEN,
           ends_count = self.has_ends && ((is_plain && !self.has_marks) ||
                                          has_way (self.grid.maze, search->cancellable));
  self.is_blocked = self.has_ends && !ends_count && !is_plain;
  if (!ends_count)
    self.rank = is_walled ? GW_PICTURE_READING_WALLED : GW_PICTURE_READING_GRID;
  else if (is_walled || (is_plain && !is_part && border.n_gaps > 0))
    self.rank = GW_PICTURE_READING_WHOLE;
  else
    self.rank = GW_PICTURE_READING_MARKED;
  return self;
}

static double
count_pixels (const GwPictureReading *reading)
{
  return (double) gw_area_measure (reading->raster.area, GW_AXIS_X) *
         gw_area_measure (reading->raster.area, GW_AXIS_Y);
}

static gboolean
is_maze_like (const GwGrid *grid)
{
  guint32 n_cells = gw_grid_count_cells (grid), n_open = 0;

  for (guint32 cell = 0; cell < n_cells; cell++)
    n_open += !gw_grid_is_wall (grid, cell);
  return MIN (grid->rows, grid->columns) >= MIN_SIDE && n_cells >= MIN_CELLS &&
         n_open >= MIN_OPEN * n_cells;
}

static gboolean
is_better (const GwPictureReading *self, const GwPictureReading *best, gboolean is_part)
{
  if (best->rank == GW_PICTURE_READING_NONE)
    return TRUE;
  if (!self->grid.fits || self->rank < best->rank || !is_maze_like (&self->grid.maze->grid) ||
      (best->rank >= GW_PICTURE_READING_WALLED &&
       count_pixels (self) < MIN_SHARE * count_pixels (best)))
    return FALSE;
  /* Only an outer wall justifies cropping, and it must not cut off the marks. */
  if (is_part &&
      (self->rank == GW_PICTURE_READING_GRID || self->rank == GW_PICTURE_READING_MARKED ||
       (best->rank == GW_PICTURE_READING_MARKED && !self->has_marks)))
    return FALSE;
  if (self->rank > best->rank)
    return TRUE;
  if (self->has_ends != best->has_ends)
    return self->has_ends;

  guint32 n_cells = gw_grid_count_cells (&self->grid.maze->grid),
          n_best = gw_grid_count_cells (&best->grid.maze->grid);
  if (self->rank == GW_PICTURE_READING_WALLED && n_cells != n_best)
    return n_cells > n_best;
  if (self->grid.has_unclear_walls != best->grid.has_unclear_walls)
    return best->grid.has_unclear_walls;
  /* A thin line that falls between two rows of pixels is lost to any other ink. */
  return self->rank == GW_PICTURE_READING_WHOLE && self->ink.kind == GW_INK_FAINT &&
         best->ink.kind != GW_INK_FAINT && best->raster.is_blurred && 2 * n_cells >= n_best;
}

/* Returns whether the area is read so well that no other need be tried. */
static gboolean
try_area (Search *search, const GwRaster *raster, gboolean is_part)
{
  if (g_cancellable_is_cancelled (search->cancellable))
    return TRUE;

  GwPictureReading reading = read_area (search, raster, is_part);
  gboolean is_sure = reading.rank == GW_PICTURE_READING_WHOLE && !reading.grid.has_unclear_walls;
  if (!is_better (&reading, search->best, is_part)) {
    gw_picture_reading_clear (&reading);
    return is_sure && !is_part;
  }
  reading.is_cropped = gw_outline_leaves_out (raster);
  gw_picture_reading_clear (search->best);
  *search->best = reading;
  return is_sure;
}

static void
try_ink (Search *search, const GwPixels *pixels)
{
  g_auto (GwRaster) raster = gw_raster_new (pixels, search->ink, search->cancellable);

  search->fills_picture = FALSE;
  if (raster.n_edges == 0 || try_area (search, &raster, FALSE) || search->fills_picture)
    return;

  gboolean is_turned = gw_raster_straighten (&raster, search->cancellable);
  if (raster.n_edges == 0)
    return;

  g_autoptr (GArray) areas = gw_outline_list (&raster, search->cancellable);
  for (guint i = 0; i < areas->len; i++) {
    GwRaster part = raster;

    part.area = g_array_index (areas, GwArea, i);
    if ((is_turned || memcmp (&part.area, &raster.area, sizeof part.area) != 0) &&
        try_area (search, &part, TRUE))
      return;
  }
  if (is_turned)
    try_area (search, &raster, FALSE);
}

static gboolean
is_worth_trying (const Search *search)
{
  const GwPictureReading *best = search->best;

  if (search->is_dark_walled && gw_ink_is_light (search->ink))
    return FALSE;
  if (search->ink.kind == GW_INK_FAINT && best->grid.kind == GW_GRID_PIXELS && best->grid.fits)
    return FALSE;
  if (best->rank < GW_PICTURE_READING_WHOLE || best->grid.has_unclear_walls)
    return TRUE;
  return best->raster.is_blurred && search->ink.kind == GW_INK_FAINT &&
         gw_ink_is_light (search->ink) == gw_ink_is_light (best->ink);
}

gboolean
gw_picture_reading_find (GwPictureReading *reading, const GwPixels *pixels, const GArray *inks,
                         GwProgress *progress, GError **error)
{
  Search search = { reading, .cancellable = gw_progress_get_cancellable (progress) };

  for (guint i = 0; i < inks->len; i++) {
    search.ink = g_array_index (inks, GwInk, i);
    if (is_worth_trying (&search))
      try_ink (&search, pixels);
    if (!gw_progress_report (progress, DECODED + (1 - DECODED) * (i + 1) / inks->len, error))
      return FALSE;
  }
  return TRUE;
}
