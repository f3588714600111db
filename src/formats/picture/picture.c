/* Pictures of mazes: dark is wall, green the start and red the exit. */
#include "formats/format.h"
#include "formats/maze-ends.h"
#include "formats/picture/grid-lines.h"
#include "formats/picture/picture-header.h"

#define CHUNK_SIZE 65536

static gboolean
picture_detect (const GwSource *source)
{
  return gw_picture_find_loader (source->bytes) != NULL;
}

/* A size of 0 makes the loader stop before it allocates. */
static void
check_size (GdkPixbufLoader *loader, int width, int height, GError **refusal)
{
  if (*refusal == NULL && !gw_maze_check_size (height, width, refusal))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static GdkPixbuf *
decode (const GwSource *source, GError **error)
{
  g_autoptr (GError) problem = NULL, refusal = NULL;
  const char *type = gw_picture_find_loader (source->bytes);
  g_autoptr (GdkPixbufLoader) loader =
    type != NULL ? gdk_pixbuf_loader_new_with_type (type, NULL) : NULL;

  if (loader == NULL) {
    gw_fail (error, GW_ERROR_INPUT, _ ("This is no PNG, GIF, BMP or JPEG picture."));
    return NULL;
  }
  g_signal_connect (loader, "size-prepared", G_CALLBACK (check_size), &refusal);

  gsize size;
  const guint8 *data = g_bytes_get_data (source->bytes, &size);
  gboolean whole = !gw_picture_has_false_header (source->bytes);
  for (gsize done = 0; whole && done < size && refusal == NULL; done += CHUNK_SIZE)
    whole = gw_progress_report (source->progress, 0.6 * (double) done / (double) size, &refusal) &&
            gdk_pixbuf_loader_write (loader, data + done, MIN (size - done, CHUNK_SIZE), &problem);
  whole = gdk_pixbuf_loader_close (loader, NULL) && whole &&
          gdk_pixbuf_loader_get_pixbuf (loader) != NULL &&
          !gw_picture_lacks_end_mark (source->bytes);
  if (refusal != NULL)
    g_propagate_error (error, g_steal_pointer (&refusal));
  else if (!whole)
    gw_fail (error, GW_ERROR_INPUT,
             _ ("The picture cannot be decoded. Is the file damaged or cut short?"));
  else
    return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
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

static GwPoint
locate_pixel (const GwRaster *raster, const guint8 *pixel)
{
  guint32 index = pixel - raster->pixels, row = index / raster->width;

  return (GwPoint){ index % raster->width, row };
}

/* The pixel of @colour that is nearest to the middle of all such; FALSE if there is none. */
static gboolean
find_mark (const GwRaster *self, GwPixel colour, GwPoint *mark)
{
  const guint8 *end = self->pixels + (gsize) self->width * self->height;
  GwPoint sum = { 0 };
  double least = INFINITY;
  guint32 n = 0;

  for (const guint8 *p = self->pixels; (p = memchr (p, colour, end - p)) != NULL; p++, n++)
    sum = gw_point_add (sum, locate_pixel (self, p));
  for (const guint8 *p = self->pixels; (p = memchr (p, colour, end - p)) != NULL; p++) {
    double distance = gw_point_distance (locate_pixel (self, p), gw_point_scale (sum, 1.0 / n));

    if (distance < least) {
      least = distance;
      *mark = locate_pixel (self, p);
    }
  }
  return n > 0;
}

static GwMaze *
build_maze (const GwRaster *raster, const GwGridLines *grid)
{
  guint32 n_rows = grid->rows->len - 1, n_columns = grid->columns->len - 1;
  GwMaze *maze = gw_maze_new (n_rows, n_columns);
  GwPoint marks[2] = { 0 };

  for (guint32 row = 0; row < n_rows; row++)
    for (guint32 column = 0; column < n_columns; column++)
      gw_maze_set_wall (maze, row * n_columns + column,
                        gw_grid_lines_is_wall (grid, raster, row, column));
  if (!find_mark (raster, GW_PIXEL_GREEN, &marks[GW_END_START]) ||
      !find_mark (raster, GW_PIXEL_RED, &marks[GW_END_EXIT])) {
    gw_maze_settle_ends (maze, NULL, GW_GAPS_TOP_TO_BOTTOM);
    return maze;
  }
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++)
    gw_maze_set_end (maze, end,
                     find_line (grid->rows, marks[end].y) * n_columns +
                       find_line (grid->columns, marks[end].x));
  return maze;
}

static gsize
count_cells (const GwGridLines *grid)
{
  return (gsize) (grid->rows->len - 1) * (grid->columns->len - 1);
}

static gboolean
picture_read (GwSource *source, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = decode (source, error);

  if (pixbuf == NULL)
    return FALSE;

  g_auto (GwRaster) raster = gw_raster_new (pixbuf);
  g_clear_object (&pixbuf);
  if (raster.n_walls == 0)
    return gw_fail (error, GW_ERROR_INPUT,
                    _ ("The picture has no walls. Draw them dark on a light ground."));

  g_auto (GwGridLines) exact = { 0 };
  gboolean merged = gw_grid_lines_find_exactly (&exact, &raster);
  gboolean in_doubt = FALSE;
  if (raster.is_blurred) {
    g_auto (GwRaster) upright = gw_raster_straighten (&raster);
    g_auto (GwGridLines) loose = { 0 };

    in_doubt = !gw_grid_lines_find_loosely (&loose, &upright);
    if (!in_doubt && count_cells (&loose) < count_cells (&exact)) {
      gw_source_add_maze (source, build_maze (&upright, &loose),
                          _ ("a picture with its walls straightened and thinned"));
      return TRUE;
    }
  }

  GwCase *one = gw_source_add_maze (source, build_maze (&raster, &exact),
                                    merged ? _ ("a picture with its thick walls thinned")
                                           : _ ("a picture with a cell for each pixel"));
  if (in_doubt)
    gw_notes_add (
      one->notes,
      _ ("The picture is blurred or uneven, so walls may be misread. Compare the maze with it."));
  return TRUE;
}

const GwFormat gw_format_picture = {
  .name = "picture",
  .title = N_ ("Picture"),
  .extensions = "png|gif|bmp|jpg|jpeg",
  .binary = TRUE,
  .detect = picture_detect,
  .read = picture_read,
};
