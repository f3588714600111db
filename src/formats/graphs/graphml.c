/* GraphML, streamed through libxml2 with no network and no external entities. */
#include <libxml/parser.h>

#include "formats/format.h"
#include "formats/graphs/graph-import.h"
#include "formats/wire-list.h"

#define CHUNK_SIZE 65536

/* Beside the attributes of nodes, the key that marks an edge as an open switch. */
#define ATTRIBUTE_OPEN (GW_ATTRIBUTE_LATITUDE + 1)

/* The five pointers that libxml2 gives for each attribute. */
typedef struct {
  const char *name, *prefix, *uri;
  GwSpan value; /* an ampersand is handed on as "&#38;" */
} XmlAttribute;

typedef struct {
  GwSource *source;
  GHashTable *keys;     /* id → GwAttribute */
  GByteArray *declared; /* for each tower, whether a <node> stands for it */
  GwAttributes *attributes;
  GString *text, *value;

  xmlParserCtxt *parser;
  gint64 first_line; /* of the XML within the text, from 0 */
  GError *error;
  const XmlAttribute *in_tag; /* of the element that has just opened */
  int n_in_tag;

  guint32 tower; /* whose element is open, or GW_NONE */
  GwWire wire;
  gboolean in_edge, wire_is_open;
  guint depth, text_depth; /* text is gathered until the element at @text_depth ends */
  guint text_attribute;
  gboolean directed, has_hyperedges;
} Reader;

static const char *
find_place (const Reader *self, gint64 line, gint64 column)
{
  return gw_source_seek (self->source, self->first_line + MAX (line, 1), column);
}

G_GNUC_PRINTF (2, 3)
static void
fail_here (Reader *self, const char *format, ...)
{
  va_list args;

  if (self->error == NULL) {
    va_start (args, format);
    self->error = g_error_new_valist (GW_ERROR, GW_ERROR_INPUT, format, args);
    va_end (args);
    gw_source_locate (self->source,
                      find_place (self, self->parser->input->line, self->parser->input->col),
                      &self->error);
  }
  xmlStopParser (self->parser);
}

/* The value of one of the "|"-separated @names in the element that has just opened, or NULL. It
 * lasts until the next call. */
static const char *
find_value (Reader *self, const char *names)
{
  for (int i = 0; i < self->n_in_tag; i++)
    if (gw_span_is_one_of (gw_span_of (self->in_tag[i].name), names))
      return gw_decode_entities (self->value, self->in_tag[i].value);
  return NULL;
}

static void
start_key (Reader *self)
{
  const char *name = find_value (self, "attr.name");
  guint attribute = name != NULL ? gw_attribute_from_name (gw_span_of (name)) : GW_ATTRIBUTE_NONE;

  if (g_strcmp0 (name, "open") == 0)
    attribute = ATTRIBUTE_OPEN;

  const char *id = find_value (self, "id");
  if (id != NULL)
    g_hash_table_insert (self->keys, g_strdup (id), GUINT_TO_POINTER (attribute));
}

static guint32
add_tower (Reader *self, const char *name)
{
  guint32 tower = gw_builder_add_tower (self->source->builder, name, -1);

  if (tower == self->declared->len)
    g_byte_array_append (self->declared, &(guint8){ FALSE }, 1);
  return tower;
}

static void
finish_node (Reader *self)
{
  if (self->tower != GW_NONE)
    gw_attributes_move (self->attributes, self->source->builder, self->tower);
  self->tower = GW_NONE;
}

static void
take_attributes (Reader *self)
{
  for (int i = 0; i < self->n_in_tag; i++) {
    GwAttribute attribute = gw_attribute_from_name (gw_span_of (self->in_tag[i].name));

    if (attribute != GW_ATTRIBUTE_NONE)
      gw_attributes_set (self->attributes, attribute,
                         gw_decode_entities (self->value, self->in_tag[i].value));
  }
}

