#include "model/maze.h"

#include "model/shared.h"

/* The bits of own_pages. */
enum {
  OWN_WALLS = 1,
  OWN_GROUND = 2
};

static guint32
count_pages (const GwMaze *self)
{
  return (gw_grid_count_cells (&self->grid) + GW_PAGE_CELLS - 1) / GW_PAGE_CELLS;
}

gboolean
gw_maze_check_size (gint64 rows, gint64 columns, GError **error)
{
  if (rows < 1 || columns < 1)
    return gw_fail (error, GW_ERROR_INPUT, _ ("A maze needs at least one row and one column."));
  if (rows > GW_MAX_CELLS / columns)
    return gw_fail (error, GW_ERROR_LIMIT,
                    _ ("A maze of %s × %s is too large: the limit is %s cells."),
                    gw_count (rows).text, gw_count (columns).text, gw_count (GW_MAX_CELLS).text);
  return TRUE;
}

GwMaze *
gw_maze_new (guint32 rows, guint32 columns)
{
  g_return_val_if_fail (gw_maze_check_size (rows, columns, NULL), NULL);

  GwMaze *self = g_atomic_rc_box_new0 (GwMaze);
  GwGridPage *blank = gw_shared_new (sizeof *blank, NULL, 0);

  self->grid = (GwGrid){ .rows = rows, .columns = columns };
  self->grid.pages = g_new (GwGridPage *, count_pages (self));
  self->own_pages = g_new0 (guint8, count_pages (self));
  for (guint32 page = 0; page < count_pages (self); page++)
    self->grid.pages[page] = g_atomic_rc_box_acquire (blank);
  gw_shared_unref (blank);
  gw_maze_set_end (self, GW_END_START, 0);
  gw_maze_set_end (self, GW_END_EXIT, rows * columns - 1);
  return self;
}

static void
for_each_array (const GwMaze *self, void (*visit) (gconstpointer array))
{
  for (guint32 page = 0; page < count_pages (self); page++)
    visit (self->grid.pages[page]);
  for (guint32 page = 0; self->ground != NULL && page < count_pages (self); page++)
    visit (self->ground[page]);
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++) {
    visit (self->ends[end].cells);
    visit (self->set_aside[end].cells);
  }
}

GwMaze *
gw_maze_copy (const GwMaze *maze)
{
  GwMaze *self = g_atomic_rc_box_dup (sizeof *maze, (GwMaze *) maze);

  for_each_array (maze, gw_shared_ref);
  self->grid.pages = g_memdup2 (maze->grid.pages, count_pages (maze) * sizeof (GwGridPage *));
  self->ground = g_memdup2 (maze->ground, count_pages (maze) * sizeof (GwGroundPage *));
  self->own_pages = g_new0 (guint8, count_pages (maze));
  return self;
}

static void
maze_clear (gpointer data)
{
  GwMaze *self = data;

  for_each_array (self, gw_shared_unref);
  g_free (self->grid.pages);
  g_free (self->ground);
  g_free (self->own_pages);
}

GwMaze *
gw_maze_ref (const GwMaze *maze)
{
  return g_atomic_rc_box_acquire ((GwMaze *) maze);
}

void
gw_maze_unref (GwMaze *maze)
{
  g_atomic_rc_box_release_full (maze, maze_clear);
}

/* Changes the bits of @mask in the word that holds @cell. */
static inline void
write_word (GwMaze *self, guint32 cell, guint64 mask, guint64 walls)
{
  GwGridPage **page = &self->grid.pages[cell / GW_PAGE_CELLS];
  guint32 word = cell % GW_PAGE_CELLS / 64;
  guint64 changes = ((*page)->walls[word] ^ walls) & mask;

  if (!(self->own_pages[cell / GW_PAGE_CELLS] & OWN_WALLS)) {
    if (changes == 0)
      return;
    *page = gw_shared_detach (*page, sizeof **page, sizeof **page);
    self->own_pages[cell / GW_PAGE_CELLS] |= OWN_WALLS;
  }
  (*page)->walls[word] ^= changes;
}

