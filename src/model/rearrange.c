/* Copying a network with fewer towers and wires, or with its towers in another order. Fast enough
 * to follow an eraser over a million. */
#include "base/sort.h"
#include "base/words.h"
#include "model/naming.h"
#include "model/shared.h"

/* The towers of the copy, by their indices in the original. */
typedef struct {
  guint32 *towers;
  guint32 n;
} Kept;

static GwTexts
keep_texts (GwTexts texts, guint32 n_texts, Kept kept)
{
  if (kept.n == 0)
    return (GwTexts){ 0 };

  char *characters = gw_shared_new (texts.offsets[n_texts], NULL, 0);
  guint32 *offsets = gw_shared_new ((kept.n + 1) * sizeof *offsets, NULL, 0);
  for (guint32 i = 0, run = 0; i < kept.n; i++) {
    guint32 tower = kept.towers[i];

    offsets[i + 1] = offsets[i] + texts.offsets[tower + 1] - texts.offsets[tower];
    /* Towers that stay together are copied together. */
    if (i + 1 < kept.n && kept.towers[i + 1] == tower + 1)
      continue;
    memcpy (characters + offsets[run], texts.characters + texts.offsets[kept.towers[run]],
            offsets[i + 1] - offsets[run]);
    run = i + 1;
  }
  return (GwTexts){ characters, offsets };
}

static gboolean
keeps_a_label (const GwNetwork *network, Kept kept)
{
  for (guint32 i = 0; network->labels.offsets != NULL && i < kept.n; i++)
    if (*gw_network_get_label (network, kept.towers[i]) != '\0')
      return TRUE;
  return FALSE;
}

static inline gpointer
keep_values (gconstpointer values, gsize size, Kept kept)
{
  char *copy = values != NULL && kept.n > 0 ? gw_shared_new (kept.n * size, NULL, 0) : NULL;

  for (guint32 i = 0; copy != NULL && i < kept.n; i++)
    memcpy (copy + i * size, (const char *) values + kept.towers[i] * size, size);
  return copy;
}

/* @places holds each tower's index in the @copy, or GW_NONE; it is NULL if all keep theirs. */
static void
keep_wires (GwNetwork *copy, const GwNetwork *network, const guint8 *removed, const guint32 *places,
            Kept kept)
{
  const GwGraph *graph = &network->graph;
  GwWire *wires = gw_shared_new (graph->n_wires * sizeof *wires, NULL, 0);
  guint8 *open = graph->open != NULL ? gw_shared_new (graph->n_wires, NULL, 0) : NULL;
  double *lengths =
    network->lengths != NULL ? gw_shared_new (graph->n_wires * sizeof *lengths, NULL, 0) : NULL;
  guint32 n = 0;

  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    GwWire ends = graph->wires[wire];

    wires[n] = places != NULL ? (GwWire){ places[ends.a], places[ends.b] } : ends;
    if (open != NULL)
      open[n] = graph->open[wire];
    if (lengths != NULL)
      lengths[n] = network->lengths[wire];
    n += wires[n].a != GW_NONE && wires[n].b != GW_NONE && (removed == NULL || !removed[wire]);
  }
  copy->graph = (GwGraph){ kept.n, n, wires, open };
  copy->lengths = lengths;
  copy->is_directed = network->is_directed;
}

static guint32
follow (const guint32 *places, guint32 tower)
{
  return tower != GW_NONE ? places[tower] : GW_NONE;
}

static void
keep_chosen_towers (GwNetwork *copy, const GwNetwork *network, const guint32 *places)
{
  guint32 *queries =
    network->n_queries > 0 ? gw_shared_new (network->n_queries * sizeof *queries, NULL, 0) : NULL;

  for (guint32 i = 0; i < network->n_queries; i++)
    queries[i] = follow (places, network->queries[i]);
  copy->queries = queries;
  copy->n_queries = network->n_queries;
  copy->start = follow (places, network->start);
  copy->target = follow (places, network->target);
}

