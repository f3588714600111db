#include "formats/wires/labels.h"

#include "model/builder.h"

static GwNetwork *
name_by_labels (const GwNetwork *network, GError **error)
{
  g_autoptr (GwBuilder) builder = gw_builder_new_for_input ();

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    const char *label = gw_network_get_label (network, tower);
    const char *name = *label != '\0' ? label : gw_network_get_name (network, tower);

    if (gw_builder_copy_tower (builder, network, tower, name) != tower) {
      gw_fail (error, GW_ERROR_USAGE,
               _ ("Two towers have the label “%s”, so the labels cannot be their names."),
               gw_brief (name, -1).text);
      return NULL;
    }
  }
  gw_builder_copy_wires (builder, network, NULL);
  gw_builder_copy_choices (builder, network);
  return gw_builder_finish (builder, error);
}

/* networkx and igraph count their nodes: 0, 1, 2 or n0, n1, n2. */
static gboolean
has_counted_ids (const GwNetwork *network)
{
  gint64 number;

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    const char *name = gw_network_get_name (network, tower);

    name += *name == 'n';
    if (!gw_parse_integer (name, strlen (name), &number) || number >= network->graph.n_towers)
      return FALSE;
  }
  return TRUE;
}

/* A tower whose name and label should be shown side by side, or GW_NONE. */
static guint32
find_misleading (const GwNetwork *network, const GwRequest *request)
{
  guint32 tower =
    request->starts != NULL ? gw_network_find_label (network, request->starts[0]) : GW_NONE;

  if (tower != GW_NONE || !has_counted_ids (network))
    return tower;
  for (tower = 0; tower < network->graph.n_towers; tower++)
    if (*gw_network_get_label (network, tower) != '\0')
      return tower;
  return GW_NONE;
}

static void
offer (GwCase *one, const char *value, const char *title, gboolean is_taken)
{
  GwOffer *made = gw_offers_add (one->offers, "names", value, title);

  made->menu = _ ("Names");
  made->is_taken = is_taken;
}

gboolean
gw_case_settle_labels (GwCase *one, const GwRequest *request, GError **error)
{
  const GwNetwork *network = one->document->network;

  if (network == NULL || network->labels.offsets == NULL)
    return TRUE;
  offer (one, "ids", _ ("Ids"), !request->names_by_label);
  offer (one, "labels", _ ("Labels"), request->names_by_label);
  if (!request->names_by_label) {
    guint32 tower = find_misleading (network, request);

    if (tower != GW_NONE)
      gw_notes_add (
        one->notes,
        _ (
          "Towers are named by their ids: the one with the label “%s” is “%s”. They can be named by their labels (--names labels)."),
        gw_brief (gw_network_get_label (network, tower), -1).text,
        gw_brief (gw_network_get_name (network, tower), -1).text);
    return TRUE;
  }

  GwNetwork *named = name_by_labels (network, error);
  g_autoptr (GwDocument) document =
    named != NULL ? gw_document_with_network (one->document, named) : NULL;
  if (document != NULL)
    gw_document_set (&one->document, document);
  return document != NULL;
}
