/* Reading a table as a maze. */
#include "formats/maze-ends.h"
#include "formats/typed/binary-row.h"
#include "formats/typed/read.h"

#define SAMPLE_CELLS 128

/* Goes through the cells of one row, which are its tokens or the characters of its only token. */
typedef struct {
  const GwTokenTable *table;
  const GwToken *token, *end;
  GwSpan rest;        /* of the only token */
  GwSpan cell;        /* the one just taken */
  gboolean in_text;   /* spaces in the only token are cells */
  gboolean is_binary; /* that is known already */
} Cursor;

static Cursor
cursor_new (const GwTokenTable *table, guint32 index)
{
  GwRow row = gw_token_table_row (table, index);
  const GwToken *first = (GwToken *) table->tokens->data;
  Cursor cursor = { .table = table, .is_binary = table->is_binary && index >= GW_MAX_HEADER_LINES };

  if (row.n == 1 &&
      !gw_span_is_one_of (gw_token_table_span (table, first[row.first]), "true|false|-1")) {
    cursor.rest = gw_token_table_span (table, first[row.first]);
    cursor.in_text = table->padded || first[row.first].quoted;
  } else if (row.n > 0) {
    cursor.token = first + row.first;
    cursor.end = cursor.token + row.n;
  }
  return cursor;
}

static inline gboolean
cursor_take (Cursor *cursor, GwCell *kind)
{
  if (cursor->token != cursor->end) {
    cursor->cell = gw_token_table_span (cursor->table, *cursor->token++);
    *kind = cursor->table->padded && gw_span_length (cursor->cell) == 0
              ? GW_CELL_OPEN
              : gw_cell_from_word (cursor->cell);
    return TRUE;
  }
  while (cursor->rest.begin < cursor->rest.end) {
    const char *p = cursor->rest.begin;

    cursor->cell = (GwSpan){ p, cursor->rest.begin = g_utf8_next_char (p) };
    if (*p == '\t' || *p == ',' || *p == ';' || (*p == ' ' && !cursor->in_text))
      continue;
    *kind = gw_cell_from_character ((guchar) *p < 0x80 ? (gunichar) *p : g_utf8_get_char (p));
    return TRUE;
  }
  return FALSE;
}

/* Whether the row of a new @cursor can be taken many cells at a time. */
static gboolean
cursor_is_binary (const Cursor *cursor, GwBinaryRow *binary)
{
  if (cursor->is_binary) {
    *binary = gw_binary_row_measure (cursor->rest);
    return TRUE;
  }
  return gw_binary_row_parse (cursor->rest, binary) && !(binary->has_spaces && cursor->in_text);
}

static gint64
count_cells (const GwTokenTable *table, guint32 row)
{
  Cursor cursor = cursor_new (table, row);
  GwBinaryRow binary;
  gint64 n = 0;

  if (cursor_is_binary (&cursor, &binary))
    return (gint64) binary.n_cells;
  for (GwCell kind; cursor_take (&cursor, &kind);)
    n++;
  return n;
}

/* The lines above the cells, and the size that results. */
typedef struct {
  guint32 n_lines; /* none; the size; or the size, the start and the exit */
  gint64 rows, columns;
  gboolean columns_first;
} Header;

static gboolean
is_row_of_cells (const GwTokenTable *table, guint32 row)
{
  Cursor cursor = cursor_new (table, row);

  for (GwCell kind; cursor_take (&cursor, &kind);)
    if (kind == GW_CELL_UNKNOWN)
      return FALSE;
  return TRUE;
}

static gint64
measure_width (const GwTokenTable *table, guint32 first)
{
  gint64 width = first < table->rows->len ? count_cells (table, first) : 0;

  for (guint32 row = first + 1; table->padded && row < table->rows->len; row++)
    width = MAX (width, count_cells (table, row));
  return width;
}

static gboolean
size_fits (const GwTokenTable *table, guint32 n_lines, gint64 rows, gint64 columns)
{
  return rows > 0 && rows == (gint64) gw_token_table_count_rows (table) - n_lines &&
         (table->padded ? measure_width (table, n_lines) <= columns
                        : measure_width (table, n_lines) == columns);
}

