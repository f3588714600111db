#include "controller/jobs/generate-job.h"

#include "exercises/input.h"
#include "layout/layout.h"

static void
generate_job_free (GwGenerateJob *self)
{
  gw_document_set (&self->document, NULL);
  gw_document_set (&self->result, NULL);
  g_free (self->layout);
  g_free (self);
}

static GwNetwork *
lay_out (const GwGenerateJob *self, GCancellable *cancellable, GError **error)
{
  static const char *const names[] = {
    [GW_LAYOUT_TIDY] = "tidy", [GW_LAYOUT_RADIAL] = "radial", [GW_LAYOUT_LEVELS] = "levels"
  };
  GwLayout layout = GW_LAYOUT_BEST;

  if (g_str_equal (self->layout, "graphviz"))
    return gw_layout_graphviz (self->document->network, cancellable, error);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_strcmp0 (names[i], self->layout) == 0)
      layout = i;

  GwNetwork *network = gw_layout_arrange (self->document->network, layout, cancellable);
  if (network == NULL)
    g_cancellable_set_error_if_cancelled (cancellable, error);
  return network;
}

static gboolean
generate (GwGenerateJob *self, GwProgress *progress, GError **error)
{
  if (self->document != NULL) {
    GwNetwork *network = lay_out (self, progress->cancellable, error);

    self->result = network != NULL ? gw_document_with_network (self->document, network) : NULL;
    return network != NULL;
  }

  g_autoptr (GwDocument) generated = gw_generate (&self->recipe, progress->cancellable, error);
  self->result = generated != NULL ? gw_lay_out (generated, progress->cancellable) : NULL;
  return generated != NULL && gw_progress_report (progress, 1, error);
}

const GwJobKind gw_generate_job = { (GwJobWork) generate, (GDestroyNotify) generate_job_free };
