/* Pictures of mazes: dark is wall, green the start and red the exit. */
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "formats/ends.h"
#include "formats/format.h"
#include "formats/picture-survey.h"

#define CHUNK_SIZE 65536
#define DARK 128
#define COLOURFUL 64

typedef enum {
  PIXEL_OPEN,
  PIXEL_WALL,
  PIXEL_GREEN,
  PIXEL_RED
} Pixel;

/* Where each row or column of the maze begins in the picture, and where the last one ends. */
typedef GArray Lines;

typedef struct {
  guint8 *pixels; /* Pixel */
  guint32 width, height;
  guint32 left, top, right, bottom; /* around the walls; the latter two exclusive */
} Picture;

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

static gboolean
feed (const GwSource *source, GdkPixbufLoader *loader, GError **problem, GError **refusal)
{
  gsize size, done = 0;
  const guint8 *data = g_bytes_get_data (source->bytes, &size);

  for (; done < size && *refusal == NULL; done += CHUNK_SIZE) {
    if (!gdk_pixbuf_loader_write (loader, data + done, MIN (size - done, CHUNK_SIZE), problem))
      return FALSE;
    if (*refusal == NULL)
      gw_progress_report (source->progress, 0.6 * (double) done / (double) size, refusal);
  }
  return gdk_pixbuf_loader_close (loader, problem);
}

static GdkPixbuf *
decode (const GwSource *source, GError **error)
{
  g_autoptr (GError) problem = NULL, refusal = NULL;
  g_autoptr (GdkPixbufLoader) loader =
    picture_detect (source)
      ? gdk_pixbuf_loader_new_with_type (gw_picture_find_loader (source->bytes), NULL)
      : NULL;

  if (loader == NULL) {
    gw_fail (error, GW_ERROR_INPUT, _ ("This is no PNG, GIF, BMP or JPEG picture."));
    return NULL;
  }
  g_signal_connect (loader, "size-prepared", G_CALLBACK (check_size), &refusal);

  gboolean whole =
    !gw_picture_has_false_header (source->bytes) && feed (source, loader, &problem, &refusal) &&
    gdk_pixbuf_loader_get_pixbuf (loader) != NULL && !gw_picture_lacks_end_mark (source->bytes);
  gdk_pixbuf_loader_close (loader, NULL);
  if (refusal != NULL)
    g_propagate_error (error, g_steal_pointer (&refusal));
  else if (!whole)
    gw_fail (error, GW_ERROR_INPUT,
             _ ("The picture cannot be decoded. Is the file damaged or cut short?"));
  else
    return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
}

static Pixel
classify (const guint8 *rgba, gboolean has_alpha)
{
  int red = rgba[0], green = rgba[1], blue = rgba[2];

  if (has_alpha && rgba[3] < DARK)
    return PIXEL_OPEN;
  if (red < DARK && green < DARK && blue < DARK)
    return PIXEL_WALL;
  if (green > red + COLOURFUL && green > blue + COLOURFUL / 2)
    return PIXEL_GREEN;
  return red > 2 * green && red > 2 * blue ? PIXEL_RED : PIXEL_OPEN;
}

static Picture
picture_new (GdkPixbuf *pixbuf)
{
  Picture self = { .width = gdk_pixbuf_get_width (pixbuf),
                   .height = gdk_pixbuf_get_height (pixbuf),
                   .left = GW_NONE,
                   .top = GW_NONE };
  gsize n_channels = gdk_pixbuf_get_n_channels (pixbuf);

  self.pixels = g_malloc_n (self.width, self.height);
  for (guint32 y = 0; y < self.height; y++) {
    const guint8 *row =
      gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

    for (guint32 x = 0; x < self.width; x++) {
      Pixel pixel = self.pixels[y * self.width + x] =
        classify (row + x * n_channels, n_channels == 4);

      if (pixel == PIXEL_WALL) {
        self.left = MIN (self.left, x);
        self.top = MIN (self.top, y);
        self.right = MAX (self.right, x + 1);
        self.bottom = y + 1;
      }
    }
  }
  return self;
}

static gboolean
is_wall (const Picture *self, guint32 x, guint32 y)
{
  return self->pixels[y * self->width + x] == PIXEL_WALL;
}

