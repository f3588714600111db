#include "model/network.h"

#include "base/words.h"
#include "model/naming.h"
#include "model/shared.h"

static void
for_each_array (const GwNetwork *self, void (*visit) (gconstpointer array))
{
  visit (self->graph.wires);
  visit (self->graph.open);
  visit (self->names.characters);
  visit (self->names.offsets);
  visit (self->labels.characters);
  visit (self->labels.offsets);
  visit (self->weights);
  visit (self->positions);
  visit (self->lengths);
  visit (self->queries);
  visit (self->sources);
}

static void
network_clear (gpointer self)
{
  for_each_array (self, gw_shared_unref);
}

static GwNetwork *
network_copy (const GwNetwork *network)
{
  for_each_array (network, gw_shared_ref);
  return g_atomic_rc_box_dup (sizeof *network, (GwNetwork *) network);
}

GwNetwork *
gw_network_new (void)
{
  GwNetwork *self = g_atomic_rc_box_new0 (GwNetwork);

  self->start = self->target = GW_NONE;
  return self;
}

GwNetwork *
gw_network_ref (const GwNetwork *network)
{
  return g_atomic_rc_box_acquire ((GwNetwork *) network);
}

void
gw_network_unref (GwNetwork *network)
{
  g_atomic_rc_box_release_full (network, network_clear);
}

/* The very bytes come first: a saved document may have both spellings of a name. */
static guint32
find_text (const GwNetwork *network, const char *(*get) (const GwNetwork *, guint32),
           const char *text)
{
  g_autofree char *composed = gw_compose_name (text);

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    if (g_str_equal (get (network, tower), text))
      return tower;
  for (guint32 tower = 0; composed != NULL && tower < network->graph.n_towers; tower++) {
    g_autofree char *other = gw_compose_name (get (network, tower));

    if (g_strcmp0 (other, composed) == 0)
      return tower;
  }
  return GW_NONE;
}

guint32
gw_network_find_tower (const GwNetwork *network, const char *name)
{
  return find_text (network, gw_network_get_name, name);
}

guint32
gw_network_find_label (const GwNetwork *network, const char *label)
{
  return *label != '\0' ? find_text (network, gw_network_get_label, label) : GW_NONE;
}

GwBox
gw_network_get_bounds (const GwNetwork *network)
{
  GwBox box = GW_BOX_EMPTY;

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    if (gw_network_is_placed (network, tower))
      box = gw_box_include (box, network->positions[tower]);
  return box;
}

gboolean
gw_network_shares_wiring (const GwNetwork *a, const GwNetwork *b)
{
  return a->graph.wires == b->graph.wires && a->graph.open == b->graph.open &&
         a->names.offsets == b->names.offsets && a->labels.offsets == b->labels.offsets &&
         a->weights == b->weights && a->start == b->start && a->target == b->target &&
         a->is_directed == b->is_directed && a->lengths == b->lengths && a->queries == b->queries &&
         a->sources == b->sources && a->unit == b->unit;
}

gint64
gw_network_next_number (const GwNetwork *network)
{
  gint64 highest = 0, number;
  guint32 n_digits = 0;

  /* From the end, where the highest usually is, so that most names are too short to matter. */
  for (guint32 tower = network->graph.n_towers; tower-- > 0;) {
    guint32 length = network->names.offsets[tower + 1] - network->names.offsets[tower] - 1;

    /* A name so high that counting on from it could overflow is as good as a word. */
    if (length >= n_digits &&
        gw_parse_integer (gw_network_get_name (network, tower), length, &number) &&
        number > highest && number < G_MAXINT64 - GW_MAX_TOWERS) {
      highest = number;
      n_digits = (guint32) log10 ((double) highest) + (highest < G_MAXINT32);
    }
  }
  return highest + 1;
}

static void
append_text (GwTexts *texts, guint32 n, const char *text)
{
  gsize used = n > 0 ? texts->offsets[n] : 0, size = strlen (text) + 1;
  char *characters = gw_shared_detach (texts->characters, used, used + size);
  guint32 *offsets =
    gw_shared_detach (texts->offsets, (n + 1) * sizeof *offsets, (n + 2) * sizeof *offsets);

  memcpy (characters + used, text, size);
  offsets[n + 1] = used + size;
  *texts = (GwTexts){ characters, offsets };
}

/* A private copy of the positions, with room for @n towers. */
static GwPoint *
detach_positions (GwNetwork *self, guint32 n)
{
  guint32 n_known = self->positions != NULL ? self->graph.n_towers : 0;
  GwPoint *positions =
    gw_shared_detach (self->positions, n_known * sizeof *positions, n * sizeof *positions);

  for (guint32 tower = n_known; tower < n; tower++)
    positions[tower] = (GwPoint){ NAN, NAN };
  self->positions = positions;
  return positions;
}

