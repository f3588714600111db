/* Pictures of mazes: decoding them, and telling the user how they were read. */
#include "formats/format.h"
#include "formats/picture/backdrop.h"
#include "formats/picture/picture-header.h"

#define CHUNK_SIZE 65536
#define MAX_OFFERED 5 /* colours */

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
  else if (g_error_matches (problem, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY))
    gw_fail (error, GW_ERROR_LIMIT, _ ("There is not enough memory to decode the picture."));
  else if (!whole)
    gw_fail (error, GW_ERROR_INPUT,
             _ ("The picture cannot be decoded. Is the file damaged or cut short?"));
  else
    return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
}

static const char *
describe_grid (GwGridKind kind)
{
  if (kind == GW_GRID_EVEN)
    return _ ("a picture with its walls straightened and thinned");
  return kind == GW_GRID_MERGED ? _ ("a picture with its thick walls thinned")
                                : _ ("a picture with a cell for each pixel");
}

/* Whether ends are needed, and neither the picture nor the user gives them. */
static gboolean
lacks_ends (const GwPictureReading *reading, const GwRequest *request)
{
  if (request->ends == GW_ENDS_NONE || reading->has_marks ||
      (reading->has_ends && reading->grid.fits))
    return FALSE;
  return request->starts == NULL || (request->exits == NULL && request->ends != GW_ENDS_START);
}

static gboolean
is_in_doubt (const GwPictureReading *reading)
{
  /* Without an outer wall, nothing confirms that an uneven picture was cropped to its maze. */
  return !reading->grid.fits || reading->grid.has_unclear_walls || reading->is_blocked ||
         (reading->rank == GW_PICTURE_READING_MARKED && reading->grid.kind == GW_GRID_EVEN);
}

static void
add_notes (GwCase *one, const GwPictureReading *reading, const char *wall)
{
  if (wall == NULL && gw_ink_is_light (reading->ink))
    gw_notes_add (one->notes, _ ("The light parts were read as walls. They may be the passages "
                                 "instead (--wall dark)."));
  if (reading->is_cropped)
    gw_notes_add (one->notes, _ ("What lies outside the maze’s outer wall was left out."));
  if (reading->grid.has_strays)
    gw_notes_add (one->notes, _ ("Marks in the passages were left out."));
  if (!reading->grid.fits)
    gw_notes_add (one->notes,
                  _ ("The picture fits no grid, so walls and ends may be misread. Compare the maze "
                     "with it, and choose the ends (--start and --exit)."));
  else if (is_in_doubt (reading))
    gw_notes_add (
      one->notes,
      _ ("The picture is blurred or uneven, so walls may be misread. Compare the maze with it."));
  if (reading->grid.fits && one->lacks_ends)
    gw_notes_add (one->notes, _ ("The picture shows no clear start and exit, so these are a guess. "
                                 "Choose them (--start and --exit)."));
}

static void
add_offer (GPtrArray *offers, const char *value, const char *title, const char *taken)
{
  GwOffer *offer = gw_offers_add (offers, "wall", value, title);

  offer->menu = _ ("Walls");
  offer->is_taken = g_ascii_strcasecmp (value, taken) == 0;
}

static void
add_offers (GPtrArray *offers, const GwMainColours *palette, const char *taken)
{
  add_offer (offers, "dark", _ ("Dark Walls"), taken);
  add_offer (offers, "light", _ ("Light Walls"), taken);
  /* Two colours are the dark and the light one. */
  for (guint i = 0; palette->n_colours > 2 && i < MIN (palette->n_colours, MAX_OFFERED); i++) {
    g_autofree char *value = g_strdup_printf ("#%06x", palette->colours[i]);
    g_autofree char *title = g_strdup_printf (_ ("Walls of Colour %s"), value);

    add_offer (offers, value, title, taken);
  }
}

static gboolean
refuse_blank (const GwMainColours *palette, const char *wall, GError **error)
{
  if (wall == NULL || palette->n_colours < 2)
    return gw_fail (error, GW_ERROR_INPUT,
                    _ ("The picture has no walls. Draw them dark on a light ground."));
  gw_fail (
    error, GW_ERROR_USAGE,
    _ ("The picture has no walls of that colour. Choose another (--wall dark or --wall light)."));
  gw_error_offer (error, "wall", "dark", _ ("Dark Walls"));
  return gw_error_offer (error, "wall", "light", _ ("Light Walls"));
}

static gboolean
picture_read (GwSource *source, GError **error)
{
  const char *wall = source->request->wall;
  g_autoptr (GdkPixbuf) pixbuf = gw_ink_check_choice (wall, error) ? decode (source, error) : NULL;

  if (pixbuf == NULL)
    return FALSE;

  GwPixels pixels = gw_pixels_of (pixbuf);
  GwMainColours palette = gw_main_colours_of (&pixels);
  g_autoptr (GArray) inks = gw_ink_list (&palette, wall);
  g_auto (GwPictureReading) reading = { 0 };
  if (!gw_picture_reading_find (&reading, &pixels, inks, source->progress, error))
    return FALSE;
  if (reading.rank == GW_PICTURE_READING_NONE)
    return refuse_blank (&palette, wall, error);

  GwCase *one =
    gw_source_add_maze (source, gw_maze_ref (reading.grid.maze), describe_grid (reading.grid.kind));
  const char *shade = gw_ink_is_light (reading.ink) ? "light" : "dark";
  one->lacks_ends = lacks_ends (&reading, source->request);
  add_notes (one, &reading, wall);
  add_offers (one->offers, &palette, wall != NULL ? wall : shade);
  if (source->request->is_for_window && (one->lacks_ends || is_in_doubt (&reading)))
    gw_case_set_backdrop (one, &pixels, &reading);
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
