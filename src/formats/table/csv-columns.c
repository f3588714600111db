#include "formats/table/csv-columns.h"

#include "base/files.h"
#include "formats/sections.h"
#include "formats/typed/read.h"

#define SAMPLE_ROWS 32
#define SAMPLE_COLUMNS 64
#define SAMPLE_SIZE 1048576
#define MAX_TITLES 8

/* Prose has commas too, but not as many on line after line. */
#define CONVINCING_ROWS 8

#define END_WORDS "(?:[ _-]?(?:id|node|bus|name|vertex|tower))?$"

/* What a header calls the two ends of a wire. The first pair is always a header; the others may as
 * well be the names of towers. */
static const char *const end_names[][2] = {
  { "^#? ?(?:source|from|src)" END_WORDS, "^(?:target|to|dst|dest|destination)" END_WORDS },
  { "^#? ?(?:source|from|src|start|origin|parent|u|f_?bus|bus0|출발지?|시작|부모)" END_WORDS,
    "^(?:target|to|dst|dest|destination|sink|end|child|v|t_?bus|bus1|도착지?|끝|자식)" END_WORDS },
  { "^(?:(?:\\pL{2,}|v)[ _]?1|\\pL{2,}[ _]a|(?:node|vertex|id)a)$",
    "^(?:(?:\\pL{2,}|v)[ _]?2|\\pL{2,}[ _]b|(?:node|vertex|id)b)$" },
};

/* The first rows, split at one delimiter. */
typedef struct {
  GwColumns columns;
  GwSpan text;
  GPtrArray *rows;                /* of GPtrArray of strings */
  guint64 code_bits[SAMPLE_ROWS]; /* a bit for each field that is punctuated as typed text is */
  gboolean has_open_quote;
  gboolean names_ends; /* the header says which columns the ends are in */
  gboolean is_certain; /* it does so with the first pair of end_names */

  /* What the rows under the header are like, if taken for wires. */
  guint n_wires;
  gboolean lacks_end;
  gboolean has_code;   /* an end is punctuated as typed text is */
  gboolean has_spaces; /* inside a name */
  gboolean has_names;  /* an end is no number */
  gboolean is_wide;    /* more than a cost follows the ends */
} Sample;

static guint
width_of (const Sample *self, guint row)
{
  return row < self->rows->len ? ((GPtrArray *) self->rows->pdata[row])->len : 0;
}

static const char *
field_at (const Sample *self, guint row, guint column)
{
  return column < width_of (self, row) ? ((GPtrArray *) self->rows->pdata[row])->pdata[column] : "";
}

static gboolean
is_cell (const char *text)
{
  return gw_cell_from_word (gw_span_of (text)) != GW_CELL_UNKNOWN;
}

/* Brackets, assignments, arrows, comments, or several numbers. */
static gboolean
is_code (const char *text)
{
  static const char *const marks[] = { "->", "--", " - ", "→", "↔", " #", "//", "/*" };

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    if (strstr (text, marks[i]) != NULL)
      return TRUE;
  return strpbrk (text, "[]{}=") != NULL || strstr (text, ": ") != NULL || *text == '(' ||
         (strchr (text, '(') != NULL) != (strchr (text, ')') != NULL) ||
         (text[strspn (text, "0123456789 \t-:")] == '\0' && strpbrk (text, " \t:") != NULL);
}

static Sample
sample_new (const GwSource *source, char delimiter)
{
  Sample self = { .columns.delimiter = delimiter,
                  .text = gw_source_get_span (source),
                  .rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref) };

  if (source->length > SAMPLE_SIZE)
    self.text.end = g_utf8_find_prev_char (source->text, source->text + SAMPLE_SIZE);

  g_auto (GwCsvParser) parser = gw_csv_parser_new (self.text, delimiter);
  while (self.rows->len < SAMPLE_ROWS && gw_csv_parser_next (&parser)) {
    GPtrArray *row = g_ptr_array_new_with_free_func (g_free);

    for (guint column = 0; column < MIN (parser.fields->len, SAMPLE_COLUMNS); column++) {
      g_ptr_array_add (row, g_strdup (gw_csv_parser_get (&parser, column)));
      if (g_array_index (parser.fields, GwField, column).quoted
            ? g_str_has_prefix (row->pdata[column], "[[")
            : is_code (row->pdata[column]))
        self.code_bits[self.rows->len] |= (guint64) 1 << column;
    }
    if (parser.unclosed != NULL)
      self.code_bits[self.rows->len] = G_MAXUINT64;
    g_ptr_array_add (self.rows, row);
  }
  self.has_open_quote = parser.unclosed != NULL;
  return self;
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

