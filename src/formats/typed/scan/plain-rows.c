/* Runs of plain rows: lines of whole numbers, or lists of those and of strings.
 *
 * Such a row cannot be a setting, a title, a key or an answer, so it needs none of the questions
 * that lines.c and lists.c ask of every value. It gives the tokens that they would. At any other
 * row the run ends, and they go on. */
#include "base/arrays.h"
#include "formats/typed/scan/scan.h"

/* A wider row may be one of a large maze, which keeps no tokens. */
#define MAX_WIDTH GW_MAX_MATRIX_ROWS

/* A table that reaches so many tokens is likely to go on to the end of the text. */
#define MANY_TOKENS 65536

/* Rows on their way into the table, since adding them one by one takes longer than scanning them.
 */
typedef struct {
  GwTokenTable *table;
  GwCode code;
  guint n_tokens, n_rows;
  GwToken tokens[2 * MAX_WIDTH];
  GwRow rows[MAX_WIDTH];
} Batch;

/* Gives the end of the row at @p, which it has added to the batch, or NULL. */
typedef const char *(*TakeRow) (Batch *batch, const char *p);

/* FALSE once cancelled. */
static gboolean
flush (Batch *self, const char *at)
{
  GwTokenTable *table = self->table;
  guint32 offset = gw_code_token (&self->code, (GwSpan){ at, at }, FALSE).offset;

  if (table->tokens->len < MANY_TOKENS && table->tokens->len + self->n_tokens >= MANY_TOKENS) {
    double factor =
      1.1 * (double) (self->code.text.end - at) / (offset - gw_token_table_row (table, 0).offset);

    gw_array_reserve (table->tokens, (gsize) (factor * MANY_TOKENS));
    gw_array_reserve (table->rows, (gsize) (factor * table->rows->len));
  }
  g_array_append_vals (table->tokens, self->tokens, self->n_tokens);
  g_array_append_vals (table->rows, self->rows, self->n_rows);
  self->n_tokens = self->n_rows = 0;
  return gw_source_advance_scan (table->source, offset, 0, NULL);
}

static inline const char *
add_row (Batch *self, const char *begin, guint n_tokens, const char *end)
{
  self->rows[self->n_rows++] =
    (GwRow){ gw_code_token (&self->code, (GwSpan){ begin, begin }, FALSE).offset,
             self->table->tokens->len + self->n_tokens, n_tokens };
  self->n_tokens += n_tokens;
  return end;
}

static inline void
take_rows (GwTokenTable *table, const GwCode *code, GwSpan *rest, TakeRow take_row)
{
  const char *p = rest->begin;
  Batch batch;

  batch.table = table;
  batch.code = *code;
  batch.n_tokens = batch.n_rows = 0;
  for (const char *end; (end = take_row (&batch, p)) != NULL;) {
    p = end;
    if (batch.n_tokens >= MAX_WIDTH && !flush (&batch, p))
      break;
  }
  if (batch.n_rows > 0)
    flush (&batch, p);
  rest->begin = p;
}

static inline const char *
skip_digits (const char *p, const char *end)
{
  guint n;

  do
    p += n = gw_swar_count_digits (gw_swar_load (p, end));
  while (n == 8);
  return p;
}

/* These two may run past the end of the code, but not past the NUL of its text. */
static inline const char *
skip_blanks (const char *p)
{
  while (*p == ' ' || *p == '\t')
    p++;
  return p;
}

static inline const char *
skip_spaces (const char *p)
{
  while ((guchar) *p <= ' ' && (*p == ' ' || *p == '\n' || *p == '\t'))
    p++;
  return p;
}

/* Whether the last row is one of a large maze, as the next is then likely to be. */
static gboolean
follows_cells (const GwTokenTable *table)
{
  guint32 last = table->rows->len - 1;

  return gw_token_table_width (table, last) == 1 &&
         gw_token_table_get (table, last, 0).length > MAX_WIDTH;
}

/* It is the source that the readers will see, where no comment is blanked. */
static gboolean
add_cells (GwTokenTable *table, const GwCode *code, const char *row, GwSpan cells)
{
  return gw_token_table_add_binary_row (
    table, gw_token_table_span (table, gw_code_token (code, cells, FALSE)),
    gw_code_token (code, (GwSpan){ row, row }, FALSE).offset);
}

static inline const char *
take_line (Batch *self, const char *p)
{
  const char *begin = p = skip_blanks (p), *end = self->code.text.end, *after;
  guint n = 0;

  for (; n < MAX_WIDTH && (after = skip_digits (p, end)) > p; n++) {
    self->tokens[self->n_tokens + n] = gw_code_token (&self->code, (GwSpan){ p, after }, FALSE);
    p = skip_blanks (after + (*after == ','));
  }
  return n > 0 && p < end && *p == '\n' ? add_row (self, begin, n, p + 1) : NULL;
}

void
gw_scan_plain_lines (GwTokenTable *table, const GwCode *code, GwSpan *rest)
{
  GwSpan next = *rest, line;

  while (follows_cells (table) && gw_span_take_line (&next, &line) &&
         add_cells (table, code, line.begin, line))
    *rest = next;
  take_rows (table, code, rest, take_line);
}

/* The opening bracket after the comma at @p, with its @closing one; or NULL. */
static inline const char *
find_list (const char *p, char *closing)
{
  p = skip_spaces (p);
  if (*p != ',')
    return NULL;
  p = skip_spaces (p + 1);
  *closing = (char) (*p + (*p == '(' ? 1 : 2));
  return *p == '[' || *p == '{' || *p == '(' ? p : NULL;
}

static inline const char *
take_list (Batch *self, const char *p)
{
  char closing = 0;
  const char *opening = p = find_list (p, &closing), *end = self->code.text.end;

  for (guint n = 0; p != NULL && n < MAX_WIDTH;) {
    const char *first = skip_spaces (p + 1);
    GwSpan value = { first, skip_digits (first, end) };
    gboolean quoted = value.begin == value.end;

    if (quoted && (value.end = gw_find_string_end (value.begin++, end)) == NULL)
      return NULL;
    self->tokens[self->n_tokens + n++] = gw_code_token (&self->code, value, quoted);
    p = skip_spaces (value.end + quoted);
    if (*p != ',')
      return *p == closing && p < end ? add_row (self, opening, n, p + 1) : NULL;
  }
  return NULL;
}

void
gw_scan_plain_lists (GwTokenTable *table, const GwCode *code, GwSpan *rest)
{
  const char *opening, *end;
  char closing;

  while (follows_cells (table) && (opening = find_list (rest->begin, &closing)) != NULL &&
         opening < rest->end && (end = memchr (opening, closing, rest->end - opening)) != NULL &&
         add_cells (table, code, opening, (GwSpan){ opening + 1, end }))
    rest->begin = end + 1;
  take_rows (table, code, rest, take_list);
}
