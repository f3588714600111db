/* Taking towers and wires out of a network, fast enough to follow an eraser over a million. */
#include "base/words.h"
#include "model/revise.h"
#include "model/shared.h"

/* Each tower's new index, or GW_NONE. */
typedef struct {
  guint32 *places;
  guint32 n_before, n_after;
} Renumbering;

static GwTexts
keep_texts (GwTexts texts, Renumbering towers)
{
  if (texts.offsets == NULL || towers.n_after == 0)
    return (GwTexts){ 0 };

  char *characters = gw_shared_new (texts.offsets[towers.n_before], NULL, 0);
  guint32 *offsets = gw_shared_new ((towers.n_after + 1) * sizeof *offsets, NULL, 0);
  for (guint32 tower = 0; tower < towers.n_before; tower++) {
    guint32 place = towers.places[tower], size = texts.offsets[tower + 1] - texts.offsets[tower];

    if (place != GW_NONE) {
      memcpy (characters + offsets[place], texts.characters + texts.offsets[tower], size);
      offsets[place + 1] = offsets[place] + size;
    }
  }
  return (GwTexts){ characters, offsets };
}

static gboolean
keeps_a_label (const GwNetwork *network, Renumbering towers)
{
  for (guint32 tower = 0; network->labels.offsets != NULL && tower < towers.n_before; tower++)
    if (towers.places[tower] != GW_NONE && *gw_network_get_label (network, tower) != '\0')
      return TRUE;
  return FALSE;
}

static inline gpointer
keep_values (gconstpointer values, gsize size, Renumbering towers)
{
  char *kept =
    values != NULL && towers.n_after > 0 ? gw_shared_new (towers.n_after * size, NULL, 0) : NULL;

  for (guint32 tower = 0; kept != NULL && tower < towers.n_before; tower++)
    if (towers.places[tower] != GW_NONE)
      memcpy (kept + towers.places[tower] * size, (const char *) values + tower * size, size);
  return kept;
}

static GwGraph
keep_wires (const GwGraph *graph, const guint8 *removed, Renumbering towers)
{
  GwWire *wires = gw_shared_new (graph->n_wires * sizeof *wires, NULL, 0);
  guint8 *open = graph->open != NULL ? gw_shared_new (graph->n_wires, NULL, 0) : NULL;
  guint32 n = 0;

  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    wires[n] = (GwWire){ towers.places[graph->wires[wire].a], towers.places[graph->wires[wire].b] };
    if (open != NULL)
      open[n] = graph->open[wire];
    n += wires[n].a != GW_NONE && wires[n].b != GW_NONE && (removed == NULL || !removed[wire]);
  }
  return (GwGraph){ towers.n_after, n, wires, open };
}

static gboolean
is_numbered (const GwNetwork *network, guint32 tower)
{
  const char *name = gw_network_get_name (network, tower);
  gint64 number;

  return gw_parse_integer (name, strlen (name), &number);
}

static gboolean
are_all_numbered (const GwNetwork *network)
{
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    if (!is_numbered (network, tower))
      return FALSE;
  return TRUE;
}

GwNetwork *
gw_network_remove (const GwNetwork *network, const guint8 *towers, const guint8 *wires)
{
  g_autofree guint32 *places = g_new (guint32, network->graph.n_towers + 1);
  Renumbering kept = { places, network->graph.n_towers, 0 };
  g_autoptr (GwNetwork) self = gw_network_new ();
  gboolean loses_a_word = FALSE;

  for (guint32 tower = 0; tower < kept.n_before; tower++) {
    places[tower] = towers != NULL && towers[tower] ? GW_NONE : kept.n_after++;
    loses_a_word = loses_a_word || (places[tower] == GW_NONE && !is_numbered (network, tower));
  }
  self->graph = keep_wires (&network->graph, wires, kept);
  self->names = keep_texts (network->names, kept);
  self->labels =
    keeps_a_label (network, kept) ? keep_texts (network->labels, kept) : (GwTexts){ 0 };
  self->weights = keep_values (network->weights, sizeof (double), kept);
  self->positions = keep_values (network->positions, sizeof (GwPoint), kept);
  self->start = network->start != GW_NONE ? places[network->start] : GW_NONE;
  /* Once only numbers are left, the towers go by value. */
  return loses_a_word && are_all_numbered (self) ? gw_network_reorder (self)
                                                 : g_steal_pointer (&self);
}
