#include "formats/graphs/graph-import.h"

#include "formats/graphs/positions.h"
#include "formats/wires/arrows.h"
#include "formats/wires/doubts.h"
#include "formats/wires/wire-state.h"

/* What an attribute means to us, judging by its name. */
typedef enum {
  MEANING_OTHER = 1,
  MEANING_HARMLESS,
  MEANING_STATE,
  MEANING_LABEL,
  MEANING_WEIGHT,
  MEANING_LOAD,
  MEANING_X,
  MEANING_Y,
  MEANING_LATITUDE,
} Meaning;

static Meaning
find_meaning (GwSpan name)
{
  static const char *const names[] = {
    [MEANING_LABEL] = "label|name|title|mainText",
    [MEANING_WEIGHT] = "weight",
    [MEANING_LOAD] = "load",
    [MEANING_X] = "x|positionX|longitude|lon|lng",
    [MEANING_Y] = "y|positionY",
    [MEANING_LATITUDE] = "latitude|lat",
  };

  for (Meaning meaning = MEANING_LABEL; meaning < G_N_ELEMENTS (names); meaning++)
    if (gw_span_is_one_of (name, names[meaning]))
      return meaning;
  if (gw_name_is_of_state (name))
    return MEANING_STATE;
  return gw_name_is_harmless (name) ? MEANING_HARMLESS : MEANING_OTHER;
}

/* A million edges have the same few names. */
static Meaning
recall_meaning (GwImport *self, const char *name)
{
  Meaning meaning = GPOINTER_TO_UINT (g_hash_table_lookup (self->meanings, name));

  if (meaning == 0) {
    meaning = find_meaning (gw_span_of (name));
    if (g_hash_table_size (self->meanings) < GW_MAX_ATTRIBUTES)
      g_hash_table_insert (self->meanings, g_strdup (name), GUINT_TO_POINTER (meaning));
  }
  return meaning;
}

