/* The file's keys, and those of them that are a word or a sentence. */
#include "exercises/answer.h"
#include "exercises/file/entries.h"
#include "exercises/text/reader.h"
#include "puzzles/asking.h"

#define KEYS                                                                                       \
  "id|title|title.ko|topics|topics.ko|question|question.ko|function|cases|input|first|wires|cells|exit|limits|promises|puzzle|rules|output|seconds|example|answer"

#define MAX_SIZE 65536
#define MAX_SECONDS 600

static gboolean
add_entry (GwFileReader *self, GwSpan line, GError **error)
{
  const char *colon = memchr (line.begin, ':', gw_span_length (line));

  if (colon == NULL)
    return gw_source_fail (
      self->source, line.begin, error,
      _ ("Expected a key and a colon, such as “title:”. A value that goes on is indented."));

  GwFileEntry entry = { gw_span_trim ((GwSpan){ line.begin, colon }), { colon + 1, line.end } };
  if (gw_file_choose (self, entry.key, KEYS, error) < 0)
    return FALSE;
  if (!gw_span_is_one_of (entry.key, "example|answer") &&
      gw_file_get (self, gw_span_intern (entry.key)).begin != NULL)
    return gw_source_fail (self->source, line.begin, error, _ ("“%s” is given twice. Remove one."),
                           gw_span_brief (entry.key).text);
  g_array_append_val (self->entries, entry);
  return TRUE;
}

static gboolean
find_entries (GwFileReader *self, GError **error)
{
  gboolean is_open = FALSE;

  for (GwSpan rest = gw_source_get_span (self->source), line; gw_span_take_line (&rest, &line);) {
    if (gw_span_length (gw_span_trim (line)) == 0)
      continue;
    if (*line.begin == '#') {
      is_open = FALSE;
    } else if (is_open && g_ascii_isspace (*line.begin)) {
      g_array_index (self->entries, GwFileEntry, self->entries->len - 1).value.end = line.end;
    } else {
      if (!add_entry (self, line, error))
        return FALSE;
      is_open = TRUE;
    }
  }
  return TRUE;
}

/* Its lines without their indentation, each ending in @ending. NULL if it is empty. */
static const char *
join_lines (GwSpan value, char ending)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (GwSpan line; gw_take_filled_line (&value, &line);)
    g_string_append_c (g_string_append_len (text, line.begin, (gssize) gw_span_length (line)),
                       ending);
  if (ending == ' ')
    g_strchomp (text->str);
  return text->len > 0 ? gw_span_intern (gw_span_of (text->str)) : NULL;
}

static GwBilingual
read_bilingual (const GwFileReader *self, const char *key)
{
  g_autofree char *korean = g_strconcat (key, ".ko", NULL);

  return (GwBilingual){ join_lines (gw_file_get (self, key), ' '),
                        join_lines (gw_file_get (self, korean), ' ') };
}

/* The index of the value of @key among @choices: 0 if there is none, and -1 with @error. */
static int
read_choice (const GwFileReader *self, const char *key, const char *choices, GError **error)
{
  GwSpan value = gw_file_get (self, key);

  return value.begin != NULL ? gw_file_choose (self, gw_span_trim (value), choices, error) : 0;
}

static gboolean
read_choices (const GwFileReader *self, GError **error)
{
  static const char *const keys[][2] = { { "cases", "one|counted|until zeros" },
                                         { "first", "1|0" },
                                         { "wires", "plain|arrows" },
                                         { "exit", "corner|border" } };
  int chosen[G_N_ELEMENTS (keys)];

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if ((chosen[i] = read_choice (self, keys[i][0], keys[i][1], error)) < 0)
      return FALSE;
  self->exercise->cases = chosen[0];
  self->exercise->first = 1 - chosen[1];
  self->exercise->is_directed = chosen[2];
  self->exercise->exits_at_border = chosen[3];
  return TRUE;
}

static gboolean
read_seconds (const GwFileReader *self, GError **error)
{
  GwSpan value = gw_file_get (self, "seconds");
  double *seconds = &self->exercise->seconds;

  if (value.begin == NULL)
    return TRUE;
  value = gw_span_trim (value);
  return (gw_parse_real (value.begin, gw_span_length (value), seconds) && *seconds > 0 &&
          *seconds <= MAX_SECONDS) ||
         gw_source_fail (self->source, value.begin, error,
                         _ ("The time limit must lie between 0 and %d seconds."), MAX_SECONDS);
}

