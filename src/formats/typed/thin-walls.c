/* Mazes drawn with posts and thin walls. Each post, wall and cell of the drawing becomes a block:
 *
 *   +--+--+      #####
 *   |S    |  →   #S..#
 *   +--+  +      ###.#
 */
#include "formats/maze-ends.h"
#include "formats/typed/cell-kind.h"
#include "formats/typed/scan/scan.h"

#define MAX_TITLE_LINES 8

typedef struct {
  const GwSource *source;
  GArray *posts; /* gsize: the columns of the text in which they stand */
  char post;
  GwMaze *maze;
  GArray *marks[2];
} Drawing;

static gboolean
is_top_line (GwSpan line)
{
  line = gw_span_trim (line);
  return gw_span_length (line) >= 3 && (*line.begin == '+' || *line.begin == 'o') &&
         line.end[-1] == *line.begin &&
         line.begin + strspn (line.begin, *line.begin == '+' ? "+- SGEAB" : "o- SGEAB") >=
           line.end &&
         gw_span_contains (line, '-');
}

gboolean
gw_thin_walls_find (GwSpan text, GwSpan *drawing)
{
  GwSpan line;

  for (guint n = 0; n <= MAX_TITLE_LINES && gw_span_take_line (&text, &line);
       n += gw_span_length (gw_span_trim (line)) > 0) {
    *drawing = (GwSpan){ line.begin, text.end };
    /* A table of examples may be boxed in the same characters. */
    if (is_top_line (line))
      return !gw_span_contains (*drawing, '[');
  }
  return FALSE;
}

static gsize
post_at (const Drawing *self, guint index)
{
  return g_array_index (self->posts, gsize, index);
}

static char
character_at (GwSpan line, gsize column)
{
  return column < gw_span_length (line) ? line.begin[column] : ' ';
}

static gboolean
is_post_line (const Drawing *self, GwSpan line)
{
  return character_at (line, post_at (self, 0)) == self->post;
}

/* The drawing ends with its last line of posts; what follows must not be more of it. */
static gboolean
measure (const Drawing *self, GwSpan *text, guint32 *n_post_lines, GError **error)
{
  const char *loose = NULL;
  GwSpan rest = *text, line;

  while (gw_span_take_line (&rest, &line)) {
    GwSpan content = gw_span_trim (line);

    if (is_post_line (self, line)) {
      (*n_post_lines)++;
      text->end = line.end;
      loose = NULL;
    } else if (loose == NULL && content.begin < content.end &&
               (*content.begin == '|' || is_top_line (line))) {
      loose = content.begin;
    }
  }
  if (loose != NULL || *n_post_lines < 2)
    return gw_source_fail (
      self->source, loose != NULL ? loose : text->begin, error,
      _ ("The maze has no bottom wall. End it with a line like its first, indented alike."));
  return TRUE;
}

/* Reads what stands in the text's @column into @cell, in which @wall would be a wall. */
static gboolean
read_character (Drawing *self, GwSpan line, gsize column, char wall, guint32 cell, GError **error)
{
  char c = character_at (line, column);
  GwCell kind = gw_cell_from_character ((guchar) c);

  if (c == wall)
    gw_maze_set_wall (self->maze, cell, TRUE);
  else if (kind == GW_CELL_START || kind == GW_CELL_EXIT)
    g_array_append_val (self->marks[kind == GW_CELL_START ? GW_END_START : GW_END_EXIT], cell);
  else if (c != ' ' && c != '.' && c != '*')
    return gw_source_fail (
      self->source, line.begin + column, error,
      _ (
        "This character is out of place. Walls line up with the posts of the first line; a cell holds S, G or nothing."));
  return TRUE;
}