GwImport
gw_import_new (GwSource *source)
{
  return (GwImport){ .source = source,
                     .tower = gw_attributes_new (),
                     .wires = g_array_new (FALSE, FALSE, sizeof (GwWire)),
                     .traits = gw_wire_traits_new (),
                     .meanings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
}

void
gw_import_clear (GwImport *import)
{
  gw_attributes_clear (&import->tower);
  g_array_unref (import->wires);
  g_array_unref (import->traits);
  g_hash_table_unref (import->meanings);
  g_clear_error (&import->load_error);
  g_clear_error (&import->length_error);
}

static void
leave (GwImport *self, const char *name)
{
  gw_account_leave (self->source->account, GW_LEFT_TOWER_ATTRIBUTE, gw_span_of (name));
}

static void
set_weight (GwImport *self, gboolean is_load, double weight)
{
  if (!isnan (self->tower.weight) && is_load != self->has_load)
    leave (self, "weight");
  if (is_load || !self->has_load)
    self->tower.weight = weight;
  self->has_load = self->has_load || is_load;
}

gboolean
gw_import_set_tower (GwImport *import, const char *name, const char *value)
{
  Meaning meaning = recall_meaning (import, name);
  GwSpan text = gw_span_trim (gw_span_of (value));
  GwAttributes *tower = &import->tower;
  double number;

  if (gw_span_length (text) == 0 || meaning == MEANING_HARMLESS)
    return TRUE;
  if (meaning == MEANING_LABEL &&
      (tower->label->len == 0 || g_str_equal (tower->label->str, value)))
    g_string_assign (tower->label, value);
  else if (meaning <= MEANING_LABEL)
    leave (import, name);
  else if (!(meaning <= MEANING_LOAD ? gw_parse_amount
                                     : gw_parse_real) (text.begin, gw_span_length (text), &number))
    return meaning >= MEANING_X; /* such a tower is laid out, as one without a position is */
  else if (meaning <= MEANING_LOAD)
    set_weight (import, meaning == MEANING_LOAD, number);
  else if (meaning == MEANING_X)
    tower->position.x = number;
  else
    tower->position.y = meaning == MEANING_LATITUDE ? -number : number;
  return TRUE;
}

void
gw_import_refuse_load (GwImport *import, const char *value, const char *at)
{
  if (import->load_error == NULL)
    gw_source_fail (
      import->source, at, &import->load_error,
      _ ("The load “%s” is no number. Write it without a unit, such as 1200.5 or 1,200.5."),
      gw_span_brief (gw_span_trim (gw_span_of (value))).text);
}

void
gw_import_end_tower (GwImport *import, guint32 tower)
{
  gw_attributes_move (&import->tower, import->source->builder, tower);
  import->has_load = FALSE;
}

void
gw_import_drop_tower (GwImport *import)
{
  gw_attributes_clear (&import->tower);
  import->tower = gw_attributes_new ();
  import->has_load = FALSE;
}

/* Returns whether the attribute was used as the edge's length. */
static gboolean
take_length (GwImport *self, const char *name, const char *value)
{
  gboolean wants = self->source->request->has_lengths;
  guint rating =
    wants || !self->has_ignored_lengths ? gw_name_rate_as_length (gw_span_of (name)) : 0;

  /* A label may as well be a word. */
  if (rating <= self->length.rating || *value == '\0' ||
      ((rating == 1 || !wants) && !gw_is_number (value)))
    return FALSE;
  self->has_ignored_lengths = !wants;
  if (wants && self->length_error == NULL) {
    self->length.rating = rating;
    gw_parse_length (gw_span_of (value), &self->length.value, &self->length_error);
  }
  return wants;
}

gboolean
gw_import_set_wire (GwImport *import, const char *name, const char *value)
{
  Meaning meaning = recall_meaning (import, name);
  const GError *before = import->length_error;

  if (meaning == MEANING_STATE)
    import->is_open |=
      gw_source_read_wire_attribute (import->source, gw_span_of (name), gw_span_of (value));
  else if (!take_length (import, name, value) && meaning != MEANING_HARMLESS && *value != '\0')
    gw_account_leave (import->source->account, GW_LEFT_WIRE_ATTRIBUTE, gw_span_of (name));
  return import->length_error == before;
}

void
gw_import_refuse_length (GwImport *import, const char *at)
{
  gw_source_locate (import->source, at, &import->length_error);
}

void
gw_import_end_wire (GwImport *import, GwWire wire, gboolean is_arrow)
{
  g_array_append_val (import->wires, wire);
  gw_wires_set_traits (import->wires, import->traits,
                       (import->is_open ? GW_WIRE_OPEN : 0) | (is_arrow ? 0 : GW_WIRE_UNDIRECTED));
  import->has_arrows |= is_arrow;
  import->is_open = FALSE;
  if (import->length.rating > 0) {
    gw_builder_set_length (import->source->builder, import->wires->len - 1, import->length.value);
    import->n_measured++;
  }
  import->length.rating = 0;
}

static void
note_arrows_and_lengths (GwImport *self, GwCase *one, guint32 n_listed)
{
  if (self->has_arrows && !self->source->request->is_directed)
    gw_note_ignored_arrows (one);
  if (self->has_ignored_lengths)
    gw_offer_lengths (one);
  if (self->n_measured > 0 && self->n_measured < n_listed)
    gw_notes_add (one->notes, _ ("Wires without a length were given the length 1."));
  self->has_arrows = self->has_ignored_lengths = FALSE;
  self->n_measured = 0;
}

GwCase *
gw_import_finish (GwImport *import, GwSpan text, const char *how, GError **error)
{
  GwSource *source = import->source;
  guint32 n_listed = import->wires->len;
  GwOpposites opposites = import->has_arrows && !gw_request_keeps_wires (source->request)
                            ? gw_wires_settle_opposites (import->wires, import->traits, TRUE)
                            : GW_OPPOSITES_NONE;

  if (import->length_error != NULL) {
    g_propagate_error (error, g_steal_pointer (&import->length_error));
    return NULL;
  }
  gw_wires_add_to_builder (import->wires, import->traits, source->builder);
  /* In a file without any arrows, the wires become arrows as they are listed. */
  if (source->request->is_directed && import->has_arrows)
    gw_wires_add_ways_back (import->wires, import->traits, source->builder);
  g_free (g_array_steal (import->wires, NULL));
  g_array_set_size (import->traits, 0);
  if (import->load_error != NULL)
    gw_builder_forget_weights (source->builder);

  g_autoptr (GwNetwork) read = gw_builder_finish (source->builder, error);
  if (read == NULL || !gw_source_check_room (source, error))
    return NULL;
  gw_builder_free (source->builder);
  source->builder = gw_builder_new_for_input ();

  GwNetwork *network =
    read->positions != NULL ? gw_network_adapt_positions (read) : gw_network_ref (read);
  GwCase *one = gw_source_add_case (source, gw_document_new_network (network, GW_ENDS_NONE), how);
  one->is_aside = source->cases->len > 1;
  gw_source_use_for (source, one, text);
  note_arrows_and_lengths (import, one, n_listed);
  gw_note_opposites (one, opposites);
  if (import->load_error != NULL)
    gw_case_lose_loads (one, g_steal_pointer (&import->load_error));
  return one;
}

gboolean
gw_source_refuse_attributes (const GwSource *source, const char *at, GError **error)
{
  return gw_source_fail (source, at, error,
                         _ ("There are too many different attributes: the limit is %d."),
                         GW_MAX_ATTRIBUTES);
}
