/* Pages as a looping GIF. All frames share one palette, so only what changes is stored. */
#include <cgif.h>

#include "export/pages.h"

#define MAX_SIDE 4096
#define MAX_PIXELS 8388608

/* One index is left for libcgif, which marks unchanged pixels with it. */
#define MAX_COLOURS 255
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
  guint32 cache[CACHE_SIZE]; /* a colour, with its index and 1 in the top byte */
} Palette;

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

static gsize
count_pixels (const GwPages *pages)
{
  return (gsize) (pages->size.x * pages->size.y);
}

static gboolean
count_colours (const GwPages *pages, guint page, GHashTable *counts, GError **error)
{
  cairo_surface_t *image = gw_pages_paint (pages, page, error);

  if (image == NULL)
    return FALSE;

  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  for (gsize i = 0, run; i < count_pixels (pages); i += run) {
    gpointer colour = GUINT_TO_POINTER (pixels[i] & 0xffffff);

    for (run = 1; i + run < count_pixels (pages) && pixels[i + run] == pixels[i];)
      run++;
    g_hash_table_insert (
      counts, colour,
      GSIZE_TO_POINTER (GPOINTER_TO_SIZE (g_hash_table_lookup (counts, colour)) + run));
  }
  cairo_surface_destroy (image);
  return TRUE;
}

static int
compare_counts (gconstpointer a, gconstpointer b, gpointer counts)
{
  gsize first = GPOINTER_TO_SIZE (g_hash_table_lookup (counts, a)),
        second = GPOINTER_TO_SIZE (g_hash_table_lookup (counts, b));

  return first != second ? (first < second ? 1 : -1)
                         : (int) GPOINTER_TO_UINT (a) - (int) GPOINTER_TO_UINT (b);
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
append_bytes (void *out, const uint8_t *data, const size_t length)
{
  g_string_append_len (out, (const char *) data, (gssize) length);
  return 0;
}

static CGIF *
begin_gif (const GwPages *pages, const Palette *palette, GString *out)
{
  /* Always full: after a palette of 2ⁿ colours, libcgif's own index would lie outside it. */
  guint8 channels[3 * MAX_COLOURS] = { 0 };
  CGIF_Config config = {
    .pGlobalPalette = channels,
    .numGlobalPaletteEntries = MAX_COLOURS,
    .attrFlags = CGIF_ATTR_IS_ANIMATED,
    .width = (guint16) pages->size.x,
    .height = (guint16) pages->size.y,
    .numLoops = CGIF_INFINITE_LOOP,
    .pWriteFn = append_bytes,
    .pContext = out,
  };

  for (guint i = 0; i < 3 * palette->n; i++)
    channels[i] = palette->colours[i / 3] >> (16 - 8 * (i % 3));
  return cgif_newgif (&config);
}

static guint16
choose_delay (guint page, guint n)
{
  if (page + 1 == n)
    return REST_TIME;
  return n <= MAX_READ_FRAMES ? MIN (TOTAL_TIME / n, READING_TIME) : FLOWING_TIME;
}

static gboolean
fail_to_encode (GError **error)
{
  return gw_fail (error, GW_ERROR_LIMIT, _ ("The animation could not be encoded."));
}

static gboolean
add_frame (CGIF *gif, const GwPages *pages, guint page, Palette *palette, GError **error)
{
  cairo_surface_t *image = gw_pages_paint (pages, page, error);

  if (image == NULL)
    return FALSE;

  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  g_autofree guint8 *indices = g_malloc (count_pixels (pages));
  CGIF_FrameConfig frame = { .pImageData = indices,
                             .delay = choose_delay (page, pages->n),
                             .genFlags =
                               CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW };
  for (gsize i = 0; i < count_pixels (pages); i++)
    indices[i] = look_up (palette, pixels[i] & 0xffffff);
  cairo_surface_destroy (image);
  return cgif_addframe (gif, &frame) == CGIF_OK || fail_to_encode (error);
}

GString *
gw_pages_to_gif (const GwPages *pages, GwProgress *progress, GError **error)
{
  g_autofree Palette *palette = g_new0 (Palette, 1);
  g_autoptr (GString) out = g_string_new (NULL);

  if (!gw_pages_check_size (pages, "GIF", MAX_SIDE, MAX_PIXELS, error) ||
      !choose_colours (palette, pages, error))
    return NULL;

  CGIF *gif = begin_gif (pages, palette, out);
  gboolean ok = gif != NULL || fail_to_encode (error);
  for (guint page = 0; ok && page < pages->n; page++)
    ok = gw_progress_report (progress, (double) page / pages->n, error) &&
         add_frame (gif, pages, page, palette, error);
  if (gif != NULL && cgif_close (gif) != CGIF_OK && ok)
    ok = fail_to_encode (error);
  return ok ? g_steal_pointer (&out) : NULL;
}
