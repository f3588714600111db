/* The fast way for what programs write: a million lines “u v”, or long rows of cells.
 *
 * Such text makes a packed table, which has no token for each number. The same readers decide what
 * it means. Whatever is unusual, doubtful or wrong is left to the general scanners. */
#include "base/parallel-for.h"
#include "base/swar.h"
#include "base/system.h"
#include "formats/typed/binary-row.h"
#include "formats/typed/read.h"
#include "formats/typed/scan/scan.h"

/* The lines of pairs are shared among the processors in parts of about so many bytes. */
#define PART_SIZE 262144

/* Takes the first @n_lines off @rest for the general scanner, since a header may be among them.
 * NULL unless each holds whole numbers. */
static GwTokenTable *
scan_head (const GwSource *source, GwSpan *rest, guint n_lines)
{
  g_autoptr (GPtrArray) tables = g_ptr_array_new ();
  GwCode head = { .text = *rest, .offset = rest->begin - source->text };
  GwSpan line;

  for (guint i = 0; i < n_lines && gw_span_take_line (rest, &line); i++)
    if (line.begin + strspn (line.begin, "0123456789 \t") < line.end ||
        gw_span_length (gw_span_trim (line)) == 0)
      return NULL;
  head.text.end = rest->begin;
  gw_scan_lines (source, &head, tables, NULL);
  return tables->len > 0 ? tables->pdata[0] : NULL;
}

/* Takes up to eight digits. "007" is a name, not the number 7. */
static inline gboolean
take_number (GwSpan *rest, guint32 *number)
{
  guint64 eight = gw_swar_load (rest->begin, rest->end);
  guint length = gw_swar_count_digits (eight);

  if (length == 0 || (*rest->begin == '0' && length > 1))
    return FALSE;
  *number = gw_swar_join_digits (eight, length);
  rest->begin += length;
  return TRUE;
}

static inline gboolean
skip_blanks (GwSpan *rest)
{
  const char *first = rest->begin;

  while (rest->begin < rest->end && (*rest->begin == ' ' || *rest->begin == '\t'))
    rest->begin++;
  return rest->begin > first;
}

/* Takes a line “u v”. */
static inline gboolean
take_pair (GwSpan *rest, GwWire *pair)
{
  if (!take_number (rest, &pair->a) || !skip_blanks (rest) || !take_number (rest, &pair->b))
    return FALSE;
  skip_blanks (rest);
  return rest->begin == rest->end || *rest->begin++ == '\n';
}

/* Passes the lines down to the last that is no pair, of those that a header may have. */
static guint32
skip_header (GwSpan *text)
{
  GwSpan rest = *text, line;
  guint32 n_lines = 0;
  GwWire pair;

  for (guint32 i = 1; i <= GW_MAX_HEADER_LINES && gw_span_take_line (&rest, &line); i++) {
    if (!take_pair (&line, &pair)) {
      *text = rest;
      n_lines = i;
    }
  }
  return n_lines;
}

/* Whole lines, and where their pairs go. */
typedef struct {
  GwSpan text;
  GwWire *pairs;
  guint32 n_lines, lowest, highest;
  gboolean is_packed;
} Part;

static void
count_lines (gpointer parts, guint32 first, guint32 end)
{
  for (Part *part = (Part *) parts + first; part < (Part *) parts + end; part++)
    part->n_lines = gw_span_count_bytes (part->text, "\n\n") + (part->text.end[-1] != '\n');
}

static void
pack_part (Part *part)
{
  guint32 lowest = G_MAXUINT32, highest = 0;
  GwSpan rest = part->text;

  for (GwWire *out = part->pairs, pair; rest.begin < rest.end; *out++ = pair) {
    if (!take_pair (&rest, &pair))
      return;
    lowest = MIN (lowest, MIN (pair.a, pair.b));
    highest = MAX (highest, MAX (pair.a, pair.b));
  }
  part->lowest = lowest;
  part->highest = highest;
  part->is_packed = TRUE;
}

static void
pack_parts (gpointer parts, guint32 first, guint32 end)
{
  for (guint32 i = first; i < end; i++)
    pack_part ((Part *) parts + i);
}

/* Each of the first @n_single lines is a part of its own. */
static GArray *
divide (GwSpan rest, guint n_single)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (Part));

  while (rest.begin < rest.end) {
    Part part = { rest };
    GwSpan line;

    rest.begin += parts->len < n_single ? 0 : MIN (gw_span_length (rest), PART_SIZE);
    gw_span_take_line (&rest, &line);
    part.text.end = rest.begin;
    g_array_append_val (parts, part);
  }
  return parts;
}

