#include "render/drawing/stamps.h"

#define MAX_STAMP_PIXELS 65536
#define MAX_KEPT_PIXELS 4194304

typedef struct {
  GHashTable *images; /* by the function, the matrix and the shape */
  double n_pixels;
} Cache;

static void
cache_free (gpointer data)
{
  Cache *cache = data;

  g_hash_table_unref (cache->images);
  g_free (cache);
}

static Cache *
get_cache (void)
{
  static GPrivate own = G_PRIVATE_INIT (cache_free);

  if (g_private_get (&own) == NULL)
    g_private_set (&own,
                   GW_NEW (Cache, g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                         (GDestroyNotify) g_bytes_unref,
                                                         (GDestroyNotify) cairo_surface_destroy)));
  return g_private_get (&own);
}

/* The whole pixels that @box touches; none unless @cr draws straight on an image. */
static GwBox
find_pixels (cairo_t *cr, GwBox box)
{
  cairo_surface_t *target = cairo_get_group_target (cr);
  GwPoint scale;

  cairo_surface_get_device_scale (target, &scale.x, &scale.y);
  if (cairo_surface_get_type (target) != CAIRO_SURFACE_TYPE_IMAGE || scale.x != 1)
    return (GwBox){ 0 };
  cairo_user_to_device (cr, &box.left, &box.top);
  cairo_user_to_device (cr, &box.right, &box.bottom);
  return (GwBox){ floor (box.left), floor (box.top), ceil (box.right), ceil (box.bottom) };
}

static GBytes *
make_key (GwStampFunc draw, const cairo_matrix_t *matrix, gconstpointer shape, gsize size)
{
  GByteArray *key = g_byte_array_new ();

  g_byte_array_append (key, (const guint8 *) &draw, sizeof draw);
  g_byte_array_append (key, (const guint8 *) matrix, sizeof *matrix);
  return g_byte_array_free_to_bytes (g_byte_array_append (key, shape, size));
}

static cairo_surface_t *
make_image (cairo_t *like, GwBox pixels, const cairo_matrix_t *matrix, GwStampFunc draw,
            gconstpointer shape)
{
  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, (int) gw_box_width (pixels), (int) gw_box_height (pixels));
  cairo_t *cr = cairo_create (image);

  cairo_translate (cr, -pixels.left, -pixels.top);
  cairo_transform (cr, matrix);
  cairo_set_line_cap (cr, cairo_get_line_cap (like));
  cairo_set_line_join (cr, cairo_get_line_join (like));
  draw (cr, shape);
  cairo_destroy (cr);
  return image;
}

void
gw_stamp (cairo_t *cr, GwBox box, GwStampFunc draw, gconstpointer shape, gsize size)
{
  GwBox pixels = find_pixels (cr, box);
  double n_pixels = gw_box_width (pixels) * gw_box_height (pixels);
  cairo_matrix_t matrix;

  if (n_pixels == 0 || n_pixels > MAX_STAMP_PIXELS) {
    draw (cr, shape);
    return;
  }
  cairo_get_matrix (cr, &matrix);

  Cache *cache = get_cache ();
  g_autoptr (GBytes) key = make_key (draw, &matrix, shape, size);
  cairo_surface_t *image = g_hash_table_lookup (cache->images, key);
  if (image == NULL) {
    if (cache->n_pixels > MAX_KEPT_PIXELS) {
      g_hash_table_remove_all (cache->images);
      cache->n_pixels = 0;
    }
    cache->n_pixels += n_pixels;
    image = make_image (cr, pixels, &matrix, draw, shape);
    g_hash_table_insert (cache->images, g_steal_pointer (&key), image);
  }
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_set_source_surface (cr, image, pixels.left, pixels.top);
  cairo_paint (cr);
  cairo_restore (cr);
}
