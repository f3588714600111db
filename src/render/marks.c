#include "render/marks.h"

void
gw_marks_add_key (GwMarks *marks, GwKeySymbol symbol, const char *text)
{
  g_return_if_fail (marks->n_keys < GW_MAX_KEYS);

  char *copy = marks->keys[marks->n_keys].text;
  gsize size = sizeof marks->keys->text;

  marks->keys[marks->n_keys++].symbol = symbol;
  if (g_strlcpy (copy, text, size) >= size)
    memcpy (g_utf8_find_prev_char (copy, copy + size - strlen ("…")), "…", sizeof "…");
}

void
gw_marks_add_switch_key (GwMarks *marks, const GwGraph *graph)
{
  if (graph->open != NULL && memchr (graph->open, TRUE, graph->n_wires) != NULL)
    gw_marks_add_key (marks, GW_KEY_SWITCH, _ ("open switch"));
}

void
gw_marks_add_source (GwMarks *marks, const GwNetwork *network)
{
  if (network->graph.n_towers == 0)
    return;
  marks->has_supply = TRUE;
  marks->supply = gw_network_get_start (network);
  gw_marks_add_key (marks, GW_KEY_SOURCE, _ ("source"));
}

void
gw_marks_show_loads (GwMarks *marks, const GwNetwork *network)
{
  if (network->weights == NULL || marks->shows_loads)
    return;
  marks->shows_loads = TRUE;
  gw_marks_add_key (marks, GW_KEY_LOAD, _ ("load"));
}
