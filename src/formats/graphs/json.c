/* JSON with a list of nodes and a list of links, as networkx, D3 and Cytoscape write it. Other JSON
 * is typed text. */
#include "formats/format.h"
#include "formats/graphs/graph-import.h"
#include "formats/native/json-walk.h"

#define LIST "\"(?:nodes|links|edges)\"\\s*:\\s*\\[\\s*+"

/* Members of a node or a link that only hold further attributes. */
#define WRAPPERS "data|attributes|position"

typedef struct {
  GwImport import;
  guint32 n_nodes;
  gboolean links_count; /* they give a node without an id by its place in the list */
  gboolean is_directed, is_nested;
  GString *text;
} Reader;

static gboolean
json_detect (const GwSource *source)
{
  const char *text = source->text;

  /* With a comment or a comma too many, it is a program's literal. */
  return text[strspn (text, " \t\n")] == '{' &&
         (strstr (text, "\"links\"") != NULL || strstr (text, "\"edges\"") != NULL) &&
         strstr (text, "\"nodes\"") != NULL &&
         gw_source_find_opening (source, LIST "\\{") != NULL &&
         gw_source_find_opening (source, LIST "[^]{]|,\\s*[]}]|^\\h*//") == NULL;
}

/* As the other formats would write @value. It lasts until the next call. */
static const char *
spell (Reader *self, const json_t *value)
{
  if (json_is_string (value))
    return json_string_value (value);
  if (json_is_number (value))
    return g_string_assign (self->text, gw_real (json_number_value (value)).text)->str;
  if (value == NULL || json_is_null (value))
    return "";

  g_autofree char *dumped = json_dumps (value, JSON_ENCODE_ANY | JSON_REAL_PRECISION (15));
  return g_string_assign (self->text, dumped)->str;
}

/* Takes the next object, with the members of its wrappers as its own. */
static json_t *
take_flattened (GwJsonWalk *walk, const char *example, GError **error)
{
  g_autoptr (json_t) object = gw_json_walk_take (walk, error);
  const char *key;
  json_t *value;

  if (object == NULL || !(json_is_object (object) || gw_json_walk_expect (walk, example, error)))
    return NULL;

  json_t *flat = json_object ();
  json_object_foreach (object, key, value)
  {
    if (json_is_object (value) && gw_span_is_one_of (gw_span_of (key), WRAPPERS))
      json_object_update (flat, value);
    else
      json_object_set (flat, key, value);
  }
  return flat;
}

/* Takes the first of the "|"-separated @keys out of @object. */
static json_t *
take_member (json_t *object, const char *keys)
{
  const char *key;
  json_t *value;

  json_object_foreach (object, key, value)
  {
    if (gw_span_is_one_of (gw_span_of (key), keys)) {
      json_incref (value);
      json_object_del (object, key);
      return value;
    }
  }
  return NULL;
}

static gboolean
read_node (GwJsonWalk *walk, gpointer data, GError **error)
{
  Reader *self = data;
  g_autoptr (json_t) node = take_flattened (walk, "{\"id\": 1}", error);
  g_autoptr (json_t) id = node != NULL ? take_member (node, "id|key") : NULL;
  const char *key;
  json_t *value;

  if (node == NULL)
    return FALSE;
  if (id == NULL)
    id = self->links_count ? json_real (self->n_nodes) : take_member (node, "name");
  if (id == NULL)
    return gw_source_fail (walk->source, walk->value, error,
                           _ ("This node has no “id”. Give it one."));
  self->n_nodes++;

  guint32 tower =
    gw_source_list_tower (walk->source, gw_span_of (spell (self, id)), walk->value, error);
  if (tower == GW_NONE)
    return FALSE;
  json_object_foreach (node, key, value)
  {
    if (!gw_import_set_tower (&self->import, key, spell (self, value)))
      gw_import_refuse_load (&self->import, spell (self, value), walk->value);
  }
  gw_import_end_tower (&self->import, tower);
  return TRUE;
}