static GwPoint
keep_in_range (GwPoint p)
{
  return (GwPoint){ CLAMP (p.x, -GW_MAX_COORDINATE, GW_MAX_COORDINATE),
                    CLAMP (p.y, -GW_MAX_COORDINATE, GW_MAX_COORDINATE) };
}

GwNetwork *
gw_network_add_tower (const GwNetwork *network, GwPoint position)
{
  GwNetwork *self = network_copy (network);
  guint32 n = self->graph.n_towers;
  GwNamer namer = gw_namer_start (self, NULL);

  append_text (&self->names, n, gw_namer_next (&namer).text);
  if (self->labels.offsets != NULL)
    append_text (&self->labels, n, "");
  if (self->weights != NULL)
    self->weights =
      gw_shared_detach (self->weights, n * sizeof (double), (n + 1) * sizeof (double));
  detach_positions (self, n + 1)[n] = keep_in_range (position);
  self->graph.n_towers++;
  return self;
}

GwNetwork *
gw_network_add_wire (const GwNetwork *network, guint32 a, guint32 b)
{
  g_return_val_if_fail (MAX (a, b) < network->graph.n_towers, NULL);

  GwNetwork *self = network_copy (network);
  guint32 n = self->graph.n_wires++;
  GwWire *wires = gw_shared_detach (self->graph.wires, n * sizeof *wires, (n + 1) * sizeof *wires);

  wires[n] = (GwWire){ a, b };
  self->graph.wires = wires;
  if (self->graph.open != NULL)
    self->graph.open = gw_shared_detach (self->graph.open, n, n + 1);
  if (self->lengths != NULL) {
    double *lengths =
      gw_shared_detach (self->lengths, n * sizeof *lengths, (n + 1) * sizeof *lengths);

    lengths[n] = 1;
    self->lengths = lengths;
  }
  return self;
}

GwNetwork *
gw_network_move (const GwNetwork *network, const guint8 *towers, GwPoint offset)
{
  GwNetwork *self = network_copy (network);
  GwPoint *positions = detach_positions (self, self->graph.n_towers);

  for (guint32 tower = 0; tower < self->graph.n_towers; tower++)
    if (towers[tower])
      positions[tower] = keep_in_range (gw_point_add (positions[tower], offset));
  return self;
}

GwNetwork *
gw_network_with_blank_positions (const GwNetwork *network, GwPoint **positions)
{
  GwNetwork *self = gw_network_with_positions (network, NULL);

  self->positions = *positions = gw_shared_new (self->graph.n_towers * sizeof (GwPoint), NULL, 0);
  return self;
}

GwNetwork *
gw_network_with_positions (const GwNetwork *network, const GwPoint *positions)
{
  GwNetwork *self = network_copy (network);
  gsize size = self->graph.n_towers * sizeof *positions;

  gw_shared_unref (self->positions);
  self->positions = positions != NULL ? gw_shared_new (size, positions, size) : NULL;
  return self;
}

GwNetwork *
gw_network_with_start (const GwNetwork *network, guint32 tower)
{
  GwNetwork *self = network_copy (network);

  self->start = tower;
  return self;
}

GwNetwork *
gw_network_with_target (const GwNetwork *network, guint32 tower)
{
  GwNetwork *self = network_copy (network);

  self->target = tower;
  return self;
}

GwNetwork *
gw_network_with_queries (const GwNetwork *network, const guint32 *towers, guint32 n)
{
  GwNetwork *self = network_copy (network);

  gw_shared_unref (self->queries);
  self->queries = n > 0 ? gw_shared_new (n * sizeof *towers, towers, n * sizeof *towers) : NULL;
  self->n_queries = n;
  return self;
}

static int
compare_towers (gconstpointer a, gconstpointer b)
{
  guint32 first = *(const guint32 *) a, second = *(const guint32 *) b;

  return (first > second) - (first < second);
}

gboolean
gw_network_is_source (const GwNetwork *network, guint32 tower)
{
  if (network->n_sources == 0)
    return tower == gw_network_get_start (network);
  return bsearch (&tower, network->sources, network->n_sources, sizeof tower, compare_towers) !=
         NULL;
}

GwNetwork *
gw_network_with_sources (const GwNetwork *network, const guint32 *towers, guint32 n)
{
  GwNetwork *self = network_copy (network);
  guint32 *sources = n > 0 ? gw_shared_new (n * sizeof *towers, towers, n * sizeof *towers) : NULL;

  if (n > 0)
    qsort (sources, n, sizeof *sources, compare_towers);
  gw_shared_unref (self->sources);
  self->sources = sources;
  self->n_sources = 0;
  for (guint32 i = 0; i < n && sources[i] != GW_NONE; i++)
    if (i == 0 || sources[i] != sources[i - 1])
      sources[self->n_sources++] = sources[i];
  return self;
}