static gboolean
read_line (Drawing *self, GwSpan line, guint32 row, GError **error)
{
  gboolean has_posts = row % 2 == 0;
  GwSpan content = gw_span_trim (line);
  gsize end = content.end - line.begin, last = post_at (self, self->posts->len - 1);
  gboolean ends_well = has_posts ? end == last + 1 : end <= last + 1;
  guint32 cell = row * self->maze->grid.columns;

  if (gw_span_length (content) == 0)
    return TRUE;
  if (!ends_well || (gsize) (content.begin - line.begin) < post_at (self, 0))
    return gw_source_fail (self->source,
                           ends_well ? content.begin : line.begin + MIN (end, last + 1), error,
                           _ ("This line is not as long as the first line of the maze."));
  for (gsize column = post_at (self, 0), post = 0; column <= last; column++) {
    gboolean at_post = column == post_at (self, post);
    /* Between two posts stands a dash on a line of posts, and no wall on a line of cells. */
    char between = has_posts ? '-' : '\0';

    if (at_post && has_posts)
      gw_maze_set_wall (self->maze, cell + 2 * post, TRUE);
    else if (!read_character (self, line, column, at_post ? '|' : between,
                              cell + 2 * post - !at_post, error))
      return FALSE;
    post += at_post;
  }
  return TRUE;
}

/* A micromouse runs from the bottom left cell to the middle one, two or four. */
static void
mark_micromouse_ends (Drawing *self)
{
  guint32 rows = self->maze->grid.rows / 2, columns = self->maze->grid.columns / 2,
          width = self->maze->grid.columns;
  guint32 start = (2 * rows - 1) * width + 1;

  if (self->marks[GW_END_START]->len == 0)
    g_array_append_val (self->marks[GW_END_START], start);
  if (self->marks[GW_END_EXIT]->len > 0)
    return;
  for (guint32 row = (rows - 1) / 2; row <= rows / 2; row++) {
    for (guint32 column = (columns - 1) / 2; column <= columns / 2; column++) {
      guint32 cell = (2 * row + 1) * width + 2 * column + 1;
      g_array_append_val (self->marks[GW_END_EXIT], cell);
    }
  }
}

GwCase *
gw_thin_walls_read (const GwSource *source, GwSpan text, GError **error)
{
  g_autoptr (GArray) posts = g_array_new (FALSE, FALSE, sizeof (gsize)),
                     starts = g_array_new (FALSE, FALSE, sizeof (guint32)),
                     exits = g_array_new (FALSE, FALSE, sizeof (guint32));
  Drawing self = { source, posts, *gw_span_trim (text).begin, .marks = { starts, exits } };
  guint32 n_post_lines = 0;
  GwSpan line;

  for (gsize column = 0; column < gw_span_length (text) && text.begin[column] != '\n'; column++)
    if (text.begin[column] == self.post)
      g_array_append_val (posts, column);
  if (!measure (&self, &text, &n_post_lines, error))
    return NULL;

  gint64 rows = 2 * (gint64) n_post_lines - 1, columns = 2 * (gint64) posts->len - 1;
  if (!gw_maze_check_size (rows, columns, error)) {
    gw_source_locate (source, text.begin, error);
    return NULL;
  }

  g_autoptr (GwMaze) maze = self.maze = gw_maze_new (rows, columns);
  GwSpan drawing = text;
  maze->thin_walls = TRUE;
  for (guint32 passed = 0; gw_span_take_line (&text, &line); passed += is_post_line (&self, line))
    if (!gw_source_advance (source, line.begin, passed, error) ||
        !read_line (&self, line, 2 * passed - !is_post_line (&self, line), error))
      return NULL;
  if (!gw_maze_has_gap (self.maze))
    mark_micromouse_ends (&self);
  gw_maze_settle_ends (self.maze, self.marks, GW_GAPS_IF_TWO);

  GwCase *one = gw_case_new (gw_document_new_maze (g_steal_pointer (&maze), GW_ENDS_BOTH),
                             _ ("drawn with thin walls"));
  gw_source_use_for (source, one, drawing);
  return one;
}
