/* An instance's grid as a maze, and back. An input has its layers under each other, and a maze has
 * them side by side. */
#include "exercises/board.h"

/* The cell of @grid that is @nth in the input. */
static guint32
find_cell (const GwGrid *grid, guint32 nth)
{
  guint32 width = gw_grid_get_width (grid), line = nth / width;

  return line % grid->rows * grid->columns + line / grid->rows * width + nth % width;
}

static GwPaint
get_paint (const GwSymbol *symbol, gint64 value)
{
  GwPaint paint = symbol->meaning == GW_MEANS_WALL ? GW_PAINT_WALL : GW_PAINT_OPEN;

  if (symbol->meaning == GW_MEANS_NUMBER)
    paint.ground.number = value;
  else if (symbol->meaning == GW_MEANS_LETTER)
    paint.ground.kind = (char) (value - GW_CHARACTER_CELL);
  else if (symbol->meaning >= GW_MEANS_WAYPOINT)
    paint.ground.kind = symbol->meaning == GW_MEANS_FIRE ? GW_KIND_FIRE : GW_KIND_WAYPOINT;
  return paint;
}

/* Adds the cells that are marked as ends to @ends, by GwEnd. */
static void
paint_symbols (const GwExercise *exercise, const GwInstance *instance, GwMaze *maze,
               GArray *const ends[2])
{
  const gint64 *values = gw_instance_at (instance, GW_FIELD_CELL);

  for (guint32 i = 0; i < gw_instance_count (instance, GW_FIELD_CELL); i++) {
    const GwSymbol *symbol = gw_exercise_find_symbol (exercise, values[i]);
    guint32 cell = maze->grid.layer_columns > 0 ? find_cell (&maze->grid, i) : i;

    if (symbol->meaning == GW_MEANS_START || symbol->meaning == GW_MEANS_EXIT)
      g_array_append_val (ends[symbol->meaning - GW_MEANS_START], cell);
    else if (symbol->meaning != GW_MEANS_OPEN)
      gw_maze_set_paint (maze, cell, get_paint (symbol, values[i]));
  }
  maze->has_numbers = gw_exercise_find_meaning (exercise, GW_MEANS_NUMBER) != NULL;
}

static guint32
get_cell (const GwExercise *exercise, const GwInstance *instance, guint row_field, guint32 i)
{
  return (gw_instance_at (instance, row_field)[i] - exercise->first) *
           gw_instance_get (instance, GW_FIELD_COLUMNS, 0) *
           gw_instance_get (instance, GW_FIELD_LAYERS, 1) +
         gw_instance_at (instance, row_field + 1)[i] - exercise->first;
}

static gboolean
lists_cells (const GwExercise *exercise)
{
  return gw_exercise_has (exercise, GW_FIELD_ROW) || gw_exercise_has (exercise, GW_FIELD_LEFT);
}

static void
paint_listed (const GwExercise *exercise, const GwInstance *instance, GwMaze *maze)
{
  const GwGrid *grid = &maze->grid;

  for (guint32 cell = 0; !exercise->lists_walls && cell < gw_grid_count_cells (grid); cell++)
    gw_maze_set_wall (maze, cell, TRUE);
  for (guint32 i = 0; i < gw_instance_count (instance, GW_FIELD_ROW); i++)
    gw_maze_set_wall (maze, get_cell (exercise, instance, GW_FIELD_ROW, i), exercise->lists_walls);
  for (guint32 i = 0; i < gw_instance_count (instance, GW_FIELD_LEFT); i++)
    for (gint64 y = gw_instance_at (instance, GW_FIELD_BOTTOM)[i];
         y < gw_instance_at (instance, GW_FIELD_TOP)[i]; y++)
      for (gint64 x = gw_instance_at (instance, GW_FIELD_LEFT)[i];
           x < gw_instance_at (instance, GW_FIELD_RIGHT)[i]; x++)
        gw_maze_set_wall (maze, (grid->rows - 1 - y) * grid->columns + x, exercise->lists_walls);
}

