/* Mazes drawn in characters. They are looked for before comments are, since # is their wall. */
#include "formats/typed/binary-row.h"
#include "formats/typed/scan/scan.h"

typedef struct {
  guint n_cells;  /* maze characters other than spaces */
  guint n_strays; /* anything else that is not a separator */
  guint n_digits;
  gboolean has_symbol; /* a cell that is not a letter */
  gboolean has_open;   /* an open cell that is not a space */
  gboolean has_run;    /* two cells without a separator between them */
} Counts;

static gboolean
is_separator (gunichar c)
{
  return c == ' ' || c == '\t' || c == ',' || c == ';';
}

static Counts
count_characters (GwSpan line)
{
  Counts counts = { 0 };
  gboolean after_cell = FALSE;
  GwBinaryRow row;

  if (gw_binary_row_parse (line, &row) && !row.digits)
    return (Counts){ .n_cells = row.n_cells,
                     .has_symbol = TRUE,
                     .has_open = gw_span_contains (line, '.'),
                     .has_run = row.stride == 1 && row.n_cells > 1 };
  for (const char *p = line.begin; p < line.end; p = g_utf8_next_char (p)) {
    gunichar c = (guchar) *p < 0x80 ? (gunichar) *p : g_utf8_get_char (p);
    gboolean is_digit = c >= '0' && c <= '9', is_cell = !is_digit && c != ' ' && gw_is_cell (c);

    counts.n_cells += is_cell;
    counts.n_digits += is_digit;
    counts.n_strays += !is_cell && !is_separator (c);
    counts.has_symbol |= is_cell && (c < 'A' || c > 'Z');
    counts.has_open |= is_cell && gw_cell_from_character (c) == GW_CELL_OPEN;
    counts.has_run |= is_cell && after_cell;
    after_cell = is_cell;
  }
  return counts;
}

typedef struct {
  GwTokenTable *table;
  guint n_header, n_drawn, n_mistyped, n_comments;
  Counts all;
  GArray *skipped; /* GwSpan: lines that may turn out to be rows, or to stand among them */
  gboolean has_inner_space;
  gboolean has_more_than_hashes; /* beside other text, rows of # alone are a banner, not a maze */
} Scanner;

static void
add_token (GwTokenTable *table, GwSpan span)
{
  GwToken token = { span.begin - table->source->text, gw_span_length (span), FALSE };

  g_array_append_val (table->tokens, token);
}

static void
add_numbers (GwTokenTable *table, GwSpan line)
{
  guint32 first = table->tokens->len;

  for (const char *p = line.begin; p < line.end; p++) {
    gsize length = strspn (p, "0123456789");

    if (length > 0)
      add_token (table, (GwSpan){ p, p + length });
    p += length;
  }
  gw_token_table_end_row (table, first, line.begin - table->source->text);
}

static gboolean
is_remark (GwSpan text)
{
  return gw_span_has_prefix (text, "```") || gw_span_has_prefix (text, "//") ||
         gw_span_has_prefix (text, "\"\"\"") || gw_span_has_prefix (text, "'''") ||
         gw_span_has_prefix (text, "/*");
}

/* "#x#" is a mistyped row, and dropping it would join the rows around it. */
static gboolean
is_comment (GwSpan text, Counts counts)
{
  return *text.begin == '#' && counts.n_strays > 0 &&
         (counts.n_cells <= counts.n_strays || counts.n_cells <= strspn (text.begin, "#"));
}

/* Whether @text is a row, perhaps a mistyped one, rather than a title or a header. */
static gboolean
is_row (const Scanner *self, GwSpan text, Counts counts)
{
  if (counts.n_cells > 2 * counts.n_strays || *text.begin == '#')
    return TRUE;
  return counts.n_digits == 0 && (*text.begin == '.' || (counts.n_cells > counts.n_strays &&
                                                         (self->n_drawn > 0 || counts.has_symbol)));
}

/* Whether @text is a list with so many digits that it is no row, whatever else it has. This spares
 * counting the characters of a long one. */
static gboolean
is_list_of_numbers (GwSpan text)
{
  if (!gw_span_contains (text, '[') || *text.begin == '#' || is_remark (text))
    return FALSE;

  gsize n_digits = gw_span_count_bytes (text, "09");
  return n_digits > 0 && (3 * n_digits >= gw_span_length (text) ||
                          3 * n_digits >= gw_span_length (text) - gw_span_count_bytes (text, "  "));
}

/* Returns FALSE if @line is data of another kind. */
static gboolean
scan_line (Scanner *self, GwSpan line)
{
  GwSpan text = gw_span_trim (line);

  if (is_list_of_numbers (text))
    return FALSE;

  Counts counts = count_characters (text);
  if (counts.n_cells + counts.n_strays == 0) {
    if (line.begin < line.end)
      g_array_append_val (self->skipped, line);
    return TRUE;
  }
  if (is_remark (text) || is_comment (text, counts)) {
    if (*text.begin == '#')
      g_array_append_val (self->skipped, line);
    self->n_comments += *text.begin == '#' || *text.begin == '/';
    return TRUE;
  }
  if (is_row (self, text, counts)) {
    self->n_drawn += counts.n_strays == 0;
    self->n_mistyped += counts.n_strays > 0;
    self->all.has_symbol |= counts.has_symbol;
    self->all.has_open |= counts.has_open;
    self->all.has_run |= counts.has_run;
    self->has_inner_space |= gw_span_contains (text, ' ');
    self->has_more_than_hashes |= text.begin + strspn (text.begin, "#") < text.end;
    add_token (self->table, (GwSpan){ line.begin, text.end });
    gw_token_table_end_row (self->table, self->table->tokens->len - 1,
                            line.begin - self->table->source->text);
    return TRUE;
  }
  if (self->n_drawn > 0 || ++self->n_header > GW_MAX_HEADER_LINES + 4)
    return FALSE;
  if (counts.n_cells == 0 && counts.n_strays == counts.n_digits)
    add_numbers (self->table, text);
  else if (self->table->rows->len > 0)
    g_array_append_val (self->skipped, line);
  /* Anything else above the maze is a title, unless it holds a list. */
  return !gw_span_contains (text, '[') && self->table->rows->len <= GW_MAX_HEADER_LINES;
}

