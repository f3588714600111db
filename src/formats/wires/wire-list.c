#include "formats/wires/wire-list.h"

#include "base/sort.h"
#include "formats/wires/arrows.h"

/* Sorting more would slow the reading of a million wires. */
#define MAX_LOOKED_AT 65536

static GwWireTraits
get_traits (const GArray *traits, guint32 wire)
{
  return traits != NULL && wire < traits->len ? g_array_index (traits, guint8, wire) : 0;
}

void
gw_wires_set_traits (const GArray *wires, GArray *traits, GwWireTraits these)
{
  if (these != 0)
    g_array_index (g_array_set_size (traits, wires->len), guint8, wires->len - 1) = these;
}

void
gw_wires_add_to_builder (const GArray *wires, const GArray *traits, GwBuilder *builder)
{
  for (guint i = 0; i < wires->len; i++)
    gw_builder_add_wire (builder, g_array_index (wires, GwWire, i).a,
                         g_array_index (wires, GwWire, i).b,
                         (get_traits (traits, i) & GW_WIRE_OPEN) != 0);
}

void
gw_wires_add_ways_back (const GArray *wires, const GArray *traits, GwBuilder *builder)
{
  for (guint i = 0; i < wires->len; i++)
    if (get_traits (traits, i) & GW_WIRE_UNDIRECTED)
      gw_builder_add_way_back (builder, i);
}

gboolean
gw_wires_have_self_loop (const GwWire *wires, guint32 n)
{
  for (guint32 i = 0; i < n; i++)
    if (wires[i].a == wires[i].b)
      return TRUE;
  return FALSE;
}

gboolean
gw_wires_ends_meet (const GwWire *wires, guint32 n)
{
  guint32 highest = 0;

  for (guint32 i = 0; i < n; i++)
    highest = MAX (highest, MAX (wires[i].a, wires[i].b));

  g_autofree guint8 *is_first = g_new0 (guint8, highest + 1);
  for (guint32 i = 0; i < n; i++)
    is_first[wires[i].a] = TRUE;
  for (guint32 i = 0; i < n; i++)
    if (is_first[wires[i].b])
      return TRUE;
  return FALSE;
}

guint64
gw_wire_fingerprint (guint64 a, guint64 b)
{
  guint64 mixed = (MIN (a, b) + 1) * 0x9e3779b97f4a7c15U ^ (MAX (a, b) + 1) * 0xc2b2ae3d27d4eb4fU;

  mixed = (mixed ^ mixed >> 31) * 0xbf58476d1ce4e5b9U;
  mixed ^= mixed >> 29;
  if (a == b)
    return 0;
  return a < b ? mixed : -mixed;
}

/* Brings the wires between the same two towers together, in the order in which they were listed. */
static guint32 *
group_parallel_wires (const GwWire *wires, const GArray *traits, guint32 n, guint64 **keys)
{
  *keys = g_new (guint64, n + 1);
  for (guint32 i = 0; i < n; i++)
    (*keys)[i] = (guint64) MIN (wires[i].a, wires[i].b) << 34 |
                 (guint64) MAX (wires[i].a, wires[i].b) << 2 | get_traits (traits, i);
  return gw_sort_order (*keys, n);
}

gboolean
gw_wires_are_mirrored (const GwWire *wires, guint32 n)
{
  guint64 sum = 0;
  guint32 balance = 0, n_pairs = 0;

  /* In a mirrored list the first ends add up to the second. That rules out most lists at once. */
  for (guint32 i = 0; i < n; i++)
    balance += wires[i].a - wires[i].b;
  if (balance != 0)
    return FALSE;
  for (guint32 i = 0; i < n; i++)
    sum += gw_wire_fingerprint (wires[i].a, wires[i].b);
  if (sum != 0)
    return FALSE;

  g_autofree guint64 *keys = NULL;
  g_autofree guint32 *order = group_parallel_wires (wires, NULL, n, &keys);
  for (guint32 i = 0; i < n; i++) {
    GwWire wire = wires[order[i]];

    if (wire.a == wire.b)
      continue;
    /* Its opposite must come next, and no third wire after that. */
    if (++i == n || wires[order[i]].a != wire.b || wires[order[i]].b != wire.a ||
        (i + 1 < n && keys[order[i + 1]] == keys[order[i]]))
      return FALSE;
    n_pairs++;
  }
  return n_pairs > 0;
}

guint32
gw_wires_merge_opposites (GArray *wires, GArray *traits)
{
  GwWire *all = (GwWire *) wires->data;
  g_autofree guint64 *keys = NULL;
  g_autofree guint32 *order = group_parallel_wires (all, traits, wires->len, &keys);
  guint32 n_alone = 0, n_kept = 0;
  gint64 balance = 0; /* wires of this group that still wait for a partner, signed by direction */

  for (guint32 i = 0; i < wires->len; i++) {
    GwWire *wire = &all[order[i]];
    int direction = get_traits (traits, order[i]) & GW_WIRE_UNDIRECTED
                      ? 0
                      : (wire->a < wire->b) - (wire->a > wire->b);

    if (balance * direction < 0)
      wire->a = GW_NONE;
    balance += direction;
    if (i + 1 == wires->len || keys[order[i + 1]] != keys[order[i]]) {
      n_alone += ABS (balance);
      balance = 0;
    }
  }
  for (guint32 i = 0; i < wires->len; i++) {
    if (all[i].a == GW_NONE)
      continue;
    if (traits != NULL && n_kept < traits->len)
      g_array_index (traits, guint8, n_kept) = get_traits (traits, i);
    all[n_kept++] = all[i];
  }
  g_array_set_size (wires, n_kept);
  return n_alone;
}

