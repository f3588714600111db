/* Pages as a looping GIF. All frames share one palette, so only what changes is stored. */
#include <gif_lib.h>

#include "export/pages.h"

#define MAX_SIDE 4096
#define MAX_PIXELS 8388608

/* The last index is transparent, and stands for a pixel that has not changed. */
#define MAX_COLOURS 255
#define UNCHANGED 255

#define N_SAMPLED_FRAMES 4
#define CACHE_SIZE 65536

/* In hundredths of a second. A short search has time to be read; a long one flows. */
#define TOTAL_TIME 4000
#define READING_TIME 160
#define FLOWING_TIME 10
#define MAX_READ_FRAMES 60
#define REST_TIME 400

typedef struct {
  GwColour colours[MAX_COLOURS];
  guint n;
  guint32 cache[CACHE_SIZE]; /* by a hash: a colour, and in the top byte its index plus 1 */
} Palette;

/* The square of their distance. */
static int
measure_gap (GwColour a, GwColour b)
{
  int sum = 0;

  for (guint shift = 0; shift < 24; shift += 8) {
    int gap = (int) (a >> shift & 0xff) - (int) (b >> shift & 0xff);
    sum += gap * gap;
  }
  return sum;
}

static guint
find_nearest (const Palette *self, GwColour colour)
{
  guint best = 0;

  for (guint i = 1; i < self->n; i++)
    if (measure_gap (self->colours[i], colour) < measure_gap (self->colours[best], colour))
      best = i;
  return best;
}

static guint8
look_up (Palette *self, GwColour colour)
{
  guint32 *slot = &self->cache[colour * 2654435761U >> 16];

  if (*slot >> 24 == 0 || (*slot & 0xffffff) != colour)
    *slot = (find_nearest (self, colour) + 1) << 24 | colour;
  return (*slot >> 24) - 1;
}

static gboolean
count_colours (const GwPages *pages, guint page, GHashTable *counts, GError **error)
{
  g_autoptr (cairo_surface_t) image = gw_pages_paint (pages, page, error);
  gsize n_pixels = (gsize) (pages->size.x * pages->size.y);

  if (image == NULL)
    return FALSE;

  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  for (gsize i = 0, run; i < n_pixels; i += run) {
    gpointer colour = GUINT_TO_POINTER (pixels[i] & 0xffffff);

    for (run = 1; i + run < n_pixels && pixels[i + run] == pixels[i];)
      run++;
    g_hash_table_insert (
      counts, colour,
      GSIZE_TO_POINTER (GPOINTER_TO_SIZE (g_hash_table_lookup (counts, colour)) + run));
  }
  return TRUE;
}

static int
compare_counts (gconstpointer a, gconstpointer b, gpointer counts)
{
  gsize first = GPOINTER_TO_SIZE (g_hash_table_lookup (counts, a)),
        second = GPOINTER_TO_SIZE (g_hash_table_lookup (counts, b));

  if (first != second)
    return first < second ? 1 : -1;
  return GPOINTER_TO_INT (a) - GPOINTER_TO_INT (b);
}

static void
add_if_distinct (Palette *self, GwColour colour, int least_gap)
{
  if (self->n < MAX_COLOURS &&
      (self->n == 0 ||
       measure_gap (self->colours[find_nearest (self, colour)], colour) > least_gap))
    self->colours[self->n++] = colour;
}

/* The theme's own colours, then the commonest of a few frames: far apart first, and then closer. */
static gboolean
choose_colours (Palette *self, const GwPages *pages, GError **error)
{
  const GwPalette *theme = pages->paper;
  const GwColour own[] = { theme->paper, theme->ink,      theme->dim_ink,  theme->plain,
                           theme->faint, theme->sides[0], theme->sides[1], theme->cut,
                           theme->wall,  theme->floor,    theme->path,     theme->start,
                           theme->exit };
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (own); i++)
    add_if_distinct (self, own[i], 0);
  for (guint i = 1; i <= N_SAMPLED_FRAMES; i++)
    if (!count_colours (pages, (pages->n - 1) * i / N_SAMPLED_FRAMES, counts, error))
      return FALSE;

  g_autoptr (GList) ranked =
    g_list_sort_with_data (g_hash_table_get_keys (counts), compare_counts, counts);
  for (const GList *link = ranked; link != NULL && self->n < MAX_COLOURS / 4; link = link->next)
    add_if_distinct (self, GPOINTER_TO_UINT (link->data), 12);
  for (int gap = 1024; gap >= 64; gap /= 2)
    for (const GList *link = ranked; link != NULL; link = link->next)
      add_if_distinct (self, GPOINTER_TO_UINT (link->data), gap);
  return TRUE;
}

static int
append_bytes (GifFileType *gif, const GifByteType *data, int length)
{
  g_string_append_len (gif->UserData, (const char *) data, length);
  return length;
}

