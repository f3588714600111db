#include "model/builder.h"

#include "base/words.h"

struct GwBuilder {
  GwNameTable *names;
  GStringChunk *texts; /* of @labels */
  GPtrArray *labels;
  GArray *weights, *positions; /* as long as their last tower that has one */
  GArray *wires, *open, *lengths;
  GwNetwork
    choices; /* only the start, the target, the queries, the sources, the arrows and the unit */
  gboolean too_many_towers, too_many_wires;
  GString *digits; /* of the number last added */
};

static GwBuilder *
builder_new (gboolean composes)
{
  GwBuilder *self = g_new0 (GwBuilder, 1);

  self->names = gw_name_table_new (composes);
  self->texts = g_string_chunk_new (4096);
  self->labels = g_ptr_array_new ();
  self->weights = g_array_new (FALSE, TRUE, sizeof (double));
  self->positions = g_array_new (FALSE, FALSE, sizeof (GwPoint));
  self->wires = g_array_new (FALSE, FALSE, sizeof (GwWire));
  self->open = g_array_new (FALSE, TRUE, sizeof (guint8));
  self->lengths = g_array_new (FALSE, FALSE, sizeof (double));
  self->choices.start = self->choices.target = GW_NONE;
  self->digits = g_string_new (NULL);
  return self;
}

GwBuilder *
gw_builder_new (void)
{
  return builder_new (FALSE);
}

GwBuilder *
gw_builder_new_for_input (void)
{
  return builder_new (TRUE);
}

void
gw_builder_free (GwBuilder *builder)
{
  g_string_free (builder->digits, TRUE);
  g_array_unref (builder->lengths);
  g_array_unref (builder->open);
  g_array_unref (builder->wires);
  g_array_unref (builder->positions);
  g_array_unref (builder->weights);
  g_ptr_array_unref (builder->labels);
  gw_name_table_free (builder->names);
  g_string_chunk_free (builder->texts);
  g_free (builder);
}

static GwName
name_of (const char *text, gssize length)
{
  return (GwName){ text, length < 0 ? strlen (text) : (gsize) length };
}

guint32
gw_builder_find_tower (GwBuilder *builder, const char *name, gssize length)
{
  return gw_name_table_find (builder->names, name_of (name, length));
}

void
gw_builder_add_towers (GwBuilder *builder, const GwName *names, guint n, guint32 *towers)
{
  builder->too_many_towers |= !gw_name_table_add (builder->names, names, n, towers);
}

guint32
gw_builder_add_tower (GwBuilder *builder, const char *name, gssize length)
{
  GwName one = name_of (name, length);
  guint32 tower;

  gw_builder_add_towers (builder, &one, 1, &tower);
  return tower;
}

guint32
gw_builder_add_numbered_tower (GwBuilder *builder, gint64 number)
{
  gw_append_integer (g_string_truncate (builder->digits, 0), number);
  return gw_builder_add_tower (builder, builder->digits->str, (gssize) builder->digits->len);
}

guint32
gw_builder_copy_tower (GwBuilder *builder, const GwNetwork *network, guint32 tower,
                       const char *name)
{
  guint32 copy = gw_builder_add_tower (builder, name, -1);

  gw_builder_set_label (builder, copy, gw_network_get_label (network, tower));
  if (network->weights != NULL)
    gw_builder_set_weight (builder, copy, network->weights[tower]);
  if (network->positions != NULL)
    gw_builder_set_position (builder, copy, network->positions[tower]);
  return copy;
}

guint32
gw_builder_count_towers (const GwBuilder *builder)
{
  return gw_name_table_count (builder->names);
}

void
gw_builder_add_wire (GwBuilder *builder, guint32 a, guint32 b, gboolean open)
{
  GwWire wire = { a, b };

  if (builder->wires->len == GW_MAX_WIRES) {
    builder->too_many_wires = TRUE;
    return;
  }
  g_array_append_val (builder->wires, wire);
  if (open) {
    g_array_set_size (builder->open, builder->wires->len);
    g_array_index (builder->open, guint8, builder->wires->len - 1) = TRUE;
  }
}

void
gw_builder_share_wires (GwBuilder *builder, GArray *wires)
{
  g_array_unref (builder->wires);
  builder->wires = g_array_ref (wires);
}

/* Makes room for @n wires, of which the new ones have the length 1. */
static double *
pad_lengths (GArray *lengths, guint32 n)
{
  const double one = 1;

  while (lengths->len < n)
    g_array_append_val (lengths, one);
  return (double *) lengths->data;
}

void
gw_builder_set_length (GwBuilder *builder, guint32 wire, double length)
{
  pad_lengths (builder->lengths, wire + 1)[wire] = length;
}

void
gw_builder_add_way_back (GwBuilder *builder, guint32 wire)
{
  if (wire >= builder->wires->len)
    return;

  GwWire ends = g_array_index (builder->wires, GwWire, wire);
  if (wire < builder->lengths->len)
    gw_builder_set_length (builder, builder->wires->len,
                           g_array_index (builder->lengths, double, wire));
  gw_builder_add_wire (builder, ends.b, ends.a,
                       wire < builder->open->len && g_array_index (builder->open, guint8, wire));
}

