#include "controller/session/index-updater.h"

/* Fewer towers and wires than this are looked through in well under a millisecond. */
#define MIN_INDEXED 20000

struct _GwIndexUpdater {
  GObject parent_instance;

  GwEditor *editor;
  GwSpatialIndex *spatial_index;
  gboolean busy;
};

G_DEFINE_FINAL_TYPE (GwIndexUpdater, gw_index_updater, G_TYPE_OBJECT)

typedef struct {
  GwNetwork *network;
  GwSpatialIndex *spatial_index;
} Indexing;

static gboolean
index_network (gpointer data, GwProgress *progress, GError **error)
{
  Indexing *indexing = data;

  indexing->spatial_index = gw_spatial_index_new (indexing->network);
  return TRUE;
}

static void
indexing_free (gpointer data)
{
  gw_network_unref (((Indexing *) data)->network);
  g_free (data);
}

static void follow (GwIndexUpdater *self);

static void
on_indexed (GwJob *job, gpointer data, const GError *error, gpointer owner)
{
  GwIndexUpdater *self = owner;

  self->spatial_index = ((Indexing *) data)->spatial_index;
  self->busy = FALSE;
  follow (self);
}

/* The step, not the preview: a gesture asks about the network as it was at the press. */
static void
follow (GwIndexUpdater *self)
{
  static const GwJobKind kind = { index_network, indexing_free };
  const GwNetwork *network = gw_editor_get_step (self->editor)->document->network;

  if (self->busy || (network != NULL && gw_spatial_index_covers (self->spatial_index, network)))
    return;
  g_clear_pointer (&self->spatial_index, gw_spatial_index_unref);
  self->busy = network != NULL && network->graph.n_towers + network->graph.n_wires >= MIN_INDEXED;
  if (self->busy)
    gw_job_start (&kind, GW_NEW (Indexing, gw_network_ref (network)), on_indexed, self);
}

GwIndexUpdater *
gw_index_updater_new (GwEditor *editor)
{
  GwIndexUpdater *self = g_object_new (GW_TYPE_INDEX_UPDATER, NULL);

  self->editor = g_object_ref (editor);
  gw_connect (editor, "changed", follow, self);
  follow (self);
  return self;
}

const GwSpatialIndex *
gw_index_updater_get_index (GwIndexUpdater *self)
{
  return self->spatial_index;
}

static void
gw_index_updater_finalize (GObject *object)
{
  g_clear_pointer (&GW_INDEX_UPDATER (object)->spatial_index, gw_spatial_index_unref);
  g_object_unref (GW_INDEX_UPDATER (object)->editor);
  G_OBJECT_CLASS (gw_index_updater_parent_class)->finalize (object);
}

static void
gw_index_updater_class_init (GwIndexUpdaterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_index_updater_finalize;
}

static void
gw_index_updater_init (GwIndexUpdater *self)
{
}