static Lines *
list_lines (guint32 first, guint32 end, const guint8 *differs)
{
  Lines *lines = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 line = first; line < end; line++)
    if (line == first || differs == NULL || differs[line])
      g_array_append_val (lines, line);
  g_array_append_val (lines, end);
  return lines;
}

static guint32
get_line (const Lines *lines, guint32 index)
{
  return g_array_index (lines, guint32, index);
}

/* Thick walls show as runs of equal rows and columns. Returns whether those were merged. */
static gboolean
find_lines (const Picture *self, Lines **rows, Lines **columns)
{
  g_autofree guint8 *row_differs = g_malloc0 (self->height),
                    *column_differs = g_malloc0 (self->width);
  guint32 n_rows = 1, n_columns = 1;

  for (guint32 y = self->top; y < self->bottom; y++) {
    for (guint32 x = self->left; x < self->right; x++) {
      row_differs[y] |= y > self->top && is_wall (self, x, y) != is_wall (self, x, y - 1);
      column_differs[x] |= x > self->left && is_wall (self, x, y) != is_wall (self, x - 1, y);
    }
    n_rows += row_differs[y];
  }
  for (guint32 x = self->left; x < self->right; x++)
    n_columns += column_differs[x];

  gboolean merges =
    2 * n_rows <= self->bottom - self->top && 2 * n_columns <= self->right - self->left;
  *rows = list_lines (self->top, self->bottom, merges ? row_differs : NULL);
  *columns = list_lines (self->left, self->right, merges ? column_differs : NULL);
  return merges;
}

/* The row or column that holds @at, or the nearest. */
static guint32
find_line (const Lines *lines, double at)
{
  guint32 index = 0;

  while (index + 2 < lines->len && get_line (lines, index + 1) <= at)
    index++;
  return index;
}

/* The pixel of @colour that is nearest to the middle of all such; FALSE if there is none. */
static gboolean
find_mark (const Picture *self, Pixel colour, GwPoint *mark)
{
  GwPoint sum = { 0 }, at;
  double n = 0, least = INFINITY;

  for (guint pass = 0; pass < 2; pass++) {
    for (guint32 y = 0; y < self->height; y++) {
      for (guint32 x = 0; x < self->width; x++) {
        if (self->pixels[y * self->width + x] != colour)
          continue;
        at = (GwPoint){ x, y };
        if (pass == 0) {
          sum = gw_point_add (sum, at);
          n++;
        } else if (gw_point_distance (at, gw_point_scale (sum, 1 / n)) < least) {
          least = gw_point_distance (at, gw_point_scale (sum, 1 / n));
          *mark = at;
        }
      }
    }
  }
  return n > 0;
}

static GwMaze *
build_maze (const Picture *self, const Lines *rows, const Lines *columns)
{
  guint32 n_rows = rows->len - 1, n_columns = columns->len - 1;
  GwMaze *maze = gw_maze_new (n_rows, n_columns);
  GwPoint marks[2] = { 0 };

  for (guint32 row = 0; row < n_rows; row++)
    for (guint32 column = 0; column < n_columns; column++)
      gw_maze_set_wall (maze, row * n_columns + column,
                        is_wall (self, get_line (columns, column), get_line (rows, row)));
  if (!find_mark (self, PIXEL_GREEN, &marks[GW_END_START]) ||
      !find_mark (self, PIXEL_RED, &marks[GW_END_EXIT])) {
    gw_maze_settle_ends (maze, NULL, GW_GAPS_TOP_TO_BOTTOM);
    return maze;
  }
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++)
    gw_maze_set_end (
      maze, end, find_line (rows, marks[end].y) * n_columns + find_line (columns, marks[end].x));
  return maze;
}

static gboolean
picture_read (GwSource *source, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = decode (source, error);
  g_autoptr (GArray) rows = NULL, columns = NULL;

  if (pixbuf == NULL)
    return FALSE;

  Picture picture = picture_new (pixbuf);
  g_autofree guint8 *pixels = picture.pixels;
  g_clear_object (&pixbuf);
  if (picture.bottom == 0 || pixels == NULL)
    return gw_fail (error, GW_ERROR_INPUT,
                    _ ("The picture has no walls. Draw them dark on a light ground."));

  gboolean merged = find_lines (&picture, &rows, &columns);
  gw_source_add_maze (source, build_maze (&picture, rows, columns),
                      merged ? _ ("a picture with its thick walls thinned")
                             : _ ("a picture with a cell for each pixel"));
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