static gboolean
pack_pairs (GwTokenTable *table, GwSpan rest)
{
  GwPairs pairs = { .first_row = skip_header (&rest), .lowest = G_MAXUINT32 };
  guint n_doubtful = GW_MAX_HEADER_LINES - pairs.first_row;
  g_autoptr (GArray) array = divide (rest, n_doubtful);
  Part *parts = (Part *) array->data;
  GCancellable *cancellable = gw_progress_get_cancellable (table->source->progress);
  /* A short text is not worth a thread. */
  guint batch = gw_span_length (rest) > PART_SIZE ? 1 : array->len;

  if (array->len <= n_doubtful ||
      !gw_parallel_for (count_lines, parts, array->len, batch, cancellable))
    return FALSE;
  for (guint i = 0; i < array->len; i++)
    pairs.n += parts[i].n_lines;
  if (pairs.n > GW_MAX_WIRES)
    return FALSE;
  pairs.numbers = table->pairs.numbers = gw_system_alloc_large (pairs.n * sizeof (GwWire));
  for (guint i = 0; i < array->len; i++)
    parts[i].pairs = i > 0 ? parts[i - 1].pairs + parts[i - 1].n_lines : pairs.numbers;
  gw_parallel_for (pack_parts, parts, array->len, batch, cancellable);
  for (guint i = 0; i < array->len; i++) {
    if (!parts[i].is_packed)
      return FALSE;
    if (i >= n_doubtful) {
      pairs.lowest = MIN (pairs.lowest, parts[i].lowest);
      pairs.highest = MAX (pairs.highest, parts[i].highest);
    }
  }
  table->pairs = pairs;
  return gw_source_advance (table->source, rest.end, 0, NULL);
}

/* A row of two digits might be a wire. */
static gboolean
pack_rows (GwTokenTable *table, GwSpan rest)
{
  GwBinaryRow row;
  GwSpan line;

  while (gw_span_take_line (&rest, &line)) {
    line = gw_span_trim (line);

    GwToken token = { line.begin - table->source->text, gw_span_length (line), FALSE };
    if (!gw_binary_row_parse (line, &row) || !row.digits || row.n_cells <= 2 ||
        (row.stride > 1 && line.begin[1] != ' ') || row.stride > 2 ||
        !gw_source_advance_scan (table->source, token.offset, table->rows->len, NULL))
      return FALSE;
    g_array_append_val (table->tokens, token);
    gw_token_table_end_row (table, table->tokens->len - 1, token.offset);
  }
  table->is_binary = TRUE;
  return table->rows->len > GW_MAX_HEADER_LINES;
}

static gboolean
may_be_matrix (const GwGrid *grid)
{
  if (grid->rows != grid->columns || grid->rows > GW_MAX_MATRIX_ROWS)
    return FALSE;
  for (guint32 row = 0; row < grid->rows; row++)
    for (guint32 column = 0; column < row; column++)
      if (gw_grid_is_wall (grid, row * grid->columns + column) !=
          gw_grid_is_wall (grid, column * grid->columns + row))
        return FALSE;
  return TRUE;
}

GwCase *
gw_read_fast (const GwSource *source)
{
  GwSpan text = gw_span_trim (gw_source_get_span (source)), rest = text;
  g_autoptr (GwTokenTable) rows = scan_head (source, &rest, GW_MAX_HEADER_LINES);
  GwShape shape = source->request->shape;
  GwBoard board = gw_request_get_board (source->request);

  if (shape == GW_SHAPE_ANY && board != GW_BOARD_ANY)
    shape = board == GW_BOARD_MAZE ? GW_SHAPE_MAZE : GW_SHAPE_WIRES;
  if (rows != NULL && pack_rows (rows, rest) &&
      (shape == GW_SHAPE_MAZE ||
       (shape == GW_SHAPE_ANY && gw_token_table_looks_like_maze (rows)))) {
    g_autoptr (GwCase) one = gw_read_maze (rows, NULL);

    if (one != NULL && (shape == GW_SHAPE_MAZE || !may_be_matrix (&one->document->maze->grid)))
      return g_steal_pointer (&one);
  }
  rest = text;

  g_autoptr (GwTokenTable) pairs = scan_head (source, &rest, GW_SAMPLE_ROWS);
  if (pairs != NULL && gw_token_table_width (pairs, pairs->rows->len - 1) == 2 &&
      pack_pairs (pairs, text) &&
      (shape == GW_SHAPE_WIRES || shape == GW_SHAPE_BARE_WIRES || shape == GW_SHAPE_ARROWS ||
       (shape == GW_SHAPE_ANY && !gw_token_table_looks_like_maze (pairs))))
    return gw_read_wires (pairs, shape == GW_SHAPE_BARE_WIRES, NULL);
  return NULL;
}
