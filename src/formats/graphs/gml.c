/* GML: keys, each followed by a number, a string or a list of further keys in brackets. */
#include "formats/format.h"
#include "formats/graphs/entities.h"
#include "formats/graphs/graph-import.h"
#include "formats/wires/wire-state.h"

/* "graph [" and a key, at the start of a line or after the string of a Creator. */
#define OPENING "(?:^|\"\\h+)\\h*\\Kgraph\\s*\\[\\s*(?:#|[a-z_]\\w*\\s+[^=,\\s])"

/* What the list that is being read describes. */
typedef enum {
  PART_OTHER,
  PART_GRAPH,
  PART_NODE,
  PART_GRAPHICS,
  PART_EDGE
} Part;

typedef struct {
  GwSpan ends[2];
  const char *at;
  gboolean is_open;
  GwEdgeLength length;
} Edge;

typedef struct {
  GwSource *source;
  GwImport *import;
  GString *text, *key;
  GArray *edges; /* kept to the end, since they may come before their nodes */
  Edge edge;
  GwSpan id;
  gboolean directed;
  guint depth;
  struct {
    Part part;
    const char *opening;
  } lists[GW_MAX_NESTING + 1];
} Reader;

static const char *
skip_blanks (const char *p)
{
  for (;;) {
    if (*p == '#')
      p += strcspn (p, "\n");
    else if (*p != '\0' && g_unichar_isspace (g_utf8_get_char (p)))
      p = g_utf8_next_char (p);
    else
      return p;
  }
}

/* A word, a bracket, or a string with its quotes. Empty at the end, or for an endless string. */
static GwSpan
take_token (const char **rest)
{
  const char *p = skip_blanks (*rest), *end = p;

  if (*p == '"') {
    end = strchr (p + 1, '"');
    end = end != NULL ? end + 1 : p;
  } else if (*p == '[' || *p == ']') {
    end = p + 1;
  } else {
    while (strchr ("[]\"", *end) == NULL && !g_unichar_isspace (g_utf8_get_char (end)))
      end = g_utf8_next_char (end);
  }
  *rest = end;
  return (GwSpan){ p, end };
}

/* The text of @value without its quotes and entities. It lasts until the next call. */
static const char *
spell (Reader *self, GwSpan value)
{
  gsize quote = *value.begin == '"';

  return gw_decode_entities (self->text, (GwSpan){ value.begin + quote, value.end - quote });
}

static void
take_value (Reader *self, GwSpan key, GwSpan value)
{
  Part part = self->lists[self->depth].part;
  const char *name =
    g_string_append_len (g_string_truncate (self->key, 0), key.begin, key.end - key.begin)->str;

  if (part == PART_NODE && gw_span_is_one_of (key, "id")) {
    self->id = value;
  } else if (part == PART_NODE || (part == PART_GRAPHICS && gw_span_is_one_of (key, "x|y"))) {
    if (!gw_import_set_tower (self->import, name, spell (self, value)))
      gw_import_refuse_load (self->import, self->text->str, value.begin);
  } else if (part == PART_EDGE && gw_span_is_one_of (key, "source|target")) {
    GwSpan *end = &self->edge.ends[gw_span_is_one_of (key, "target") ? 1 : 0];

    if (end->begin != NULL)
      gw_account_leave (self->source->account, GW_LEFT_WIRE_ATTRIBUTE,
                        (GwSpan){ key.begin, value.end });
    else
      *end = value;
  } else if (part == PART_EDGE) {
    if (!gw_import_set_wire (self->import, name, spell (self, value)))
      gw_import_refuse_length (self->import, value.begin);
  } else if (part == PART_GRAPH && gw_span_is_one_of (key, "directed")) {
    self->directed = gw_span_is_one_of (gw_span_of (spell (self, value)), "1|true");
  } else if (part == PART_GRAPH &&
             !gw_span_is_one_of (key, "id|label|name|comment|multigraph|hierarchic")) {
    gw_account_leave (self->source->account, GW_LEFT_PART, key);
  }
}

static gboolean
open_list (Reader *self, GwSpan key, const char *opening, GError **error)
{
  Part outer = self->lists[self->depth].part, part = PART_OTHER;

  if (self->depth == GW_MAX_NESTING)
    return gw_source_refuse_nesting (self->source, opening, error);
  if (self->depth == 0 && gw_span_is_one_of (key, "graph"))
    part = PART_GRAPH;
  else if (outer == PART_GRAPH && gw_span_is_one_of (key, "node|edge"))
    part = gw_span_is_one_of (key, "node") ? PART_NODE : PART_EDGE;
  else if ((outer == PART_NODE || outer == PART_GRAPHICS) &&
           gw_span_is_one_of (key, "graphics|center"))
    part = PART_GRAPHICS;
  else if (outer != PART_OTHER && outer != PART_GRAPHICS && !gw_name_is_harmless (key))
    gw_account_leave (self->source->account, GW_LEFT_PART, key);
  self->lists[++self->depth].part = part;
  self->lists[self->depth].opening = opening;
  return TRUE;
}

