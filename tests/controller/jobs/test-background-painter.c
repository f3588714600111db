/* A worker's picture is the one that would have been drawn directly. */
#include "controller/jobs/background-painter.h"
#include "layout/layout.h"
#include "render/scene-painter.h"
#include "support/support.h"

#define SIDE 200

/* Directly, if there is no @painter or it has nothing to show. */
static GBytes *
draw (GwBackgroundPainter *painter, const GwScene *scene, guint patience)
{
  gsize size = (gsize) 4 * SIDE * SIDE;
  guchar *pixels = g_malloc0 (size);
  cairo_surface_t *image =
    cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, SIDE, SIDE, 4 * SIDE);
  cairo_t *cr = cairo_create (image);

  gw_set_colour (cr, scene->palette->paper);
  cairo_paint (cr);
  if (painter == NULL || !gw_background_painter_draw (painter, scene, NULL, patience, cr))
    gw_scene_draw (scene, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return g_bytes_new_take (pixels, size);
}

/* A job holds its owner until it has ended. */
static void
wait_for_job (GwBackgroundPainter *painter)
{
  while (G_OBJECT (painter)->ref_count > 1)
    g_main_context_iteration (NULL, TRUE);
}

static void
count (guint *n)
{
  ++*n;
}

static void
test_at_once_or_later (void)
{
  g_autoptr (GwDocument) bare =
    gw_document_new_network (gw_test_network ("1-2 2-3 2-4"), GW_ENDS_NONE);
  g_autoptr (GwDocument) document = gw_layout_document (bare, NULL);
  g_autoptr (GwBackgroundPainter) painter = g_object_new (GW_TYPE_BACKGROUND_PAINTER, NULL);
  GwScene scene = { .document = document,
                    .palette = gw_palette_get (GW_THEME_LIGHT),
                    .view = { 0, 0, SIDE, SIDE },
                    .pixel_ratio = 1 };
  guint n_painted = 0;

  g_signal_connect_swapped (painter, "painted", G_CALLBACK (count), &n_painted);
  scene.camera = gw_camera_fit (gw_scene_get_bounds (document), scene.view, 1);

  g_autoptr (GBytes) direct = draw (NULL, &scene, 0), awaited = draw (painter, &scene, G_MAXUINT);
  g_assert_true (g_bytes_equal (awaited, direct));
  wait_for_job (painter);
  g_assert_cmpuint (n_painted, ==, 0);

  /* A change while a job is under way asks for another frame. */
  gw_background_painter_invalidate (painter);
  g_bytes_unref (draw (painter, &scene, 0));
  scene.palette = gw_palette_get (GW_THEME_DARK);
  gw_background_painter_invalidate (painter);
  wait_for_job (painter);
  g_assert_cmpuint (n_painted, ==, 1);
  g_bytes_unref (draw (painter, &scene, 0));
  wait_for_job (painter);

  g_autoptr (GBytes) dark = draw (NULL, &scene, 0), later = draw (painter, &scene, 0);
  g_assert_false (g_bytes_equal (dark, direct));
  g_assert_true (g_bytes_equal (later, dark));

  /* Whether or not the worker is done in time, no frame is blank. */
  gw_background_painter_clear (painter);

  g_autoptr (GBytes) first = draw (painter, &scene, 0);
  g_assert_true (g_bytes_equal (first, dark));
  wait_for_job (painter);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/background-painter/at-once-or-later", test_at_once_or_later);
  return g_test_run ();
}