static void
start_node (Reader *self)
{
  const char *id = find_value (self, "id");

  /* A group's node holds a graph of further nodes. */
  finish_node (self);
  if (id == NULL) {
    fail_here (self, _ ("This node has no “id”. Give it one."));
    return;
  }
  self->tower = add_tower (self, id);
  if (self->declared->data[self->tower])
    fail_here (self, _ ("Tower “%s” is listed twice. Give each tower its own name."),
               gw_brief (id, -1).text);
  else
    take_attributes (self);
  self->declared->data[self->tower] = TRUE;
}

static void
start_edge (Reader *self)
{
  if (find_value (self, "source|vertex1") == NULL || find_value (self, "target|vertex2") == NULL) {
    fail_here (self, _ ("This edge lacks its “source” or its “target”."));
    return;
  }
  self->wire.a = add_tower (self, find_value (self, "source|vertex1"));
  self->wire.b = add_tower (self, find_value (self, "target|vertex2"));
  self->in_edge = TRUE;
  self->wire_is_open = FALSE;
  self->directed |= g_strcmp0 (find_value (self, "directed|isDirect"), "true") == 0;
}

/* yEd gives a node's corner and size. */
static void
take_geometry (Reader *self)
{
  const char *size;

  take_attributes (self);
  if ((size = find_value (self, "width")) != NULL)
    self->attributes->position.x += g_ascii_strtod (size, NULL) / 2;
  if ((size = find_value (self, "height")) != NULL)
    self->attributes->position.y += g_ascii_strtod (size, NULL) / 2;
}

static void
gather_text (Reader *self, guint attribute)
{
  self->text_attribute = attribute;
  self->text_depth = attribute != GW_ATTRIBUTE_NONE ? self->depth : 0;
  g_string_truncate (self->text, 0);
}

static void
start_data (Reader *self)
{
  const char *key = find_value (self, "key");
  gpointer attribute;

  if (key != NULL)
    gather_text (self, g_hash_table_lookup_extended (self->keys, key, NULL, &attribute)
                         ? GPOINTER_TO_UINT (attribute)
                         : gw_attribute_from_name (gw_span_of (key)));
}

static void
on_start (void *data, const xmlChar *element, const xmlChar *prefix, const xmlChar *uri,
          int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
          const xmlChar **fields)
{
  Reader *self = data;
  const char *name = (const char *) element;

  self->in_tag = (const XmlAttribute *) fields;
  self->n_in_tag = n_attributes;
  if (++self->depth > GW_MAX_NESTING)
    fail_here (self, _ ("Brackets are nested too deep: the limit is %d."), GW_MAX_NESTING);
  else if (self->depth == 1 && !g_str_equal (name, "graphml"))
    fail_here (self, _ ("This XML is “%s”, not GraphML. Export the graph as GraphML."),
               gw_brief (name, -1).text);
  else if (g_str_equal (name, "node"))
    start_node (self);
  else if (g_str_equal (name, "edge"))
    start_edge (self);
  else if (g_str_equal (name, "data"))
    start_data (self);
  else if (g_str_equal (name, "key"))
    start_key (self);
  else if (g_str_equal (name, "graph"))
    self->directed |= g_strcmp0 (find_value (self, "edgedefault"), "directed") == 0;
  else if (g_str_equal (name, "NodeLabel"))
    gather_text (self, GW_ATTRIBUTE_LABEL);
  else if (g_str_equal (name, "Geometry") && self->tower != GW_NONE)
    take_geometry (self);
  else
    self->has_hyperedges |= g_str_equal (name, "hyperedge");
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  Reader *self = data;

  if (self->depth == self->text_depth)
    g_string_append_len (self->text, (const char *) text, length);
}

