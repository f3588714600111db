/* Keeps the spatial index of an editor's network up to date, on a worker. */
#include "controller/session/editor-private.h"

/* Fewer towers and wires than this are looked through in well under a millisecond. */
#define MIN_INDEXED 20000

typedef struct {
  GwNetwork *network;
  GwSpatialIndex *index;
} Indexing;

static gboolean
index_network (Indexing *indexing, GwProgress *progress, GError **error)
{
  indexing->index = gw_spatial_index_new (indexing->network);
  return TRUE;
}

static void
indexing_free (Indexing *indexing)
{
  gw_network_unref (indexing->network);
  g_free (indexing);
}

static void
on_indexed (GwJob *job, Indexing *indexing, const GError *error, GwEditor *self)
{
  self->index = indexing->index;
  self->is_indexing = FALSE;
  gw_editor_update_index (self);
}

/* The step, not the preview: a gesture asks about the network as it was at the press. */
void
gw_editor_update_index (GwEditor *self)
{
  static const GwJobKind kind = { (GwJobWork) index_network, (GDestroyNotify) indexing_free };
  const GwNetwork *network = gw_editor_get_step (self)->document->network;

  if (self->is_indexing || (network != NULL && gw_spatial_index_covers (self->index, network)))
    return;
  g_clear_pointer (&self->index, gw_spatial_index_unref);
  self->is_indexing =
    network != NULL && network->graph.n_towers + network->graph.n_wires >= MIN_INDEXED;
  if (self->is_indexing)
    gw_job_start (&kind, GW_NEW (Indexing, gw_network_ref (network)), (GwJobDone) on_indexed, self);
}