void
gw_maze_set_wall (GwMaze *maze, guint32 cell, gboolean wall)
{
  write_word (maze, cell, G_GUINT64_CONSTANT (1) << cell % 64, wall ? G_MAXUINT64 : 0);
}

void
gw_maze_set_walls (GwMaze *maze, guint32 first, guint n, guint64 walls)
{
  guint64 mask = G_MAXUINT64 >> (64 - n);
  guint shift = first % 64, room = 64 - shift;

  write_word (maze, first, mask << shift, walls << shift);
  if (shift > 0 && n > room)
    write_word (maze, first + room, mask >> room, walls >> room);
}

static void
set_ground (GwMaze *self, guint32 cell, GwGround ground)
{
  guint32 index = cell / GW_PAGE_CELLS;

  if (gw_ground_equal (gw_maze_get_ground (self, cell), ground))
    return;
  if (self->ground == NULL)
    self->ground = g_new0 (GwGroundPage *, count_pages (self));
  if (!(self->own_pages[index] & OWN_GROUND)) {
    gboolean is_new = self->ground[index] == NULL;

    self->ground[index] =
      gw_shared_detach (self->ground[index], sizeof (GwGroundPage), sizeof (GwGroundPage));
    for (guint32 i = 0; is_new && i < GW_PAGE_CELLS; i++)
      self->ground[index]->cells[i] = GW_GROUND_PLAIN;
    self->own_pages[index] |= OWN_GROUND;
  }
  self->ground[index]->cells[cell % GW_PAGE_CELLS] = ground;
  self->has_numbers = self->has_numbers || ground.number != 1;
}

GwPaint
gw_maze_get_paint (const GwMaze *maze, guint32 cell)
{
  return gw_grid_is_wall (&maze->grid, cell) ? GW_PAINT_WALL
                                             : (GwPaint){ FALSE, gw_maze_get_ground (maze, cell) };
}

void
gw_maze_set_paint (GwMaze *maze, guint32 cell, GwPaint paint)
{
  gw_maze_set_wall (maze, cell, paint.is_wall);
  set_ground (maze, cell, paint.ground);
}

/* The first cell from @cell on whose page has ground; else the number of cells, or more. */
static guint32
skip_plain_pages (const GwMaze *self, guint32 cell)
{
  if (self->ground == NULL)
    return gw_grid_count_cells (&self->grid);
  while (cell < gw_grid_count_cells (&self->grid) && self->ground[cell / GW_PAGE_CELLS] == NULL)
    cell += GW_PAGE_CELLS - cell % GW_PAGE_CELLS;
  return cell;
}

gboolean
gw_maze_is_painted (const GwMaze *maze)
{
  for (guint32 cell = 0; (cell = skip_plain_pages (maze, cell)) < gw_grid_count_cells (&maze->grid);
       cell++)
    if (!gw_ground_equal (gw_maze_get_paint (maze, cell).ground, GW_GROUND_PLAIN))
      return TRUE;
  return FALSE;
}

GArray *
gw_maze_list_kind (const GwMaze *maze, char kind)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 cell = 0; (cell = skip_plain_pages (maze, cell)) < gw_grid_count_cells (&maze->grid);
       cell++)
    if (gw_maze_get_ground (maze, cell).kind == kind && !gw_grid_is_wall (&maze->grid, cell))
      g_array_append_val (cells, cell);
  return cells;
}

void
gw_maze_set_ends (GwMaze *maze, GwEnd end, GwCells cells)
{
  gsize size = cells.n * sizeof *cells.cells;
  const guint32 *old = maze->ends[end].cells;

  maze->ends[end] = (GwCells){ gw_shared_new (size, cells.cells, size), cells.n };
  gw_shared_unref (old);
  if (end == GW_END_EXIT)
    maze->border_exit = FALSE;
}

void
gw_maze_set_end (GwMaze *maze, GwEnd end, guint32 cell)
{
  gw_maze_set_ends (maze, end, (GwCells){ &cell, 1 });
}

