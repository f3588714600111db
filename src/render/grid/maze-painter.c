/* A maze, from the back: cells, the path, the ends, what is painted, the counts and badges, the
 * rulers. */
#include "render/painters.h"

#define MIN_COUNT_FONT 7.5
#define MAX_SCALABLE_CELLS 40000
#define MAX_HOP_DOTS 120
#define MAX_SHORT_PATH 20000 /* pixels */
#define PALING 0.55

static GwRange
find_range (double origin, double size, double low, double high, guint32 n)
{
  return (GwRange){ (guint32) CLAMP (floor ((low - origin) / size), 0, n),
                    (guint32) CLAMP (ceil ((high - origin) / size), 0, n) };
}

static gboolean
is_in_view (const GwVisibleCells *self, guint32 cell)
{
  guint32 row = cell / self->maze->grid.columns, column = cell % self->maze->grid.columns;

  return row >= self->rows.first && row < self->rows.end && column >= self->columns.first &&
         column < self->columns.end;
}

/* How many steps a path at @point must take before it can come into view. */
static guint32
count_steps_to_view (const GwVisibleCells *self, GwPoint point)
{
  GwBox view = self->scene->view;
  double away = fmax (fmax (view.left - point.x, point.x - view.right),
                      fmax (view.top - point.y, point.y - view.bottom));

  if (self->scene->marks.path_leaps || self->maze->grid.layer_columns > 0)
    return 0;
  return (guint32) CLAMP (away / self->size - 2, 0, GW_MAX_CELLS);
}

static gboolean
goes_straight (const GwVisibleCells *self, GwCells path, guint32 i)
{
  /* In two columns, one step along a row and one diagonal step have the same stride. */
  return i + 1 < path.n && self->maze->grid.columns > 2 &&
         path.cells[i + 1] - path.cells[i] == path.cells[i] - path.cells[i - 1];
}

static guint32
get_layer (const GwVisibleCells *self, guint32 cell)
{
  const GwGrid *grid = &self->maze->grid;

  return grid->layer_columns > 0 ? cell % grid->columns / grid->layer_columns : 0;
}

/* A move to another layer is a dotted arc, since a line would pass for a walk along the row. */
static void
stroke_hop (const GwVisibleCells *self, GwPen *pen, GwPoint from, GwPoint to, double width,
            GwColour colour)
{
  guint n_dots =
    (guint) CLAMP (gw_point_distance (from, to) / MAX (0.4 * self->size, 5), 2, MAX_HOP_DOTS);

  for (guint i = 1; i < n_dots; i++) {
    double share = (double) i / n_dots;
    GwPoint at = gw_point_between (from, to, share);

    at.y += self->size * sqrt (share * (1 - share));
    gw_pen_dot (pen, at, width / 2, colour);
  }
}

static gboolean
is_long (const GwVisibleCells *self, GwCells path)
{
  return self->size * path.n > MAX_SHORT_PATH;
}

/* Where cells are less than a pixel, a long path has no direction to show: it is the pixels that it
 * passes, each a square of @side. */
static void
plot_path (const GwVisibleCells *self, GwCells path, int side, GwColour colour)
{
  GwPen pen = gw_pen_begin (self->scene, self->cr, G_MAXSIZE);
  double size = self->size * self->scene->pixel_ratio;
  GwPoint origin = gw_pen_to_pixels (&pen, self->scene->camera.origin);
  guint32 stride = (guint32) MAX (1 / size, 1), n_columns = self->maze->grid.columns;

  origin = gw_point_add (origin, (GwPoint){ (size + 1 - side) / 2, (size + 1 - side) / 2 });
  for (guint32 i = 0; i < path.n && pen.pixels != NULL; i += stride) {
    guint32 row = path.cells[i] / n_columns, column = path.cells[i] % n_columns;
    GwPoint at = { origin.x + column * size, origin.y + row * size };

    if (!gw_box_contains ((GwBox){ 0, 0, pen.width - side, pen.height - side }, at)) {
      i += count_steps_to_view (self, gw_visible_locate_cell (self, path.cells[i]));
      continue;
    }

    guint32 *corner = pen.pixels + (gsize) (int) at.y * pen.width + (int) at.x;
    for (int y = 0; y < side; y++)
      for (int x = 0; x < side; x++)
        corner[y * pen.width + x] = 0xff000000U | colour;
  }
  gw_pen_end (&pen);
}

