/* Graphviz's DOT, read by libcgraph. */
#include <cgraph.h>

#include "base/sort.h"
#include "formats/format.h"
#include "formats/graphs/dot-limits.h"
#include "formats/graphs/entities.h"
#include "formats/graphs/graph-import.h"

/* "strict digraph NAME {" among comments, unless a C array such as "{ {1, 2}," opens there. */
#define OPENING                                                                                    \
  "^\\h*(?:/\\*.*\\*/\\h*)?(?:strict\\s+)?(?:di)?graph(?:\\s*\"[^\"]*\"|\\s+[\\w.\\x80-\\xff]+)?"  \
  "(?:\\s|//.*|/\\*.*\\*/)*\\{(?!\\s*\\{[^{}]*\\}\\s*,)"
#define MAX_SIZE (64 << 20)

/* libcgraph keeps its scanner, its errors and more in globals, and reports errors to a function
 * that takes no data. One lock guards all of that, and the message with it. */
G_LOCK_DEFINE_STATIC (library);
static GString *complaint;

typedef struct {
  const GwSource *source;
  const char *begin, *next, *end;
  GError *error;
} Channel;

/* Even when cancelled, the scanner gets the rest of its token, or it would go on with that in the
 * next input. */
static int
read_chunk (void *data, char *buffer, int size)
{
  Channel *channel = data;

  if (channel->error == NULL &&
      !gw_source_advance (channel->source, channel->next, 0, &channel->error))
    channel->end = gw_dot_find_token_end (channel->begin, channel->next);
  size = MIN (size, channel->end - channel->next);
  memcpy (buffer, channel->next, size);
  channel->next += size;
  return size;
}

static int
take_complaint (char *text)
{
  if (complaint->len < 4096)
    g_string_append (complaint, text);
  return 0;
}

