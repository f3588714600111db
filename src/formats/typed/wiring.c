#include "formats/typed/wiring.h"

#include "base/sort.h"
#include "model/numbered.h"

GwWiring
gw_wiring_new (const GwTokenTable *table)
{
  return (GwWiring){ table, gw_builder_new (), g_array_new (FALSE, FALSE, sizeof (GwWire)), -1,
                     -1 };
}

void
gw_wiring_clear (GwWiring *wiring)
{
  gw_builder_free (wiring->builder);
  g_array_unref (wiring->wires);
}

gboolean
gw_wiring_declare (GwWiring *wiring, gint64 count, gint64 lowest, guint32 offset, GError **error)
{
  if (count < 0)
    return gw_token_table_fail (wiring->table, offset, error,
                                _ ("The number of towers cannot be negative."));
  if (!gw_network_check_size (count, 0, error))
    return gw_token_table_locate (wiring->table, offset, error);
  wiring->count = count;
  wiring->lowest = lowest;
  return TRUE;
}

/* A declared tower is only its number until the input has proved sound. */
static gboolean
find_declared (const GwWiring *self, GwToken token, guint32 *tower, GError **error)
{
  gint64 number;

  if (!gw_token_table_integer (self->table, token, &number) || number < self->lowest ||
      number - self->lowest >= self->count)
    return gw_token_table_fail (
      self->table, token.offset, error,
      _ ("There is no tower “%s”: the towers are numbered from %s to %s."),
      gw_span_brief (gw_token_table_span (self->table, token)).text, gw_count (self->lowest).text,
      gw_count (self->lowest + self->count - 1).text);
  *tower = number - self->lowest;
  return TRUE;
}

/* A piece of a program in which no list was found, where "Paris(FR)" is a name. */
static gboolean
is_code (GwSpan word)
{
  gint64 depth = 0;

  for (const char *p = word.begin; p < word.end; p++)
    depth += (*p == '(' || *p == '[' || *p == '{') - (*p == ')' || *p == ']' || *p == '}');
  return depth != 0 || strchr ("[{(", *word.begin) != NULL || gw_span_is_one_of (word, "=");
}

gboolean
gw_wiring_find_tower (GwWiring *wiring, GwToken token, guint32 *tower, GError **error)
{
  if (wiring->lowest >= 0)
    return find_declared (wiring, token, tower, error);

  GwSpan name = gw_token_table_name (wiring->table, token);
  if (!token.quoted && is_code (name))
    return gw_token_table_fail (wiring->table, token.offset, error,
                                _ ("Expected a list of lists here, such as [[1, 2], [2, 3]]."));
  *tower = gw_builder_add_tower (wiring->builder, name.begin, (gssize) gw_span_length (name));
  return wiring->count < 0 || *tower < wiring->count ||
         gw_token_table_fail (wiring->table, token.offset, error,
                              _ ("“%s” is one tower too many: the input declares %s."),
                              gw_span_brief (name).text, gw_count (wiring->count).text);
}

gboolean
gw_wiring_add (GwWiring *wiring, guint32 tower, GwToken token, GError **error)
{
  const GwSource *source = wiring->table->source;
  GwWire wire = { .a = tower };

  if (!gw_wiring_find_tower (wiring, token, &wire.b, error))
    return FALSE;
  g_array_append_val (wiring->wires, wire);
  return gw_source_advance (source, source->text + (source->length + token.offset) / 2,
                            wiring->wires->len, error);
}

gboolean
gw_wiring_borrow_pairs (GwWiring *wiring, guint32 first, gint64 lowest, gint64 highest)
{
  GwPairs all = wiring->table->pairs;

  if (first < all.first_row)
    return FALSE;

  guint32 skipped = first - all.first_row;
  wiring->pairs = (GwPairs){ all.numbers + skipped, all.n - skipped, first, lowest, highest };
  return wiring->lowest < 0 ||
         (lowest >= wiring->lowest && highest - wiring->lowest < wiring->count);
}

static const GwWire *
get_wires (const GwWiring *self, guint32 *n)
{
  *n = self->pairs.n > 0 ? self->pairs.n : self->wires->len;
  return self->pairs.n > 0 ? self->pairs.numbers : (GwWire *) self->wires->data;
}

gboolean
gw_wiring_merge_if_mirrored (GwWiring *wiring)
{
  guint32 n;
  const GwWire *wires = get_wires (wiring, &n);

  if (!gw_wires_are_mirrored (wires, n))
    return FALSE;
  g_array_append_vals (wiring->wires, wiring->pairs.numbers, wiring->pairs.n);
  wiring->pairs.n = 0;
  gw_wires_merge_opposites (wiring->wires);
  return TRUE;
}

static gboolean
find_start (GwWiring *self, GwSetting start, guint32 *tower, GError **error)
{
  *tower = GW_NONE;
  if (start.n != 1)
    return TRUE;

  GwToken token = start.tokens[0];
  gboolean is_literal = token.quoted || gw_token_table_is_number (self->table, token) ||
                        self->table->kind == GW_TABLE_LINES;
  if (self->lowest >= 0)
    return !is_literal || find_declared (self, token, tower, error);

  GwSpan name = gw_token_table_name (self->table, token);
  *tower = gw_builder_find_tower (self->builder, name.begin, (gssize) gw_span_length (name));
  /* In a program, `start = node` names a variable. */
  return *tower != GW_NONE || !is_literal ||
         gw_token_table_fail (self->table, token.offset, error,
                              _ ("There is no tower “%s” to start from."),
                              gw_span_brief (name).text);
}