/* "solution(n, wires)" or "Solution.numIslands(grid)". */
static gboolean
read_function (const GwFileReader *self, GError **error)
{
  GwExercise *exercise = self->exercise;
  GwSpan value = gw_file_get (self, "function");

  if (value.begin == NULL)
    return TRUE;
  value = gw_span_trim (value);
  exercise->signature = gw_span_intern (value);

  g_auto (GStrv) parts =
    g_regex_split_simple ("^(?:([A-Za-z_]\\w*)\\.)?([A-Za-z_]\\w*)\\(([\\w, ]*)\\)$",
                          exercise->signature, G_REGEX_RAW, 0);
  if (g_strv_length (parts) < 4 || exercise->cases != GW_CASES_ONE)
    return gw_source_fail (
      self->source, value.begin, error,
      _ ("Expected a function such as “solution(n, wires)”, which takes one case."));
  exercise->class_name = *parts[1] != '\0' ? gw_span_intern (gw_span_of (parts[1])) : NULL;
  exercise->function = gw_span_intern (gw_span_of (parts[2]));
  return TRUE;
}

static gboolean
check_arguments (const GwFileReader *self, GError **error)
{
  guint n = 1;

  for (const char *p = self->exercise->signature; p != NULL && *p != '\0'; p++)
    n += *p == ',';
  return self->exercise->signature == NULL || n == self->exercise->n_lines ||
         gw_source_fail (self->source, gw_span_trim (gw_file_get (self, "function")).begin, error,
                         _ ("“input” needs one line for each argument of the function."));
}

static gboolean
read_question (const GwFileReader *self, GError **error)
{
  GwExercise *exercise = self->exercise;
  GwSpan name = gw_file_get (self, "puzzle"), rest = gw_file_get (self, "rules"), rule;
  /* Without a puzzle it is only drawn, and regions suit any board. */
  const GwPuzzle *puzzle =
    gw_puzzle_find (name.begin != NULL ? gw_span_intern (gw_span_trim (name)) : "regions", error);

  if (puzzle == NULL)
    return gw_source_locate (self->source, gw_span_trim (name).begin, error);
  if (name.begin != NULL &&
      (exercise->board == GW_BOARD_ANY || !gw_puzzle_suits (puzzle, exercise->board)))
    return gw_source_fail (
      self->source, gw_span_trim (name).begin, error,
      _ ("The input does not have the network or the grid that the puzzle “%s” needs."),
      puzzle->name);
  gw_question_set_puzzle (&exercise->question, puzzle);
  gw_question_settle (&exercise->question, NULL);
  while (gw_take_item (&rest, &rule))
    if (!gw_question_add_rule (&exercise->question, exercise->board, gw_span_intern (rule), error))
      return gw_source_locate (self->source, rule.begin, error);
  return TRUE;
}

static gboolean
check_answer (const GwFileReader *self, const GwExample *example, GwSpan answer, GError **error)
{
  g_autoptr (GwAnswers) answers = gw_answers_new (self->exercise, example->instances, NULL);
  const char *given = join_lines (answer, '\n');

  if (answers->output == NULL || gw_answers_accept (answers, given != NULL ? given : ""))
    return TRUE;
  return gw_source_fail (self->source, gw_span_trim (answer).begin, error,
                         _ ("The puzzle and the output give “%s” for this example."),
                         gw_brief (answers->output, -1).text);
}

static gboolean
read_examples (const GwFileReader *self, GError **error)
{
  GwExercise *exercise = self->exercise;
  g_autoptr (GPtrArray) read = gw_examples_new ();

  for (const GwFileEntry *entry = (GwFileEntry *) self->entries->data,
                         *end = entry + self->entries->len;
       entry < end; entry++) {
    if (gw_span_is_one_of (entry->key, "answer") && read->len == 0)
      return gw_source_fail (self->source, entry->key.begin, error,
                             _ ("An answer stands below its example."));
    if (gw_span_is_one_of (entry->key, "answer") &&
        !check_answer (self, read->pdata[read->len - 1], entry->value, error))
      return FALSE;
    if (!gw_span_is_one_of (entry->key, "example"))
      continue;
    if (exercise->n_examples == GW_MAX_EXAMPLES)
      return gw_source_fail (self->source, entry->key.begin, error,
                             _ ("There are too many of these: the limit is %d."), GW_MAX_EXAMPLES);
    if (!gw_exercise_read (exercise, self->source, entry->value, read, error))
      return FALSE;
    exercise->examples[exercise->n_examples++] = join_lines (entry->value, '\n');
  }
  return TRUE;
}

gboolean
gw_exercise_parse (const GwSource *source, GwExercise *exercise, GError **error)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (GwFileEntry));
  GwFileReader self = { source, exercise, entries };

  if (source->text == NULL || source->length > MAX_SIZE)
    return gw_fail (error, GW_ERROR_INPUT, _ ("An exercise is a text file of at most 64 KiB."));
  if (!find_entries (&self, error))
    return FALSE;
  *exercise =
    (GwExercise){ join_lines (gw_file_get (&self, "id"), ' '), read_bilingual (&self, "title"),
                  read_bilingual (&self, "topics"), read_bilingual (&self, "question") };
  return read_choices (&self, error) && read_seconds (&self, error) &&
         read_function (&self, error) && gw_file_read_layout (&self, error) &&
         check_arguments (&self, error) && read_question (&self, error) &&
         gw_file_read_bounds (&self, error) && gw_file_read_output (&self, error) &&
         read_examples (&self, error);
}