/* Whether what @row has in the columns @ends stands there in another wire. */
static gboolean
ends_recur (const Sample *self, guint row, const guint *ends)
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

static gboolean
take_named_header (Sample *self, guint row)
{
  for (guint i = 0; i < G_N_ELEMENTS (end_names); i++) {
    guint from = find_column (self, row, end_names[i][0]);
    guint ends[2] = { from, from != GW_NONE ? find_column (self, row, end_names[i][1]) : GW_NONE };

    if (ends[1] != GW_NONE &&
        (i == 0 || (row + 1 < self->rows->len && !ends_recur (self, row, ends)))) {
      self->columns.n_skipped = row + 1;
      self->columns.has_header = self->names_ends = TRUE;
      memcpy (self->columns.ends, ends, sizeof ends);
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
      return !ends_recur (self, first, (guint[]){ 0, 1 }) && take_named_header (self, row);
  return FALSE;
}

static gboolean
column_is_numeric (const Sample *self, guint first, guint column)
{
  for (guint row = first; row < self->rows->len; row++)
    if (!gw_is_number (field_at (self, row, column)))
      return FALSE;
  return first < self->rows->len;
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

/* Whether the labels of @row stand again down the column before them, beside rows as wide. */
static gboolean
labels_both_sides (const Sample *self, guint row)
{
  guint width = width_of (self, row);

  if (width < 3 || self->rows->len < row + 3 || gw_is_number (field_at (self, row, 0)))
    return FALSE;
  /* Under an empty corner the order does not matter, and the reader finds any fault. */
  if (*field_at (self, row, 0) == '\0' && has_field (self, row, field_at (self, row + 1, 0)) &&
      has_field (self, row, field_at (self, row + 2, 0)) &&
      gw_is_number (field_at (self, row + 2, 1)))
    return TRUE;
  for (guint i = 1; i < width && row + i < self->rows->len; i++)
    if (!g_str_equal (field_at (self, row, i), field_at (self, row + i, 0)) ||
        (width_of (self, row + i) > 1 &&
         !gw_is_number (field_at (self, row + i, width_of (self, row + i) - 1))))
      return FALSE;
  return TRUE;
}

/* Counts the cells from @first_row and @first_column on, and what else is there but blanks. */
static guint
count_cells (const Sample *self, guint first_row, guint first_column, guint *n_others)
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

  return count_cells (self, first_row, first_column, &n_others) > 0 && n_others == 0 &&
         !has_only_ends (self, first_row);
}

/* A data frame numbers its rows and columns from 0. */
static gboolean
is_framed_grid (const Sample *self, guint row)
{
  return *field_at (self, row, 0) == '\0' && g_str_equal (field_at (self, row, 1), "0") &&
         g_str_equal (field_at (self, row, 3), "2") && is_grid (self, row + 1, 1);
}

static void
find_layout (Sample *self)
{
  GwColumns *columns = &self->columns;

  while (columns->n_skipped < MAX_TITLES && is_title (self, columns->n_skipped))
    columns->n_skipped++;
  if (find_named_header (self))
    return;

  guint top = columns->n_skipped, left = find_first_filled (self, top);
  if (is_framed_grid (self, top) || labels_both_sides (self, top)) {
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

static void
measure_wires (Sample *self)
{
  GwColumns *columns = &self->columns;
  guint top = columns->n_skipped, after = columns->ends[1] + 1;

  self->n_wires = self->rows->len - MIN (top, self->rows->len);
  for (guint row = top; row < self->rows->len; row++) {
    for (guint end = 0; end < 2; end++) {
      const char *name = field_at (self, row, columns->ends[end]);

      self->lacks_end |= *name == '\0';
      self->has_code |= *name != '\0' && (self->code_bits[row] >> columns->ends[end] & 1) != 0;
      self->has_spaces |= strpbrk (name, " \"\n") != NULL;
      self->has_names |= !gw_is_number (name);
    }
    self->is_wide |= width_of (self, row) > after + 1 ||
                     (width_of (self, row) > after && !gw_is_number (field_at (self, row, after)));
    columns->is_ragged |= width_of (self, row) != width_of (self, top);
  }
  columns->has_costs = !self->is_wide && column_is_numeric (self, top, after);
}

/* Whether the first row counts the towers and the rows below it. As a wire, "5,3" over three rows
 * would complete a tree, and is left to be one. */
static gboolean
has_counts (const GwSource *source, const Sample *self)
{
  gint64 n_towers, n_wires, n_rows = 0;

  if (!gw_span_parse_integer (gw_span_of (field_at (self, 0, 0)), &n_towers) ||
      !gw_span_parse_integer (gw_span_of (field_at (self, 0, 1)), &n_wires))
    return FALSE;

  g_auto (GwCsvParser) parser =
    gw_csv_parser_new (gw_source_get_span (source), self->columns.delimiter);
  while (n_rows - 1 <= n_wires && gw_csv_parser_next (&parser))
    n_rows++;
  return n_rows - 1 == n_wires && n_towers != n_wires + 2;
}

/* A maze under a size line, a mistyped one, or a matrix: the reader of typed text tells those from
 * wires. */
static gboolean
resembles_grid (const Sample *self)
{
  guint width = width_of (self, self->rows->len - 1), top = self->columns.n_skipped, n_others;

  /* Past the size, the start and the exit. */
  while (width > 2 && width_of (self, top) <= 2)
    top++;

  guint n_cells = count_cells (self, top, 0, &n_others);
  return width > 2 && (n_cells >= 3 * n_others || (!self->has_names && width == self->n_wires &&
                                                   g_str_equal (field_at (self, 0, 0), "0")));
}

/* If the file is a table @by_name, it is enough that nothing speaks against one. Otherwise only
 * what the reader of typed text would misread is taken: that reader knows far more shapes. */
static gboolean
are_wires (const GwSource *source, const Sample *self, gboolean by_name)
{
  const GwColumns *columns = &self->columns;

  if (self->names_ends)
    return by_name || self->is_certain || !self->has_code;
  if (self->lacks_end || self->n_wires == 0 ||
      (source->request->shape != GW_SHAPE_ANY && source->request->shape != GW_SHAPE_ARROWS) ||
      source->request->board == GW_BOARD_MAZE)
    return FALSE;
  if (columns->has_header)
    return !self->has_code && (by_name || self->is_wide || self->has_names) &&
           (self->code_bits[columns->n_skipped] == 0 || by_name);
  if ((self->has_code && !(by_name && self->has_open_quote)) || resembles_grid (self))
    return FALSE;
  if (by_name)
    return !has_counts (source, self);
  if (!self->has_names && column_is_numeric (self, columns->n_skipped, 2))
    return FALSE;
  return (self->has_spaces || self->is_wide) && !columns->is_ragged &&
         (self->n_wires >= CONVINCING_ROWS || ends_recur (self, columns->n_skipped, columns->ends));
}

static gboolean
is_spreadsheet (const GwSource *source, const Sample *self, gboolean by_name)
{
  const GwRequest *request = source->request;
  const GwColumns *columns = &self->columns;

  if (columns->kind == GW_COLUMNS_WIRES)
    return (columns->delimiter != '|' || by_name || self->names_ends) &&
           are_wires (source, self, by_name);
  if (columns->has_header)
    return by_name || columns->kind != GW_COLUMNS_GRID || columns->ends[0] > 0;
  return by_name && request->board != GW_BOARD_NETWORK && request->shape <= GW_SHAPE_MAZE;
}

/* How well a delimiter fits, from worst to best. */
typedef enum {
  FIT_NONE, /* it leaves a row whole */
  FIT_SPLITS_ROWS,
  FIT_NAMES_ENDS, /* it brings out a header that names the ends */
} Fit;

static Fit
rate (const Sample *self)
{
  if (self->names_ends)
    return FIT_NAMES_ENDS;
  for (guint row = self->columns.n_skipped; row < self->rows->len; row++)
    if (width_of (self, row) < 2 &&
        (self->columns.kind == GW_COLUMNS_WIRES || row == self->columns.n_skipped))
      return FIT_NONE;
  return self->columns.n_skipped < self->rows->len ? FIT_SPLITS_ROWS : FIT_NONE;
}

gboolean
gw_columns_find (const GwSource *source, GwColumns *columns)
{
  gboolean by_name = gw_name_has_extension (source->request->name, "csv|tsv"), found = FALSE;
  GwSpan rest = gw_span_trim (gw_source_get_span (source)), first;
  Fit best = FIT_NONE;

  *columns = (GwColumns){ .delimiter = ',', .ends = { 0, 1 } };
  for (const char *delimiter = "\t;,|"; *delimiter != '\0'; delimiter++) {
    if (memchr (source->text, *delimiter, MIN (source->length, SAMPLE_SIZE)) == NULL &&
        !(by_name && *delimiter == ','))
      continue;

    Sample sample = sample_new (source, *delimiter);
    find_layout (&sample);
    if (rate (&sample) > best) {
      best = rate (&sample);
      measure_wires (&sample);
      found = is_spreadsheet (source, &sample, by_name);
      *columns = sample.columns;
    }
    g_ptr_array_unref (sample.rows);
  }
  /* Under "Input:" there may be an answer, or further examples. */
  return found && (by_name || best == FIT_NAMES_ENDS || !gw_span_take_line (&rest, &first) ||
                   !gw_line_is_heading (first));
}
