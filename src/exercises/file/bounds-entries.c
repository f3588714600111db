/* "cells", "limits" and "promises": which inputs an exercise allows. */
#include "exercises/file/entries.h"
#include "exercises/promises.h"

/* What the generator keeps to where the file sets no limit. */
#define USUAL_MOST 100
#define USUAL_MOST_CASES 5

/* "7" or "1..100". */
static gboolean
parse_range (GwSpan word, gint64 *least, gint64 *most)
{
  const char *dots = g_strstr_len (word.begin, (gssize) gw_span_length (word), "..");

  return gw_span_parse_integer ((GwSpan){ word.begin, dots != NULL ? dots : word.end }, least) &&
         gw_span_parse_integer ((GwSpan){ dots != NULL ? dots + 2 : word.begin, word.end }, most) &&
         *least <= *most && *least >= -GW_MAX_VALUE && *most <= GW_MAX_VALUE;
}

static gboolean
fits_rows (const GwExercise *exercise, const GwSymbol *symbol)
{
  if (symbol->meaning == GW_MEANS_LETTER &&
      (symbol->least < GW_CHARACTER_CELL || !g_ascii_isalpha (symbol->least - GW_CHARACTER_CELL)))
    return FALSE;
  if (symbol->least >= GW_CHARACTER_CELL)
    return symbol->meaning != GW_MEANS_NUMBER &&
           gw_exercise_find_line (exercise, GW_LINE_NUMBERS) == NULL;
  if (gw_exercise_find_line (exercise, GW_LINE_NUMBERS) == NULL)
    return symbol->least >= 0 && symbol->most <= 9;
  return symbol->most <= GW_MAX_NUMBER &&
         symbol->least >= (symbol->meaning == GW_MEANS_NUMBER ? 0 : -GW_MAX_NUMBER);
}

/* "# wall", "1..9 number", "J one start" or "listed open". */
static gboolean
read_symbol (const GwFileReader *reader, GwSpan item, GError **error)
{
  GwExercise *exercise = reader->exercise;
  GwSymbol symbol = { 0 };
  GwSpan spelling, word;

  gw_take_word (&item, &spelling);
  gw_take_word (&item, &word);
  if (gw_span_is_one_of (spelling, "listed")) {
    int choice = gw_file_choose (reader, word, "open|wall", error);

    exercise->lists_walls = choice == 1;
    return choice >= 0 && gw_file_expect_end (reader, item, error);
  }
  symbol.is_single = gw_span_is_one_of (word, "one");
  symbol.is_needed = gw_span_is_one_of (word, "one|some");
  if (symbol.is_needed)
    gw_take_word (&item, &word);

  int meaning =
    word.begin < word.end
      ? gw_file_choose (reader, word, "open|number|letter|wall|start|exit|waypoint|fire", error)
      : GW_MEANS_OPEN;
  if (meaning < 0 || !gw_file_expect_end (reader, item, error))
    return FALSE;
  symbol.meaning = meaning;

  gboolean is_range = parse_range (spelling, &symbol.least, &symbol.most);
  if (!is_range)
    symbol.least = symbol.most = GW_CHARACTER_CELL + *spelling.begin;
  if ((!is_range && gw_span_length (spelling) > 1) ||
      (is_range && symbol.most >= GW_CHARACTER_CELL) ||
      !gw_exercise_has (exercise, GW_FIELD_CELL) || !fits_rows (exercise, &symbol))
    return gw_source_fail (
      reader->source, spelling.begin, error,
      _ (
        "The rows of the input cannot hold “%s” with this meaning. A cell is one character, or in rows of numbers a number up to 9999."),
      gw_span_brief (spelling).text);
  if (exercise->n_symbols == GW_MAX_SYMBOLS)
    return gw_source_fail (reader->source, spelling.begin, error,
                           _ ("There are too many of these: the limit is %d."), GW_MAX_SYMBOLS);
  for (const GwSymbol *other = exercise->symbols; other < exercise->symbols + exercise->n_symbols;
       other++)
    if (other->least <= symbol.most && symbol.least <= other->most)
      return gw_source_fail (reader->source, spelling.begin, error,
                             _ ("“%s” is given twice. Remove one."), gw_span_brief (spelling).text);
  exercise->symbols[exercise->n_symbols++] = symbol;
  return TRUE;
}