static Header
find_header (const GwTokenTable *table)
{
  gint64 size[2], place[2];
  Header bare = { 0, table->rows->len, measure_width (table, 0), FALSE };

  if (table->kind == GW_TABLE_LISTS)
    return bare;
  if (gw_token_table_integers (table, 0, 1, size))
    size[1] = size[0];
  else if (!gw_token_table_integers (table, 0, 2, size))
    return bare;

  gboolean has_ends =
    gw_token_table_integers (table, 1, 2, place) && gw_token_table_integers (table, 2, 2, place);
  for (int swapped = FALSE; swapped <= TRUE; swapped++)
    for (guint32 n_lines = 1; n_lines <= (has_ends ? 3 : 1); n_lines += 2)
      if (size_fits (table, n_lines, size[swapped], size[!swapped]))
        return (Header){ n_lines, size[swapped], size[!swapped], swapped };
  /* No size fits. The first line is a row, perhaps mistyped as "102", or else a wrong size. */
  if (table->kind == GW_TABLE_LINES &&
      (is_row_of_cells (table, 0) ||
       (table->rows->len > 1 && size[0] > 99 && bare.columns == count_cells (table, 1) &&
        gw_token_table_width (table, 0) == 1)))
    return bare;
  return (Header){ has_ends && !is_row_of_cells (table, 2) ? 3 : 1, size[0], size[1], FALSE };
}

gboolean
gw_token_table_looks_like_maze (const GwTokenTable *table)
{
  guint32 first = 0;
  guint n_cells = 0, n_others = 0;

  /* The first line may be a size, right or wrong, and the next two the ends. */
  if (table->kind == GW_TABLE_LINES && table->rows->len > 1) {
    Header header = find_header (table);

    first = header.n_lines == 3 && size_fits (table, 3, header.rows, header.columns) ? 3 : 1;
  }
  for (guint32 row = first; row < MIN (table->rows->len, GW_SAMPLE_ROWS); row++) {
    Cursor cursor = cursor_new (table, row);
    GwCell kind;

    for (guint i = 0; i < SAMPLE_CELLS && cursor_take (&cursor, &kind); i++) {
      n_cells += kind != GW_CELL_UNKNOWN;
      n_others += kind == GW_CELL_UNKNOWN;
    }
  }
  return n_cells > 0 && n_cells >= 3 * n_others;
}

/* Every row is checked before the maze is allocated, so a false size costs nothing. */
static gboolean
check_row (const GwTokenTable *table, guint32 row, gint64 columns, GError **error)
{
  Cursor cursor = cursor_new (table, row);
  const char *at = table->source->text + gw_token_table_row (table, row).offset;
  GwBinaryRow binary;
  gint64 n = 0;

  if (cursor_is_binary (&cursor, &binary) && (gint64) binary.n_cells == columns)
    return TRUE;
  for (GwCell kind; cursor_take (&cursor, &kind); n++) {
    if (kind == GW_CELL_UNKNOWN)
      return gw_source_fail (
        table->source, cursor.cell.begin, error,
        _ (
          "“%s” is not a cell of a maze. Use 1 and 0, or # for a wall, . for an open cell, S and E for the ends."),
        gw_span_brief (cursor.cell).text);
    at = n < columns ? cursor.cell.end : at;
  }
  return n == columns || (table->padded && n < columns) ||
         gw_source_fail (table->source, at, error,
                         ngettext ("This row has %s cell, but the width is %s.",
                                   "This row has %s cells, but the width is %s.", n),
                         gw_count (n).text, gw_count (columns).text);
}

static gboolean
check_rows (const GwTokenTable *table, const Header *header, GError **error)
{
  guint32 top = table->rows->len > 0 ? gw_token_table_row (table, 0).offset : 0,
          found = table->rows->len - header->n_lines;

  if (!gw_maze_check_size (header->rows, header->columns, error))
    return gw_token_table_locate (table, top, error);
  for (guint32 row = header->n_lines; row < table->rows->len; row++)
    if (!check_row (table, row, header->columns, error))
      return FALSE;
  return found == header->rows ||
         gw_token_table_fail (
           table, top, error,
           _ ("The size line promises %s rows, but %s follow. Correct it, or remove it."),
           gw_count (header->rows).text, gw_count (found).text);
}

typedef struct {
  const GwTokenTable *table;
  Header header;
  GwMaze *maze;
  GArray *marks[2];
  gboolean has_zeros, has_digits, has_minus_ones;
} Reader;