/* A segment for each straight stretch in view, and none much shorter than a pixel. */
static void
stroke_segments (const GwVisibleCells *self, GwCells path, double width, GwColour colour)
{
  GwPen pen = gw_pen_begin (self->scene, self->cr, MIN (path.n, self->n_cells / 2) / 2);
  guint32 stride = (guint32) MAX (2 / (self->size * self->scene->pixel_ratio), 1);
  GwPoint from = gw_visible_locate_cell (self, path.cells[0]);

  for (guint32 i = 0; i + 1 < path.n;) {
    guint32 n_unseen = count_steps_to_view (self, from), layer = get_layer (self, path.cells[i]);

    i = MIN (i + MAX (stride, n_unseen), path.n - 1);
    gboolean hops = get_layer (self, path.cells[i]) != layer;
    while (n_unseen == 0 && stride == 1 && !hops && goes_straight (self, path, i))
      i++;

    GwPoint to = gw_visible_locate_cell (self, path.cells[i]);
    if (n_unseen < stride && hops)
      stroke_hop (self, &pen, from, to, width, colour);
    else if (n_unseen < stride)
      gw_pen_line (&pen, from, to, width, colour);
    from = to;
  }
  gw_pen_end (&pen);
}

static void
stroke_path (const GwVisibleCells *self, GwCells path, double width, GwColour colour)
{
  double ratio = self->scene->pixel_ratio;

  if (is_long (self, path) && self->size * ratio < 1 && !self->scene->marks.path_leaps &&
      self->maze->grid.layer_columns == 0)
    plot_path (self, path, (int) MAX (round (width * ratio), 1), colour);
  else
    stroke_segments (self, path, width, colour);
}

static void
pale (const GwVisibleCells *self)
{
  GwPoint origin = self->scene->camera.origin;

  cairo_rectangle (self->cr, origin.x + self->columns.first * self->size,
                   origin.y + self->rows.first * self->size,
                   (self->columns.end - self->columns.first) * self->size,
                   (self->rows.end - self->rows.first) * self->size);
  gw_set_colour_alpha (self->cr, self->scene->palette->paper, PALING);
  cairo_fill (self->cr);
}

static void
paint_path (const GwVisibleCells *self)
{
  const GwPalette *palette = self->scene->palette;
  GwCells path = self->scene->marks.path;
  /* Thinner where it joins counts, or is so long that it would hide the maze. */
  double least_width = is_long (self, path) ? 1 : 2;
  double width = MAX (self->size * (self->count_size > 0 ? 0.12 : 0.3), least_width);

  if (path.n == 0)
    return;
  /* In grey it is a black line, which would pass for a wall: so it is beaded with its counts, or
   * else the maze pales behind it. */
  if (palette->is_grey) {
    if (self->count_size == 0)
      pale (self);
    stroke_path (self, path, MAX (1.3 * width, 2), palette->path_ink);
  } else {
    /* White alone is lost on the ramp's yellow end. */
    if (self->count_size == 0 && width >= 2)
      stroke_path (self, path, width + 1.6, gw_colour_mix (palette->path_ink, palette->path, 0.2));
    stroke_path (self, path, width, palette->path);
  }
  for (guint32 i = 0; self->count_size > 0 && i < path.n; i++) {
    GwPoint centre = gw_visible_locate_cell (self, path.cells[i]);

    if (!is_in_view (self, path.cells[i])) {
      i += count_steps_to_view (self, centre);
      continue;
    }

    double text =
      gw_lettering_measure_number (self->lettering, gw_tile_get_mark (self, path.cells[i]).heat,
                                   (GwFont){ self->count_size, TRUE });
    double height = 0.62 * self->size,
           length = CLAMP (text + 0.2 * self->size, height, 0.92 * self->size);
    gw_trace_rounded (self->cr, gw_box_around (centre, length, height), height / 2);
    if (palette->is_grey)
      gw_fill_outlined (self->cr, palette->path, palette->path_ink,
                        CLAMP (0.05 * self->size, 1, 2));
    else
      gw_fill (self->cr, palette->path);
    gw_show_count (self, path.cells[i], palette->path_ink, TRUE);
  }
}

/* A broad band, so that the counts can be read through it. */
static void
paint_hovered_way (const GwVisibleCells *self)
{
  if (self->scene->overlay.way.n < 2)
    return;
  cairo_push_group (self->cr);
  stroke_path (self, self->scene->overlay.way, MAX (0.56 * self->size, 3),
               self->scene->palette->cut);
  cairo_pop_group_to_source (self->cr);
  cairo_paint_with_alpha (self->cr, self->count_size > 0 ? 0.55 : 0.9);
}

static void
paint_end (const GwVisibleCells *self, GwEnd end, guint32 cell)
{
  double radius = MAX (0.39 * self->size, 6);
  GwPoint centre = gw_visible_locate_cell (self, cell);

  if (!gw_box_contains (gw_box_grow (self->scene->view, radius), centre))
    return;
  if (self->scene->for_pencil && self->scene->marks.cells == NULL) {
    gw_trace_rounded (self->cr, gw_box_around (centre, 2 * radius, 2 * radius),
                      end == GW_END_START ? radius : radius / 8);
    gw_fill_outlined (self->cr, self->scene->palette->paper, self->scene->palette->ink, radius / 7);
    return;
  }
  /* In a pair, an end keeps to a corner, and leaves the cell's colour to be compared. */
  gboolean in_corner = self->scene->in_pair && self->size >= GW_MIN_TILE_SIZE;
  if (in_corner) {
    radius = MAX (0.11 * self->size, 3.5);
    centre =
      gw_point_add (centre, (GwPoint){ 0.46 * self->size - radius, radius - 0.46 * self->size });
  }

  /* In a pair, a red square would pass for the fault. */
  GwPalette palette = *self->scene->palette;
  if (self->scene->in_pair)
    palette.exit = palette.start;
  if (end == GW_END_START)
    gw_draw_start (self->cr, self->scene->palette, centre, radius);
  else
    gw_draw_exit (self->cr, &palette, centre, radius);
  if (self->count_size > 0 && !in_corner && is_in_view (self, cell))
    gw_show_count (self, cell, 0xffffff, TRUE);
}