GwNetwork *
gw_network_with_loads (const GwNetwork *network, const double *loads, const char *unit)
{
  GwNetwork *self = network_copy (network);
  gsize size = self->graph.n_towers * sizeof *loads;

  if (loads != network->weights) {
    gw_shared_unref (self->weights);
    self->weights = loads != NULL ? gw_shared_new (size, loads, size) : NULL;
  }
  self->unit = g_intern_string (unit);
  return self;
}

GwNetwork *
gw_network_with_arrows (const GwNetwork *network, gboolean is_directed)
{
  GwNetwork *self = network_copy (network);

  self->is_directed = is_directed;
  return self;
}

GwNetwork *
gw_network_turn (const GwNetwork *network, const guint8 *wires)
{
  GwNetwork *self = network_copy (network);
  gsize size = self->graph.n_wires * sizeof (GwWire);
  GwWire *ends = gw_shared_detach (self->graph.wires, size, size);

  for (guint32 wire = 0; wire < self->graph.n_wires; wire++)
    if (wires[wire])
      ends[wire] = (GwWire){ ends[wire].b, ends[wire].a };
  self->graph.wires = ends;
  return self;
}

GwNetwork *
gw_network_with_lengths (const GwNetwork *network, const double *lengths)
{
  GwNetwork *self = network_copy (network);
  gsize size = self->graph.n_wires * sizeof *lengths;

  gw_shared_unref (self->lengths);
  self->lengths = lengths != NULL ? gw_shared_new (size, lengths, size) : NULL;
  return self;
}

GwNetwork *
gw_network_set_lengths (const GwNetwork *network, const guint8 *wires, double length)
{
  g_autofree double *lengths = g_new (double, network->graph.n_wires + 1);

  for (guint32 wire = 0; wire < network->graph.n_wires; wire++)
    lengths[wire] = wires[wire] ? length : gw_network_get_length (network, wire);
  return gw_network_with_lengths (network, lengths);
}

static GwNetwork *
rename_all (const GwNetwork *network, GwNamer namer)
{
  GwNetwork *self = network_copy (network);
  g_autoptr (GString) names = g_string_new (NULL);
  guint32 *offsets = gw_shared_new ((self->graph.n_towers + 1) * sizeof *offsets, NULL, 0);

  for (guint32 tower = 0; tower < self->graph.n_towers; tower++) {
    /* Formatting a million numbers one by one would hold up an edit. */
    if (namer.alphabet == NULL)
      gw_append_integer (names, namer.number++);
    else
      g_string_append (names, gw_namer_next (&namer).text);
    offsets[tower + 1] = g_string_append_c (names, '\0')->len;
  }
  gw_shared_unref (self->names.characters);
  gw_shared_unref (self->names.offsets);
  self->names = (GwTexts){ gw_shared_new (names->len, names->str, names->len), offsets };
  return self;
}

GwNetwork *
gw_network_renumber (const GwNetwork *network, guint32 first)
{
  return rename_all (network, (GwNamer){ .number = first });
}

GwNetwork *
gw_network_letter (const GwNetwork *network)
{
  return rename_all (network, gw_namer_of_letters ());
}

static gboolean
counts_from (const GwNetwork *network, guint32 first)
{
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    const char *name = gw_network_get_name (network, tower);
    gsize length = network->names.offsets[tower + 1] - network->names.offsets[tower] - 1;
    gint64 number;

    if ((length > 1 && *name <= '0') || !gw_parse_integer (name, length, &number) ||
        number != first + tower)
      return FALSE;
  }
  return TRUE;
}

GwNetwork *
gw_network_shown_from (const GwNetwork *network, guint32 first)
{
  GwNetwork *self = network_copy (network);

  self->shift = 0;
  if (first <= 1 && counts_from (network, 1 - first))
    self->shift = first == 0 ? -1 : 1;
  g_snprintf (self->last_name, sizeof self->last_name, "%u", self->graph.n_towers);
  return self;
}

GwNetwork *
gw_network_set_switches (const GwNetwork *network, const guint8 *wires, gboolean open)
{
  GwNetwork *self = network_copy (network);
  guint8 *states = gw_shared_detach (self->graph.open, self->graph.n_wires, self->graph.n_wires);

  for (guint32 wire = 0; wire < self->graph.n_wires; wire++)
    if (wires[wire])
      states[wire] = open;
  self->graph.open = states;
  return self;
}

GwNetwork *
gw_network_place (const GwNetwork *network, guint32 tower, GwPoint position)
{
  GwNetwork *self = network_copy (network);

  detach_positions (self, self->graph.n_towers)[tower] = keep_in_range (position);
  return self;
}
