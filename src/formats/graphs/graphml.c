/* GraphML, streamed through libxml2 with no network and no external entities. */
#include <libxml/parser.h>

#include "formats/format.h"
#include "formats/graphs/entities.h"
#include "formats/graphs/graph-import.h"
#include "formats/graphs/graphml-writer.h"

#define CHUNK_SIZE 65536

/* The attributes of a tag that are no data. */
#define STRUCTURE                                                                                  \
  "source|target|vertex1|vertex2|directed|isDirect|sourceport|targetport|yfiles.foldertype"

/* The five pointers that libxml2 gives for each attribute. */
typedef struct {
  const char *name, *prefix, *uri;
  GwSpan value; /* an ampersand is handed on as "&#38;" */
} XmlAttribute;

typedef struct {
  char *name; /* NULL for one of yEd's, whose data are elements */
  gboolean is_for_nodes, is_for_edges;
  char *usual;      /* its <default>, or NULL */
  guint64 given_in; /* the number of the last node or edge that had data for it */
} Key;

/* What the data at one depth belong to. */
typedef enum {
  OWNER_NONE,
  OWNER_NODE,
  OWNER_EDGE,
} Owner;

typedef struct {
  GwSource *source;
  GwImport *import;
  GHashTable *keys;      /* id → Key */
  GPtrArray *usual_keys; /* those that have a default */
  GHashTable *groups;    /* the ids of nodes that hold a graph; towers only if an edge ends there */
  GByteArray *declared;  /* for each tower, whether a <node> stands for it */
  GString *text, *value;
  GString *node; /* the id of the node whose data are being read, if @is_in_node */
  gboolean is_in_node;

  xmlParserCtxt *parser;
  gint64 first_line; /* of the XML within the text, from 0 */
  GError *error;
  const XmlAttribute *in_tag; /* of the element that has just opened */
  int n_in_tag;

  struct {
    Owner owner;
    gboolean has_arrows; /* an edge here is one, unless it says otherwise */
  } levels[GW_MAX_NESTING + 2];
  guint depth;
  guint data_depth; /* of the open element whose content is free; 0 if there is none */
  guint64 n_owners; /* nodes and edges so far */
  GwWire wire;
  gboolean is_arrow;
  Key *key;         /* whose element is open */
  guint text_depth; /* text is gathered until the element at this depth ends */
  char *text_name;  /* the attribute that it is; NULL for a key's default */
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
key_free (Key *key)
{
  g_free (key->name);
  g_free (key->usual);
  g_free (key);
}

static void
start_key (Reader *self)
{
  Key *key = GW_NEW (Key, g_strdup (find_value (self, "attr.name")));
  const char *owner = find_value (self, "for");

  key->is_for_nodes = owner == NULL || gw_span_is_one_of (gw_span_of (owner), "node|all");
  key->is_for_edges = owner == NULL || gw_span_is_one_of (gw_span_of (owner), "edge|all");

  gboolean is_of_yed = find_value (self, "yfiles.type") != NULL;
  const char *id = find_value (self, "id");
  if (id == NULL || g_hash_table_contains (self->keys, id)) {
    key_free (key);
    return;
  }
  if (key->name == NULL && !is_of_yed)
    key->name = g_strdup (id);
  g_hash_table_insert (self->keys, g_strdup (id), self->key = key);
}

static void
set_attribute (Reader *self, Owner owner, const char *name, const char *value)
{
  if (owner == OWNER_EDGE) {
    if (!gw_import_set_wire (self->import, name, value))
      gw_import_refuse_length (self->import, find_place (self, self->parser->input->line, 1));
  } else if (!gw_import_set_tower (self->import, name, value) &&
             !gw_import_has_refused (self->import)) {
    gw_import_refuse_load (self->import, value, find_place (self, self->parser->input->line, 1));
  }
}

static void
set_defaults (Reader *self, Owner owner)
{
  for (guint i = 0; i < self->usual_keys->len; i++) {
    const Key *key = self->usual_keys->pdata[i];

    if (key->given_in != self->n_owners &&
        (owner == OWNER_NODE ? key->is_for_nodes : key->is_for_edges))
      set_attribute (self, owner, key->name, key->usual);
  }
}

/* Graphonline has its data in the tag, and yEd a node's corner. */
static void
take_attributes (Reader *self, Owner owner)
{
  for (int i = 0; i < self->n_in_tag; i++)
    if (!gw_span_is_one_of (gw_span_of (self->in_tag[i].name), STRUCTURE))
      set_attribute (self, owner, self->in_tag[i].name,
                     gw_decode_entities (self->value, self->in_tag[i].value));
}

static guint32
add_tower (Reader *self, const char *name)
{
  guint32 tower = gw_builder_add_tower (self->source->builder, name, -1);

  if (tower == self->declared->len)
    g_byte_array_append (self->declared, &(guint8){ g_hash_table_contains (self->groups, name) },
                         1);
  return tower;
}

static void
start_node (Reader *self)
{
  const char *id = find_value (self, "id");

  if (id == NULL) {
    fail_here (self, _ ("This node has no “id”. Give it one."));
    return;
  }

  guint32 tower = gw_builder_find_tower (self->source->builder, id, -1);
  if (tower != GW_NONE && self->declared->data[tower])
    fail_here (self, _ ("Tower “%s” is listed twice. Give each tower its own name."),
               gw_brief (id, -1).text);
  g_string_assign (self->node, id);
  self->is_in_node = TRUE;
  self->levels[self->depth].owner = OWNER_NODE;
  self->n_owners++;
  if (self->error == NULL)
    take_attributes (self, OWNER_NODE);
}

static void
end_node (Reader *self)
{
  if (!self->is_in_node)
    return;

  guint32 tower = add_tower (self, self->node->str);
  self->declared->data[tower] = TRUE;
  set_defaults (self, OWNER_NODE);
  gw_import_end_tower (self->import, tower);
  self->is_in_node = FALSE;
}

static void
start_graph (Reader *self)
{
  const char *kind = find_value (self, "edgedefault");

  if (kind != NULL)
    self->levels[self->depth].has_arrows = g_str_equal (kind, "directed");
  if (!self->is_in_node)
    return;
  if (gw_builder_find_tower (self->source->builder, self->node->str, -1) != GW_NONE) {
    end_node (self);
    return;
  }
  g_hash_table_add (self->groups, g_strdup (self->node->str));
  gw_import_drop_tower (self->import);
  self->is_in_node = FALSE;
  self->levels[self->depth - 1].owner = OWNER_NONE;
}

static void
end_graph (Reader *self)
{
  GwCase *one = gw_import_finish (self->import, (GwSpan){ self->source->text, self->source->text },
                                  _ ("a GraphML file"), self->error == NULL ? &self->error : NULL);

  if (one == NULL)
    return;
  one->first_line = one->last_line = 0;
  if (self->declared->len > 0 && memchr (self->declared->data, FALSE, self->declared->len) != NULL)
    gw_notes_add (one->notes,
                  _ ("Some edges end at nodes that the file does not list; those were added."));
  if (g_hash_table_size (self->groups) > 0)
    gw_notes_add (one->notes, _ ("A group of nodes is no tower, unless an edge ends at it."));
  g_byte_array_set_size (self->declared, 0);
  g_hash_table_remove_all (self->groups);
}

static void
start_edge (Reader *self)
{
  static const char *const names[] = { "source|vertex1", "target|vertex2" };
  guint32 ends[2];

  for (guint end = 0; end < 2; end++) {
    const char *name = find_value (self, names[end]);

    /* A tower may have the empty name, but then a node has said so. */
    if (name == NULL ||
        (*name == '\0' && gw_builder_find_tower (self->source->builder, "", 0) == GW_NONE)) {
      fail_here (self, _ ("This edge lacks its “source” or its “target”."));
      return;
    }
    ends[end] = add_tower (self, name);
  }

  const char *directed = find_value (self, "directed|isDirect");
  self->wire = (GwWire){ ends[0], ends[1] };
  self->is_arrow = directed != NULL ? gw_span_is_one_of (gw_span_of (directed), "true|1")
                                    : self->levels[self->depth].has_arrows;
  self->levels[self->depth].owner = OWNER_EDGE;
  self->n_owners++;
  take_attributes (self, OWNER_EDGE);
}

/* yEd gives a node's corner and size. */
static void
take_geometry (Reader *self)
{
  const char *size;

  take_attributes (self, OWNER_NODE);
  if ((size = find_value (self, "width")) != NULL)
    self->import->tower.position.x += g_ascii_strtod (size, NULL) / 2;
  if ((size = find_value (self, "height")) != NULL)
    self->import->tower.position.y += g_ascii_strtod (size, NULL) / 2;
}

static void
gather_text (Reader *self, const char *name)
{
  g_free (self->text_name);
  self->text_name = g_strdup (name);
  self->text_depth = self->depth;
  g_string_truncate (self->text, 0);
}

static void
start_data (Reader *self)
{
  const char *id = find_value (self, "key");
  Key *key = id != NULL ? g_hash_table_lookup (self->keys, id) : NULL;

  if (id == NULL || self->levels[self->depth].owner == OWNER_NONE)
    return;
  if (key != NULL)
    key->given_in = self->n_owners;
  if (key == NULL || key->name != NULL)
    gather_text (self, key != NULL ? key->name : id);
}

static void
start_element (Reader *self, const char *name)
{
  Owner *owner = &self->levels[self->depth].owner;

  /* The data of a graph or a port are not those of the node around it. */
  if (gw_span_is_one_of (gw_span_of (name), "graph|port|hyperedge"))
    *owner = OWNER_NONE;
  if (g_str_equal (name, "data"))
    start_data (self);
  else if (g_str_equal (name, "node") && *owner == OWNER_NONE)
    start_node (self);
  else if (g_str_equal (name, "edge") && *owner == OWNER_NONE)
    start_edge (self);
  else if (g_str_equal (name, "key"))
    start_key (self);
  else if (g_str_equal (name, "default") && self->key != NULL && self->key->name != NULL)
    gather_text (self, NULL);
  else if (g_str_equal (name, "graph"))
    start_graph (self);
  else if (g_str_equal (name, "NodeLabel") && *owner == OWNER_NODE)
    gather_text (self, "label");
  else if (g_str_equal (name, "Geometry") && *owner == OWNER_NODE)
    take_geometry (self);
  else if (self->data_depth == 0 &&
           !gw_span_is_one_of (gw_span_of (name), "graphml|desc|port|endpoint|default|nodes|edges"))
    gw_account_leave (self->source->account, GW_LEFT_PART, gw_span_of (name));
  if (self->data_depth == 0 && gw_span_is_one_of (gw_span_of (name), "data|default|desc"))
    self->data_depth = self->depth;
}

static void
on_start (void *data, const xmlChar *element, const xmlChar *prefix, const xmlChar *uri,
          int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
          const xmlChar **fields)
{
  Reader *self = data;
  const char *name = (const char *) element;

  if (self->depth == GW_MAX_NESTING) {
    fail_here (self, _ ("Brackets are nested too deep: the limit is %d."), GW_MAX_NESTING);
    return;
  }
  self->in_tag = (const XmlAttribute *) fields;
  self->n_in_tag = n_attributes;
  self->depth++;
  self->levels[self->depth] = self->levels[self->depth - 1];
  if (self->depth == 1 && !g_str_equal (name, "graphml"))
    fail_here (self, _ ("This XML is “%s”, not GraphML. Export the graph as GraphML."),
               gw_brief (name, -1).text);
  else
    start_element (self, name);
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  Reader *self = data;
  GwSpan loose = gw_span_trim ((GwSpan){ (const char *) text, (const char *) text + length });

  if (self->depth == self->text_depth)
    g_string_append_len (self->text, (const char *) text, length);
  else if (self->data_depth == 0 && loose.begin < loose.end)
    gw_account_leave (self->source->account, GW_LEFT_PART, loose);
}

static void
end_text (Reader *self, Owner owner)
{
  if (self->text_name != NULL) {
    set_attribute (self, owner, self->text_name, self->text->str);
  } else if (self->key != NULL && self->key->usual == NULL &&
             self->usual_keys->len < GW_MAX_ATTRIBUTES) {
    self->key->usual = g_strdup (self->text->str);
    g_ptr_array_add (self->usual_keys, self->key);
  }
  self->text_depth = 0;
}

static void
on_end (void *data, const xmlChar *element, const xmlChar *prefix, const xmlChar *uri)
{
  Reader *self = data;
  Owner owner = self->levels[self->depth].owner;
  gboolean ends_owner = self->levels[self->depth - 1].owner == OWNER_NONE;

  if (self->depth == self->text_depth) {
    end_text (self, owner);
  } else if (ends_owner && owner == OWNER_NODE) {
    end_node (self);
  } else if (ends_owner && owner == OWNER_EDGE) {
    set_defaults (self, OWNER_EDGE);
    gw_import_end_wire (self->import, self->wire, self->is_arrow);
  } else if (g_str_equal ((const char *) element, "key")) {
    self->key = NULL;
  } else if ((self->depth == 2 && g_str_equal ((const char *) element, "graph")) ||
             (self->depth == 1 && (self->source->cases->len == 0 || self->declared->len > 0))) {
    end_graph (self);
  }
  if (self->depth-- == self->data_depth)
    self->data_depth = 0;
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
  g_autoptr (GHashTable) keys =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) key_free);
  g_autoptr (GHashTable) groups = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) usual_keys = g_ptr_array_new ();
  g_autoptr (GByteArray) declared = g_byte_array_new ();
  g_auto (GwImport) import = gw_import_new (source);
  g_autoptr (GString) text = g_string_new (NULL), value = g_string_new (NULL),
                      node = g_string_new (NULL);
  Reader self = { source, &import, keys, usual_keys, groups, declared, text, value, node };
  GwSpan markup = find_markup (source, &self.first_line);

  if (g_once_init_enter (&initialized)) {
    xmlInitParser ();
    g_once_init_leave (&initialized, 1);
  }

  gboolean ok = check_attributes (source, error) && parse (&self, markup, error);
  if (ok)
    gw_source_use_for (source, source->cases->pdata[0], markup);
  gw_account_leave_trailer (source->account, markup.end);
  /* Of several graphs in one markup, none has all its lines. */
  if (ok && source->cases->len > 1)
    ((GwCase *) source->cases->pdata[0])->first_line = 0;
  g_free (self.text_name);
  return ok;
}

const GwFormat gw_format_graphml = {
  .name = "graphml",
  .title = N_ ("GraphML"),
  .extensions = "graphml",
  .opening = "^\\h*<(?:\\?xml\\s|(?:\\w+:)?graphml[\\s>])",
  .read = graphml_read,
  .write = gw_graphml_write,
  .holds = GW_HOLDS_NETWORK | GW_HOLDS_ATTRIBUTES,
};
