/* Where a spreadsheet's titles and header end, and what stands below them. */
#include "formats/table/csv-sample.h"
#include "formats/typed/cell-kind.h"
#include "formats/wires/matrix.h"

#define END_WORDS                                                                                  \
  "(?:[ _-]?(?:id|node|bus|name|vertex|tower|end|노드|정점|모선|지점|번호)){0,2}(?:\\(\\w+\\))?$"

/* What a header calls the two ends of a wire. The first pair is always a header; the others may as
 * well be the names of towers. */
static const char *const end_names[][2] = {
  { "^#? ?(?:source|from|src)" END_WORDS, "^(?:target|to|dst|dest|destination)" END_WORDS },
  { "^[#:_]? ?(?:source|from|src|start|origin|sending|parent|u|f_?bus|bus0|출발지?|시작|시점|송전단|부모)" END_WORDS,
    "^[:_]?(?:target|to|dst|dest|destination|sink|end|receiving|child|v|t_?bus|bus1|도착지?|끝|종점|수전단|자식)" END_WORDS },
  { "^(?:(?:\\pL{2,}|v)[ _]?1|\\pL{2,}[ _]a|(?:node|vertex|id)a)$",
    "^(?:(?:\\pL{2,}|v)[ _]?2|\\pL{2,}[ _]b|(?:node|vertex|id)b)$" },
};

static gboolean
is_cell (const char *text)
{
  return gw_cell_from_word (gw_span_of (text)) != GW_CELL_UNKNOWN;
}

static guint
find_first_filled (const Sample *self, guint row)
{
  guint column = 0;

  while (column + 1 < width_of (self, row) && *field_at (self, row, column) == '\0')
    column++;
  return column;
}

static guint
find_column (const Sample *self, guint row, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);

  for (guint column = 0; column < width_of (self, row); column++)
    if (g_regex_match (regex, field_at (self, row, column), 0, NULL))
      return column;
  return GW_NONE;
}

gboolean
gw_sample_ends_recur (const Sample *self, guint row, const guint *ends)
{
  g_auto (GwCsvParser) parser = gw_csv_parser_new (self->text, self->columns.delimiter);

  while (gw_csv_parser_next (&parser)) {
    guint n_shared = 0;

    for (guint end = 0; end < 2; end++) {
      const char *name = gw_csv_parser_get (&parser, ends[end]);
      n_shared += g_str_equal (name, field_at (self, row, ends[0])) ||
                  g_str_equal (name, field_at (self, row, ends[1]));
    }
    if (n_shared == 1)
      return TRUE;
  }
  return FALSE;
}

/* So pandas prints a table: its header is indented past the column that counts the rows. */
static gboolean
lacks_corner (const Sample *self, guint header)
{
  for (guint row = header + 1; row < self->rows->len; row++)
    if (width_of (self, row) != width_of (self, header) + 1 ||
        !g_str_equal (field_at (self, row, 0), gw_real (row - header - 1).text))
      return FALSE;
  return self->columns.delimiter == ' ' && *self->text.begin == ' ';
}

static gboolean
take_named_header (Sample *self, guint row)
{
  for (guint i = 0; i < G_N_ELEMENTS (end_names); i++) {
    guint from = find_column (self, row, end_names[i][0]);
    guint ends[2] = { from, from != GW_NONE ? find_column (self, row, end_names[i][1]) : GW_NONE };

    if (ends[1] != GW_NONE &&
        (i == 0 || (row + 1 < self->rows->len && !gw_sample_ends_recur (self, row, ends)))) {
      self->columns.n_skipped = row + 1;
      self->columns.has_header = self->names_ends = TRUE;
      self->columns.lacks_corner = lacks_corner (self, row);
      for (guint end = 0; end < 2; end++)
        self->columns.ends[end] = ends[end] + self->columns.lacks_corner;
      self->is_certain = i == 0;
      return TRUE;
    }
  }
  return FALSE;
}

/* A title fills one field with words. */
static gboolean
is_title (const Sample *self, guint row)
{
  const char *first = field_at (self, row, find_first_filled (self, row));

  return find_first_filled (self, row) + 1 == width_of (self, row) && strlen (first) > 3 &&
         first[strspn (first, "0123456789 \t.,;-")] != '\0' && !is_cell (first);
}

/* Above "Source,Target" a report may have lines such as "Date,2024-05-01". */
static gboolean
find_named_header (Sample *self)
{
  guint first = self->columns.n_skipped;

  if (gw_is_number (field_at (self, first, find_first_filled (self, first))))
    return FALSE;
  if (take_named_header (self, first))
    return TRUE;
  for (guint row = first + 1; row < MIN (self->rows->len, MAX_TITLES); row++)
    if (!gw_is_number (field_at (self, row, 1)) &&
        find_column (self, row, end_names[0][0]) != GW_NONE &&
        find_column (self, row, end_names[0][1]) != GW_NONE)
      return !gw_sample_ends_recur (self, first, (guint[]){ 0, 1 }) &&
             take_named_header (self, row);
  return FALSE;
}