static guint
get_row_field (GwEnd end)
{
  return end == GW_END_START ? GW_FIELD_START_ROW : GW_FIELD_EXIT_ROW;
}

/* A question that needs both ends keeps the corners where the input marks none. */
static void
place_ends (const GwExercise *exercise, const GwInstance *instance, GwMaze *maze,
            GArray *const ends[2])
{
  GwEnds needed = exercise->question.ends;

  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++) {
    guint field = get_row_field (end);

    if (gw_instance_count (instance, field) > 0 && gw_instance_count (instance, field + 1) > 0)
      g_array_append_vals (ends[end], &(guint32){ get_cell (exercise, instance, field, 0) }, 1);
    if (!gw_ends_include (needed, end))
      g_array_set_size (ends[end], 0);
    if (ends[end]->len > 0 || needed != GW_ENDS_BOTH)
      gw_maze_set_ends (maze, end, (GwCells){ (guint32 *) ends[end]->data, ends[end]->len });
  }
  if (needed == GW_ENDS_START || (needed == GW_ENDS_BOTH && exercise->exits_at_border))
    gw_maze_set_border_exit (maze);
}

GwMaze *
gw_instance_to_maze (const GwExercise *exercise, const GwInstance *instance)
{
  guint32 columns = gw_instance_get (instance, GW_FIELD_COLUMNS, 1),
          layers = gw_instance_get (instance, GW_FIELD_LAYERS, 1);
  GwMaze *maze = gw_maze_new (gw_instance_get (instance, GW_FIELD_ROWS, 1), columns * layers);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (guint32)),
                     exits = g_array_new (FALSE, FALSE, sizeof (guint32));
  GArray *const ends[] = { starts, exits };

  maze->grid.layer_columns = layers > 1 ? columns : 0;
  if (lists_cells (exercise))
    paint_listed (exercise, instance, maze);
  paint_symbols (exercise, instance, maze, ends);
  place_ends (exercise, instance, maze, ends);
  return maze;
}

/* The value that means @paint, or else the plainest. */
static gint64
choose_value (const GwExercise *exercise, GwPaint paint)
{
  const GwSymbol *plainest = exercise->symbols;

  for (const GwSymbol *symbol = exercise->symbols; symbol < exercise->symbols + exercise->n_symbols;
       symbol++) {
    gint64 value = symbol->meaning == GW_MEANS_NUMBER ? paint.ground.number : symbol->least;
    gboolean is_end = symbol->meaning == GW_MEANS_START || symbol->meaning == GW_MEANS_EXIT;

    if (!is_end && gw_paint_equal (get_paint (symbol, value), paint) &&
        gw_exercise_find_symbol (exercise, value) == symbol && (value <= 9 || symbol->most > 9))
      return value;
    if (symbol->meaning < plainest->meaning)
      plainest = symbol;
  }
  return plainest->least;
}

static void
add_symbols (const GwExercise *exercise, GwInstance *instance, const GwMaze *maze)
{
  guint32 n = gw_grid_count_cells (&maze->grid);
  g_autofree guint8 *ends = g_new0 (guint8, n); /* the meaning of each, or 0 */
  gint64 *values = (gint64 *) g_array_set_size (instance->values[GW_FIELD_CELL], n)->data;

  for (int end = GW_END_EXIT; end >= GW_END_START; end--)
    for (guint32 i = 0; i < maze->ends[end].n; i++)
      ends[maze->ends[end].cells[i]] = GW_MEANS_START + end;
  for (guint32 i = 0; i < n; i++) {
    guint32 cell = find_cell (&maze->grid, i);
    const GwSymbol *end = ends[cell] != 0 ? gw_exercise_find_meaning (exercise, ends[cell]) : NULL;

    values[i] = end != NULL ? end->least : choose_value (exercise, gw_maze_get_paint (maze, cell));
  }
}

