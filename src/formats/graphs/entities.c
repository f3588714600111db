#include "formats/graphs/entities.h"

#include <libxml/HTMLparser.h>

#define MAX_ENTITY 10

/* The character that @name, the inside of an entity, stands for; or 0. */
static gunichar
look_up_entity (GwSpan name)
{
  if (gw_span_has_prefix (name, "#")) {
    gboolean is_hex = gw_span_has_prefix (name, "#x");
    guint64 code = g_ascii_strtoull (name.begin + (is_hex ? 2 : 1), NULL, is_hex ? 16 : 10);
    return code <= 0x10ffff && g_unichar_validate (code) ? code : 0;
  }
  /* In a label it only keeps a line from breaking. */
  if (gw_span_is_one_of (name, "nbsp"))
    return ' ';

  g_autofree char *spelled = g_strndup (name.begin, gw_span_length (name));
  const htmlEntityDesc *entity = htmlEntityLookup ((const xmlChar *) spelled);
  return entity != NULL ? entity->value : 0;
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