static gboolean
fail_with_complaint (const GwSource *source, const char *begin, GError **error)
{
  g_autofree char *message = g_utf8_make_valid (complaint->str, -1);
  g_autoptr (GRegex) regex =
    g_regex_new ("syntax error in line (\\d+)(?: near '(.+)')?", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  gint64 line = 0;

  if (!g_regex_match (regex, message, 0, &match))
    return gw_source_fail (source, begin, error,
                           _ ("A DOT file holds “graph { … }”, but this has none."));

  g_autofree char *number = g_match_info_fetch (match, 1), *near = g_match_info_fetch (match, 2);
  for (const char *p = source->text; p < begin; p++)
    line += *p == '\n';

  const char *at = gw_source_seek (source, line + g_ascii_strtoll (number, NULL, 10), 1);
  if (near == NULL || *near == '\0')
    return gw_source_fail (
      source, at + strcspn (at, "\n"), error,
      _ ("The DOT text ends too early. Close its quotes, comments and braces."));

  const char *token = g_strstr_len (at, (gssize) strcspn (at, "\n"), near);
  return gw_source_fail (
    source, token != NULL ? token : at, error,
    _ ("DOT does not allow “%s” here. Write wires as a -- b in a graph, and a -> b in a digraph."),
    gw_brief (near, -1).text);
}

/* Undoes what write_string () adds. For a label, @name is that of its node, for which \N stands. */
static const char *
unescape (GString *out, const char *text, const char *name)
{
  g_string_truncate (out, 0);
  for (; *text != '\0'; text++) {
    const char *escapes = name != NULL ? "\\%nlrN" : "\\%r";
    gboolean escaped = *text == '\\' && text[1] != '\0' && strchr (escapes, text[1]) != NULL;

    text += escaped;
    if (!escaped || *text == '\\' || *text == '%')
      g_string_append_c (out, *text);
    else if (name == NULL)
      g_string_append_c (out, '\r');
    else if (*text == 'N')
      g_string_append (out, name);
    else if (text[1] != '\0') /* a line break at the end only aligns the last line */
      g_string_append_c (out, '\n');
  }
  return out->str;
}

static void
strip_tags (GString *html)
{
  gsize n = 0;
  gboolean in_tag = FALSE;

  for (gsize i = 0; i < html->len; i++) {
    char c = html->str[i];

    in_tag = in_tag || c == '<';
    if (in_tag || g_ascii_isspace (c)) {
      if (n > 0 && html->str[n - 1] != ' ')
        html->str[n++] = ' ';
    } else {
      html->str[n++] = c;
    }
    in_tag = in_tag && c != '>';
  }
  g_string_truncate (html, n > 0 && html->str[n - 1] == ' ' ? n - 1 : n);
}

typedef struct {
  GwImport import;
  GwSpan text; /* of the graph */
  GString *name, *scratch, *label;
} Reader;

static const char *
spell_label (Reader *self, const char *label)
{
  unescape (self->scratch, label, self->name->str);
  if (aghtmlstr ((char *) label))
    strip_tags (self->scratch);
  return gw_decode_entities (self->label, gw_span_of (self->scratch->str));
}

/* The library keeps no places, so this is where the value first stands behind its name. */
static const char *
find_value (const Reader *self, const char *name, const char *value)
{
  for (const char *p = self->text.begin; (p = strstr (p, name)) != NULL;) {
    p += strlen (name);
    p += strspn (p, "\" \t\n=");
    if (g_str_has_prefix (p, value))
      return p;
  }
  return self->text.begin;
}

static void
read_tower_attribute (Reader *self, const char *name, const char *value)
{
  char *end;

  if (g_str_equal (name, "pos")) {
    double x = g_ascii_strtod (value, &end);

    if (end > value && *end == ',')
      self->import.tower.position = (GwPoint){ x, -g_ascii_strtod (end + 1, NULL) };
  } else if (g_str_equal (name, "label")) {
    /* Graphviz gives every node this label, which stands for its name. */
    if (*value != '\0' && !g_str_equal (value, "\\N"))
      g_string_assign (self->import.tower.label, spell_label (self, value));
  } else if (!gw_import_set_tower (&self->import, name, value) &&
             !gw_import_has_refused (&self->import)) {
    gw_import_refuse_load (&self->import, value, find_value (self, name, value));
  }
}

static guint32
add_tower (Reader *self, Agnode_t *node)
{
  return gw_builder_add_tower (self->import.source->builder,
                               unescape (self->name, agnameof (node), NULL), -1);
}

static void
add_towers (Reader *self, Agraph_t *graph)
{
  for (Agnode_t *node = agfstnode (graph); node != NULL; node = agnxtnode (graph, node)) {
    guint32 tower = add_tower (self, node);

    for (Agsym_t *key = NULL; (key = agnxtattr (graph, AGNODE, key)) != NULL;)
      read_tower_attribute (self, key->name, agxget (node, key));
    gw_import_end_tower (&self->import, tower);
  }
}

static void
add_wire (Reader *self, Agraph_t *graph, Agedge_t *edge)
{
  guint32 a = add_tower (self, agtail (edge)), b = add_tower (self, aghead (edge));
  /* Where its heads are drawn; this matters only if arrows are kept. */
  const char *heads =
    self->import.source->request->is_directed ? agget (edge, (char *) "dir") : NULL;
  gboolean is_arrow = heads != NULL && *heads != '\0'
                        ? gw_span_is_one_of (gw_span_of (heads), "forward|back")
                        : agisdirected (graph);

  for (Agsym_t *key = NULL; (key = agnxtattr (graph, AGEDGE, key)) != NULL;)
    if (!gw_import_set_wire (&self->import, key->name, agxget (edge, key)))
      gw_import_refuse_length (&self->import, find_value (self, key->name, agxget (edge, key)));
  self->import.has_arrows |= agisdirected (graph);
  gw_import_end_wire (
    &self->import, g_strcmp0 (heads, "back") == 0 ? (GwWire){ b, a } : (GwWire){ a, b }, is_arrow);
}

/* The library lists edges by their tail; the input's order is in their sequence numbers. */
static void
add_wires (Reader *self, Agraph_t *graph)
{
  g_autoptr (GPtrArray) edges = g_ptr_array_new ();

  for (Agnode_t *node = agfstnode (graph); node != NULL; node = agnxtnode (graph, node))
    for (Agedge_t *edge = agfstout (graph, node); edge != NULL; edge = agnxtout (graph, edge))
      g_ptr_array_add (edges, edge);

  g_autofree guint64 *keys = g_new (guint64, edges->len + 1);
  for (guint i = 0; i < edges->len; i++)
    keys[i] = AGSEQ (edges->pdata[i]);

  g_autofree guint32 *order = gw_sort_order (keys, edges->len);
  for (guint i = 0; i < edges->len; i++)
    add_wire (self, graph, edges->pdata[order[i]]);
}

static gboolean
add_graph (GwSource *source, Agraph_t *graph, GwSpan text, GError **error)
{
  g_autoptr (GString) name = g_string_new (NULL), scratch = g_string_new (NULL),
                      label = g_string_new (NULL);
  Reader self = { gw_import_new (source), text, name, scratch, label };

  add_towers (&self, graph);
  add_wires (&self, graph);

  gboolean ok = gw_import_finish (&self.import, text, _ ("a DOT file"), error) != NULL;
  gw_import_clear (&self.import);
  return ok;
}

/* Reads the graph that @text holds, if it holds more than comments. */
static gboolean
read_graph (GwSource *source, GwSpan text, GError **error)
{
  Channel channel = { source, text.begin, text.begin, text.end };
  Agiodisc_t io = AgIoDisc;
  Agdisc_t discipline = AgDefaultDisc;

  io.afread = read_chunk;
  discipline.io = &io;
#ifdef HAVE_AGREADLINE
  agreadline (1); /* without this function, each agread () begins at line 1 by itself */
#endif

  Agraph_t *graph = agread (&channel, &discipline);
  gboolean ok = channel.error == NULL && strstr (complaint->str, "syntax error") == NULL;
  if (channel.error != NULL)
    g_propagate_error (error, channel.error);
  else if (!ok)
    fail_with_complaint (source, text.begin, error);
  else if (graph != NULL)
    ok = add_graph (source, graph, text, error);
  /* Reading on to the end leaves nothing in an old version's scanner for the next caller. */
  for (channel.error = NULL; graph != NULL; graph = agread (&channel, &discipline))
    agclose (graph);
  g_clear_error (&channel.error);
  return ok;
}

/* The library is given one graph at a time: newer versions drop what they have read past its end,
 * and so would pass over a brace too many in silence. */
static gboolean
read_graphs (GwSource *source, const char *begin, GError **error)
{
  for (GwSpan text = { begin, begin }; *text.end != '\0'; text.begin = text.end) {
    text.end = gw_dot_find_graph_end (text.begin);
    if (!read_graph (source, text, error))
      return FALSE;
  }
  return source->cases->len > 0 || fail_with_complaint (source, begin, error);
}

/* Passes a title or a code fence above the graph, and cuts off a fence below it. */
static const char *
find_graph (GwSource *source)
{
  const char *opening = gw_source_find_opening (source, OPENING),
             *comment = gw_source_find_opening (source, "^\\h*/\\*");
  const char *begin = opening != NULL ? opening : source->text;

  if (opening != NULL && comment != NULL)
    begin = MIN (opening, comment);

  char *fence = g_strrstr (begin, "\n```");

  if (fence != NULL && strchr (fence, '}') == NULL) {
    *fence = '\0';
    source->length = fence - source->text;
  }
  return begin;
}

static gboolean
dot_read (GwSource *source, GError **error)
{
  const char *begin = find_graph (source);

  source->length = gw_dot_fold (source->text + (begin - source->text)) - source->text;
  if (!gw_dot_check_limits (source, begin, error))
    return FALSE;
  G_LOCK (library);
  complaint = g_string_new (NULL);
  agseterrf (take_complaint);

  gboolean ok = read_graphs (source, begin, error);
  agreseterrors ();
  g_string_free (g_steal_pointer (&complaint), TRUE);
  G_UNLOCK (library);
  return ok;
}

/* A name that begins with % would be taken for one that Graphviz made up. */
static void
write_string (GString *out, const char *before, const char *text, gboolean is_label)
{
  g_string_append (out, before);
  g_string_append (out, *text == '%' && !is_label ? "\"\\" : "\"");
  for (; *text != '\0'; text++) {
    if (*text == '"' || *text == '\\')
      g_string_append_c (out, '\\');
    if (is_label && (*text == '&' || *text == '\n' || *text == '\r'))
      g_string_append_printf (out, "&#%d;", *text);
    else if (*text == '\r')
      g_string_append (out, "\\r");
    else
      g_string_append_c (out, *text);
  }
  g_string_append_c (out, '"');
}

static void
write_node (const GwNetwork *network, guint32 tower, GString *out)
{
  write_string (out, "  ", gw_network_get_name (network, tower), FALSE);

  gsize list = out->len;
  if (*gw_network_get_label (network, tower) != '\0')
    write_string (out, " label=", gw_network_get_label (network, tower), TRUE);
  if (gw_network_is_placed (network, tower))
    g_string_append_printf (out, " pos=\"%s,%s\"", gw_real (network->positions[tower].x).text,
                            gw_real (-network->positions[tower].y).text);
  if (network->weights != NULL)
    g_string_append_printf (out, " load=\"%s\"", gw_real (network->weights[tower]).text);
  /* If there were any attributes, brackets go around them. */
  if (out->len > list) {
    g_string_insert_c (out, (gssize) list + 1, '[');
    g_string_append_c (out, ']');
  }
  g_string_append (out, ";\n");
}

static void
dot_write (const GwDocument *document, gconstpointer dialect, GString *out, GPtrArray *notes)
{
  const GwNetwork *network = document->network;

  gw_note_lost_question (document, FALSE, notes);
  g_string_append (out, network->is_directed ? "digraph {\n" : "graph {\n");
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    write_node (network, tower, out);
  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    write_string (out, "  ", gw_network_get_name (network, network->graph.wires[wire].a), FALSE);
    write_string (out, network->is_directed ? " -> " : " -- ",
                  gw_network_get_name (network, network->graph.wires[wire].b), FALSE);
    if (network->lengths != NULL)
      g_string_append_printf (out, " [label=\"%s\"]", gw_real (network->lengths[wire]).text);
    g_string_append (
      out, gw_graph_conducts (&network->graph, wire) ? ";\n" : " [switch=open style=dashed];\n");
  }
  g_string_append (out, "}\n");
}

const GwFormat gw_format_dot = {
  .name = "dot",
  .title = N_ ("Graphviz DOT"),
  .extensions = "gv|dot",
  .max_size = MAX_SIZE,
  .opening = OPENING,
  .read = dot_read,
  .write = dot_write,
  .holds = GW_HOLDS_NETWORK | GW_HOLDS_ATTRIBUTES,
};