static gboolean
is_listed (const GwExercise *exercise, const GwGrid *grid, guint32 row, guint32 column)
{
  return row < grid->rows && column < grid->columns &&
         gw_grid_is_wall (grid, row * grid->columns + column) == exercise->lists_walls;
}

/* As wide as it can be from this cell on, and then as deep. Marks its cells as @covered. */
static void
add_rectangle (const GwExercise *exercise, GwInstance *instance, const GwGrid *grid, guint32 first,
               guint8 *covered)
{
  guint32 top = first / grid->columns, left = first % grid->columns, right = left, bottom = top;

  while (is_listed (exercise, grid, top, right))
    right++;
  for (gboolean is_full = TRUE; is_full; bottom++) {
    memset (covered + (gsize) bottom * grid->columns + left, TRUE, right - left);
    for (guint32 column = left; is_full && column < right; column++)
      is_full = is_listed (exercise, grid, bottom + 1, column);
  }
  gw_instance_add (instance, GW_FIELD_LEFT, left);
  gw_instance_add (instance, GW_FIELD_RIGHT, right);
  gw_instance_add (instance, GW_FIELD_BOTTOM, grid->rows - bottom);
  gw_instance_add (instance, GW_FIELD_TOP, grid->rows - top);
}

static void
add_cell (const GwExercise *exercise, GwInstance *instance, const GwGrid *grid, guint row_field,
          guint32 cell)
{
  gw_instance_add (instance, row_field, exercise->first + cell / grid->columns);
  gw_instance_add (instance, row_field + 1, exercise->first + cell % gw_grid_get_width (grid));
}

static void
add_listed (const GwExercise *exercise, GwInstance *instance, const GwGrid *grid)
{
  g_autofree guint8 *covered = g_new0 (guint8, gw_grid_count_cells (grid));

  for (guint32 cell = 0; cell < gw_grid_count_cells (grid); cell++) {
    if (covered[cell] || gw_grid_is_wall (grid, cell) != exercise->lists_walls)
      continue;
    if (gw_exercise_has (exercise, GW_FIELD_ROW))
      add_cell (exercise, instance, grid, GW_FIELD_ROW, cell);
    else
      add_rectangle (exercise, instance, grid, cell, covered);
  }
}

void
gw_instance_add_maze (const GwExercise *exercise, GwInstance *instance, const GwMaze *maze)
{
  guint32 rows = maze->grid.rows, layers = gw_exercise_has (exercise, GW_FIELD_LAYERS)
                                             ? gw_grid_count_layers (&maze->grid)
                                             : 1;
  guint32 columns = exercise->is_square ? rows : gw_grid_get_width (&maze->grid);
  gboolean fits = columns * layers == maze->grid.columns;

  /* A square that would be too large is cut down instead. */
  if (!fits && !gw_maze_check_size (rows, (gint64) columns * layers, NULL))
    rows = columns = gw_grid_get_width (&maze->grid);

  g_autoptr (GwMaze) shaped =
    fits ? gw_maze_ref (maze) : gw_maze_resize (maze, rows, columns, layers);
  gw_instance_set (instance, GW_FIELD_ROWS, rows);
  gw_instance_set (instance, GW_FIELD_COLUMNS, columns);
  if (gw_exercise_has (exercise, GW_FIELD_LAYERS))
    gw_instance_set (instance, GW_FIELD_LAYERS, layers);
  if (gw_exercise_has (exercise, GW_FIELD_CELL))
    add_symbols (exercise, instance, shaped);
  if (lists_cells (exercise))
    add_listed (exercise, instance, &shaped->grid);
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++)
    if (gw_exercise_has (exercise, get_row_field (end)) && shaped->ends[end].n > 0)
      add_cell (exercise, instance, &shaped->grid, get_row_field (end), shaped->ends[end].cells[0]);
}
