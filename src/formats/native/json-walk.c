#include "formats/native/json-walk.h"

const char *
gw_json_walk_peek (GwJsonWalk *walk)
{
  walk->at += strspn (walk->at, " \t\n");
  return walk->value = walk->at;
}

static gboolean
accept (GwJsonWalk *walk, char mark)
{
  if (*gw_json_walk_peek (walk) != mark)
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
gw_json_take_simple_string (const char **at, GwSpan *inside)
{
  if (!gw_json_skip (at, "\""))
    return FALSE;
  *inside = (GwSpan){ *at, *at };
  while ((guchar) *inside->end >= ' ' && *inside->end != '"' && *inside->end != '\\')
    inside->end++;
  *at = inside->end;
  return gw_json_skip (at, "\"");
}

gboolean
gw_json_take_simple_number (const char **at, double *value)
{
  const char *digits = *at + (**at == '-'), *end = digits + strspn (digits, "0123456789.");

  /* strtod() also takes ".5", "5." and "05", which JSON does not. */
  if (!g_ascii_isdigit (*digits) || end[-1] == '.' ||
      (*digits == '0' && g_ascii_isdigit (digits[1])))
    return FALSE;
  *value = g_ascii_strtod (*at, (char **) at);
  return *at == end && isfinite (*value);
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

json_t *
gw_json_walk_take_key (GwJsonWalk *walk, GError **error)
{
  g_autoptr (json_t) key = gw_json_walk_take (walk, error);

  if (key == NULL || !(json_is_string (key) || gw_json_walk_expect (walk, "\"key\"", error)) ||
      !require (walk, ':', error))
    return NULL;
  return g_steal_pointer (&key);
}

gboolean
gw_json_walk_each (GwJsonWalk *walk, const char *brackets, GwJsonVisit visit, gpointer data,
                   GError **error)
{
  gsize round = 0;

  if (!require (walk, brackets[0], error))
    return FALSE;
  if (accept (walk, brackets[1]))
    return TRUE;
  do {
    if (!gw_source_advance (walk->source, walk->at, round++, error) || !visit (walk, data, error))
      return FALSE;
  } while (accept (walk, ','));
  return require (walk, brackets[1], error);
}

gboolean
gw_json_walk_expect (const GwJsonWalk *walk, const char *example, GError **error)
{
  return gw_source_fail (walk->source, walk->value, error, _ ("Expected a value like %s here."),
                         example);
}