static void
on_end (void *data, const xmlChar *element, const xmlChar *prefix, const xmlChar *uri)
{
  Reader *self = data;

  if (self->depth-- == self->text_depth) {
    if (self->text_attribute == ATTRIBUTE_OPEN)
      self->wire_is_open = g_str_equal (self->text->str, "true");
    else if (self->tower != GW_NONE && !self->in_edge)
      gw_attributes_set (self->attributes, self->text_attribute, self->text->str);
    self->text_depth = 0;
  } else if (g_str_equal ((const char *) element, "node")) {
    finish_node (self);
  } else if (g_str_equal ((const char *) element, "edge") && self->in_edge) {
    gw_builder_add_wire (self->source->builder, self->wire.a, self->wire.b, self->wire_is_open);
    self->in_edge = FALSE;
  }
}

static void
take_error (Reader *self, const xmlError *problem)
{
  g_autofree char *reason =
    g_utf8_make_valid (problem->message != NULL ? problem->message : "", -1);

  /* A namespace that nobody declared changes nothing here. */
  if (self->error == NULL &&
      (problem->level == XML_ERR_FATAL || problem->code == XML_WAR_UNDECLARED_ENTITY))
    gw_source_fail (self->source, find_place (self, problem->line, problem->int2), &self->error,
                    _ ("This is not well-formed XML (%s). Is the file damaged or cut short?"),
                    g_strstrip (g_strdelimit (reason, "\n", ' ')));
}

static gboolean
parse (Reader *self, GwSpan text, GError **error)
{
  /* Without handlers for them, entities are neither declared nor fetched. */
  xmlSAXHandler handlers = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = on_start,
    .endElementNs = on_end,
    .characters = on_text,
    .cdataBlock = on_text,
    .serror = (xmlStructuredErrorFunc) take_error,
  };

  self->parser = xmlCreatePushParserCtxt (&handlers, self, NULL, 0, NULL);
  xmlCtxtUseOptions (self->parser, XML_PARSE_NONET | XML_PARSE_IGNORE_ENC);
  do {
    gsize size = MIN (gw_span_length (text), CHUNK_SIZE);

    xmlParseChunk (self->parser, text.begin, (int) size, size == gw_span_length (text));
    text.begin += size;
  } while (self->error == NULL && text.begin < text.end &&
           gw_source_advance (self->source, text.begin, 0, &self->error));
  xmlFreeDoc (self->parser->myDoc);
  xmlFreeParserCtxt (self->parser);
  if (self->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

/* From the first tag to the last, without a title or a code fence around them. */
static GwSpan
find_markup (const GwSource *source, gint64 *first_line)
{
  const char *first = strchr (source->text, '<'), *last = strrchr (source->text, '>');
  GwSpan text = gw_source_get_span (source);

  if (first == NULL)
    return text;
  for (; text.begin < first; text.begin++)
    *first_line += *text.begin == '\n';
  if (last > first && strchr (last, '<') == NULL)
    text.end = last + 1;
  return text;
}

/* Counts each element's attributes, before libxml2 spends its time on them. */
static gboolean
check_attributes (const GwSource *source, GError **error)
{
  for (const char *p = strchr (source->text, '<'); p != NULL; p = strchr (p, '<')) {
    gboolean is_element = strchr ("!?/", *++p) == NULL;
    guint n = 0;

    for (char quote = 0; is_element && *p != '\0' && *p != '<' && (*p != '>' || quote != 0); p++) {
      if (quote != 0)
        quote = *p == quote ? 0 : quote;
      else if (*p == '"' || *p == '\'')
        quote = *p;
      else if (*p == '=' && ++n > GW_MAX_ATTRIBUTES)
        return gw_source_refuse_attributes (source, p, error);
    }
  }
  return TRUE;
}

static gboolean
graphml_read (GwSource *source, GError **error)
{
  static gsize initialized;
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GByteArray) declared = g_byte_array_new ();
  g_auto (GwAttributes) attributes = gw_attributes_new ();
  g_autoptr (GString) text = g_string_new (NULL), value = g_string_new (NULL);
  Reader self = { source, keys, declared, &attributes, text, value, .tower = GW_NONE };

  if (g_once_init_enter (&initialized)) {
    xmlInitParser ();
    g_once_init_leave (&initialized, 1);
  }
  if (!check_attributes (source, error) ||
      !parse (&self, find_markup (source, &self.first_line), error))
    return FALSE;

  GwCase *one = gw_source_add_imported (source, self.directed, _ ("a GraphML file"), error);
  if (one != NULL && declared->len > 0 && memchr (declared->data, FALSE, declared->len) != NULL)
    gw_notes_add (one->notes,
                  _ ("Some edges end at nodes that the file does not list; those were added."));
  if (one != NULL && self.has_hyperedges)
    gw_notes_add (one->notes, _ ("Hyperedges are no wires, and were passed over."));
  return one != NULL;
}

