#include "formats/wires/doubts.h"

#include "base/swar.h"
#include "base/words.h"

#define MISSING_VALUES "nan|none|null|nil|n/a|<na>|undefined|없음"

static gsize
measure_name (const GwNetwork *network, guint32 tower)
{
  return network->names.offsets[tower + 1] - network->names.offsets[tower] - 1;
}

/* Most names in a large network do, and that is quick to see. */
static inline gboolean
ends_with_digit (const GwNetwork *network, guint32 tower)
{
  gsize length = measure_name (network, tower);

  return length > 0 && g_ascii_isdigit (gw_network_get_name (network, tower)[length - 1]);
}

void
gw_note_odd_name (GwCase *one)
{
  const GwNetwork *network = one->document->network;
  const char *first = NULL;
  guint32 n_names = 0;

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    const char *name = gw_network_get_name (network, tower);
    gsize length = measure_name (network, tower);
    guint32 number;

    if (!g_ascii_isalpha (*name) &&
        (gw_swar_parse_number (name, length, &number) || gw_is_number (name)))
      continue;
    if (!ends_with_digit (network, tower) && gw_is_one_of (name, length, MISSING_VALUES)) {
      gw_notes_add (one->notes, _ ("“%s” was read as the name of a tower. Is it a missing value?"),
                    name);
      return;
    }
    first = n_names++ == 0 ? name : first;
  }
  if (n_names > 0 && network->graph.n_towers > 3 * n_names)
    gw_notes_add (one->notes,
                  _ ("Most towers have numbers, but one is called “%s”. Is that a typing error?"),
                  gw_brief (first, -1).text);
}

/* "A" and "B12" are names, where "parent" may be a heading. */
static gboolean
is_word (const GwNetwork *network, guint32 tower)
{
  return measure_name (network, tower) > 2 && !ends_with_digit (network, tower) &&
         strpbrk (gw_network_get_name (network, tower), "0123456789") == NULL;
}

static gboolean
has_word (const GwNetwork *network)
{
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    if (is_word (network, tower))
      return TRUE;
  return FALSE;
}

void
gw_note_stray_wire (GwCase *one, guint32 first)
{
  const GwNetwork *network = one->document->network;
  const GwWire *wires = network->graph.wires;
  guint32 n_apart = 0, stray = GW_NONE;

  if (!has_word (network))
    return;

  g_autofree guint32 *degrees = g_new0 (guint32, network->graph.n_towers);
  for (guint32 i = 0; i < network->graph.n_wires; i++) {
    degrees[wires[i].a]++;
    degrees[wires[i].b]++;
  }
  for (guint32 i = first; i < network->graph.n_wires; i++) {
    if (degrees[wires[i].a] > 1 || degrees[wires[i].b] > 1)
      continue;
    n_apart++;
    if (stray == GW_NONE && is_word (network, wires[i].a) && is_word (network, wires[i].b))
      stray = i;
  }
  if (stray != GW_NONE && 2 * n_apart <= network->graph.n_wires)
    gw_notes_add (
      one->notes,
      _ (
        "“%s” and “%s” were read as a wire, which touches no other. If they are a heading, remove it."),
      gw_brief (gw_network_get_name (network, wires[stray].a), -1).text,
      gw_brief (gw_network_get_name (network, wires[stray].b), -1).text);
}

void
gw_note_closing_wire (GwCase *one)
{
  const GwNetwork *network = one->document->network;

  if (network->graph.n_wires < 2)
    return;

  GwWire last = network->graph.wires[network->graph.n_wires - 1];
  const char *name = gw_network_get_name (network, last.a);
  if (last.a == last.b && gw_is_one_of (name, strlen (name), "0|-1"))
    gw_notes_add (
      one->notes,
      _ ("The last row was read as a wire of the tower %s. If it only ends the list, remove it."),
      name);
}

void
gw_case_lose_loads (GwCase *one, GError *error)
{
  one->load_error = error;
  gw_notes_add (one->notes, _ ("All loads were left out, because of line %u. %s"),
                gw_error_get_position (error)->line, error->message);
}
