#include "controller/jobs/background-painter.h"

#include "controller/jobs/job.h"
#include "render/scene-painter.h"

struct _GwBackgroundPainter {
  GObject parent_instance;

  cairo_surface_t *image;
  GwCamera camera; /* of @image */
  GwJob *job;
  gboolean is_stale;
};

G_DEFINE_FINAL_TYPE (GwBackgroundPainter, gw_background_painter, G_TYPE_OBJECT)

/* It owns all that it points to. */
typedef struct {
  GwScene scene;
  GwSolution *solution;
  GwTrace *trace;
  GAsyncQueue *painted; /* holds the image from when it is done until it is taken */
} Copy;

static Copy *
copy_scene (const GwScene *scene, const GwTrace *run)
{
  Copy *copy = GW_NEW (Copy, *scene,
                       .painted = g_async_queue_new_full ((GDestroyNotify) cairo_surface_destroy));
  GwOverlay *overlay = &copy->scene.overlay;
  const GwNetwork *network = scene->document->network;

  gw_document_ref (scene->document);
  if (run == NULL && scene->marks.source != NULL)
    copy->solution = gw_solution_ref (scene->marks.source);
  if (run != NULL || scene->marks.trace != NULL)
    copy->trace = gw_trace_ref (run != NULL ? run : scene->marks.trace);
  if (scene->spatial_index != NULL)
    gw_spatial_index_ref (scene->spatial_index);
  overlay->towers = network != NULL ? g_memdup2 (overlay->towers, network->graph.n_towers) : NULL;
  overlay->wires = network != NULL ? g_memdup2 (overlay->wires, network->graph.n_wires) : NULL;
  overlay->way.cells = g_memdup2 (overlay->way.cells, overlay->way.n * sizeof (guint32));
  return copy;
}

static void
free_copy (Copy *copy)
{
  GwScene *scene = &copy->scene;

  gw_document_unref ((GwDocument *) scene->document);
  g_clear_pointer (&copy->solution, gw_solution_unref);
  g_clear_pointer (&copy->trace, gw_trace_unref);
  if (scene->spatial_index != NULL)
    gw_spatial_index_unref ((GwSpatialIndex *) scene->spatial_index);
  g_free ((gpointer) scene->overlay.towers);
  g_free ((gpointer) scene->overlay.wires);
  g_free ((gpointer) scene->overlay.way.cells);
  g_async_queue_unref (copy->painted);
  g_free (copy);
}

static gboolean
paint (Copy *copy, GwProgress *progress, GError **error)
{
  const GwScene *scene = &copy->scene;
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (scene->view.right * scene->pixel_ratio),
                                (int) (scene->view.bottom * scene->pixel_ratio));
  cairo_surface_set_device_scale (image, scene->pixel_ratio, scene->pixel_ratio);

  cairo_t *cr = cairo_create (image);
  gw_set_colour (cr, scene->palette->paper);
  cairo_paint (cr);
  gw_scene_draw (scene, cr);
  cairo_destroy (cr);
  g_async_queue_push (copy->painted, image);
  return TRUE;
}

static gboolean
take_image (GwBackgroundPainter *self, const Copy *copy, guint patience)
{
  cairo_surface_t *image = g_async_queue_timeout_pop (copy->painted, patience);

  if (image == NULL)
    return FALSE;
  cairo_surface_destroy (self->image);
  self->image = image;
  self->camera = copy->scene.camera;
  return TRUE;
}

static void
on_painted (GwJob *job, const Copy *copy, const GError *error, GwBackgroundPainter *self)
{
  self->job = NULL;
  if ((!gw_job_is_cancelled (job) && take_image (self, copy, 0)) || self->is_stale)
    g_signal_emit_by_name (self, "painted");
}

gboolean
gw_background_painter_draw (GwBackgroundPainter *self, const GwScene *scene, const GwTrace *run,
                            guint patience, cairo_t *cr)
{
  static const GwJobKind kind = { (GwJobWork) paint, (GDestroyNotify) free_copy };

  if (self->is_stale && self->job == NULL) {
    self->is_stale = FALSE;
    self->job = gw_job_start (&kind, copy_scene (scene, run), (GwJobDone) on_painted, self);
    take_image (self, self->job->data, patience);
  }
  if (self->image == NULL)
    return FALSE;

  double zoom = scene->camera.scale / self->camera.scale;
  GwPoint corner =
    gw_point_subtract (scene->camera.origin, gw_point_scale (self->camera.origin, zoom));
  /* After a leap the old picture says nothing, and cairo could not place it. */
  if (zoom < 0.05 || zoom > 20 || fabs (corner.x) + fabs (corner.y) > 1e5)
    return FALSE;
  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, self->image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_FAST);
  cairo_paint (cr);
  cairo_restore (cr);
  return TRUE;
}

void
gw_background_painter_invalidate (GwBackgroundPainter *self)
{
  self->is_stale = TRUE;
}

void
gw_background_painter_clear (GwBackgroundPainter *self)
{
  self->is_stale = TRUE;
  g_clear_pointer (&self->image, cairo_surface_destroy);
  gw_job_cancel (self->job);
}

static void
gw_background_painter_finalize (GObject *object)
{
  cairo_surface_destroy (GW_BACKGROUND_PAINTER (object)->image);
  G_OBJECT_CLASS (gw_background_painter_parent_class)->finalize (object);
}

static void
gw_background_painter_class_init (GwBackgroundPainterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_background_painter_finalize;
  gw_add_signal (klass, "painted", 0);
}

static void
gw_background_painter_init (GwBackgroundPainter *self)
{
  self->is_stale = TRUE;
}
