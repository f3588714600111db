#include "formats/wires/arrows.h"

#include "base/sort.h"
#include "formats/wires/wire-list.h"

gboolean
gw_parse_length (GwSpan text, double *length, GError **error)
{
  text = gw_span_trim (text);
  if (gw_span_length (text) == 0)
    return gw_fail (error, GW_ERROR_INPUT, _ ("This wire has no length. Give it one."));
  return (gw_parse_real (text.begin, gw_span_length (text), length) && *length >= 0 &&
          *length <= GW_MAX_LENGTH) ||
         gw_fail (error, GW_ERROR_INPUT, _ ("Expected a length from 0 to %s, but found “%s”."),
                  gw_amount (GW_MAX_LENGTH).text, gw_span_brief (text).text);
}

gboolean
gw_source_read_length (const GwSource *source, GwSpan text, const char *at, GwBuilder *builder,
                       guint32 wire, GError **error)
{
  double length = 0;

  if (!gw_parse_length (text, &length, error))
    return gw_source_locate (source, at, error);
  gw_builder_set_length (builder, wire, length);
  return TRUE;
}

guint
gw_name_rate_as_length (GwSpan name)
{
  static const char *const names[] = { "label", "value|len", "weight|가중치",
                                       "cost|distance|dist|비용|거리", "length|길이" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (gw_span_is_one_of (name, names[i]))
      return i + 1;
  return 0;
}

void
gw_offer_arrows (GwCase *one)
{
  gw_offers_add (one->offers, "directed", "", _ ("Keep the Arrows"));
}

void
gw_note_ignored_arrows (GwCase *one)
{
  gw_notes_add (
    one->notes,
    _ ("Arrows were read as plain wires, which have no direction. They can be kept (--directed)."));
  gw_offer_arrows (one);
}

void
gw_offer_lengths (GwCase *one)
{
  gw_offers_add (one->offers, "lengths", "", _ ("Read the Lengths"));
}

void
gw_note_ignored_costs (GwCase *one)
{
  gw_notes_add (
    one->notes,
    _ (
      "The third value of each wire was taken for a cost, and is ignored. It can be read as a length (--lengths)."));
  gw_offer_lengths (one);
}

guint32
gw_wires_merge_listed_ends (GArray *wires, const GwRequest *request)
{
  if (request->is_directed)
    return 0;

  /* Those with lengths are merged later, and only where the lengths agree. */
  g_autoptr (GArray) merged = request->has_lengths ? g_array_copy (wires) : g_array_ref (wires);
  return gw_wires_merge_opposites (merged, NULL);
}

/* The wires that join the same towers and are equally long, brought together. */
static guint32 *
group_twins (const GwNetwork *network)
{
  const GwGraph *graph = &network->graph;
  g_autofree guint64 *keys = g_new (guint64, graph->n_wires + 1);

  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    keys[wire] = gw_sort_key_of_real (network->lengths[wire]);

  g_autofree guint32 *by_length = gw_sort_order (keys, graph->n_wires);
  for (guint32 i = 0; i < graph->n_wires; i++) {
    GwWire ends = graph->wires[by_length[i]];

    keys[i] = (guint64) MIN (ends.a, ends.b) << 32 | MAX (ends.a, ends.b);
  }

  guint32 *order = gw_sort_order (keys, graph->n_wires);
  for (guint32 i = 0; i < graph->n_wires; i++)
    order[i] = by_length[order[i]];
  return order;
}

static GwNetwork *
merge_opposites (const GwNetwork *network)
{
  const GwGraph *graph = &network->graph;
  g_autofree guint32 *order = group_twins (network);
  g_autofree guint8 *merged = g_new0 (guint8, graph->n_wires + 1);

  for (guint32 i = 1; i < graph->n_wires; i++) {
    guint32 wire = order[i], other = order[i - 1];
    GwWire ends = graph->wires[wire];

    merged[wire] = !merged[other] && ends.a != ends.b && ends.a == graph->wires[other].b &&
                   ends.b == graph->wires[other].a &&
                   network->lengths[wire] == network->lengths[other] &&
                   gw_graph_conducts (graph, wire) == gw_graph_conducts (graph, other);
  }
  return gw_network_remove (network, NULL, merged);
}

gboolean
gw_case_settle_wires (GwCase *one, const GwRequest *request, GError **error)
{
  const GwNetwork *read = one->document->network;

  if (read == NULL || !gw_request_keeps_wires (request))
    return TRUE;
  if (request->has_lengths && read->lengths == NULL && read->graph.n_wires > 0)
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ (
        "The wires have no lengths. Give each a third value, as in “1 2 7”, or an attribute such as “length”."));
  if (!request->is_directed && (read->is_directed || read->lengths == NULL))
    return TRUE;

  g_autoptr (GwDocument) settled = gw_document_with_network (
    one->document,
    request->is_directed ? gw_network_with_arrows (read, TRUE) : merge_opposites (read));
  if (settled->network->graph.n_wires < read->graph.n_wires)
    gw_notes_add (one->notes,
                  _ ("Two wires of one length that run against each other were read as one."));
  gw_document_set (&one->document, settled);
  return TRUE;
}
