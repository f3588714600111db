#include "formats/native/json-walk.h"

static void
skip_space (GwJsonWalk *walk)
{
  walk->at += strspn (walk->at, " \t\n");
}

static gboolean
accept (GwJsonWalk *walk, char mark)
{
  skip_space (walk);
  if (*walk->at != mark)
    return FALSE;
  walk->at++;
  return TRUE;
}

static gboolean
require (GwJsonWalk *walk, char mark, GError **error)
{
  return accept (walk, mark) ||
         gw_source_fail (walk->source, walk->at, error,
                         _ ("Expected “%c” here. Is the file damaged or cut short?"), mark);
}

gboolean
gw_json_skip (const char **at, const char *literal)
{
  const char *p = *at;

  for (; *literal != '\0'; literal++)
    if (*p++ != *literal)
      return FALSE;
  *at = p;
  return TRUE;
}

gboolean
gw_json_take_plain_string (const char **at, GwSpan *inside)
{
  if (!gw_json_skip (at, "\""))
    return FALSE;
  *inside = (GwSpan){ *at, *at };
  while ((guchar) *inside->end >= ' ' && *inside->end != '"' && *inside->end != '\\')
    inside->end++;
  *at = inside->end;
  return gw_json_skip (at, "\"");
}

static gboolean
skip_digits (const char **at)
{
  const char *first = *at;

  while (g_ascii_isdigit (**at))
    (*at)++;
  return *at > first;
}

gboolean
gw_json_take_plain_number (const char **at, double *value)
{
  const char *first = *at;
  char *end;

  gw_json_skip (at, "-");
  if (!(gw_json_skip (at, "0") || skip_digits (at)) ||
      (gw_json_skip (at, ".") && !skip_digits (at)))
    return FALSE;
  *value = g_ascii_strtod (first, &end);
  return end == *at && isfinite (*value);
}

const char *
gw_json_walk_peek (GwJsonWalk *walk)
{
  skip_space (walk);
  return walk->value = walk->at;
}

json_t *
gw_json_walk_take (GwJsonWalk *walk, GError **error)
{
  const char *end = gw_source_get_span (walk->source).end;
  json_error_t problem;

  gw_json_walk_peek (walk);

  json_t *value =
    json_loadb (walk->at, end - walk->at,
                JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL, &problem);
  walk->at += CLAMP (problem.position, 0, end - walk->at);
  if (value == NULL) {
    g_autofree char *reason = g_utf8_make_valid (problem.text, -1);
    gw_source_fail (walk->source, walk->at, error,
                    _ ("This is not valid JSON (%s). Is the file damaged or cut short?"), reason);
  }
  return value;
}

gboolean
gw_json_walk_object (GwJsonWalk *walk, GwJsonVisit visit, gpointer data, GError **error)
{
  if (!require (walk, '{', error))
    return FALSE;
  if (accept (walk, '}'))
    return TRUE;
  do {
    g_autoptr (json_t) key = gw_json_walk_take (walk, error);

    if (key == NULL || !(json_is_string (key) || gw_json_walk_expect (walk, "\"key\"", error)) ||
        !require (walk, ':', error) || !visit (walk, json_string_value (key), data, error))
      return FALSE;
  } while (accept (walk, ','));
  return require (walk, '}', error);
}

gboolean
gw_json_walk_array (GwJsonWalk *walk, GwJsonVisit visit, gpointer data, GError **error)
{
  gsize round = 0;

  if (!require (walk, '[', error))
    return FALSE;
  if (accept (walk, ']'))
    return TRUE;
  do {
    if (!gw_source_advance (walk->source, walk->at, round++, error) ||
        !visit (walk, NULL, data, error))
      return FALSE;
  } while (accept (walk, ','));
  return require (walk, ']', error);
}

gboolean
gw_json_walk_finish (GwJsonWalk *walk, GError **error)
{
  skip_space (walk);
  return *walk->at == '\0' ||
         gw_source_fail (walk->source, walk->at, error,
                         _ ("The document has ended, but more text follows. Remove it."));
}

gboolean
gw_json_walk_expect (const GwJsonWalk *walk, const char *example, GError **error)
{
  return gw_source_fail (walk->source, walk->value, error, _ ("Expected a value like %s here."),
                         example);
}
