#include "controller/survey.h"

/* Fewer towers and wires than this are looked through in well under a millisecond. */
#define MIN_INDEXED 20000

struct _GwSurvey {
  GObject parent_instance;

  GwEditor *editor;
  GwAtlas *atlas;
  gboolean busy;
};

G_DEFINE_FINAL_TYPE (GwSurvey, gw_survey, G_TYPE_OBJECT)

typedef struct {
  GwNetwork *network;
  GwAtlas *atlas;
} Indexing;

static gboolean
index_network (gpointer data, GwProgress *progress, GError **error)
{
  Indexing *indexing = data;

  indexing->atlas = gw_atlas_new (indexing->network);
  return TRUE;
}

static void
indexing_free (gpointer data)
{
  gw_network_unref (((Indexing *) data)->network);
  g_free (data);
}

static void follow (GwSurvey *self);

static void
on_indexed (GwJob *job, gpointer data, const GError *error, gpointer owner)
{
  GwSurvey *self = owner;

  self->atlas = ((Indexing *) data)->atlas;
  self->busy = FALSE;
  follow (self);
}

/* The step, not the draft: a gesture asks about the network as it was at the press. */
static void
follow (GwSurvey *self)
{
  static const GwJobKind kind = { index_network, indexing_free };
  const GwNetwork *network = gw_editor_get_step (self->editor)->document->network;

  if (self->busy || (network != NULL && gw_atlas_covers (self->atlas, network)))
    return;
  g_clear_pointer (&self->atlas, gw_atlas_unref);
  self->busy = network != NULL && network->graph.n_towers + network->graph.n_wires >= MIN_INDEXED;
  if (self->busy)
    gw_job_start (&kind, g_memdup2 (&(Indexing){ gw_network_ref (network) }, sizeof (Indexing)),
                  on_indexed, self);
}

GwSurvey *
gw_survey_new (GwEditor *editor)
{
  GwSurvey *self = g_object_new (GW_TYPE_SURVEY, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  follow (self);
  return self;
}

const GwAtlas *
gw_survey_get_atlas (GwSurvey *self)
{
  return self->atlas;
}

static void
gw_survey_finalize (GObject *object)
{
  g_clear_pointer (&GW_SURVEY (object)->atlas, gw_atlas_unref);
  g_object_unref (GW_SURVEY (object)->editor);
  G_OBJECT_CLASS (gw_survey_parent_class)->finalize (object);
}

static void
gw_survey_class_init (GwSurveyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_survey_finalize;
}

static void
gw_survey_init (GwSurvey *self)
{
}