static gboolean
finish_node (Reader *self, const char *opening, GError **error)
{
  GwSpan id = self->id;

  if (id.begin == NULL)
    return gw_source_fail (self->source, opening, error, _ ("This node has no “id”. Give it one."));

  guint32 tower =
    gw_source_list_tower (self->source, gw_span_of (spell (self, id)), id.begin, error);
  if (tower == GW_NONE)
    return FALSE;
  gw_import_end_tower (self->import, tower);
  self->id.begin = NULL;
  return TRUE;
}

static gboolean
close_list (Reader *self, GError **error)
{
  Part part = self->lists[self->depth].part;
  const char *opening = self->lists[self->depth--].opening;

  if (part == PART_EDGE) {
    self->edge.at = opening;
    self->edge.is_open = self->import->is_open;
    self->edge.length = self->import->length;
    self->import->is_open = FALSE;
    self->import->length.rating = 0;
    g_array_append_val (self->edges, self->edge);
    self->edge = (Edge){ 0 };
  }
  return part != PART_NODE || finish_node (self, opening, error);
}

static gboolean
read_pair (Reader *self, const char **rest, GError **error)
{
  GwSpan key = take_token (rest);

  if (*key.begin == ']' && self->depth > 0)
    return close_list (self, error);
  if (*key.begin != '\0' && !g_ascii_isalpha (*key.begin) && *key.begin != '_')
    return gw_source_fail (self->source, key.begin, error,
                           _ ("Expected a key such as “node” or “edge” here."));

  GwSpan value = take_token (rest);
  if (*value.begin == '\0' && self->depth > 0)
    return gw_source_fail (self->source, self->lists[self->depth].opening, error,
                           _ ("This bracket is never closed. Is the input cut short?"));
  if (*value.begin == '[')
    return open_list (self, key, value.begin, error);
  if (*value.begin == ']' || value.begin == value.end)
    return gw_source_fail (self->source, value.begin, error,
                           _ ("Expected a number, a string in quotes or a list in brackets here."));
  take_value (self, key, value);
  return TRUE;
}

static gboolean
add_wire (Reader *self, const Edge *edge, GError **error)
{
  guint32 ends[2];

  for (guint i = 0; i < 2; i++) {
    if (edge->ends[i].begin == NULL)
      return gw_source_fail (self->source, edge->at, error,
                             _ ("This edge lacks its “source” or its “target”."));
    ends[i] = gw_source_find_tower (self->source, gw_span_of (spell (self, edge->ends[i])),
                                    edge->ends[i].begin, error);
    if (ends[i] == GW_NONE)
      return FALSE;
  }
  self->import->is_open = edge->is_open;
  self->import->length = edge->length;
  gw_import_end_wire (self->import, (GwWire){ ends[0], ends[1] }, self->directed);
  return TRUE;
}

static gboolean
read_graph (Reader *self, const char **rest, GError **error)
{
  const char *begin = *rest;
  gsize round = 0;

  self->directed = FALSE;
  g_array_set_size (self->edges, 0);
  do {
    if (!read_pair (self, rest, error) || !gw_source_advance (self->source, *rest, round++, error))
      return FALSE;
  } while (self->depth > 0);
  for (guint i = 0; i < self->edges->len; i++)
    if (!add_wire (self, &g_array_index (self->edges, Edge, i), error))
      return FALSE;
  return gw_import_finish (self->import, (GwSpan){ begin, *rest }, _ ("a GML file"), error) != NULL;
}

static gboolean
opens_graph (const char *rest)
{
  return gw_span_is_one_of (take_token (&rest), "graph") && *take_token (&rest).begin == '[';
}

/* The program that wrote the file, and its version. */
static void
use_preamble (const GwSource *source)
{
  const char *rest = source->text;

  while (gw_span_is_one_of (take_token (&rest), "Creator|Version"))
    gw_account_use (source->account, (GwSpan){ source->text, take_token (&rest).end });
}

static gboolean
gml_read (GwSource *source, GError **error)
{
  g_auto (GwImport) import = gw_import_new (source);
  g_autoptr (GString) text = g_string_new (NULL), key = g_string_new (NULL);
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (Edge));
  Reader self = { source, &import, text, key, edges };
  const char *rest = gw_source_find_opening (source, OPENING);

  if (rest == NULL)
    rest = gw_source_find_opening (source, "\\bgraph\\s*\\[");
  if (rest == NULL)
    return gw_source_fail (source, source->text, error,
                           _ ("A GML file holds “graph [ … ]”, but this has none."));
  use_preamble (source);
  do {
    if (!read_graph (&self, &rest, error))
      return FALSE;
  } while (opens_graph (rest));
  gw_account_leave_trailer (source->account, rest);
  /* A bracket too many would otherwise end the graph early. */
  return strchr (skip_blanks (rest), ']') == NULL ||
         gw_source_fail (source, skip_blanks (rest), error,
                         _ ("The document has ended, but more text follows. Remove it."));
}

const GwFormat gw_format_gml = {
  .name = "gml",
  .title = N_ ("GML"),
  .extensions = "gml",
  .opening = OPENING,
  .read = gml_read,
};
