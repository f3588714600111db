#include "formats/typed/wiring.h"

GwWiring
gw_wiring_new (const GwTokenTable *table)
{
  return (GwWiring){ .table = table,
                     .builder = gw_builder_new_for_input (),
                     .wires = g_array_new (FALSE, FALSE, sizeof (GwWire)),
                     .traits = gw_wire_traits_new (),
                     .count = -1,
                     .lowest = -1 };
}

void
gw_wiring_clear (GwWiring *wiring)
{
  if (wiring->ends != NULL)
    gw_end_list_clear (wiring->ends);
  g_free (wiring->ends);
  gw_builder_free (wiring->builder);
  g_array_unref (wiring->wires);
  g_array_unref (wiring->traits);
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
static inline gboolean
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
static inline gboolean
is_code (GwSpan word)
{
  gint64 depth = 0;

  if (gw_swar_parse_number (word.begin, gw_span_length (word), &(guint32){ 0 }))
    return FALSE;
  for (const char *p = word.begin; p < word.end; p++)
    depth += (*p == '(' || *p == '[' || *p == '{') - (*p == ')' || *p == ']' || *p == '}');
  return depth != 0 || strchr ("[{(", *word.begin) != NULL ||
         (gw_span_length (word) == 1 && *word.begin == '=');
}

static inline gboolean
check_name (const GwTokenTable *table, GwToken token, GError **error)
{
  return token.quoted || !is_code (gw_token_table_span (table, token)) ||
         gw_token_table_fail (table, token.offset, error,
                              _ ("Expected a list of lists here, such as [[1, 2], [2, 3]]."));
}

gboolean
gw_wiring_find_tower (GwWiring *wiring, GwToken token, guint32 *tower, GError **error)
{
  if (wiring->lowest >= 0)
    return find_declared (wiring, token, tower, error);

  if (!check_name (wiring->table, token, error))
    return FALSE;

  GwSpan name = gw_token_table_name (wiring->table, token);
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
  return gw_source_advance_read (source, token.offset, wiring->wires->len, error);
}

gboolean
gw_wiring_add_pair (GwWiring *wiring, guint32 row, GError **error)
{
  const GwTokenTable *table = wiring->table;
  const GwToken *ends =
    &g_array_index (table->tokens, GwToken, gw_token_table_row (table, row).first);
  guint32 from = 0;

  /* Against a declared count, each end is checked as it comes. */
  if (wiring->count >= 0)
    return gw_wiring_find_tower (wiring, ends[0], &from, error) &&
           gw_wiring_add (wiring, from, ends[1], error);
  if (wiring->ends == NULL)
    gw_end_list_init (wiring->ends = g_new (GwEndList, 1), wiring->builder, wiring->wires);
  for (const GwToken *end = ends; end < ends + 2; end++) {
    GwSpan text = gw_token_table_span (table, *end);

    if (!check_name (table, *end, error))
      return FALSE;
    if (end->quoted && gw_span_contains (text, '\\'))
      gw_end_list_add_copy (wiring->ends, gw_token_table_name (table, *end));
    else
      gw_end_list_add (wiring->ends, text);
  }
  return gw_source_advance_read (table->source, ends->offset, row, error);
}

void
gw_wiring_flush (GwWiring *wiring)
{
  if (wiring->ends != NULL)
    gw_end_list_flush (wiring->ends);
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

static GwPairs
get_listed (const GwWiring *self)
{
  return self->pairs.n > 0 ? self->pairs
                           : (GwPairs){ (GwWire *) self->wires->data, self->wires->len };
}

GwOpposites
gw_wiring_settle_opposites (GwWiring *wiring)
{
  GwPairs listed = get_listed (wiring);
  gboolean are_arrows =
    wiring->table->arrows || wiring->table->source->request->shape == GW_SHAPE_ARROWS;

  if (gw_request_keeps_wires (wiring->table->source->request))
    return GW_OPPOSITES_NONE;
  /* Borrowed pairs are copied only if they must change. */
  if (!are_arrows && !gw_wires_are_mirrored (listed.numbers, listed.n))
    return gw_wires_look_for_opposites (listed.numbers, listed.n);
  g_array_append_vals (wiring->wires, wiring->pairs.numbers, wiring->pairs.n);
  wiring->pairs.n = 0;
  return gw_wires_settle_opposites (wiring->wires, wiring->traits, are_arrows);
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
  if (self->ends != NULL)
    gw_end_list_use_towers (self->ends);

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
  GwNumberRange declared = { self->lowest, self->lowest + self->count - 1, TRUE };

  if (self->table->pairs.n > 0) {
    GwPairs listed = get_listed (self);

    return gw_network_new_numbered (
      listed.numbers, listed.n,
      self->lowest >= 0 ? declared : (GwNumberRange){ self->pairs.lowest, self->pairs.highest },
      start, error);
  }
  gw_builder_set_start (self->builder, start);
  if (self->ends != NULL)
    return gw_end_list_finish (self->ends, self->traits, error);
  if (self->lowest >= 0 && self->count > 0 && self->traits->len == 0) {
    GwWire *wires = (GwWire *) self->wires->data;

    for (guint32 i = 0, n = self->wires->len; i < n; i++)
      wires[i] = (GwWire){ wires[i].a + declared.lowest, wires[i].b + declared.lowest };
    return gw_builder_finish_numbered (self->builder, self->wires, declared, error);
  }
  for (gint64 i = 0; self->lowest >= 0 && i < self->count; i++)
    gw_builder_add_numbered_tower (self->builder, self->lowest + i);
  gw_wires_add_to_builder (self->wires, self->traits, self->builder);
  return gw_builder_finish (self->builder, error);
}

GwCase *
gw_wiring_finish (GwWiring *wiring, GwSetting start, gboolean search, const char *how,
                  GError **error)
{
  guint32 first;
  GwNetwork *network =
    find_start (wiring, start, &first, error) ? build (wiring, first, error) : NULL;

  if (network == NULL)
    return NULL;

  GwCase *one = gw_case_new (
    gw_document_new_network (network, search || first != GW_NONE ? GW_ENDS_START : GW_ENDS_NONE),
    how);

  g_autoptr (GwDocument) worded = gw_document_with_nodes (one->document, GW_NODES_TOWERS);
  if (network->graph.n_towers < wiring->count)
    gw_notes_add (one->notes, _ ("The input declares %s, but names only %s."),
                  gw_say_towers (worded, wiring->count).text,
                  gw_count (network->graph.n_towers).text);
  return one;
}
