#include "model/builder.h"

#include "base/sort.h"
#include "base/words.h"
#include "model/shared.h"

/* Most names are small numbers. A table finds those several times faster than hashing does; it
 * comes in pages so that a few high numbers cost little. */
#define PAGE_NUMBERS 8192
#define N_PAGES 4096

struct GwBuilder {
  GStringChunk *texts;
  GPtrArray *names, *labels;
  GArray *weights, *positions; /* as long as their last tower that has one */
  GArray *wires, *open;
  guint32 start;
  gboolean too_many_towers, too_many_wires;
  GString *key;
  GHashTable *by_name;         /* tower + 1 */
  guint32 *by_number[N_PAGES]; /* tower + 1 */
};

GwBuilder *
gw_builder_new (void)
{
  GwBuilder *self = g_new0 (GwBuilder, 1);

  self->texts = g_string_chunk_new (4096);
  self->names = g_ptr_array_new ();
  self->labels = g_ptr_array_new ();
  self->weights = g_array_new (FALSE, TRUE, sizeof (double));
  self->positions = g_array_new (FALSE, FALSE, sizeof (GwPoint));
  self->wires = g_array_new (FALSE, FALSE, sizeof (GwWire));
  self->open = g_array_new (FALSE, TRUE, sizeof (guint8));
  self->start = GW_NONE;
  self->key = g_string_new (NULL);
  self->by_name = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

void
gw_builder_free (GwBuilder *builder)
{
  for (guint page = 0; page < N_PAGES; page++)
    if (builder->by_number[page] != NULL)
      g_free (builder->by_number[page]);
  g_hash_table_unref (builder->by_name);
  g_string_free (builder->key, TRUE);
  g_array_unref (builder->open);
  g_array_unref (builder->wires);
  g_array_unref (builder->positions);
  g_array_unref (builder->weights);
  g_ptr_array_unref (builder->labels);
  g_ptr_array_unref (builder->names);
  g_string_chunk_free (builder->texts);
  g_free (builder);
}

/* The table's entry for @name, or NULL if it is not a small number in its plainest spelling. */
static guint32 *
find_number_entry (GwBuilder *self, const char *name, gsize length)
{
  gint64 number;

  if (!gw_parse_integer (name, length, &number) || !g_ascii_isdigit (name[0]) ||
      (name[0] == '0' && length > 1) || number >= (gint64) PAGE_NUMBERS * N_PAGES)
    return NULL;

  guint32 **page = &self->by_number[number / PAGE_NUMBERS];
  if (*page == NULL)
    *page = g_new0 (guint32, PAGE_NUMBERS);
  return *page + number % PAGE_NUMBERS;
}

static guint32
look_up (GwBuilder *self, const guint32 *entry, const char *name, gsize length)
{
  if (entry != NULL)
    return *entry - 1;
  g_string_append_len (g_string_truncate (self->key, 0), name, (gssize) length);
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->by_name, self->key->str)) - 1;
}

guint32
gw_builder_find_tower (GwBuilder *builder, const char *name, gssize length)
{
  gsize size = length < 0 ? strlen (name) : (gsize) length;

  return look_up (builder, find_number_entry (builder, name, size), name, size);
}

guint32
gw_builder_add_tower (GwBuilder *builder, const char *name, gssize length)
{
  gsize size = length < 0 ? strlen (name) : (gsize) length;
  guint32 *entry = find_number_entry (builder, name, size);
  guint32 tower = look_up (builder, entry, name, size);

  if (tower != GW_NONE)
    return tower;
  if (builder->names->len == GW_MAX_TOWERS) {
    builder->too_many_towers = TRUE;
    return 0;
  }

  char *kept = g_string_chunk_insert_len (builder->texts, name, (gssize) size);
  g_ptr_array_add (builder->names, kept);
  if (entry != NULL)
    *entry = builder->names->len;
  else
    g_hash_table_insert (builder->by_name, kept, GUINT_TO_POINTER (builder->names->len));
  return builder->names->len - 1;
}

