/* "input": the lines of the layout, and the fields that they name. */
#include "exercises/file/entries.h"

static const char *const field_names[GW_FIELD_FREE] = {
  [GW_FIELD_N] = "n",
  [GW_FIELD_ROWS] = "rows",
  [GW_FIELD_COLUMNS] = "columns",
  [GW_FIELD_LAYERS] = "layers",
  [GW_FIELD_START] = "start",
  [GW_FIELD_TARGET] = "target",
  [GW_FIELD_FROM] = "from",
  [GW_FIELD_TO] = "to",
  [GW_FIELD_QUERY] = "query",
  [GW_FIELD_OTHER] = "other",
  [GW_FIELD_LISTER] = "tower",
  [GW_FIELD_START_ROW] = "start-row",
  [GW_FIELD_START_COLUMN] = "start-column",
  [GW_FIELD_EXIT_ROW] = "exit-row",
  [GW_FIELD_EXIT_COLUMN] = "exit-column",
  [GW_FIELD_ROW] = "row",
  [GW_FIELD_COLUMN] = "column",
  [GW_FIELD_BOTTOM] = "bottom",
  [GW_FIELD_LEFT] = "left",
  [GW_FIELD_TOP] = "top",
  [GW_FIELD_RIGHT] = "right",
  [GW_FIELD_LENGTH] = "length",
  [GW_FIELD_CELL] = "cell",
  [GW_FIELD_CASES] = "cases",
};

/* Sets of fields, with a bit for each. */
#define BIT(field) (G_GUINT64_CONSTANT (1) << GW_FIELD_##field)
#define SINGLE                                                                                     \
  (BIT (N) | BIT (ROWS) | BIT (COLUMNS) | BIT (LAYERS) | BIT (START) | BIT (TARGET) |              \
   BIT (START_ROW) | BIT (START_COLUMN) | BIT (EXIT_ROW) | BIT (EXIT_COLUMN))
#define UNNAMED (BIT (LISTER) | BIT (CELL) | BIT (CASES))

/* Fields that stand together on a repeated line, and those that may stand with them. */
static const struct {
  guint64 needed, allowed;
} groups[] = {
  { BIT (FROM) | BIT (TO), BIT (LENGTH) },
  { BIT (QUERY), BIT (OTHER) },
  { BIT (ROW) | BIT (COLUMN) },
  { BIT (LEFT) | BIT (BOTTOM) | BIT (RIGHT) | BIT (TOP) },
};

static void
use (GwExercise *exercise, guint field)
{
  if (!gw_exercise_has (exercise, field))
    exercise->fields[field].name = field_names[field];
}