GwOpposites
gw_wires_look_for_opposites (const GwWire *wires, guint32 n)
{
  g_autofree guint64 *keys = NULL;
  g_autofree guint32 *order = group_parallel_wires (wires, NULL, MIN (n, MAX_LOOKED_AT), &keys);

  for (guint32 i = 1; i < MIN (n, MAX_LOOKED_AT); i++)
    if (keys[order[i]] == keys[order[i - 1]] && wires[order[i]].a != wires[order[i - 1]].a)
      return GW_OPPOSITES_PARALLEL;
  return GW_OPPOSITES_NONE;
}

GwOpposites
gw_wires_settle_opposites (GArray *wires, GArray *traits, gboolean are_arrows)
{
  guint32 n_listed = wires->len;

  if (!are_arrows && !gw_wires_are_mirrored ((GwWire *) wires->data, n_listed))
    return gw_wires_look_for_opposites ((GwWire *) wires->data, n_listed);
  gw_wires_merge_opposites (wires, traits);
  if (wires->len == n_listed)
    return GW_OPPOSITES_NONE;
  return are_arrows ? GW_OPPOSITES_OF_ARROWS : GW_OPPOSITES_ALL;
}

void
gw_note_opposites (GwCase *one, GwOpposites opposites)
{
  if (opposites == GW_OPPOSITES_ALL)
    gw_notes_add (
      one->notes,
      _ ("Every wire is listed in both directions; each such pair was read as one wire."));
  else if (opposites == GW_OPPOSITES_OF_ARROWS)
    gw_notes_add (one->notes, _ ("Two arrows that run against each other were read as one wire."));
  else if (opposites == GW_OPPOSITES_PARALLEL)
    gw_case_name_rival (one, GW_SHAPE_ARROWS);
}

void
gw_note_one_sided_wires (GwCase *one, guint32 n)
{
  if (n == 0)
    return;
  gw_offer_arrows (one);
  gw_notes_add (
    one->notes,
    ngettext ("%s wire is listed by one end only. Wires have no direction, so it joins both.",
              "%s wires are listed by one end only. Wires have no direction, so they join both.",
              n),
    gw_count (n).text);
}

GArray *
gw_network_list_pairs (const GwNetwork *network)
{
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (GwWire));

  for (guint32 wire = 0; wire < network->graph.n_wires; wire++)
    if (gw_graph_conducts (&network->graph, wire))
      g_array_append_val (pairs, network->graph.wires[wire]);

  GwWire *wire = (GwWire *) pairs->data;
  if (!network->is_directed && gw_wires_are_mirrored (wire, pairs->len)) {
    while (wire->a == wire->b)
      wire++;
    *wire = (GwWire){ wire->b, wire->a };
  }
  return pairs;
}

GArray *
gw_network_list_lengths (const GwNetwork *network)
{
  GArray *lengths = network->lengths != NULL ? g_array_new (FALSE, FALSE, sizeof (double)) : NULL;

  for (guint32 wire = 0; lengths != NULL && wire < network->graph.n_wires; wire++)
    if (gw_graph_conducts (&network->graph, wire))
      g_array_append_val (lengths, network->lengths[wire]);
  return lengths;
}

guint8 *
gw_wires_mark_towers (const GwNetwork *network, const GArray *wires)
{
  guint8 *wired = g_new0 (guint8, network->graph.n_towers + 1);

  for (guint32 i = 0; i < wires->len; i++)
    wired[g_array_index (wires, GwWire, i).a] = wired[g_array_index (wires, GwWire, i).b] = TRUE;
  return wired;
}

void
gw_note_lone_towers (const GwNetwork *network, const GArray *wires, GPtrArray *notes)
{
  g_autofree guint8 *wired = gw_wires_mark_towers (network, wires);

  if (memchr (wired, FALSE, network->graph.n_towers) != NULL)
    gw_notes_add (notes, _ ("Towers without a wire are left out."));
}

void
gw_note_lost_question (const GwDocument *document, gboolean has_start, GPtrArray *notes)
{
  if (!has_start && document->network->start != GW_NONE)
    gw_notes_add (notes, _ ("The start tower is left out."));
  if (document->network->target != GW_NONE)
    gw_notes_add (notes, _ ("The target is left out."));
  if (document->question.puzzle !=
      gw_question_usual (GW_BOARD_NETWORK, has_start ? GW_ENDS_START : GW_ENDS_NONE).puzzle)
    gw_notes_add (notes, _ ("The choice of puzzle is left out."));
}
