/* Moving AI maps: a header of "key value" lines, the word "map", then a character for each cell. */
#include "formats/encoding.h"
#include "formats/format.h"
#include "formats/maze-ends.h"

#define HEADER_SAMPLE 1024

static gboolean
map_detect (const GwSource *source)
{
  g_autofree char *head = gw_source_dup_folded_head (source, HEADER_SAMPLE);

  return g_regex_match_simple ("^\\h*(type\\h+octile\\s+(height|width)|height\\h+\\d+\\s+width)\\b",
                               head, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0);
}

static gboolean
take_filled_line (GwSpan *rest, GwSpan *line)
{
  while (gw_span_take_line (rest, line)) {
    *line = gw_span_trim (*line);
    if (gw_span_length (*line) > 0 && !gw_span_has_prefix (*line, "```"))
      return TRUE;
  }
  return FALSE;
}

static gboolean
read_header (const GwSource *source, GwSpan *rest, gint64 *rows, gint64 *columns, GError **error)
{
  const char *size_line = source->text;
  GwSpan line;

  while (take_filled_line (rest, &line)) {
    if (gw_span_is_one_of (line, "map") && *rows >= 0 && *columns >= 0)
      return gw_maze_check_size (*rows, *columns, error) ||
             gw_source_locate (source, size_line, error);

    GwSpan value = line;
    gboolean is_height = gw_span_skip (&value, "height");
    if (!is_height && !gw_span_skip (&value, "width")) {
      if (!gw_span_is_one_of (line, "type octile"))
        gw_account_leave_line (source->account, line.begin);
      continue;
    }
    value = gw_span_trim (value);
    if (!gw_span_parse_integer (value, is_height ? rows : columns))
      return gw_source_fail (source, value.begin, error,
                             _ ("Expected a whole number, but found “%s”."),
                             gw_span_brief (value).text);
    if (is_height)
      size_line = line.begin;
  }
  return gw_source_fail (
    source, size_line, error,
    _ ("A map begins with the lines “height”, “width” and “map”, but one is missing."));
}

static gboolean
read_rows (const GwSource *source, GwSpan rest, GwMaze *maze, GError **error)
{
  GwSpan line;
  const char *last = rest.begin;
  guint32 rows = maze->grid.rows, columns = maze->grid.columns, found = 0;

  for (; take_filled_line (&rest, &line); found++) {
    const char *stray = line.begin + strspn (line.begin, ".GS@OTW");

    if (stray < line.end)
      return gw_source_fail (
        source, stray, error,
        _ ("“%s” is not a cell of a map. Use . G S for ground and @ O T W for obstacles."),
        gw_brief (stray, g_utf8_next_char (stray) - stray).text);
    if (line.end - line.begin != columns)
      return gw_source_fail (source, line.begin + MIN (columns, line.end - line.begin), error,
                             ngettext ("This row has %s cell, but the width is %s.",
                                       "This row has %s cells, but the width is %s.",
                                       line.end - line.begin),
                             gw_count (line.end - line.begin).text, gw_count (columns).text);
    if (!gw_source_advance (source, line.begin, found, error))
      return FALSE;
    last = line.begin;
    for (guint32 x = 0; x < columns && found < rows; x++)
      gw_maze_set_wall (maze, found * columns + x,
                        last[x] != '.' && last[x] != 'G' && last[x] != 'S');
  }
  return found == rows ||
         gw_source_fail (source, last, error, _ ("The height is %s, but the map has %s rows."),
                         gw_count (rows).text, gw_count (found).text);
}

static gboolean
map_read (GwSource *source, GError **error)
{
  source->length = gw_text_fold (source->text, source->length);

  GwSpan rest = gw_source_get_span (source);
  gint64 rows = -1, columns = -1;
  if (!read_header (source, &rest, &rows, &columns, error))
    return FALSE;

  g_autoptr (GwMaze) maze = gw_maze_new (rows, columns);
  if (!read_rows (source, rest, maze, error))
    return FALSE;
  gw_maze_settle_ends (maze, NULL, GW_GAPS_IGNORED);

  gboolean has_moved = source->request->is_for_window && gw_maze_move_ends_to_largest_region (maze);
  GwCase *one = gw_source_add_maze (source, g_steal_pointer (&maze), _ ("a Moving AI map"));
  gw_source_use_for (source, one, gw_source_get_span (source));
  if (has_moved)
    gw_notes_add (one->notes,
                  _ ("A map has no ends of its own, so they were put in its largest region."));
  return TRUE;
}

static void
map_write (const GwDocument *document, gconstpointer dialect, GString *out, GPtrArray *notes)
{
  const GwGrid *grid = &document->maze->grid;
  g_autoptr (GwMaze) as_read = gw_maze_copy (document->maze);

  g_string_append_printf (out, "type octile\nheight %u\nwidth %u\nmap\n", grid->rows,
                          grid->columns);
  for (guint32 row = 0; row < grid->rows; row++) {
    gw_maze_append_row (document->maze, row, ".@", "", out);
    g_string_append_c (out, '\n');
  }
  gw_maze_settle_ends (as_read, NULL, GW_GAPS_IGNORED);
  if (document->question.ends != GW_ENDS_NONE && !gw_maze_equal (document->maze, as_read))
    gw_notes_add (notes, _ ("The start and the exit are left out."));
}

const GwFormat gw_format_map = {
  .name = "map",
  .title = N_ ("Moving AI Map"),
  .extensions = "map",
  .detect = map_detect,
  .read = map_read,
  .write = map_write,
  .holds = GW_HOLDS_MAZE,
};