static GwNetwork *
build (GwWiring *self, guint32 start, GError **error)
{
  for (gint64 i = 0; self->lowest >= 0 && i < self->count; i++)
    gw_builder_add_numbered_tower (self->builder, self->lowest + i);
  for (guint32 i = 0; i < self->wires->len; i++)
    gw_builder_add_wire (self->builder, g_array_index (self->wires, GwWire, i).a,
                         g_array_index (self->wires, GwWire, i).b, FALSE);
  gw_builder_set_start (self->builder, start);
  return gw_builder_finish (self->builder, error);
}

static GwNetwork *
build_numbered (const GwWiring *self, guint32 start, GError **error)
{
  guint32 n;
  const GwWire *wires = get_wires (self, &n);
  GwNumbering numbering = self->lowest >= 0
                            ? (GwNumbering){ self->lowest, self->lowest + self->count - 1, TRUE }
                            : (GwNumbering){ self->pairs.lowest, self->pairs.highest, FALSE };
  g_autoptr (GwNetwork) network = gw_network_new_numbered (wires, n, numbering, error);

  return network != NULL ? gw_network_with_start (network, start) : NULL;
}

GwCase *
gw_wiring_finish (GwWiring *wiring, GwSetting start, gboolean search, const char *how,
                  GError **error)
{
  guint32 first;

  if (!find_start (wiring, start, &first, error))
    return NULL;

  GwNetwork *network = wiring->table->pairs.n > 0 ? build_numbered (wiring, first, error)
                                                  : build (wiring, first, error);
  if (network == NULL)
    return NULL;

  GwCase *one = gw_case_new (
    gw_document_new_network (network, search || first != GW_NONE ? "bfs" : "cut"), how);
  if (network->graph.n_towers < wiring->count)
    gw_notes_add (one->notes, _ ("The input declares %s, but names only %s."),
                  gw_count_towers (wiring->count).text, gw_count (network->graph.n_towers).text);
  return one;
}

guint64
gw_wire_fingerprint (guint64 a, guint64 b)
{
  guint64 mixed = (MIN (a, b) + 1) * 0x9e3779b97f4a7c15U ^ (MAX (a, b) + 1) * 0xc2b2ae3d27d4eb4fU;

  mixed = (mixed ^ mixed >> 31) * 0xbf58476d1ce4e5b9U;
  mixed ^= mixed >> 29;
  return a == b ? 0 : a < b ? mixed : -mixed;
}

/* Brings the wires between the same two towers together, in the order in which they were listed. */
static guint32 *
group_parallel_wires (const GwWire *wires, guint32 n, guint64 **keys)
{
  *keys = g_new (guint64, n + 1);
  for (guint32 i = 0; i < n; i++)
    (*keys)[i] = (guint64) MIN (wires[i].a, wires[i].b) << 33 | MAX (wires[i].a, wires[i].b);
  return gw_sort_order (*keys, n);
}

/* Far cheaper than fingerprints, and enough for most lists. */
static gboolean
ends_balance (const GwWire *wires, guint32 n)
{
  guint32 balance = 0;

  for (guint32 i = 0; i < n; i++)
    balance += wires[i].a - wires[i].b;
  return balance == 0;
}

gboolean
gw_wires_are_mirrored (const GwWire *wires, guint32 n)
{
  guint64 sum = 0;
  guint32 n_pairs = 0;

  if (!ends_balance (wires, n))
    return FALSE;
  for (guint32 i = 0; i < n; i++)
    sum += gw_wire_fingerprint (wires[i].a, wires[i].b);
  if (sum != 0)
    return FALSE;

  g_autofree guint64 *keys = NULL;
  g_autofree guint32 *order = group_parallel_wires (wires, n, &keys);
  for (guint32 i = 0; i < n; i++) {
    GwWire wire = wires[order[i]];

    if (wire.a == wire.b)
      continue;
    if (++i == n || wires[order[i]].a != wire.b || wires[order[i]].b != wire.a ||
        (i + 1 < n && keys[order[i + 1]] == keys[order[i]]))
      return FALSE;
    n_pairs++;
  }
  return n_pairs > 0;
}

guint32
gw_wires_merge_opposites (GArray *wires)
{
  GwWire *all = (GwWire *) wires->data;
  g_autofree guint64 *keys = NULL;
  g_autofree guint32 *order = group_parallel_wires (all, wires->len, &keys);
  guint32 n_alone = 0, n_kept = 0;
  gint64 balance = 0; /* wires of this group that still wait for a partner, signed by direction */

  for (guint32 i = 0; i < wires->len; i++) {
    GwWire *wire = &all[order[i]];
    int direction = (wire->a < wire->b) - (wire->a > wire->b);

    if (balance * direction < 0)
      wire->a = GW_NONE;
    balance += direction;
    if (i + 1 == wires->len || keys[order[i + 1]] != keys[order[i]]) {
      n_alone += ABS (balance);
      balance = 0;
    }
  }
  for (guint32 i = 0; i < wires->len; i++)
    if (all[i].a != GW_NONE)
      all[n_kept++] = all[i];
  g_array_set_size (wires, n_kept);
  return n_alone;
}

void
gw_note_one_sided_wires (GwCase *one, guint32 n)
{
  if (n > 0)
    gw_notes_add (
      one->notes,
      ngettext ("%s wire is listed by one end only. Wires have no direction, so it joins both.",
                "%s wires are listed by one end only. Wires have no direction, so they join both.",
                n),
      gw_count (n).text);
}