/* A header has words where all the rows below have numbers. */
static gboolean
heads_numbers (const Sample *self, guint row)
{
  gboolean heads = FALSE;

  for (guint column = find_first_filled (self, row); column < width_of (self, row); column++) {
    if (gw_is_number (field_at (self, row, column)))
      return FALSE;
    heads = heads || column_is_numeric (self, row + 1, column);
  }
  return heads;
}

static gboolean
has_field (const Sample *self, guint row, const char *text)
{
  for (guint column = 0; column < width_of (self, row) && *text != '\0'; column++)
    if (g_ascii_strcasecmp (field_at (self, row, column), text) == 0)
      return !gw_is_number (text);
  return FALSE;
}

static gboolean
is_entry (const char *text)
{
  return gw_matrix_parse_entry (gw_span_of (text)) != GW_ENTRY_UNKNOWN;
}

/* Whether the labels of @row stand again down the column before them, beside rows as wide. */
static gboolean
labels_both_sides (const Sample *self, guint row)
{
  guint width = width_of (self, row);

  if (width < 3 || self->rows->len < row + 3 || gw_is_number (field_at (self, row, 0)))
    return FALSE;
  /* Under an empty corner the order does not matter, and the reader finds any fault. */
  if (*field_at (self, row, 0) == '\0' && has_field (self, row, field_at (self, row + 1, 0)) &&
      has_field (self, row, field_at (self, row + 2, 0)) && is_entry (field_at (self, row + 2, 1)))
    return TRUE;
  for (guint i = 1; i < width && row + i < self->rows->len; i++)
    if (!g_str_equal (field_at (self, row, i), field_at (self, row + i, 0)) ||
        (width_of (self, row + i) > 1 &&
         !is_entry (field_at (self, row + i, width_of (self, row + i) - 1))))
      return FALSE;
  return TRUE;
}

guint
gw_sample_count_cells (const Sample *self, guint first_row, guint first_column, guint *n_others)
{
  guint n_cells = *n_others = 0;

  for (guint row = first_row; row < self->rows->len; row++) {
    for (guint column = first_column; column < width_of (self, row); column++) {
      n_cells += is_cell (field_at (self, row, column));
      *n_others += !is_cell (field_at (self, row, column)) && *field_at (self, row, column) != '\0';
    }
  }
  return n_cells;
}

/* "A,B" over "B,E" are wires, though each of the letters marks an end of a maze. */
static gboolean
has_only_ends (const Sample *self, guint first_row)
{
  for (guint row = first_row; row < self->rows->len; row++)
    for (guint column = 0; column < width_of (self, row); column++)
      if (strchr ("SAEGB", *field_at (self, row, column)) == NULL)
        return FALSE;
  return TRUE;
}

static gboolean
is_grid (const Sample *self, guint first_row, guint first_column)
{
  guint n_others;

  return gw_sample_count_cells (self, first_row, first_column, &n_others) > 0 && n_others == 0 &&
         !has_only_ends (self, first_row);
}

/* A data frame numbers its rows and columns from 0. */
static gboolean
is_frame (const Sample *self, guint row)
{
  return *field_at (self, row, 0) == '\0' && g_str_equal (field_at (self, row, 1), "0") &&
         g_str_equal (field_at (self, row, 2), "1");
}

static gboolean
is_framed_grid (const Sample *self, guint row)
{
  return is_frame (self, row) && width_of (self, row) > 3 && is_grid (self, row + 1, 1);
}

/* A matrix would have as many rows as columns. */
static gboolean
are_framed_wires (const Sample *self, guint row)
{
  return is_frame (self, row) && width_of (self, row) <= 4 && !is_framed_grid (self, row) &&
         self->rows->len - row != width_of (self, row) &&
         gw_sample_column_counts (self, row + 1, 0);
}

void
gw_sample_find_layout (Sample *self)
{
  GwColumns *columns = &self->columns;

  while (columns->n_skipped < MAX_TITLES && is_title (self, columns->n_skipped))
    columns->n_skipped++;
  if (find_named_header (self))
    return;

  guint top = columns->n_skipped, left = find_first_filled (self, top);
  if (are_framed_wires (self, top)) {
    columns->has_header = self->names_ends = TRUE;
  } else if (is_framed_grid (self, top) || labels_both_sides (self, top)) {
    columns->kind = is_framed_grid (self, top) ? GW_COLUMNS_GRID : GW_COLUMNS_MATRIX;
    columns->has_header = TRUE;
    left = 1;
  } else if (is_grid (self, top, 0)) {
    columns->kind = GW_COLUMNS_GRID;
    for (guint row = top; row < self->rows->len; row++)
      left = MIN (left, find_first_filled (self, row));
  } else if (g_ascii_strcasecmp (field_at (self, top, left), "id") == 0 &&
             g_ascii_strcasecmp (field_at (self, top, left + 1), "label") == 0) {
    columns->kind = GW_COLUMNS_TOWERS;
    columns->has_header = TRUE;
  } else {
    columns->has_header = heads_numbers (self, top);
    if (columns->has_header && width_of (self, top) > left + 2 && is_grid (self, top + 1, left))
      columns->kind = GW_COLUMNS_GRID;
  }
  columns->n_skipped += columns->has_header;
  columns->ends[0] = left;
  columns->ends[1] = left + 1;
}
