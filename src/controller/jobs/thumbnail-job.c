#include "controller/jobs/thumbnail-job.h"

#include "exercises/input.h"
#include "render/drawing/shapes.h"
#include "render/scene-painter.h"

/* The scene is drawn this much larger and then shrunk, so that it looks as it will on the canvas.
 */
#define ENLARGEMENT 1.8
#define MARGIN 22
#define MAX_SCALE 1.2

static void
draw (GwScene *scene, cairo_t *cr)
{
  const GwDocument *document = scene->document;
  GwBox bounds = gw_scene_get_bounds (document);

  scene->camera = gw_camera_fit (
    bounds, gw_box_grow (scene->view, document->maze != NULL ? -MARGIN : -1.7 * MARGIN), MAX_SCALE);
  /* This leaves out the rulers. */
  if (document->maze != NULL) {
    GwPoint first = gw_camera_to_view (&scene->camera, (GwPoint){ bounds.left, bounds.top });
    GwPoint last = gw_camera_to_view (&scene->camera, (GwPoint){ bounds.right, bounds.bottom });

    gw_trace_rounded (cr, gw_box_grow (gw_box_spanning (first, last), 2), 4);
    cairo_clip (cr);
  }
  gw_scene_draw (scene, cr);
}

static cairo_surface_t *
paint (const GwThumbnailJob *self, GCancellable *cancellable)
{
  g_autoptr (GwDocument) example = gw_exercise_dup_example (self->exercise, NULL);
  g_autoptr (GwDocument) placed = example != NULL ? gw_lay_out (example, cancellable) : NULL;
  g_autoptr (GwSolution) solution =
    placed != NULL ? gw_solve (placed, GW_SOLVE_ENTRIES, cancellable) : NULL;

  if (solution == NULL)
    return NULL;

  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (self->size.x * self->pixel_ratio),
                                (int) (self->size.y * self->pixel_ratio));
  GwScene scene = {
    .document = placed,
    .marks = gw_solution_mark (solution, GW_FOCUS_NONE),
    .palette = gw_palette_get (self->theme),
    .view = { 0, 0, self->size.x * ENLARGEMENT, self->size.y * ENLARGEMENT },
    .pixel_ratio = 1,
    .scalable = TRUE,
  };

  cairo_surface_set_device_scale (image, self->pixel_ratio, self->pixel_ratio);
  cairo_t *cr = cairo_create (image);
  cairo_scale (cr, 1 / ENLARGEMENT, 1 / ENLARGEMENT);
  draw (&scene, cr);
  cairo_destroy (cr);
  return image;
}

const GwJobKind gw_thumbnail_job = { .compute = (GwJobCompute) paint,
                                     .free_data = g_free,
                                     .free_result = (GDestroyNotify) cairo_surface_destroy };
