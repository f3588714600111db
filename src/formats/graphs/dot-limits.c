#include "formats/graphs/dot-limits.h"

#include "formats/graphs/graph-import.h"

#define MAX_WIRES 5000000
#define MAX_GROUPS 1000000

/* The scanner goes over a token again each time it fetches more of it. */
#define MAX_TOKEN 262144

/* One level of braces. Sizes are upper bounds on the nodes that an operand stands for. */
typedef struct {
  gint64 total;       /* in the whole group */
  gint64 operand;     /* the latest one, such as `a, b` or `{ … }` */
  gint64 tail;        /* the operand before the edge operator; 0 if there is none */
  gboolean continues; /* a comma or an edge operator came last */
} Group;

/* These two return NULL if the text ends first. */
static const char *
skip_string (const char *p)
{
  for (p++; *p != '\0' && *p != '"'; p++)
    p += *p == '\\' && p[1] != '\0';
  return *p != '\0' ? p + 1 : NULL;
}

static const char *
skip_html (const char *p)
{
  gint64 depth = 0;

  do
    depth += (*p == '<') - (*p == '>');
  while (*++p != '\0' && depth > 0);
  return depth == 0 ? p : NULL;
}

static gboolean
is_name_character (char c)
{
  return g_ascii_isalnum (c) || c == '_' || c == '.' || (guchar) c >= 0x80;
}

/* Takes the next token off @rest, and returns its kind: 'a' for any name, '-' for an edge
 * operator, ' ' for what does not count, else the character. @rest becomes NULL if it is never
 * closed. */
static char
take_token (const char **rest)
{
  const char *p = *rest;

  if (*p == '#' || (p[0] == '/' && p[1] == '/')) {
    *rest = p + strcspn (p, "\n");
    return ' ';
  }
  if (p[0] == '/' && p[1] == '*') {
    p = strstr (p + 2, "*/");
    *rest = p != NULL ? p + 2 : NULL;
    return ' ';
  }
  if (*p == '"' || *p == '<') {
    *rest = *p == '"' ? skip_string (p) : skip_html (p);
    return 'a';
  }
  if (!is_name_character (*p)) {
    gboolean is_edge = *p == '-' && (p[1] == '-' || p[1] == '>');
    *rest = p + (is_edge ? 2 : 1);
    return *p == '-' && !is_edge ? ' ' : *p;
  }
  while (is_name_character (**rest))
    (*rest)++;
  return gw_is_one_of (p, *rest - p, "subgraph") ? ' ' : 'a';
}

/* Returns the wires that @size more nodes add. */
static gint64
add_operand (Group *group, gint64 size, gboolean is_group)
{
  /* In `a -- subgraph s { … }` the name comes between the operator and its operand. */
  if (!group->continues && !is_group)
    group->tail = group->operand = 0;
  group->operand += size;
  group->total += size;
  group->continues = FALSE;
  return group->tail * size;
}

const char *
gw_dot_find_token_end (const char *text, const char *at)
{
  while (text < at)
    take_token (&text);
  return text;
}

const char *
gw_dot_find_graph_end (const char *text)
{
  for (guint depth = 0; *text != '\0';) {
    char token = take_token (&text);

    if (token == '}' && depth <= 1)
      break;
    depth += (token == '{') - (token == '}');
  }
  return text;
}

static char *
fold_name (GwSpan name, char *out)
{
  while (name.begin < name.end) {
    gunichar c = g_utf8_get_char (name.begin);

    name.begin = g_utf8_next_char (name.begin);
    if (c == 0x201c || c == 0x201d)
      *out++ = '"';
    else if (c >= 0xff10 && c <= 0xff19)
      *out++ = (char) (c - 0xff10 + '0');
    else if (g_unichar_type (c) != G_UNICODE_FORMAT)
      out += g_unichar_to_utf8 (g_unichar_isspace (c) ? ' ' : c, out);
  }
  return out;
}

char *
gw_dot_fold (char *text)
{
  char *out = text;

  for (const char *rest = text; *rest != '\0';) {
    GwSpan token = { rest };

    take_token (&rest);
    token.end = rest = rest != NULL ? rest : token.begin + strlen (token.begin);
    if (is_name_character (*token.begin))
      out = fold_name (token, out);
    else
      out = (char *) memmove (out, token.begin, gw_span_length (token)) + gw_span_length (token);
  }
  *out = '\0';
  return out;
}

typedef struct {
  Group groups[GW_MAX_NESTING + 1];
  guint depth;
  gboolean in_attributes;
  gint64 n_wires, n_groups;
  GwSpan name;            /* the latest */
  GHashTable *attributes; /* their names */
} Checker;

static void
count_token (Checker *self, char token, GwSpan text)
{
  Group *group = &self->groups[self->depth];

  if (token == 'a')
    self->name = text;
  if (token == '=') {
    g_hash_table_add (self->attributes, g_strndup (self->name.begin, gw_span_length (self->name)));
    self->name = text;
  } else if (self->in_attributes || token == '[') {
    self->in_attributes = token != ']';
  } else if (token == '{') {
    self->groups[++self->depth] = (Group){ 0 };
    self->n_groups++;
  } else if (token == '}' && self->depth > 0) {
    self->n_wires += add_operand (&self->groups[--self->depth], group->total, TRUE);
  } else if (token == 'a') {
    self->n_wires += add_operand (group, 1, FALSE);
  } else if (token == '-') {
    *group = (Group){ .total = group->total, .tail = group->operand, .continues = TRUE };
  } else if (token == ';') {
    *group = (Group){ .total = group->total };
  } else if (token == ',') {
    group->continues = TRUE;
  }
}

static gboolean
check_limits (const GwSource *source, const Checker *self, GwSpan token, GError **error)
{
  if (self->n_wires > MAX_WIRES)
    return gw_source_fail (source, token.begin, error,
                           _ ("The network is too large: the limit is %s wires."),
                           gw_count (MAX_WIRES).text);
  if (self->n_groups > MAX_GROUPS)
    return gw_source_fail (source, token.begin, error,
                           _ ("There are too many subgraphs: the limit is %s."),
                           gw_count (MAX_GROUPS).text);
  if (g_hash_table_size (self->attributes) > GW_MAX_ATTRIBUTES)
    return gw_source_refuse_attributes (source, token.begin, error);
  return gw_span_length (token) <= MAX_TOKEN ||
         gw_source_fail (source, token.begin, error,
                         _ ("This name, label or comment is too long: the limit is %s bytes."),
                         gw_count (MAX_TOKEN).text);
}

gboolean
gw_dot_check_limits (const GwSource *source, const char *text, GError **error)
{
  g_autoptr (GHashTable) attributes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Checker self = { .name = { text, text }, .attributes = attributes };

  while (*text != '\0') {
    const char *at = text;
    char token = take_token (&text);

    if (text == NULL)
      return gw_source_fail (
        source, at, error,
        _ ("The DOT text ends too early. Close its quotes, comments and braces."));
    if (token == '{' && self.depth == GW_MAX_NESTING)
      return gw_source_refuse_nesting (source, at, error);
    count_token (&self, token, (GwSpan){ at, text });
    if (!check_limits (source, &self, (GwSpan){ at, text }, error))
      return FALSE;
  }
  return TRUE;
}