static gsize
measure_indentation (const GwTokenTable *table, GwToken row)
{
  GwSpan line = gw_token_table_span (table, row);

  return gw_span_trim (line).begin - line.begin;
}

/* Where a space may be a cell, only the indentation that all rows share is not. Returns that. */
static gsize
drop_indentation (GwTokenTable *table, guint32 first_token)
{
  GwToken *rows = (GwToken *) table->tokens->data;
  gsize shared = G_MAXSIZE;

  for (guint32 i = first_token; i < table->tokens->len; i++)
    shared = MIN (shared, measure_indentation (table, rows[i]));
  for (guint32 i = first_token; i < table->tokens->len; i++) {
    gsize dropped = table->padded ? shared : measure_indentation (table, rows[i]);

    rows[i].offset += dropped;
    rows[i].length -= dropped;
  }
  return shared;
}

static glong
count_columns (GwSpan text)
{
  return g_utf8_strlen (text.begin, (gssize) gw_span_length (text));
}

/* A skipped line is a row if it is as wide as the rows: one that is all open, or one with a cell
 * that no maze has. */
static gboolean
is_skipped_row (const GwTokenTable *table, GwSpan line, gsize indentation, glong width,
                gboolean is_between)
{
  GwSpan text = gw_span_trim (line);

  if (text.begin < text.end)
    return count_columns (text) == width &&
           (text.end[-1] == '#' || (is_between && !gw_span_contains (text, ' ')));

  glong n_spaces = (glong) strspn (line.begin, " ") - (glong) indentation;
  return table->padded && (n_spaces == width || (is_between && n_spaces > width));
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return (((const GwRow *) a)->offset > ((const GwRow *) b)->offset) -
         (((const GwRow *) a)->offset < ((const GwRow *) b)->offset);
}

static void
restore_skipped_rows (const Scanner *self, guint32 first_token, gsize indentation)
{
  GwTokenTable *table = self->table;
  const GwToken *rows = (GwToken *) table->tokens->data;
  const char *top = gw_token_table_span (table, rows[first_token]).begin,
             *bottom = gw_token_table_span (table, rows[table->tokens->len - 1]).begin,
             *header_end =
               first_token > 0 ? gw_token_table_span (table, rows[first_token - 1]).end : NULL;
  glong width = 0;

  for (guint32 i = first_token; i < table->tokens->len; i++)
    width = MAX (width, count_columns (gw_token_table_span (table, rows[i])));
  for (guint i = 0; i < self->skipped->len; i++) {
    GwSpan line = g_array_index (self->skipped, GwSpan, i), text = gw_span_trim (line);
    gboolean is_between = line.begin > top && line.begin < bottom;

    if ((header_end == NULL || line.begin > header_end) &&
        is_skipped_row (table, line, indentation, width, is_between)) {
      add_token (table, text);
      gw_token_table_end_row (table, table->tokens->len - 1, line.begin - table->source->text);
    } else if (text.begin < text.end && (is_between || *text.begin != '#' ||
                                         (glong) strcspn (text.begin, " \t\n") == width)) {
      gw_account_leave_line (table->source->account, line.begin);
    }
  }
  g_array_sort (table->rows, compare_rows);
}

gboolean
gw_scan_drawing (const GwSource *source, GwSpan text, GPtrArray *tables)
{
  g_autoptr (GwTokenTable) table = gw_token_table_new (source, GW_TABLE_DRAWING);
  g_autoptr (GArray) skipped = g_array_new (FALSE, FALSE, sizeof (GwSpan));
  Scanner self = { .table = table, .skipped = skipped };
  GwSpan line;

  while (gw_span_take_line (&text, &line))
    if (!scan_line (&self, line))
      return FALSE;

  /* "A B" and "B E" are wires between named towers. */
  if (self.n_drawn == 0 || self.n_drawn < self.n_mistyped ||
      !(self.all.has_symbol || self.all.has_run) ||
      (self.n_comments + self.n_header > 0 && !self.has_more_than_hashes))
    return FALSE;
  if (!self.all.has_symbol && self.has_inner_space && source->request->board == GW_BOARD_NETWORK)
    return FALSE;
  table->padded = !self.all.has_open || (self.all.has_run && self.has_inner_space);

  guint32 first_token = table->tokens->len - self.n_drawn - self.n_mistyped;
  gsize indentation = drop_indentation (table, first_token);
  if (skipped->len > 0)
    restore_skipped_rows (&self, first_token, indentation);
  g_ptr_array_add (tables, g_steal_pointer (&table));
  return TRUE;
}
