#include "formats/feeder-request.h"

#include "model/loads.h"

static guint32
find_tower (const GwNetwork *network, const char *name, GError **error)
{
  guint32 tower = gw_network_find_tower (network, name);

  if (tower == GW_NONE)
    gw_fail (error, GW_ERROR_USAGE, _ ("There is no tower “%s”."), gw_brief (name, -1).text);
  return tower;
}

static GwNetwork *
set_sources (const GwNetwork *network, char *const *names, GError **error)
{
  guint32 n = g_strv_length ((char **) names);
  g_autofree guint32 *towers = g_new (guint32, n + 1);

  for (guint32 i = 0; i < n; i++) {
    towers[i] = find_tower (network, names[i], error);
    if (towers[i] == GW_NONE)
      return NULL;
  }
  return gw_network_with_sources (network, towers, n);
}

/* Adds those between the towers that are named before @dash and from @rest on. */
static gboolean
add_wires (const GwNetwork *network, const char *text, const char *dash, const char *rest,
           guint8 *wires)
{
  g_autofree char *first = g_strndup (text, dash - text);
  guint32 a = gw_network_find_tower (network, first), b = gw_network_find_tower (network, rest);
  gboolean found = FALSE;

  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    GwWire ends = network->graph.wires[wire];

    if ((ends.a == a && ends.b == b) || (ends.a == b && ends.b == a))
      wires[wire] = found = TRUE;
  }
  return found;
}

/* Names may hold dashes too, so each dash is tried. */
static gboolean
find_wires (const GwNetwork *network, const char *text, guint8 *wires, GError **error)
{
  guint n_readings = 0;

  for (const char *p = text; *p != '\0'; p++) {
    if (*p == '-' || *p == ',')
      n_readings += add_wires (network, text, p, p + 1, wires);
    else if (g_str_has_prefix (p, "–"))
      n_readings += add_wires (network, text, p, p + strlen ("–"), wires);
  }
  return n_readings == 1 ||
         gw_fail (error, GW_ERROR_USAGE,
                  n_readings == 0
                    ? _ ("There is no wire “%s”. Name the towers at its ends, such as 5-6.")
                    : _ ("“%s” fits several wires. Put a comma between the names of the ends."),
                  gw_brief (text, -1).text);
}

static GwNetwork *
set_switches (const GwNetwork *network, char *const *const names[2], GError **error)
{
  guint32 n = network->graph.n_wires;
  g_autofree guint8 *closing = g_new0 (guint8, n + 1), *opening = g_new0 (guint8, n + 1);

  for (guint opens = FALSE; opens <= TRUE; opens++)
    for (char *const *name = names[opens]; name != NULL && *name != NULL; name++)
      if (!find_wires (network, *name, opens ? opening : closing, error))
        return NULL;
  for (guint32 wire = 0; wire < n; wire++) {
    if (opening[wire] && closing[wire]) {
      gw_fail (error, GW_ERROR_USAGE, _ ("A switch cannot be both opened and closed."));
      return NULL;
    }
  }

  g_autoptr (GwNetwork) closed = gw_network_set_switches (network, closing, FALSE);
  return gw_network_set_switches (closed, opening, TRUE);
}

static GwNetwork *
set_loads (const GwNetwork *network, char *const *settings, GError **error)
{
  g_autofree double *loads = gw_network_dup_loads (network);

  for (; *settings != NULL; settings++) {
    const char *sign = strrchr (*settings, '=');

    if (sign == NULL) {
      gw_fail (error, GW_ERROR_USAGE, _ ("--set-load takes a tower and its load, such as 7=120."));
      return NULL;
    }

    g_autofree char *name = g_strndup (*settings, sign - *settings);
    guint32 tower = find_tower (network, name, error);
    if (tower == GW_NONE || !gw_load_parse (sign + 1, network->unit, &loads[tower], error))
      return NULL;
  }
  return gw_network_with_loads (network, loads, network->unit);
}

GwNetwork *
gw_request_apply_to_feeder (const GwRequest *request, const GwNetwork *network, GError **error)
{
  g_autoptr (GwNetwork) fed = request->sources != NULL
                                ? set_sources (network, request->sources, error)
                                : gw_network_ref (network);
  if (fed == NULL)
    return NULL;

  g_autoptr (GwNetwork) loaded =
    request->loads != NULL ? set_loads (fed, request->loads, error) : gw_network_ref (fed);
  if (loaded == NULL || (request->switches[FALSE] == NULL && request->switches[TRUE] == NULL))
    return g_steal_pointer (&loaded);
  return set_switches (loaded, request->switches, error);
}