void
gw_builder_copy_wires (GwBuilder *builder, const GwNetwork *network, const guint32 *places)
{
  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    GwWire ends = network->graph.wires[wire];

    if (network->lengths != NULL)
      gw_builder_set_length (builder, builder->wires->len, network->lengths[wire]);
    gw_builder_add_wire (builder, places != NULL ? places[ends.a] : ends.a,
                         places != NULL ? places[ends.b] : ends.b,
                         !gw_graph_conducts (&network->graph, wire));
  }
}

void
gw_builder_set_label (GwBuilder *builder, guint32 tower, const char *label)
{
  GwTexts names = gw_name_table_get_texts (builder->names);

  if (*label == '\0' || g_str_equal (label, names.characters + names.offsets[tower]))
    return;
  g_ptr_array_set_size (builder->labels, (int) MAX (builder->labels->len, tower + 1));
  builder->labels->pdata[tower] = g_string_chunk_insert (builder->texts, label);
}

/* Makes room for @n towers, of which the new ones have no position. */
static GwPoint *
pad_positions (GArray *positions, guint32 n)
{
  const GwPoint none = { NAN, NAN };

  while (positions->len < n)
    g_array_append_val (positions, none);
  return (GwPoint *) positions->data;
}

void
gw_builder_set_position (GwBuilder *builder, guint32 tower, GwPoint position)
{
  if (gw_box_contains (gw_box_grow ((GwBox){ 0 }, GW_MAX_COORDINATE), position))
    pad_positions (builder->positions, tower + 1)[tower] = position;
}

void
gw_builder_set_weight (GwBuilder *builder, guint32 tower, double weight)
{
  g_array_set_size (builder->weights, MAX (builder->weights->len, tower + 1));
  g_array_index (builder->weights, double, tower) = weight;
}

void
gw_builder_forget_weights (GwBuilder *builder)
{
  g_array_set_size (builder->weights, 0);
}

void
gw_builder_set_unit (GwBuilder *builder, const char *unit)
{
  builder->choices.unit = g_intern_string (unit);
}

void
gw_builder_set_sources (GwBuilder *builder, const guint32 *towers, guint32 n)
{
  builder->choices.sources = towers;
  builder->choices.n_sources = n;
}

void
gw_builder_set_start (GwBuilder *builder, guint32 tower)
{
  builder->choices.start = tower;
}

void
gw_builder_copy_choices (GwBuilder *builder, const GwNetwork *network)
{
  builder->choices = *network;
}

gboolean
gw_network_check_size (gint64 n_towers, gint64 n_wires, GError **error)
{
  if (n_towers > GW_MAX_TOWERS)
    return gw_fail (error, GW_ERROR_LIMIT, _ ("The network is too large: the limit is %s towers."),
                    gw_count (GW_MAX_TOWERS).text);
  if (n_wires > GW_MAX_WIRES)
    return gw_fail (error, GW_ERROR_LIMIT, _ ("The network is too large: the limit is %s wires."),
                    gw_count (GW_MAX_WIRES).text);
  return TRUE;
}

GwNetwork *
gw_builder_finish (GwBuilder *builder, GError **error)
{
  guint32 n = gw_builder_count_towers (builder), n_wires = builder->wires->len;

  if (!gw_network_check_size (n + builder->too_many_towers, n_wires + builder->too_many_wires,
                              error))
    return NULL;

  g_autoptr (GString) labels = g_string_new (NULL);
  g_autofree guint32 *offsets = builder->labels->len > 0 ? g_new0 (guint32, n + 1) : NULL;
  for (guint32 tower = 0; offsets != NULL && tower < n; tower++) {
    if (tower < builder->labels->len && builder->labels->pdata[tower] != NULL)
      g_string_append (labels, builder->labels->pdata[tower]);
    offsets[tower + 1] = g_string_append_c (labels, '\0')->len;
  }

  /* A network that only borrows its arrays, for long enough to be copied in order. */
  GwNetwork unordered = {
    .graph = { n, n_wires, (GwWire *) builder->wires->data },
    .names = gw_name_table_get_texts (builder->names),
    .labels = { labels->str, offsets },
    .start = builder->choices.start,
    .target = builder->choices.target,
    .is_directed = builder->choices.is_directed,
    .queries = builder->choices.queries,
    .n_queries = builder->choices.n_queries,
    .sources = builder->choices.sources,
    .n_sources = builder->choices.n_sources,
    .unit = builder->choices.unit,
  };
  if (builder->open->len > 0)
    unordered.graph.open = (guint8 *) g_array_set_size (builder->open, n_wires)->data;
  if (builder->lengths->len > 0)
    unordered.lengths = pad_lengths (builder->lengths, n_wires);
  if (builder->weights->len > 0)
    unordered.weights = (double *) g_array_set_size (builder->weights, n)->data;
  if (builder->positions->len > 0)
    unordered.positions = pad_positions (builder->positions, n);
  return gw_network_reorder (&unordered);
}

GwNetwork *
gw_builder_finish_numbered (GwBuilder *builder, const GArray *wires, GwNumberRange range,
                            GError **error)
{
  g_autoptr (GwNetwork) network = gw_network_new_numbered ((GwWire *) wires->data, wires->len,
                                                           range, builder->choices.start, error);

  return network != NULL && builder->lengths->len > 0
           ? gw_network_with_lengths (network, pad_lengths (builder->lengths, wires->len))
           : g_steal_pointer (&network);
}
