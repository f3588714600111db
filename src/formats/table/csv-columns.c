#include "formats/table/csv-columns.h"

#include "base/files.h"
#include "formats/prose/sections.h"
#include "formats/table/csv-sample.h"
#include "formats/typed/cell-kind.h"
#include "formats/wires/wire-state.h"

#define SAMPLE_COLUMNS 64

/* Prose has commas too, but not as many on line after line. */
#define CONVINCING_ROWS 8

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

  if (source->length > GW_CSV_SAMPLE_SIZE)
    self.text.end = g_utf8_find_prev_char (source->text, source->text + GW_CSV_SAMPLE_SIZE);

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
  gint64 n_towers, n_wires;

  if (!gw_span_parse_integer (gw_span_of (field_at (self, 0, 0)), &n_towers) ||
      !gw_span_parse_integer (gw_span_of (field_at (self, 0, 1)), &n_wires) || n_wires < 0 ||
      n_wires > (gint64) source->length || n_towers == n_wires + 2)
    return FALSE;
  /* Lines are quicker to count than rows, and there are at least as many. */
  if ((gint64) gw_span_count_bytes (gw_source_get_span (source), "\n\n") < n_wires)
    return FALSE;

  g_auto (GwCsvParser) parser =
    gw_csv_parser_new (gw_source_get_span (source), self->columns.delimiter);
  return gw_csv_parser_skip (&parser, n_wires + 2) == n_wires + 1;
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

  guint n_cells = gw_sample_count_cells (self, top, 0, &n_others);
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
    return !self->has_code &&
           (by_name || self->is_wide || self->has_names ||
            (columns->first_counts && columns->rival[1] > 0)) &&
           (self->code_bits[columns->n_skipped] == 0 || by_name);
  if ((self->has_code && !(by_name && self->has_open_quote)) || resembles_grid (self))
    return FALSE;
  if (by_name)
    return !has_counts (source, self);
  if (!self->has_names && column_is_numeric (self, columns->n_skipped, 2))
    return FALSE;
  return (self->has_spaces || self->is_wide) && !columns->is_ragged &&
         (self->n_wires >= CONVINCING_ROWS ||
          gw_sample_ends_recur (self, columns->n_skipped, columns->ends));
}

/* As typed text, a grid whose open cells are left empty would close up. */
static gboolean
has_blank_cells (const Sample *self)
{
  gboolean has_blank = FALSE;

  for (guint row = self->columns.n_skipped; row < self->rows->len; row++) {
    for (guint column = self->columns.ends[0]; column < width_of (self, row); column++) {
      if (gw_cell_may_be_open (gw_cell_from_word (gw_span_of (field_at (self, row, column)))))
        return FALSE;
      has_blank |= *field_at (self, row, column) == '\0';
    }
  }
  return has_blank && self->columns.delimiter != '|';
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
  return (by_name || has_blank_cells (self)) && request->board != GW_BOARD_NETWORK &&
         request->shape <= GW_SHAPE_MAZE;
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
    if (width_of (self, row) < 2 && (self->columns.kind == GW_COLUMNS_WIRES ||
                                     (row == self->columns.n_skipped && !has_blank_cells (self))))
      return FIT_NONE;
  return self->columns.n_skipped < self->rows->len ? FIT_SPLITS_ROWS : FIT_NONE;
}

/* The user says that it is a table, so even spaces may divide its columns. */
static gboolean
find_chosen (const GwSource *source, GwColumns *columns)
{
  gboolean found = FALSE;

  for (const char *delimiter = "\t;,| "; *delimiter != '\0' && !found; delimiter++) {
    Sample sample = sample_new (source, *delimiter);

    gw_sample_find_layout (&sample);
    found = gw_sample_choose_ends (&sample, source->request->columns);
    if (found)
      *columns = sample.columns;
    g_ptr_array_unref (sample.rows);
  }
  return found;
}

/* Typed text has its ends in front and at most a cost behind them. A header may say otherwise. */
static gboolean
find_spaced (const GwSource *source, GwColumns *columns)
{
  if (gw_source_find_opening (source, "\\A\\s*+[\\w\\x80-\\xff #:]++\\n") == NULL ||
      g_ascii_isdigit (*source->text) || source->request->shape != GW_SHAPE_ANY)
    return FALSE;

  Sample sample = sample_new (source, ' ');
  gw_sample_find_layout (&sample);
  if (sample.names_ends)
    measure_wires (&sample);

  gboolean found = sample.names_ends && sample.n_wires > 0 && !sample.has_code &&
                   !sample.lacks_end && !sample.columns.is_ragged &&
                   sample.columns.n_skipped == 1 &&
                   width_of (&sample, 1) == width_of (&sample, 0) + sample.columns.lacks_corner &&
                   (sample.columns.ends[1] != 1 || sample.is_wide ||
                    gw_name_is_of_state (gw_span_of (field_at (&sample, 0, 2))));
  if (found)
    *columns = sample.columns;
  g_ptr_array_unref (sample.rows);
  return found;
}

gboolean
gw_columns_find (const GwSource *source, GwColumns *columns)
{
  gboolean by_name = gw_name_has_extension (source->request->name, "csv|tsv"), found = FALSE;
  GwSpan rest = gw_span_trim (gw_source_get_span (source)), first;
  Fit best = FIT_NONE;

  *columns = (GwColumns){ .delimiter = ',', .ends = { 0, 1 } };
  if (source->request->columns != NULL)
    return find_chosen (source, columns);
  for (const char *delimiter = "\t;,|"; *delimiter != '\0'; delimiter++) {
    if (memchr (source->text, *delimiter, MIN (source->length, GW_CSV_SAMPLE_SIZE)) == NULL &&
        !(by_name && *delimiter == ','))
      continue;

    Sample sample = sample_new (source, *delimiter);
    gw_sample_find_layout (&sample);
    if (rate (&sample) > best) {
      best = rate (&sample);
      measure_wires (&sample);
      if (sample.columns.kind == GW_COLUMNS_WIRES && !sample.names_ends)
        gw_sample_find_rival (&sample);
      found = is_spreadsheet (source, &sample, by_name);
      *columns = sample.columns;
    }
    g_ptr_array_unref (sample.rows);
  }
  if (!found)
    return find_spaced (source, columns);
  /* Under "Input:" there may be an answer, or further examples. */
  return by_name || best == FIT_NAMES_ENDS || !gw_span_take_line (&rest, &first) ||
         !gw_line_is_heading (first);
}