static gboolean
parse_name (const GwNetwork *network, guint32 tower, gint64 *number)
{
  const char *name = gw_network_get_name (network, tower);

  return gw_parse_integer (name, strlen (name), number);
}

/* Does nothing unless every name is an integer. */
static void
sort_by_value (const GwNetwork *network, Kept kept)
{
  g_autofree guint64 *keys = g_new (guint64, kept.n + 1);
  gint64 number;

  for (guint32 i = 0; i < kept.n; i++) {
    if (!parse_name (network, kept.towers[i], &number))
      return;
    keys[i] = gw_sort_key_of_integer (number);
  }

  g_autofree guint32 *order = gw_sort_order (keys, kept.n);
  for (guint32 i = 0; i < kept.n; i++)
    order[i] = kept.towers[order[i]];
  memcpy (kept.towers, order, kept.n * sizeof *order);
}

static int
compare_towers (gconstpointer a, gconstpointer b, gpointer network)
{
  return gw_compare_names (gw_network_get_name (network, *(const guint32 *) a),
                           gw_network_get_name (network, *(const guint32 *) b));
}

static void
sort_by_name (const GwNetwork *network, Kept kept)
{
  g_qsort_with_data (kept.towers, (int) kept.n, sizeof *kept.towers, compare_towers,
                     (gpointer) network);
}

/* @sort may be NULL. */
static GwNetwork *
copy_without (const GwNetwork *network, const guint8 *towers, const guint8 *wires,
              void (*sort) (const GwNetwork *network, Kept kept))
{
  guint32 n = network->graph.n_towers;
  g_autofree guint32 *list = gw_system_alloc_large (sizeof *list * 2 * (n + 1));
  guint32 *places = list + n + 1;
  Kept kept = { list, 0 };
  g_autofree guint32 *sources = g_new (guint32, network->n_sources + 1);
  g_autoptr (GwNetwork) self = gw_network_new ();
  gint64 number;

  for (guint32 tower = 0; tower < n; tower++) {
    places[tower] = GW_NONE;
    if (towers == NULL || !towers[tower])
      kept.towers[kept.n++] = tower;
    else if (!parse_name (network, tower, &number))
      sort = sort_by_value; /* only numbers may be left */
  }
  if (sort != NULL)
    sort (network, kept);

  gboolean all_stay = kept.n == n;
  for (guint32 i = 0; i < kept.n; i++) {
    places[kept.towers[i]] = i;
    all_stay &= kept.towers[i] == i;
  }
  keep_wires (self, network, wires, all_stay ? NULL : places, kept);
  self->names = keep_texts (network->names, n, kept);
  if (keeps_a_label (network, kept))
    self->labels = keep_texts (network->labels, n, kept);
  self->weights = keep_values (network->weights, sizeof (double), kept);
  self->positions = keep_values (network->positions, sizeof (GwPoint), kept);
  self->unit = network->unit;
  keep_chosen_towers (self, network, places);
  for (guint32 i = 0; i < network->n_sources; i++)
    sources[i] = follow (places, network->sources[i]);
  return gw_network_with_sources (self, sources, network->n_sources);
}

GwNetwork *
gw_network_remove (const GwNetwork *network, const guint8 *towers, const guint8 *wires)
{
  return copy_without (network, towers, wires, NULL);
}

GwNetwork *
gw_network_reorder (const GwNetwork *network)
{
  return copy_without (network, NULL, NULL, sort_by_value);
}

GwNetwork *
gw_network_sort_by_name (const GwNetwork *network)
{
  if (gw_network_is_in_name_order (network))
    return gw_network_ref (network);

  g_autoptr (GwNetwork) sorted = copy_without (network, NULL, NULL, sort_by_name);
  guint32 first = gw_network_find_tower (sorted, gw_network_get_name (network, 0));

  return network->start == GW_NONE && first != 0 ? gw_network_with_start (sorted, first)
                                                 : g_steal_pointer (&sorted);
}