void
gw_maze_set_border_exit (GwMaze *maze)
{
  gw_maze_set_ends (maze, GW_END_EXIT, (GwCells){ 0 });
  maze->border_exit = TRUE;
}

void
gw_grid_span_open_cells (const GwGrid *grid, guint32 ends[2])
{
  guint32 first = 0, last = gw_grid_count_cells (grid) - 1;

  while (first < last && gw_grid_is_wall (grid, first))
    first++;
  while (last > first && gw_grid_is_wall (grid, last))
    last--;
  ends[GW_END_START] = first;
  ends[GW_END_EXIT] = last;
}

void
gw_maze_restore_ends (GwMaze *maze)
{
  guint32 cells[2];

  gw_grid_span_open_cells (&maze->grid, cells);
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++)
    if (maze->ends[end].n == 0)
      gw_maze_set_end (maze, end, cells[end]);
}

void
gw_maze_change_ends (GwMaze *maze, GwEnds from, GwEnds to)
{
  guint32 usual[2];

  /* A spread has the border for an exit without anyone choosing it. */
  if (from == GW_ENDS_BOTH || (from == GW_ENDS_NONE && maze->border_exit))
    maze->border_set_aside = maze->border_exit;
  gw_grid_span_open_cells (&maze->grid, usual);
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++) {
    if (gw_ends_include (from, end) && !gw_ends_include (to, end)) {
      gw_shared_unref (maze->set_aside[end].cells);
      maze->set_aside[end] = maze->ends[end];
      gw_shared_ref (maze->ends[end].cells);
      gw_maze_set_ends (maze, end, (GwCells){ 0 });
    } else if (gw_ends_include (to, end) && maze->ends[end].n == 0) {
      gw_maze_set_ends (
        maze, end, maze->set_aside[end].n > 0 ? maze->set_aside[end] : (GwCells){ &usual[end], 1 });
    }
  }
  maze->border_exit = FALSE;
  if (to == GW_ENDS_START || (to == GW_ENDS_BOTH && maze->border_set_aside))
    gw_maze_set_border_exit (maze);
}

void
gw_maze_toggle_end (GwMaze *maze, GwEnd end, guint32 cell)
{
  GwCells old = maze->ends[end];
  g_autofree guint32 *cells = g_new (guint32, old.n + 1);
  guint32 n = 0;

  for (guint32 i = 0; i < old.n; i++)
    if (old.cells[i] != cell)
      cells[n++] = old.cells[i];
  if (n == old.n || n == 0) {
    cells[n++] = cell;
    gw_maze_set_wall (maze, cell, FALSE);
  }
  gw_maze_set_ends (maze, end, (GwCells){ cells, n });
}

GArray *
gw_maze_list_exits (const GwMaze *maze)
{
  GArray *exits = g_array_new (FALSE, FALSE, sizeof (guint32));
  GwCells starts = maze->ends[GW_END_START];
  guint32 n_cells = gw_grid_count_cells (&maze->grid);

  if (!maze->border_exit)
    return g_array_append_vals (exits, maze->ends[GW_END_EXIT].cells, maze->ends[GW_END_EXIT].n);

  g_autofree guint8 *is_start = g_malloc0 (n_cells / 8 + 1);
  for (guint32 i = 0; i < starts.n; i++)
    is_start[starts.cells[i] / 8] |= 1 << starts.cells[i] % 8;
  for (guint32 cell = 0; cell < n_cells; cell = gw_grid_next_on_border (&maze->grid, cell))
    if ((is_start[cell / 8] >> cell % 8 & 1) == 0)
      g_array_append_val (exits, cell);
  return exits;
}

void
gw_maze_move_end (GwMaze *maze, GwEnd end, guint32 index, guint32 cell)
{
  gsize size = maze->ends[end].n * sizeof cell;
  guint32 *cells = gw_shared_detach (maze->ends[end].cells, size, size);

  cells[index] = cell;
  maze->ends[end].cells = cells;
  gw_maze_set_wall (maze, cell, FALSE);
}

