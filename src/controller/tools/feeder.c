#include "controller/tools/feeder.h"

#include "model/builder.h"
#include "model/loads.h"

/* Takes over @network. */
static void
apply (GwTool *tool, GwNetwork *network)
{
  gw_editor_apply (tool->editor,
                   gw_document_with_network (gw_editor_get_document (tool->editor), network));
}

void
gw_tool_feed_from_selection (GwTool *tool)
{
  const GwNetwork *network = gw_tool_settle (tool)->network;
  guint32 tower = gw_selection_find_only_tower (&tool->selection);

  if (tower != GW_NONE)
    apply (tool, network->n_sources > 0 ? gw_network_with_sources (network, &tower, 1)
                                        : gw_network_with_start (network, tower));
}

void
gw_tool_toggle_source (GwTool *tool)
{
  const GwNetwork *network = gw_tool_settle (tool)->network;
  guint32 tower = gw_selection_find_only_tower (&tool->selection);

  if (tower == GW_NONE)
    return;

  guint32 n = gw_network_count_sources (network);
  g_autofree guint32 *sources = g_new (guint32, n + 1);
  for (guint32 i = 0; i < n; i++)
    sources[i] =
      gw_network_get_source (network, i) != tower ? gw_network_get_source (network, i) : GW_NONE;
  sources[n] = gw_network_is_source (network, tower) && n > 1 ? GW_NONE : tower;
  apply (tool, gw_network_with_sources (network, sources, n + 1));
}

/* To find many towers by name, each in O(1). */
static GwBuilder *
index_names (const GwNetwork *network)
{
  GwBuilder *names = gw_builder_new ();

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    gw_builder_add_tower (names, gw_network_get_name (network, tower), -1);
  return names;
}

/* The @line is for @tower, unless there are @names to look its own up in. */
static gboolean
read_line (const GwNetwork *network, GwBuilder *names, guint32 tower, char *line, double *loads,
           GError **error)
{
  char *tab = names != NULL ? strrchr (line, '\t') : NULL,
       *load = g_strstrip (tab != NULL ? tab + 1 : line);

  if (names != NULL) {
    line[strcspn (line, "\t")] = '\0';
    if (*g_strstrip (line) == '\0' && *load == '\0')
      return TRUE;
    tower = tab != NULL ? gw_builder_find_tower (names, line, -1) : GW_NONE;
    if (tower == GW_NONE)
      return gw_fail (error, GW_ERROR_INPUT, _ ("There is no tower “%s”."),
                      gw_brief (line, -1).text);
  } else if (tower >= network->graph.n_towers) {
    return gw_fail (error, GW_ERROR_INPUT, _ ("There are more loads than towers from here on."));
  }
  loads[tower] = 0;
  return *load == '\0' || gw_load_parse (load, network->unit, &loads[tower], error);
}

gboolean
gw_tool_set_loads (GwTool *tool, guint32 tower, const char *text, GError **error)
{
  const GwNetwork *network = gw_tool_settle (tool)->network;
  g_autofree double *loads = gw_network_dup_loads (network);
  g_autoptr (GwBuilder) names = strchr (text, '\t') != NULL ? index_names (network) : NULL;
  g_autofree char *lines = g_strdup (text);
  g_autoptr (GError) fault = NULL;
  char *line = lines;

  /* A spreadsheet ends its last line too. */
  for (guint32 i = 0; i == 0 || *line != '\0'; i++) {
    char *end = line + strcspn (line, "\n"), *next = end + (*end != '\0');

    *end = '\0';
    if (!read_line (network, names, tower + i, line, loads, &fault))
      return i == 0 && *next == '\0'
               ? gw_fail (error, GW_ERROR_INPUT, "%s", fault->message)
               : gw_fail (error, GW_ERROR_INPUT, _ ("Nothing was pasted, because of line %u. %s"),
                          i + 1, fault->message);
    line = next;
  }
  if (network->weights != NULL
        ? memcmp (loads, network->weights, network->graph.n_towers * sizeof *loads) != 0
        : text[strspn (text, " \t\r\n")] != '\0')
    apply (tool, gw_network_with_loads (network, loads, network->unit));
  return TRUE;
}

void
gw_tool_set_unit (GwTool *tool, const char *unit)
{
  const GwNetwork *network = gw_tool_settle (tool)->network;

  if (g_strcmp0 (unit, network->unit) != 0)
    apply (tool, gw_network_with_loads (network, network->weights, unit));
}

void
gw_tool_forget_loads (GwTool *tool)
{
  const GwNetwork *network = gw_tool_settle (tool)->network;

  if (network->weights != NULL)
    apply (tool, gw_network_with_loads (network, NULL, NULL));
}