static gboolean
read_link (GwJsonWalk *walk, gpointer data, GError **error)
{
  static const char *const keys[] = { "source|from|src", "target|to|dst|dest" };
  Reader *self = data;
  g_autoptr (json_t) link = take_flattened (walk, "{\"source\": 1, \"target\": 2}", error);
  guint32 ends[2];
  const char *key;
  json_t *value;

  for (guint end = 0; link != NULL && end < 2; end++) {
    g_autoptr (json_t) name = take_member (link, keys[end]);

    if (*spell (self, name) == '\0')
      return gw_source_fail (walk->source, walk->value, error,
                             _ ("This edge lacks its “source” or its “target”."));
    ends[end] =
      gw_source_find_tower (walk->source, gw_span_of (spell (self, name)), walk->value, error);
    if (ends[end] == GW_NONE)
      return FALSE;
  }
  if (link == NULL)
    return FALSE;
  json_object_foreach (link, key, value)
  {
    if (!gw_import_set_wire (&self->import, key, spell (self, value)))
      gw_import_refuse_length (&self->import, walk->value);
  }
  gw_import_end_wire (&self->import, (GwWire){ ends[0], ends[1] }, self->is_directed);
  return TRUE;
}

static gboolean
pass_element (GwJsonWalk *walk, gpointer data, GError **error)
{
  g_autoptr (json_t) value = gw_json_walk_take (walk, error);

  return value != NULL;
}

/* Links may stand above their nodes and above "directed", so they are read last. */
typedef struct {
  Reader *reader;
  GPtrArray *link_lists; /* where each begins */
} Members;

static gboolean
read_member (GwJsonWalk *walk, gpointer data, GError **error)
{
  Members *members = data;
  Reader *self = members->reader;
  g_autoptr (json_t) key = gw_json_walk_take_key (walk, error);

  if (key == NULL)
    return FALSE;

  GwSpan name = gw_span_of (json_string_value (key));
  if (gw_span_is_one_of (name, "nodes"))
    return gw_json_walk_each (walk, "[]", read_node, self, error);
  if (gw_span_is_one_of (name, "links|edges")) {
    g_ptr_array_add (members->link_lists, (gpointer) gw_json_walk_peek (walk));
    return gw_json_walk_each (walk, "[]", pass_element, NULL, error);
  }
  if (gw_span_is_one_of (name, "elements|graph") && *gw_json_walk_peek (walk) == '{' &&
      !self->is_nested) {
    self->is_nested = TRUE;

    gboolean ok = gw_json_walk_each (walk, "{}", read_member, members, error);
    self->is_nested = FALSE;
    return ok;
  }

  g_autoptr (json_t) value = gw_json_walk_take (walk, error);
  if (gw_span_is_one_of (name, "directed"))
    self->is_directed = json_is_true (value);
  else if (!gw_span_is_one_of (name, "multigraph") &&
           !(json_is_array (value) && json_array_size (value) == 0))
    gw_account_leave (walk->source->account, GW_LEFT_PART, name);
  return value != NULL;
}

static gboolean
read_all (Reader *self, GError **error)
{
  GwSource *source = self->import.source;
  g_autoptr (GPtrArray) link_lists = g_ptr_array_new ();
  GwJsonWalk walk = { .source = source, .at = source->text };

  if (!gw_json_walk_each (&walk, "{}", read_member, &(Members){ self, link_lists }, error))
    return FALSE;

  GwSpan text = { source->text, walk.at };
  gw_account_leave_trailer (source->account, text.end);
  for (guint i = 0; i < link_lists->len; i++) {
    walk.at = link_lists->pdata[i];
    if (!gw_json_walk_each (&walk, "[]", read_link, self, error))
      return FALSE;
  }
  return gw_import_finish (&self->import, text, _ ("JSON of nodes and links"), error) != NULL;
}

static gboolean
json_read (GwSource *source, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *first_link = strstr (source->text, "\"source\"");
  Reader self = { gw_import_new (source), .text = text };

  self.links_count =
    first_link != NULL && g_ascii_isdigit (first_link[8 + strspn (first_link + 8, ": \t\n")]);

  gboolean ok = read_all (&self, error);
  gw_import_clear (&self.import);
  return ok;
}

const GwFormat gw_format_json = {
  .name = "json",
  .title = N_ ("JSON of Nodes and Links"),
  .extensions = "json|cyjs",
  .detect = json_detect,
  .read = json_read,
};