static void
paint_broken_walls (const GwVisibleCells *self)
{
  GwCells broken = self->scene->marks.broken;
  double radius = MAX (0.4 * self->size, 7);

  for (guint32 i = 0; i < broken.n; i++)
    if (gw_box_contains (gw_box_grow (self->scene->view, radius),
                         gw_visible_locate_cell (self, broken.cells[i])))
      gw_draw_broken (self->cr, self->scene->palette,
                      gw_visible_locate_cell (self, broken.cells[i]), radius);
}

static void
paint_ends (const GwVisibleCells *self)
{
  GwCells path = self->scene->marks.path;

  if (self->maze->border_exit && path.n > 0)
    paint_end (self, GW_END_EXIT, path.cells[path.n - 1]);
  /* A start goes on top, so that it can be seen on an exit. */
  for (int end = GW_END_EXIT; end >= GW_END_START; end--)
    for (guint32 i = 0; i < MIN (self->maze->ends[end].n, MAX_SCALABLE_CELLS); i++)
      paint_end (self, end, self->maze->ends[end].cells[i]);
}

static void
paint_hover (const GwVisibleCells *self)
{
  GwThing hover = self->scene->overlay.hover;

  if (hover.kind != GW_THING_CELL || self->size < 5 ||
      hover.index >= gw_grid_count_cells (&self->maze->grid))
    return;
  gw_trace_rounded (self->cr, gw_tile_box (self, hover.index), self->size / 11);
  gw_stroke (self->cr, self->scene->palette->accent, CLAMP (self->size / 12, 1.5, 3));
}

void
gw_paint_maze (const GwScene *scene, cairo_t *cr)
{
  const GwMaze *maze = scene->document->maze;
  g_autoptr (GwLettering) lettering = gw_lettering_new (cr);
  double size = GW_CELL_SIZE * scene->camera.scale;
  GwPoint origin = scene->camera.origin;
  GwBox window = gw_scene_get_window (scene), inside = gw_box_grow (window, -1e-6);
  GwRange rows = find_range (origin.y, size, inside.top, inside.bottom, maze->grid.rows);
  GwRange columns = find_range (origin.x, size, inside.left, inside.right, maze->grid.columns);
  gsize n_cells = (gsize) (rows.end - rows.first) * (columns.end - columns.first);
  guint32 hottest = scene->in_pair ? 0 : scene->marks.hottest;
  /* One size for all counts: the largest at which the longest fits. Only tiles are that large. */
  double digits = floor (log10 (MAX (MAX (hottest, scene->marks.longest_count), 1))) + 1;
  double count_size = size * MIN (0.34, 1.22 / digits);
  GwVisibleCells self = { scene, maze, cr, lettering, size, rows, columns, n_cells };

  if (n_cells == 0)
    return;
  if (count_size >= MIN_COUNT_FONT)
    self.count_size = round (MIN (count_size, 40));
  cairo_save (cr);
  cairo_rectangle (cr, window.left, window.top, gw_box_width (window), gw_box_height (window));
  cairo_clip (cr);

  gboolean as_tiles =
    size >= GW_MIN_TILE_SIZE || (scene->scalable && size >= 3 && n_cells <= MAX_SCALABLE_CELLS);
  gboolean has_groups = as_tiles ? gw_paint_tiles (&self) : gw_paint_maze_pixels (scene, cr);
  if (as_tiles)
    gw_paint_costs (&self);
  else
    gw_paint_layer_gaps (&self);
  paint_hovered_way (&self);
  gw_paint_counts (&self);
  paint_path (&self);
  paint_broken_walls (&self);

  gw_paint_kind (&self, GW_KIND_FIRE);
  gw_paint_kind (&self, GW_KIND_WAYPOINT);
  paint_ends (&self);
  if (as_tiles)
    gw_paint_ground (&self);
  if (has_groups)
    gw_paint_badges (&self);
  gw_scene_ring_current (scene, cr, MAX ((scene->in_pair ? 0.42 : 0.46) * size, 8));
  gw_scene_frame_fault (scene, cr, size / 2 + 1);
  paint_hover (&self);
  cairo_restore (cr);
  gw_paint_rulers (&self);
}
