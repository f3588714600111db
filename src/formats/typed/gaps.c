/* What stands between the rows of a table. The scanners pass over comments, rules and blank lines,
 * so one of those may be a mistyped row, or divide two puzzles that were then read as one. */
#include "formats/prose/prose.h"
#include "formats/typed/read.h"

#define NUMBERED_TITLE "(?:graph|tree|example|test|case|input|그래프|트리|예제|테스트)\\h*#?\\d"

/* The lines between the one of @row and that of the row above, or nothing. */
static GwSpan
find_gap (const GwTokenTable *table, guint32 row)
{
  const char *above = table->source->text + gw_token_table_row (table, row - 1).offset,
             *end = table->source->text + gw_token_table_row (table, row).offset;
  const char *begin = memchr (above, '\n', end - above);

  while (begin != NULL && end[-1] != '\n')
    end--;
  return (GwSpan){ begin != NULL ? begin + 1 : end, end };
}

/* Among wires a comment is common, and a rule may stand under a header. */
static gboolean
may_matter (GwSpan line, guint32 n_above, gboolean is_maze)
{
  if (*line.begin == '#' || *line.begin == '%' || gw_span_has_prefix (line, "//"))
    return is_maze || gw_span_find (line, NUMBERED_TITLE) != NULL;
  return gw_line_count_words (line) == 0 && (n_above > 1 || (is_maze && *line.begin != '|'));
}

/* Of the gap above @row. A header is none: it has another width than the last row. */
static gboolean
has_two_rows_on_each_side (const GwTokenTable *table, guint32 row)
{
  return row >= 2 && row + 1 < table->rows->len &&
         gw_token_table_width (table, row - 2) ==
           gw_token_table_width (table, table->rows->len - 1);
}

/* "# # 0" beside "1 0 1". */
static void
check_edge (const GwTokenTable *table, GwSpan line, guint32 row)
{
  const char *begin = table->source->text + gw_token_table_row (table, row).offset;
  GwSpan beside = gw_span_trim ((GwSpan){ begin, begin + strcspn (begin, "\n") });

  line = gw_span_trim (line);
  if (gw_span_length (line) == gw_span_length (beside) && *line.begin == '#' &&
      gw_line_count_words (line) == 0)
    gw_account_leave_line (table->source->account, line.begin);
}

static void
check_edges (const GwTokenTable *table)
{
  const char *text = table->source->text;
  guint32 last = table->rows->len - 1;
  const char *top = g_strrstr_len (text, gw_token_table_row (table, 0).offset, "\n"),
             *bottom = strchr (text + gw_token_table_row (table, last).offset, '\n');

  if (top != NULL) {
    const char *before = g_strrstr_len (text, top - text, "\n");

    check_edge (table, (GwSpan){ before != NULL ? before + 1 : text, top }, 0);
  }
  if (bottom != NULL)
    check_edge (table, (GwSpan){ bottom + 1, bottom + 1 + strcspn (bottom + 1, "\n") }, last);
}

void
gw_note_gaps (const GwTokenTable *table, GwCase *one)
{
  const GwSource *source = table->source;
  gboolean is_maze = one->document->maze != NULL;
  guint32 n_rows = table->rows->len, n_blank = 0;
  const char *blank = NULL;

  if ((table->kind == GW_TABLE_LISTS && !table->has_statements) || n_rows < 2 ||
      source->length > GW_MAX_PROSE_SIZE)
    return;
  for (guint32 row = 1; row < n_rows; row++) {
    GwSpan gap = find_gap (table, row), line;
    gboolean is_blank = gap.begin < gap.end && gw_span_length (gw_span_trim (gap)) == 0;

    n_blank += is_blank;
    if (is_blank && blank == NULL && has_two_rows_on_each_side (table, row))
      blank = gap.begin;
    while (gw_span_take_line (&gap, &line))
      if (gw_span_length (line = gw_span_trim (line)) > 0 &&
          (table->has_statements || may_matter (line, row, is_maze)))
        gw_account_leave_line (source->account, line.begin);
  }
  /* Rows that all stand apart are merely double-spaced. */
  if (blank != NULL && !table->has_statements && 2 * n_blank < n_rows - 1)
    gw_notes_add (
      one->notes, _ ("The rows above and below the blank line %u were read as one puzzle."),
      source->n_lines_above + gw_account_find_line (source->account, source->text, blank));
  if (is_maze && table->kind == GW_TABLE_LINES)
    check_edges (table);
}
