/* From typed text to tables. */
#pragma once

#include "formats/typed/token-table.h"

/* A section's text with some of it blanked out. Every character keeps its offset. */
typedef struct {
  GwSpan text;
  guint32 offset; /* of its first character in the source */
  char *copy;     /* NULL if nothing was blanked */
  gboolean has_brackets;
  gboolean has_tuple_names; /* set by the caller: see gw_text_has_tuple_names () */
} GwCode;

/* Blanks code fences and comments. With @uncomment, only the marks that begin comments. */
GwCode gw_code_new (const GwSource *source, GwSpan text, gboolean uncomment);
void gw_code_clear (GwCode *code);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwCode, gw_code_clear)

static inline GwToken
gw_code_token (const GwCode *code, GwSpan span, gboolean quoted)
{
  return (GwToken){ code->offset + (span.begin - code->text.begin), gw_span_length (span), quoted };
}

/* The closing quote of the string that opens at @p, or NULL if none does. */
const char *gw_find_string_end (const char *p, const char *end);

/* Whether each line of @text is a wire such as "(0, 0) (0, 1)"; or such as "a b {'weight': 2}". */
gboolean gw_text_has_tuple_names (GwSpan text);
gboolean gw_text_has_wire_attributes (GwSpan text);

/* These add their tables to @tables; none if the text holds no data. */
gboolean gw_scan_lines (const GwSource *source, const GwCode *code, GPtrArray *tables,
                        GError **error);
gboolean gw_scan_lists (const GwSource *source, const GwCode *code, GPtrArray *tables,
                        GError **error);

/* Shortcuts for those two. Both take the plain rows at the front of @rest, a part of @code, into
 * @table, which has a row already and no keys. The first begins at a line's start, the second just
 * after a row's closing bracket. */
void gw_scan_plain_lines (GwTokenTable *table, const GwCode *code, GwSpan *rest);
void gw_scan_plain_lists (GwTokenTable *table, const GwCode *code, GwSpan *rest);

/* Returns whether @text is a maze drawn in characters, and if so adds its table. */
gboolean gw_scan_drawing (const GwSource *source, GwSpan text, GPtrArray *tables);

/* Whether @text is a maze drawn with thin walls, perhaps under titles; and reading its @drawing. */
gboolean gw_thin_walls_find (GwSpan text, GwSpan *drawing);
GwCase *gw_thin_walls_read (const GwSource *source, GwSpan text, GError **error);