/* Adds it if it is new. GW_NONE with @error if it cannot be one. */
static guint
find_field (const GwFileReader *reader, GwSpan word, GError **error)
{
  GwExercise *exercise = reader->exercise;
  const char *name = gw_span_intern (word);

  if (g_str_equal (name, "side")) {
    exercise->is_square = TRUE;
    exercise->fields[GW_FIELD_ROWS].name = name;
    return GW_FIELD_ROWS;
  }
  if (!g_ascii_isalpha (*name) ||
      name[strspn (name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_")] != '\0') {
    gw_source_fail (reader->source, word.begin, error,
                    _ ("Expected the name of a number, such as “n”, but found “%s”."),
                    gw_span_brief (word).text);
    return GW_NONE;
  }
  for (guint field = 0; field < GW_MAX_FIELDS; field++) {
    if (field >= GW_FIELD_FREE && !gw_exercise_has (exercise, field))
      exercise->fields[field].name = name;
    if (g_str_equal (name,
                     field < GW_FIELD_FREE ? field_names[field] : exercise->fields[field].name)) {
      exercise->fields[field].name = name;
      return field;
    }
  }
  gw_source_fail (reader->source, word.begin, error,
                  _ ("There are too many of these: the limit is %d."),
                  GW_MAX_FIELDS - GW_FIELD_FREE);
  return GW_NONE;
}

static gboolean
add_field (const GwFileReader *reader, GwLayoutLine *line, GwSpan word, GError **error)
{
  GwFieldInfo *fields = reader->exercise->fields;
  guint field = find_field (reader, word, error);

  if (field == GW_NONE)
    return FALSE;
  if (line->n_fields == GW_MAX_LINE_FIELDS)
    return gw_source_fail (reader->source, word.begin, error,
                           _ ("There are too many of these: the limit is %d."), GW_MAX_LINE_FIELDS);
  if (fields[field].is_given || (UNNAMED >> field & 1) ||
      (fields[field].is_count && line->kind != GW_LINE_ONCE))
    return gw_source_fail (reader->source, word.begin, error,
                           _ ("The name “%s” is taken. Choose another."), fields[field].name);
  if (field < GW_FIELD_FREE && (SINGLE >> field & 1) != (line->kind == GW_LINE_ONCE))
    return gw_source_fail (
      reader->source, word.begin, error,
      line->kind == GW_LINE_ONCE
        ? _ ("“%s” belongs on a line that is repeated, such as “m lines: from to”.")
        : _ ("“%s” stands only once in an input, so it cannot be repeated."),
      fields[field].name);
  if (gw_field_is_coordinate (field) &&
      !fields[reader->exercise->is_square ? GW_FIELD_ROWS : gw_field_get_axis (field)].is_given)
    return gw_source_fail (reader->source, word.begin, error,
                           _ ("The size of the grid must come before “%s”."), fields[field].name);
  fields[field].is_given = TRUE;
  line->fields[line->n_fields++] = field;
  return TRUE;
}

/* Whether its named fields make one group, whole. */
static gboolean
is_whole (const GwLayoutLine *line)
{
  guint64 named = 0;

  for (guint i = 0; i < line->n_fields; i++)
    named |= (guint64) (line->fields[i] < GW_FIELD_FREE) << line->fields[i];
  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    if ((named & ~groups[i].allowed) == groups[i].needed)
      return TRUE;
  return named == 0 || line->kind == GW_LINE_ONCE;
}

static gboolean
read_fields (const GwFileReader *reader, GwLayoutLine *line, GwSpan text, GError **error)
{
  gboolean is_single = line->kind == GW_LINE_LIST ||
                       (line->kind == GW_LINE_ONCE && reader->exercise->signature != NULL);
  GwSpan rest = text, word;

  while (gw_take_word (&rest, &word) && (!is_single || line->n_fields == 0))
    if (!add_field (reader, line, word, error))
      return FALSE;
  if (word.begin < word.end)
    return gw_file_expect_end (reader, word, error);
  return (line->n_fields > 0 && is_whole (line)) ||
         gw_source_fail (
           reader->source, text.begin, error,
           _ (
             "A repeated line has “from to”, “query”, “row column”, “left bottom right top” or names of your own."));
}

/* "m lines" or "n-1 values". */
static gboolean
read_count (const GwFileReader *reader, GwLayoutLine *line, GwSpan text, GError **error)
{
  GwSpan name, unit;

  gw_take_word (&text, &name);
  gw_take_word (&text, &unit);
  line->one_less = gw_span_length (name) > 2 && strncmp (name.end - 2, "-1", 2) == 0 ? 1 : 0;
  name.end -= line->one_less > 0 ? strlen ("-1") : 0;
  line->count = find_field (reader, name, error);

  int kind = line->count != GW_NONE ? gw_file_choose (reader, unit, "lines|values", error) : -1;
  if (kind < 0 || !gw_file_expect_end (reader, text, error))
    return FALSE;
  line->kind = kind == 0 ? GW_LINE_REPEATED : GW_LINE_LIST;

  GwFieldInfo *count = &reader->exercise->fields[line->count];
  gboolean is_single = line->count <= GW_FIELD_LAYERS || line->count >= GW_FIELD_FREE;
  for (const GwLayoutLine *other = reader->exercise->lines; other < line; other++)
    for (guint i = 0; other->kind != GW_LINE_ONCE && i < other->n_fields; i++)
      is_single = is_single && other->fields[i] != line->count;
  count->is_count = TRUE;
  return (is_single && (count->is_given || reader->exercise->signature != NULL)) ||
         gw_source_fail (reader->source, name.begin, error,
                         _ ("“%s” must be a count that a line above gives."), count->name);
}

static gboolean
take_for_wires (const GwFileReader *reader, GwLayoutLine *line, GwSpan word, GError **error)
{
  GwExercise *exercise = reader->exercise;

  if (line->count != GW_FIELD_N || line->one_less > 0 ||
      gw_exercise_has (exercise, GW_FIELD_FROM) ||
      (line->kind == GW_LINE_NEIGHBOURS && exercise->signature != NULL))
    return gw_source_fail (reader->source, word.begin, error,
                           _ ("“%s” gives all the wires, with one entry for each of “n” towers."),
                           gw_span_brief (word).text);
  for (guint field = GW_FIELD_FROM; field <= GW_FIELD_TO; field++) {
    use (exercise, field);
    exercise->fields[field].is_given = TRUE;
  }
  if (line->kind == GW_LINE_MATRIX)
    exercise->promises |=
      GW_PROMISE_NO_REPEATS | (exercise->is_directed ? 0 : GW_PROMISE_NO_SELF_LOOPS);
  if (line->kind == GW_LINE_PARENTS) {
    exercise->promises |= GW_PROMISE_TREE | GW_PROMISE_PARENT_FIRST;
    use (exercise, GW_FIELD_START);
  }
  if (line->kind == GW_LINE_NEIGHBOURS)
    use (exercise, GW_FIELD_LISTER);
  return TRUE;
}

static gboolean
take_for_cells (const GwFileReader *reader, const GwLayoutLine *line, GwSpan word, GError **error)
{
  GwExercise *exercise = reader->exercise;
  gboolean knows_width = exercise->is_square || exercise->signature != NULL ||
                         exercise->fields[GW_FIELD_COLUMNS].is_given;

  if (line->count != GW_FIELD_ROWS || line->one_less > 0 || !knows_width ||
      gw_exercise_has (exercise, GW_FIELD_CELL))
    return gw_source_fail (reader->source, word.begin, error,
                           _ ("A grid is “rows lines” or “side lines”, once, below its size."));
  use (exercise, GW_FIELD_CELL);
  return TRUE;
}

/* What follows the colon. */
static gboolean
read_body (const GwFileReader *reader, GwLayoutLine *line, GwSpan text, GError **error)
{
  static const char *const blocks[] = { [GW_LINE_PARENTS] = "parent",
                                        [GW_LINE_MATRIX] = "matrix",
                                        [GW_LINE_NEIGHBOURS] = "neighbours|neighbors",
                                        [GW_LINE_NUMBERS] = "numbers",
                                        [GW_LINE_CHARACTERS] = "characters",
                                        [GW_LINE_SPACED_CHARACTERS] = "spaced-characters" };
  GwLineKind kind = GW_LINE_PARENTS;
  GwSpan rest = text, word, next;

  gw_take_word (&rest, &word);
  while (kind < G_N_ELEMENTS (blocks) && !gw_span_is_one_of (word, blocks[kind]))
    kind++;
  if (kind == G_N_ELEMENTS (blocks) || (kind == GW_LINE_PARENTS) != (line->kind == GW_LINE_LIST))
    return read_fields (reader, line, gw_span_trim (text), error);
  line->kind = kind;
  if (kind >= GW_LINE_NUMBERS)
    return take_for_cells (reader, line, word, error) && gw_file_expect_end (reader, rest, error);
  if (kind == GW_LINE_NEIGHBOURS && gw_span_is_one_of (gw_span_trim (rest), "length") &&
      gw_take_word (&rest, &next))
    use (reader->exercise, GW_FIELD_LENGTH);
  return take_for_wires (reader, line, word, error) && gw_file_expect_end (reader, rest, error);
}

static gboolean
read_line (const GwFileReader *reader, GwSpan text, GError **error)
{
  GwExercise *exercise = reader->exercise;
  const char *colon = memchr (text.begin, ':', gw_span_length (text));

  if (exercise->n_lines == GW_MAX_LINES)
    return gw_source_fail (reader->source, text.begin, error,
                           _ ("There are too many of these: the limit is %d."), GW_MAX_LINES);

  GwLayoutLine *line = &exercise->lines[exercise->n_lines++];
  line->spelling = gw_span_intern (text);
  if (colon == NULL)
    return read_fields (reader, line, text, error);
  return read_count (reader, line, (GwSpan){ text.begin, colon }, error) &&
         read_body (reader, line, (GwSpan){ colon + 1, text.end }, error);
}

static gboolean
settle_board (const GwFileReader *reader, const char *at, GError **error)
{
  GwExercise *exercise = reader->exercise;
  gboolean has_wires = gw_exercise_has (exercise, GW_FIELD_FROM),
           has_grid = gw_exercise_has (exercise, GW_FIELD_ROWS);

  for (guint field = GW_FIELD_ROWS; field < GW_FIELD_LENGTH; field++) {
    if (gw_exercise_has (exercise, field) &&
        (gw_field_is_tower (field) ? !has_wires || has_grid : !has_grid))
      return gw_source_fail (
        reader->source, at, error,
        gw_field_is_tower (field)
          ? _ ("“%s” is a tower, so the input needs wires and no grid.")
          : _ ("“%s” belongs to a grid, so the input needs “rows” and “columns”, or “side”."),
        exercise->fields[field].name);
  }
  if (has_grid && !exercise->is_square && !exercise->fields[GW_FIELD_COLUMNS].is_given &&
      !gw_exercise_has (exercise, GW_FIELD_CELL))
    return gw_source_fail (
      reader->source, at, error,
      _ ("“%s” belongs to a grid, so the input needs “rows” and “columns”, or “side”."), "rows");
  if (has_wires || has_grid) {
    exercise->board = has_grid ? GW_BOARD_MAZE : GW_BOARD_NETWORK;
    use (exercise, has_grid ? GW_FIELD_COLUMNS : GW_FIELD_N);
  }
  if (exercise->cases != GW_CASES_ONE)
    use (exercise, GW_FIELD_CASES);
  return TRUE;
}

gboolean
gw_file_read_layout (const GwFileReader *reader, GError **error)
{
  const GwExercise *exercise = reader->exercise;
  GwSpan input = gw_file_get (reader, "input"), rest = input, line;

  while (gw_take_filled_line (&rest, &line))
    if (!read_line (reader, line, error))
      return FALSE;
  if (exercise->n_lines == 0)
    return gw_source_fail (
      reader->source, input.begin != NULL ? input.begin : reader->source->text, error,
      _ ("An exercise needs “input:”, with the layout of its input below it."));
  return settle_board (reader, gw_span_trim (input).begin, error);
}
