#include "formats/graphs/graph-import.h"

#include "base/sort.h"

#define MAX_ENTITY 10

/* A drawing whose usual wire is within these lengths keeps its scale. */
#define MIN_USUAL_LENGTH 80
#define MAX_USUAL_LENGTH 400

GwAttribute
gw_attribute_from_name (GwSpan name)
{
  static const char *const names[] = {
    [GW_ATTRIBUTE_LABEL] = "label|name|title|mainText", [GW_ATTRIBUTE_WEIGHT] = "weight|load",
    [GW_ATTRIBUTE_X] = "x|positionX|longitude|lon|lng", [GW_ATTRIBUTE_Y] = "y|positionY",
    [GW_ATTRIBUTE_LATITUDE] = "latitude|lat",
  };

  for (GwAttribute attribute = GW_ATTRIBUTE_LABEL; attribute < G_N_ELEMENTS (names); attribute++)
    if (gw_span_is_one_of (name, names[attribute]))
      return attribute;
  return GW_ATTRIBUTE_NONE;
}

GwAttributes
gw_attributes_new (void)
{
  return (GwAttributes){ g_string_new (NULL), { NAN, NAN }, NAN };
}

void
gw_attributes_clear (GwAttributes *attributes)
{
  g_string_free (attributes->label, TRUE);
}

void
gw_attributes_set (GwAttributes *attributes, GwAttribute attribute, const char *value)
{
  GwSpan text = gw_span_trim (gw_span_of (value));
  double number;

  if (attribute == GW_ATTRIBUTE_LABEL && attributes->label->len == 0 && gw_span_length (text) > 0)
    g_string_append (attributes->label, value);
  if (attribute <= GW_ATTRIBUTE_LABEL ||
      !gw_parse_real (text.begin, gw_span_length (text), &number))
    return;
  if (attribute == GW_ATTRIBUTE_WEIGHT)
    attributes->weight = number;
  else if (attribute == GW_ATTRIBUTE_X)
    attributes->position.x = number;
  else
    attributes->position.y = attribute == GW_ATTRIBUTE_LATITUDE ? -number : number;
}

void
gw_attributes_move (GwAttributes *attributes, GwBuilder *builder, guint32 tower)
{
  gw_builder_set_label (builder, tower, attributes->label->str);
  gw_builder_set_position (builder, tower, attributes->position);
  if (!isnan (attributes->weight))
    gw_builder_set_weight (builder, tower, attributes->weight);
  *attributes = (GwAttributes){ g_string_truncate (attributes->label, 0), { NAN, NAN }, NAN };
}

/* The length that a third of the wires are shorter than; 0 if none has a length. */
static double
measure_usual_wire (const GwNetwork *network)
{
  g_autofree guint64 *keys = g_new (guint64, network->graph.n_wires + 1);
  g_autofree double *lengths = g_new (double, network->graph.n_wires + 1);
  guint32 n = 0;

  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    lengths[n] = gw_point_distance (network->positions[network->graph.wires[wire].a],
                                    network->positions[network->graph.wires[wire].b]);
    keys[n] = gw_sort_key_of_real (lengths[n]);
    n += lengths[n] > 0;
  }

  g_autofree guint32 *order = gw_sort_order (keys, n);
  return n > 0 ? lengths[order[n / 3]] : 0;
}

/* Sorting by position brings the towers on one spot together. All but the first lose it. */
static void
unplace_hidden_towers (GwPoint *positions, guint32 n)
{
  g_autofree guint64 *keys = g_new0 (guint64, n + 1);

  for (guint32 tower = 0; tower < n; tower++)
    if (!isnan (positions[tower].x))
      keys[tower] =
        (guint64) llround (positions[tower].x) << 32 ^ (guint32) llround (positions[tower].y);

  g_autofree guint32 *order = gw_sort_order (keys, n);
  for (guint32 i = 1, shown = 0; i < n; i++) {
    if (gw_point_distance (positions[order[i]], positions[order[shown]]) < 1)
      positions[order[i]] = (GwPoint){ NAN, NAN };
    else if (!isnan (positions[order[i]].x))
      shown = i;
  }
}

static GwNetwork *
adapt_positions (const GwNetwork *network)
{
  guint32 n = network->graph.n_towers;
  GwBox bounds = gw_network_get_bounds (network);
  double usual = measure_usual_wire (network),
         span = MAX (gw_box_width (bounds), gw_box_height (bounds));
  gboolean fits = usual == 0 || (usual >= MIN_USUAL_LENGTH && usual <= MAX_USUAL_LENGTH);

  if (span == 0 && n > 1)
    return gw_network_with_positions (network, NULL);

  g_autofree GwPoint *positions = g_memdup2 (network->positions, n * sizeof *positions);
  for (guint32 tower = 0; !fits && tower < n; tower++) {
    GwPoint p =
      gw_point_scale (gw_point_subtract (positions[tower], (GwPoint){ bounds.left, bounds.top }),
                      MIN (GW_WIRE_LENGTH / usual, GW_MAX_COORDINATE / span));
    positions[tower] =
      isfinite (p.x + p.y) ? (GwPoint){ floor (p.x), floor (p.y) } : (GwPoint){ NAN, NAN };
  }
  unplace_hidden_towers (positions, n);
  return gw_network_with_positions (network, positions);
}

GwCase *
gw_source_add_imported (GwSource *source, gboolean directed, const char *how, GError **error)
{
  g_autoptr (GwNetwork) read = gw_builder_finish (source->builder, error);

  if (read == NULL)
    return NULL;

  GwNetwork *network = read->positions != NULL ? adapt_positions (read) : gw_network_ref (read);
  GwCase *one = gw_source_add_case (source, gw_document_new_network (network, GW_ENDS_NONE), how);
  if (directed && network->graph.n_wires > 0)
    gw_notes_add (one->notes, _ ("Arrows were read as plain wires, which have no direction."));
  return one;
}

gboolean
gw_source_refuse_attributes (const GwSource *source, const char *at, GError **error)
{
  return gw_source_fail (source, at, error,
                         _ ("There are too many different attributes: the limit is %d."),
                         GW_MAX_ATTRIBUTES);
}

/* The character that @name, the inside of an entity, stands for; or 0. */
static gunichar
look_up_entity (GwSpan name)
{
  static const char *const names[] = { "amp", "lt", "gt", "quot", "apos", "nbsp" };
  static const char characters[] = "&<>\"' ";

  if (gw_span_has_prefix (name, "#")) {
    gboolean is_hex = gw_span_has_prefix (name, "#x");
    guint64 code = g_ascii_strtoull (name.begin + (is_hex ? 2 : 1), NULL, is_hex ? 16 : 10);
    return code <= 0x10ffff && g_unichar_validate (code) ? code : 0;
  }
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (gw_span_is_one_of (name, names[i]))
      return characters[i];
  return 0;
}

const char *
gw_decode_entities (GString *out, GwSpan text)
{
  g_string_truncate (out, 0);
  for (const char *p = text.begin; p < text.end; p++) {
    const char *end = *p == '&' ? memchr (p, ';', MIN (text.end - p, MAX_ENTITY)) : NULL;
    gunichar character = end != NULL ? look_up_entity ((GwSpan){ p + 1, end }) : 0;

    if (character != 0) {
      g_string_append_unichar (out, character);
      p = end;
    } else {
      g_string_append_c (out, *p);
    }
  }
  return out->str;
}