guint32
gw_builder_add_numbered_tower (GwBuilder *builder, gint64 number)
{
  char name[24];

  gw_append_integer (g_string_truncate (builder->key, 0), number);
  g_strlcpy (name, builder->key->str, sizeof name);
  return gw_builder_add_tower (builder, name, -1);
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
  return builder->names->len;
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
gw_builder_set_label (GwBuilder *builder, guint32 tower, const char *label)
{
  if (*label == '\0' || g_str_equal (label, builder->names->pdata[tower]))
    return;
  g_ptr_array_set_size (builder->labels, (int) MAX (builder->labels->len, tower + 1));
  builder->labels->pdata[tower] = g_string_chunk_insert (builder->texts, label);
}

void
gw_builder_set_position (GwBuilder *builder, guint32 tower, GwPoint position)
{
  const GwPoint none = { NAN, NAN };

  if (!gw_box_contains (gw_box_grow ((GwBox){ 0 }, GW_MAX_COORDINATE), position))
    return;
  while (builder->positions->len <= tower)
    g_array_append_val (builder->positions, none);
  g_array_index (builder->positions, GwPoint, tower) = position;
}

void
gw_builder_set_weight (GwBuilder *builder, guint32 tower, double weight)
{
  g_array_set_size (builder->weights, MAX (builder->weights->len, tower + 1));
  g_array_index (builder->weights, double, tower) = weight;
}

void
gw_builder_set_start (GwBuilder *builder, guint32 tower)
{
  builder->start = tower;
}

static guint32 *
order_towers (const GPtrArray *names)
{
  g_autofree guint64 *keys = g_new (guint64, names->len + 1);
  gint64 number;

  for (guint32 tower = 0; tower < names->len; tower++) {
    if (!gw_parse_integer (names->pdata[tower], strlen (names->pdata[tower]), &number)) {
      memset (keys, 0, names->len * sizeof *keys);
      break;
    }
    keys[tower] = gw_sort_key_of_integer (number);
  }
  return gw_sort_order (keys, names->len);
}

static const char *
text_or_empty (const GPtrArray *texts, guint32 tower)
{
  return tower < texts->len && texts->pdata[tower] != NULL ? texts->pdata[tower] : "";
}

static GwTexts
gather_texts (const GPtrArray *texts, const guint32 *order, guint32 n)
{
  gsize size = 0;

  if (texts->len == 0)
    return (GwTexts){ 0 };
  for (guint32 tower = 0; tower < n; tower++)
    size += strlen (text_or_empty (texts, tower)) + 1;

  char *characters = gw_shared_new (size, NULL, 0);
  guint32 *offsets = gw_shared_new ((n + 1) * sizeof *offsets, NULL, 0);
  for (guint32 i = 0; i < n; i++)
    offsets[i + 1] =
      g_stpcpy (characters + offsets[i], text_or_empty (texts, order[i])) + 1 - characters;
  return (GwTexts){ characters, offsets };
}

static gpointer
gather_values (GArray *values, gconstpointer missing, const guint32 *order, guint32 n)
{
  if (values->len == 0)
    return NULL;

  gsize size = g_array_get_element_size (values);
  char *gathered = gw_shared_new (n * size, NULL, 0);
  for (guint32 i = 0; i < n; i++)
    memcpy (gathered + i * size, order[i] < values->len ? values->data + order[i] * size : missing,
            size);
  return gathered;
}

static GwGraph
gather_wires (const GwBuilder *self, const guint32 *rank)
{
  guint32 n = self->wires->len;
  GwWire *wires = gw_shared_new (n * sizeof *wires, NULL, 0);

  for (guint32 i = 0; i < n; i++) {
    GwWire wire = g_array_index (self->wires, GwWire, i);
    wires[i] = (GwWire){ rank[wire.a], rank[wire.b] };
  }
  return (GwGraph){
    .n_towers = self->names->len,
    .n_wires = n,
    .wires = wires,
    .open = self->open->len > 0 ? gw_shared_new (n, self->open->data, self->open->len) : NULL,
  };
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
  guint32 n = builder->names->len;

  if (!gw_network_check_size (n + builder->too_many_towers,
                              builder->wires->len + builder->too_many_wires, error))
    return NULL;

  GwNetwork *network = gw_network_new ();
  g_autofree guint32 *order = order_towers (builder->names);
  g_autofree guint32 *rank = g_new (guint32, n + 1);
  for (guint32 i = 0; i < n; i++)
    rank[order[i]] = i;
  network->graph = gather_wires (builder, rank);
  network->names = gather_texts (builder->names, order, n);
  network->labels = gather_texts (builder->labels, order, n);
  network->weights = gather_values (builder->weights, &(double){ 0 }, order, n);
  network->positions = gather_values (builder->positions, &(GwPoint){ NAN, NAN }, order, n);
  network->start = builder->start != GW_NONE ? rank[builder->start] : GW_NONE;
  return network;
}