gboolean
gw_maze_is_end (const GwMaze *maze, guint32 cell)
{
  return gw_cells_find (maze->ends[GW_END_START], cell) != GW_NONE ||
         gw_cells_find (maze->ends[GW_END_EXIT], cell) != GW_NONE;
}

static gboolean
same_bytes (gconstpointer a, gconstpointer b, gsize size)
{
  return a == b || memcmp (a, b, size) == 0;
}

static gboolean
same_ground (const GwMaze *a, const GwMaze *b, guint32 page)
{
  guint32 end = MIN ((page + 1) * GW_PAGE_CELLS, gw_grid_count_cells (&a->grid));

  if ((a->ground != NULL ? a->ground[page] : NULL) == (b->ground != NULL ? b->ground[page] : NULL))
    return TRUE;
  for (guint32 cell = page * GW_PAGE_CELLS; cell < end; cell++)
    if (!gw_paint_equal (gw_maze_get_paint (a, cell), gw_maze_get_paint (b, cell)))
      return FALSE;
  return TRUE;
}

gboolean
gw_maze_equal (const GwMaze *a, const GwMaze *b)
{
  if (a->grid.rows != b->grid.rows || a->grid.columns != b->grid.columns ||
      a->grid.layer_columns != b->grid.layer_columns || a->border_exit != b->border_exit)
    return FALSE;
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++)
    if (a->ends[end].n != b->ends[end].n ||
        !same_bytes (a->ends[end].cells, b->ends[end].cells, a->ends[end].n * sizeof (guint32)))
      return FALSE;
  for (guint32 page = 0; page < count_pages (a); page++)
    if (!same_bytes (a->grid.pages[page], b->grid.pages[page], sizeof (GwGridPage)) ||
        !same_ground (a, b, page))
      return FALSE;
  return TRUE;
}

gboolean
gw_parse_cell (const char *text, gint64 *row, gint64 *column)
{
  g_autofree char *plain = g_strdelimit (g_strdup (text), "()[]", ' ');
  g_auto (GStrv) parts = g_strsplit (plain, ",", 3);

  if (g_strv_length (parts) != 2)
    return FALSE;
  g_strstrip (parts[0]);
  g_strstrip (parts[1]);
  return gw_parse_integer (parts[0], strlen (parts[0]), row) &&
         gw_parse_integer (parts[1], strlen (parts[1]), column);
}

guint32
gw_maze_find_cell (const GwMaze *maze, gint64 row, gint64 column, GError **error)
{
  if (row >= 1 && row <= maze->grid.rows && column >= 1 && column <= maze->grid.columns)
    return (row - 1) * maze->grid.columns + column - 1;
  gw_fail (
    error, GW_ERROR_INPUT,
    _ ("Row %s, column %s is outside the maze: rows run from 1 to %s, columns from 1 to %s."),
    gw_count (row).text, gw_count (column).text, gw_count (maze->grid.rows).text,
    gw_count (maze->grid.columns).text);
  return GW_NONE;
}

GwShortText
gw_maze_name_cell (const GwMaze *maze, guint32 cell)
{
  return gw_maze_name_cell_from (maze, cell, 1);
}

GwShortText
gw_maze_name_cell_from (const GwMaze *maze, guint32 cell, guint32 first)
{
  guint32 width = gw_grid_get_width (&maze->grid);
  /* The space does not break, so that a cell never straddles two lines. */
  GwShortText name =
    gw_short_text ("(%u,\u00a0%u)", cell / maze->grid.columns + first, cell % width + first);

  if (maze->grid.layer_columns == 0)
    return name;
  /* Translators: "(2, 3) of layer 1" */
  return gw_short_text (_ ("%s of layer %u"), name.text, cell % maze->grid.columns / width + first);
}

void
gw_maze_append_row (const GwMaze *maze, guint32 row, const char *symbols, const char *separator,
                    GString *out)
{
  for (guint32 column = 0; column < maze->grid.columns; column++) {
    if (column > 0 && *separator != '\0')
      g_string_append (out, separator);
    g_string_append_c (out,
                       symbols[gw_grid_is_wall (&maze->grid, row * maze->grid.columns + column)]);
  }
}