static void
fill_row (Reader *self, Cursor cursor, guint32 cell, GwCell wall_digit)
{
  for (GwCell kind; cursor_take (&cursor, &kind); cell++) {
    gw_maze_set_wall (self->maze, cell,
                      kind == GW_CELL_WALL || kind == GW_CELL_MINUS_ONE || kind == wall_digit);
    self->has_zeros |= kind == GW_CELL_ZERO;
    self->has_digits |= kind == GW_CELL_ZERO || kind == GW_CELL_ONE;
    self->has_minus_ones |= kind == GW_CELL_MINUS_ONE;
    if (kind == GW_CELL_EXIT)
      g_array_append_val (self->marks[GW_END_EXIT], cell);
    else if (kind == GW_CELL_START || (kind == GW_CELL_ONE && wall_digit == GW_CELL_MINUS_ONE))
      g_array_append_val (self->marks[GW_END_START], cell);
  }
}

static void
fill_binary_row (Reader *self, const GwBinaryRow *row, guint32 cell, GwCell wall_digit)
{
  for (gsize column = 0; column < row->n_cells; column += 64) {
    guint n = MIN (row->n_cells - column, 64);
    guint64 bits = gw_binary_row_get_bits (row, column, n);

    gw_maze_set_walls (self->maze, cell + column, n,
                       row->digits && wall_digit == GW_CELL_ZERO ? ~bits : bits);
    self->has_zeros |= row->digits && bits != G_MAXUINT64 >> (64 - n);
  }
  self->has_digits |= row->digits;
}

static gboolean
fill_cells (Reader *self, GwCell wall_digit, GError **error)
{
  g_array_set_size (self->marks[GW_END_START], 0);
  g_array_set_size (self->marks[GW_END_EXIT], 0);
  for (guint32 row = 0; row < self->header.rows; row++) {
    Cursor cursor = cursor_new (self->table, self->header.n_lines + row);
    guint32 cell = row * self->header.columns;
    GwBinaryRow binary;

    if (wall_digit != GW_CELL_MINUS_ONE && cursor_is_binary (&cursor, &binary))
      fill_binary_row (self, &binary, cell, wall_digit);
    else
      fill_row (self, cursor, cell, wall_digit);
    if (!gw_source_advance_read (self->table->source, gw_token_table_row (self->table, row).offset,
                                 row, error))
      return FALSE;
  }
  return TRUE;
}

/* @origin is the number of the first row and column. */
static gboolean
place_end (Reader *self, GwEnd end, GwSetting place, gint64 origin, GError **error)
{
  gint64 row, column;

  if (place.n != 2 || !gw_token_table_integer (self->table, place.tokens[0], &row) ||
      !gw_token_table_integer (self->table, place.tokens[1], &column))
    return TRUE;

  guint32 cell = gw_maze_find_cell (self->maze, MIN (row, G_MAXINT32) + 1 - origin,
                                    MIN (column, G_MAXINT32) + 1 - origin, error);
  if (cell == GW_NONE)
    return gw_token_table_locate (self->table, place.tokens[0].offset, error);
  gw_maze_set_end (self->maze, end, cell);
  return TRUE;
}

static gboolean
place_ends (Reader *self, GError **error)
{
  const GwSettings *settings = &self->table->settings;

  /* Digits run from corner to corner, unless the user has said that those are in the outer wall. */
  if (!self->has_digits ||
      (self->table->source->request->open_digit != 0 &&
       gw_maze_is_walled_round (self->maze, FALSE)) ||
      self->marks[GW_END_START]->len + self->marks[GW_END_EXIT]->len > 0)
    gw_maze_settle_ends (self->maze, self->marks, GW_GAPS_IF_TWO);
  if (settings->entrance.n == 2)
    gw_maze_set_border_exit (self->maze);
  for (guint32 line = 1; line < self->header.n_lines; line++) {
    GwSetting place = {
      { gw_token_table_get (self->table, line, 0), gw_token_table_get (self->table, line, 1) }, 2
    };

    if (!place_end (self, line == 1 ? GW_END_START : GW_END_EXIT, place, 1, error))
      return FALSE;
  }
  return place_end (self, GW_END_START, settings->entrance, 0, error) &&
         place_end (self, GW_END_START, settings->start, 0, error) &&
         place_end (self, GW_END_EXIT, settings->exit, 0, error) &&
         gw_request_place_ends (self->table->source->request, self->maze, error);
}

static gboolean
all_ends_are_walls (const GwMaze *maze)
{
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++)
    for (guint32 i = 0; i < maze->ends[end].n; i++)
      if (!gw_grid_is_wall (&maze->grid, maze->ends[end].cells[i]))
        return FALSE;
  return TRUE;
}