/* Line breaks and tabs are escaped too, or an attribute would lose them. */
static void
append_escaped (GString *out, const char *before, const char *text)
{
  g_string_append (out, before);
  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    gunichar c = g_utf8_get_char (text);

    if (c < 0x80 && strchr ("<>&\"\n\r\t", (int) c) != NULL)
      g_string_append_printf (out, "&#%u;", c);
    else
      g_string_append_unichar (out, c < ' ' || c == 0xfffe || c == 0xffff ? 0xfffd : c);
  }
}

static void
write_data (GString *out, const char *key, const char *value)
{
  g_string_append_printf (out, "<data key=\"%s\">", key);
  append_escaped (out, "", value);
  g_string_append (out, "</data>");
}

static void
write_node (const GwNetwork *network, guint32 tower, GString *out)
{
  append_escaped (out, "    <node id=\"", gw_network_get_name (network, tower));
  g_string_append (out, "\">");
  if (*gw_network_get_label (network, tower) != '\0')
    write_data (out, "label", gw_network_get_label (network, tower));
  if (network->weights != NULL)
    write_data (out, "load", gw_real (network->weights[tower]).text);
  if (gw_network_is_placed (network, tower)) {
    write_data (out, "x", gw_real (network->positions[tower].x).text);
    write_data (out, "y", gw_real (network->positions[tower].y).text);
  }
  g_string_append (out, "</node>\n");
}

static void
graphml_write (const GwDocument *document, gconstpointer dialect, GString *out, GPtrArray *notes)
{
  const GwNetwork *network = document->network;

  gw_note_lost_question (document, FALSE, notes);
  g_string_append (out,
                   "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                   "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n"
                   "  <key id=\"label\" for=\"node\" attr.name=\"label\" attr.type=\"string\"/>\n"
                   "  <key id=\"load\" for=\"node\" attr.name=\"load\" attr.type=\"double\"/>\n"
                   "  <key id=\"x\" for=\"node\" attr.name=\"x\" attr.type=\"double\"/>\n"
                   "  <key id=\"y\" for=\"node\" attr.name=\"y\" attr.type=\"double\"/>\n"
                   "  <key id=\"open\" for=\"edge\" attr.name=\"open\" attr.type=\"boolean\"/>\n"
                   "  <graph edgedefault=\"undirected\">\n");
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    write_node (network, tower, out);
  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    append_escaped (out, "    <edge source=\"",
                    gw_network_get_name (network, network->graph.wires[wire].a));
    append_escaped (out, "\" target=\"",
                    gw_network_get_name (network, network->graph.wires[wire].b));
    g_string_append (out, gw_graph_conducts (&network->graph, wire)
                            ? "\"/>\n"
                            : "\"><data key=\"open\">true</data></edge>\n");
  }
  g_string_append (out, "  </graph>\n</graphml>\n");
}

const GwFormat gw_format_graphml = {
  .name = "graphml",
  .title = N_ ("GraphML"),
  .extensions = "graphml",
  .opening = "^\\h*<(?:\\?xml\\s|(?:\\w+:)?graphml[\\s>])",
  .read = graphml_read,
  .write = graphml_write,
  .holds = GW_HOLDS_NETWORK | GW_HOLDS_ATTRIBUTES,
};
