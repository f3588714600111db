#include "render/marks.h"

#include "model/loads.h"

#define LEAST_INFINITY 1e9

GwShortText
gw_spell_entry (double value)
{
  if (fabs (value) >= LEAST_INFINITY)
    return gw_short_text ("%s∞", value < 0 ? "−" : "");
  return gw_short_text ("%s%s", value < 0 ? "−" : "", gw_real (fabs (value)).text);
}

const GwKey *
gw_marks_find_key (const GwMarks *marks, GwKeySymbol symbol)
{
  for (guint i = 0; i < marks->n_keys; i++)
    if (marks->keys[i].symbol == symbol)
      return &marks->keys[i];
  return NULL;
}

void
gw_marks_add_key (GwMarks *marks, GwKeySymbol symbol, const char *text)
{
  const GwKey *old = gw_marks_find_key (marks, symbol);

  g_return_if_fail (old != NULL || marks->n_keys < GW_MAX_KEYS);

  GwKey *key = &marks->keys[old != NULL ? (guint) (old - marks->keys) : marks->n_keys++];
  gsize size = sizeof key->text;

  *key = (GwKey){ symbol };
  if (symbol == GW_KEY_RAMP)
    g_strlcpy (key->sample, gw_spell_entry (marks->coldest).text, sizeof key->sample);
  if (symbol == GW_KEY_TAG)
    g_snprintf (key->sample, sizeof key->sample, "%sn",
                marks->tag_prefix != NULL ? marks->tag_prefix : "");
  if (g_strlcpy (key->text, text, size) >= size)
    memcpy (g_utf8_find_prev_char (key->text, key->text + size - strlen ("…")), "…", sizeof "…");
}

void
gw_marks_add_distance_ramp (GwMarks *marks, const char *farthest)
{
  gw_marks_add_key (marks, GW_KEY_RAMP, farthest);

  GwKey *key = &marks->keys[gw_marks_find_key (marks, GW_KEY_RAMP) - marks->keys];
  g_snprintf (key->sample, sizeof key->sample, "%s d=0", _ ("distance"));
}

void
gw_marks_merge_keys (GwMarks *marks, const GwMarks *other)
{
  for (guint i = 0; i < other->n_keys && marks->n_keys < GW_MAX_KEYS; i++)
    if (gw_marks_find_key (marks, other->keys[i].symbol) == NULL)
      marks->keys[marks->n_keys++] = other->keys[i];
}

void
gw_marks_copy_keys (GwMarks *marks, const GwMarks *other)
{
  marks->n_keys = other->n_keys;
  memcpy (marks->keys, other->keys, other->n_keys * sizeof *other->keys);
}

void
gw_marks_add_step_keys (GwMarks *marks, GwBoard board, const char *waiting)
{
  gw_marks_add_key (marks, GW_KEY_CURRENT, _ ("now"));
  gw_marks_add_key (marks, GW_KEY_WAITING, waiting);
  if (board == GW_BOARD_MAZE)
    return;
  if (marks->hottest > 0)
    gw_marks_add_key (marks, GW_KEY_VISITED, _ ("finished"));
  gw_marks_add_key (marks, GW_KEY_UNSEEN, _ ("not visited"));
}

void
gw_marks_add_path (GwMarks *marks, GwCells path, const char *text)
{
  marks->path = path;
  if (path.n > 0)
    gw_marks_add_key (marks, GW_KEY_PATH, text);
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
  marks->shows_sources = TRUE;
  gw_marks_add_key (marks, GW_KEY_SOURCE, _ ("source"));
}

void
gw_marks_show_loads (GwMarks *marks, const GwNetwork *network)
{
  if (network->weights == NULL || marks->shows_loads)
    return;
  marks->shows_loads = TRUE;
  gw_marks_add_key (marks, GW_KEY_LOAD, _ ("load"));

  GwKey *key = &marks->keys[marks->n_keys - 1];
  const char *unit = gw_network_choose_unit (network).name;
  g_autofree char *sample = unit != NULL ? g_strconcat ("n ", unit, NULL) : NULL;
  g_strlcpy (key->sample, sample != NULL && strlen (sample) < sizeof key->sample ? sample : "(n)",
             sizeof key->sample);
}
