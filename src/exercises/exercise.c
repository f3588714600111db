#include "exercises/exercise.h"

const char *
gw_bilingual_get (GwBilingual text)
{
  /* Translators: the code of this language, which picks the texts of exercise files. */
  gboolean wants_korean = g_str_equal (C_ ("language", "en"), "ko");

  if (text.korean != NULL && (wants_korean || text.english == NULL))
    return text.korean;
  return text.english != NULL ? text.english : "";
}

const GwLayoutLine *
gw_exercise_find_line (const GwExercise *exercise, GwLineKind kind)
{
  for (guint i = 0; i < exercise->n_lines; i++)
    if (exercise->lines[i].kind == kind)
      return &exercise->lines[i];
  return NULL;
}

const GwSymbol *
gw_exercise_find_symbol (const GwExercise *exercise, gint64 value)
{
  for (const GwSymbol *symbol = exercise->symbols; symbol < exercise->symbols + exercise->n_symbols;
       symbol++)
    if (value >= symbol->least && value <= symbol->most)
      return symbol;
  /* A number past its limits only breaks a promise. */
  return value >= 0 && value <= GW_MAX_NUMBER ? gw_exercise_find_meaning (exercise, GW_MEANS_NUMBER)
                                              : NULL;
}

const GwSymbol *
gw_exercise_find_meaning (const GwExercise *exercise, GwMeaning meaning)
{
  for (guint i = 0; i < exercise->n_symbols; i++)
    if (exercise->symbols[i].meaning == meaning)
      return &exercise->symbols[i];
  return NULL;
}

const GwOption *
gw_exercise_find_option (const GwExercise *exercise, guint field)
{
  if (field < GW_FIELD_FREE || !gw_exercise_has (exercise, field))
    return NULL;

  const GwOption *option = gw_puzzle_find_option (gw_question_get_puzzle (&exercise->question),
                                                  exercise->fields[field].name, exercise->board);
  return option != NULL && option->kind == GW_OPTION_NUMBER ? option : NULL;
}

void
gw_exercise_get_room (const GwExercise *exercise, guint field, gint64 *least, gint64 *most)
{
  *least = -GW_MAX_VALUE;
  *most = GW_MAX_VALUE;
  if (field <= GW_FIELD_LAYERS && exercise->board != GW_BOARD_ANY) {
    *least = 1;
    *most = field == GW_FIELD_N ? GW_MAX_TOWERS : GW_MAX_CELLS;
  } else if (exercise->fields[field].is_count || field == GW_FIELD_CASES) {
    *least = field == GW_FIELD_CASES ? 1 : 0;
    *most = field == GW_FIELD_CASES ? GW_MAX_CASES : GW_MAX_WIRES;
  } else if (field == GW_FIELD_LENGTH || gw_exercise_find_option (exercise, field) != NULL) {
    *least = 0;
    *most = (gint64) GW_MAX_LENGTH;
  }
}

guint
gw_exercise_get_size_field (const GwExercise *exercise)
{
  if (exercise->board != GW_BOARD_ANY)
    return exercise->board == GW_BOARD_MAZE ? GW_FIELD_ROWS : GW_FIELD_N;
  for (guint field = 0; field < GW_MAX_FIELDS; field++)
    if (exercise->fields[field].is_count)
      return field;
  return exercise->lines[0].fields[0];
}

char *
gw_exercise_describe_input (const GwExercise *exercise)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  if (exercise->signature != NULL)
    return g_strdup (exercise->signature);
  if (exercise->cases == GW_CASES_COUNTED)
    gw_notes_add (lines, _ ("The number of cases, then for each:"));
  if (exercise->cases == GW_CASES_UNTIL_ZEROS)
    gw_notes_add (lines, _ ("For each case, until a line of zeros:"));
  for (const GwLayoutLine *line = exercise->lines; line < exercise->lines + exercise->n_lines;
       line++) {
    const char *colon = strchr (line->spelling, ':');
    gboolean is_one_line = line->kind == GW_LINE_LIST || line->kind == GW_LINE_PARENTS;

    if (colon == NULL)
      gw_notes_add (lines, "%s", line->spelling);
    else
      gw_notes_add (lines, is_one_line ? _ ("%s values:%s") : _ ("%s lines:%s"),
                    gw_brief (line->spelling, (gssize) strcspn (line->spelling, " \t")).text,
                    colon + 1);
  }
  return gw_notes_join (lines, "\n");
}

gboolean
gw_exercise_matches (const GwExercise *exercise, const char *query)
{
  const char *texts[] = { exercise->id, exercise->title.english, exercise->title.korean,
                          exercise->topics.english, exercise->topics.korean };
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_string_append_printf (all, "%s\n", texts[i] != NULL ? texts[i] : "");

  g_autofree char *haystack = g_utf8_casefold (all->str, -1),
                  *needles = g_utf8_casefold (query, -1);
  g_auto (GStrv) words = g_strsplit (needles, " ", -1);
  for (char **word = words; *word != NULL; word++)
    if (strstr (haystack, *word) == NULL)
      return FALSE;
  return TRUE;
}

GwShortText
gw_spell_cell (gint64 value)
{
  if (value >= GW_CHARACTER_CELL)
    return gw_short_text ("%c", (char) (value - GW_CHARACTER_CELL));
  return gw_short_text ("%" G_GINT64_FORMAT, value);
}