/* Whether the open cells look like an outer wall. */
static gboolean
seems_walled_in (const Reader *self, char open_digit)
{
  const GwGrid *grid = &self->maze->grid;
  const GwRequest *request = self->table->source->request;

  if (!self->has_zeros || self->header.n_lines > 1 || request->starts != NULL ||
      request->exits != NULL || request->open_digit != 0 || request->ends == GW_ENDS_NONE)
    return FALSE;
  if (gw_maze_is_walled_round (self->maze, TRUE))
    return TRUE;
  for (guint32 cell = 0; open_digit == '1' && cell < gw_grid_count_cells (grid);
       cell = gw_grid_next_on_border (grid, cell))
    if (gw_grid_is_wall (grid, cell))
      return FALSE;
  return open_digit == '1';
}

static GwCase *
make_case (const Reader *self, char open_digit)
{
  const GwSettings *settings = &self->table->settings;
  GwToken sample = gw_token_table_get (self->table, self->table->rows->len - 1, 0);
  char other_digit = open_digit == '1' ? '0' : '1';
  gboolean has_digits = self->has_digits;
  const char *how = open_digit == '1' ? _ ("1 is open") : _ ("0 is open");
  GwCase *one = gw_case_new (gw_document_new_maze (gw_maze_ref (self->maze), GW_ENDS_BOTH),
                             has_digits ? how : _ ("drawn in characters"));

  if (has_digits)
    gw_offers_add (one->offers, "open", open_digit == '1' ? "0" : "1",
                   open_digit == '1' ? _ ("Read 0 as Open") : _ ("Read 1 as Open"));
  if (seems_walled_in (self, open_digit))
    gw_notes_add (
      one->notes,
      _ ("The border is made of %c. If that is a wall here, read %c as open (--open %c)."),
      open_digit, other_digit, other_digit);
  if (!has_digits && self->table->source->request->open_digit != 0)
    gw_notes_add (one->notes, _ ("The maze has no digits, so --open changes nothing."));
  if (gw_span_is_one_of (gw_token_table_span (self->table, sample), "true|false"))
    gw_notes_add (one->notes, _ ("True was read as 1, and False as 0."));
  if (self->has_minus_ones)
    gw_notes_add (one->notes, _ ("-1 was read as a wall."));
  if (self->header.columns_first)
    gw_notes_add (one->notes, _ ("The size line gives the columns first, then the rows."));
  if (settings->start.n == 2 || settings->exit.n == 2 || settings->entrance.n == 2)
    gw_notes_add (one->notes,
                  _ ("The input counts rows and columns from 0; Gridwalk shows them from 1."));
  return one;
}

static GwCase *
read_spreading (Reader *self, GError **error)
{
  const GArray *starts = self->marks[GW_END_START];

  if (!fill_cells (self, GW_CELL_MINUS_ONE, error))
    return NULL;
  gw_maze_set_ends (self->maze, GW_END_START, (GwCells){ (guint32 *) starts->data, starts->len });
  gw_maze_set_border_exit (self->maze);
  return gw_case_new (gw_document_new_maze (gw_maze_ref (self->maze), GW_ENDS_START),
                      _ ("1 is a start and -1 a wall"));
}

GwCase *
gw_read_maze (const GwTokenTable *table, GError **error)
{
  char open_digit = table->source->request->open_digit;
  GwEnds ends = table->source->request->ends;
  Header header = find_header (table);

  if (!check_rows (table, &header, error))
    return NULL;

  g_autoptr (GwMaze) maze = gw_maze_new (header.rows, header.columns);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (guint32)),
                     exits = g_array_new (FALSE, FALSE, sizeof (guint32));
  Reader self = { table, header, maze, { starts, exits } };
  if (!fill_cells (&self, open_digit == '0' ? GW_CELL_ONE : GW_CELL_ZERO, error))
    return NULL;
  /* Where there may be starts, nothing but a spreading puzzle has -1 among its cells. */
  if ((self.has_minus_ones && ends != GW_ENDS_NONE) || (ends == GW_ENDS_START && self.has_digits))
    return read_spreading (&self, error);
  if (!place_ends (&self, error))
    return NULL;
  if (open_digit == 0 && ends != GW_ENDS_NONE && self.has_zeros && all_ends_are_walls (maze))
    return fill_cells (&self, GW_CELL_ONE, error) ? make_case (&self, '0') : NULL;
  return make_case (&self, open_digit == '0' ? '0' : '1');
}