/* "n 2..100". */
static gboolean
read_limit (const GwFileReader *reader, GwSpan item, GError **error)
{
  GwFieldInfo *fields = reader->exercise->fields;
  GwSpan name, range;
  guint field = 0;
  gint64 least, most;

  gw_take_word (&item, &name);
  gw_take_word (&item, &range);
  while (field < GW_MAX_FIELDS && g_strcmp0 (fields[field].name, gw_span_intern (name)) != 0)
    field++;
  if (field == GW_MAX_FIELDS || gw_field_is_tower (field) || gw_field_is_coordinate (field) ||
      field == GW_FIELD_CELL)
    return gw_source_fail (reader->source, name.begin, error,
                           _ ("The input has no number “%s” that could have limits."),
                           gw_span_brief (name).text);
  if (!parse_range (range, &fields[field].least, &fields[field].most))
    return gw_source_fail (
      reader->source, range.begin, error,
      _ ("Expected limits such as “2..100”, the lower first and without commas."));
  gw_exercise_get_room (reader->exercise, field, &least, &most);
  fields[field].is_limited = TRUE;
  if (fields[field].least < least || fields[field].most > most)
    return gw_source_fail (reader->source, range.begin, error,
                           _ ("These limits must lie within %s and %s."), gw_count (least).text,
                           gw_count (most).text);
  return gw_file_expect_end (reader, item, error);
}

static gboolean
read_promise (const GwFileReader *reader, GwSpan item, GError **error)
{
  g_autofree char *names = gw_promises_list_names (reader->exercise->board);
  int index = gw_file_choose (reader, item, names, error);

  if (index >= 0)
    reader->exercise->promises |= gw_promise_find (gw_span_intern (item));
  return index >= 0;
}

static void
set_usual_limits (GwExercise *exercise)
{
  for (guint field = 0; field < GW_MAX_FIELDS; field++) {
    GwFieldInfo *info = &exercise->fields[field];
    gboolean counts_on_board =
      field >= GW_FIELD_FREE && info->is_count && exercise->board != GW_BOARD_ANY;

    if (info->is_limited)
      continue;
    info->least = counts_on_board ? 0 : 1;
    info->most = field == GW_FIELD_CASES ? USUAL_MOST_CASES : USUAL_MOST;
    if (counts_on_board)
      info->most =
        MIN (4 * exercise->fields[gw_exercise_get_size_field (exercise)].most, GW_MAX_WIRES);
  }
  if (exercise->is_square) {
    exercise->fields[GW_FIELD_COLUMNS].least = exercise->fields[GW_FIELD_ROWS].least;
    exercise->fields[GW_FIELD_COLUMNS].most = exercise->fields[GW_FIELD_ROWS].most;
  }
}

static gboolean
read_items (const GwFileReader *reader, const char *key,
            gboolean (*read) (const GwFileReader *, GwSpan, GError **), GError **error)
{
  for (GwSpan rest = gw_file_get (reader, key), item; gw_take_item (&rest, &item);)
    if (!read (reader, item, error))
      return FALSE;
  return TRUE;
}

gboolean
gw_file_read_bounds (const GwFileReader *reader, GError **error)
{
  GwExercise *exercise = reader->exercise;
  const GwFieldInfo *fields = exercise->fields;

  if (!read_items (reader, "cells", read_symbol, error) ||
      !read_items (reader, "limits", read_limit, error) ||
      !read_items (reader, "promises", read_promise, error))
    return FALSE;
  if (gw_exercise_has (exercise, GW_FIELD_CELL) && exercise->n_symbols == 0)
    return gw_source_fail (
      reader->source, gw_span_trim (gw_file_get (reader, "input")).begin, error,
      _ ("Say what the cells of the grid mean, as in “cells: 1 open, 0 wall”."));
  set_usual_limits (exercise);
  if (exercise->board == GW_BOARD_MAZE &&
      (double) fields[GW_FIELD_ROWS].most * (double) fields[GW_FIELD_COLUMNS].most *
          (gw_exercise_has (exercise, GW_FIELD_LAYERS) ? (double) fields[GW_FIELD_LAYERS].most
                                                       : 1) >
        GW_MAX_CELLS)
    return gw_source_fail (reader->source, gw_span_trim (gw_file_get (reader, "limits")).begin,
                           error, _ ("These limits allow more than %s cells."),
                           gw_count (GW_MAX_CELLS).text);
  return TRUE;
}