static gboolean
put_header (GifFileType *gif, const GwPages *pages, const Palette *palette)
{
  static const guint8 loop_for_ever[] = { 1, 0, 0 };
  GifColorType colours[MAX_COLOURS + 1] = { 0 };
  ColorMapObject map = { .ColorCount = G_N_ELEMENTS (colours),
                         .BitsPerPixel = 8,
                         .Colors = colours };

  for (guint i = 0; i < palette->n; i++)
    colours[i] =
      (GifColorType){ palette->colours[i] >> 16, palette->colours[i] >> 8, palette->colours[i] };
  EGifSetGifVersion (gif, TRUE);
  return EGifPutScreenDesc (gif, (int) pages->size.x, (int) pages->size.y, 8, 0, &map) &&
         EGifPutExtensionLeader (gif, APPLICATION_EXT_FUNC_CODE) &&
         EGifPutExtensionBlock (gif, strlen ("NETSCAPE2.0"), "NETSCAPE2.0") &&
         EGifPutExtensionBlock (gif, sizeof loop_for_ever, loop_for_ever) &&
         EGifPutExtensionTrailer (gif);
}

static guint16
choose_delay (const GwPages *pages, guint page)
{
  guint n = pages->n;
  int chosen = (pages->delay + 5) / 10;

  if (page + 1 == n || page + 1 == pages->n_before_pause)
    return MAX (REST_TIME, chosen);
  if (chosen > 0)
    return chosen;
  return n <= MAX_READ_FRAMES || pages->is_read ? MIN (TOTAL_TIME / n, READING_TIME) : FLOWING_TIME;
}

static gboolean
fail_to_encode (GError **error)
{
  return gw_fail (error, GW_ERROR_LIMIT, _ ("The animation could not be encoded."));
}

/* Turns @image into indices in @shown, and writes into @changes those that differ from what it
 * held. Returns the box of those pixels, edges included. */
static GwBox
find_changes (cairo_surface_t *image, Palette *palette, guint8 *shown, guint8 *changes)
{
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  int width = cairo_image_surface_get_width (image),
      height = cairo_image_surface_get_height (image);
  GwBox box = GW_BOX_EMPTY;

  for (int y = 0, i = 0; y < height; y++) {
    for (int x = 0; x < width; x++, i++) {
      guint8 index = look_up (palette, pixels[i] & 0xffffff);

      changes[i] = index == shown[i] ? UNCHANGED : index;
      if (index != shown[i])
        box = gw_box_include (box, (GwPoint){ x, y });
      shown[i] = index;
    }
  }
  /* A frame has at least one pixel. */
  return box.left <= box.right ? box : (GwBox){ 0 };
}

static gboolean
put_frame (GifFileType *gif, guint8 *changes, GwBox box, int delay)
{
  GraphicsControlBlock control = { DISPOSE_DO_NOT, FALSE, delay, UNCHANGED };
  GifByteType extension[4];
  int left = (int) box.left, top = (int) box.top;
  int width = (int) gw_box_width (box) + 1, height = (int) gw_box_height (box) + 1;

  EGifGCBToExtension (&control, extension);

  gboolean ok = EGifPutExtension (gif, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension) &&
                EGifPutImageDesc (gif, left, top, width, height, FALSE, NULL);
  for (int y = top; ok && y < top + height; y++)
    ok = EGifPutLine (gif, changes + (gsize) y * gif->SWidth + left, width);
  return ok;
}

static gboolean
put_frames (GifFileType *gif, const GwPages *pages, Palette *palette, GwProgress *progress,
            GError **error)
{
  gsize n_pixels = (gsize) (pages->size.x * pages->size.y);
  g_autofree guint8 *shown = g_malloc (n_pixels), *changes = g_malloc (n_pixels);

  /* No colour has this index, so all of the first frame counts as changed. */
  memset (shown, UNCHANGED, n_pixels);
  for (guint page = 0; page < pages->n; page++) {
    if (!gw_progress_report (progress, (double) page / pages->n, error))
      return FALSE;

    g_autoptr (cairo_surface_t) image = gw_pages_paint (pages, page, error);
    if (image == NULL)
      return FALSE;

    GwBox box = find_changes (image, palette, shown, changes);
    if (!put_frame (gif, changes, box, choose_delay (pages, page)))
      return fail_to_encode (error);
  }
  return TRUE;
}

GString *
gw_pages_to_gif (const GwPages *pages, GwProgress *progress, GError **error)
{
  g_autofree Palette *palette = g_new0 (Palette, 1);
  g_autoptr (GString) out = g_string_new (NULL);

  if (!gw_pages_check_size (pages, "GIF", MAX_SIDE, MAX_PIXELS, error) ||
      !choose_colours (palette, pages, error))
    return NULL;

  GifFileType *gif = EGifOpen (out, append_bytes, NULL);
  gboolean ok = gif != NULL && put_header (gif, pages, palette)
                  ? put_frames (gif, pages, palette, progress, error)
                  : fail_to_encode (error);
  EGifCloseFile (gif, NULL);
  return ok ? g_steal_pointer (&out) : NULL;
}
