/* "output": the values that the judge expects, line by line. */
#include "exercises/file/entries.h"
#include "exercises/named-values.h"

static gboolean
is_quoted (GwSpan word)
{
  return gw_span_length (word) >= 2 && *word.begin == '"' && word.end[-1] == '"';
}

static const char *
unquote (GwSpan word)
{
  return gw_span_intern ((GwSpan){ word.begin + 1, word.end - 1 });
}

/* "answer", "reached(P)" or a word in quotes. */
static gboolean
read_term (const GwFileReader *reader, GwSpan word, const char *names, GwTerm *term, GError **error)
{
  const char *opening = word.begin < word.end && word.end[-1] == ')'
                          ? memchr (word.begin, '(', gw_span_length (word))
                          : NULL;
  GwSpan name = { word.begin, opening != NULL ? opening : word.end };

  if (is_quoted (word)) {
    term->word = unquote (word);
    return TRUE;
  }
  if (gw_file_choose (reader, name, names, error) < 0)
    return FALSE;

  g_autofree char *lower = g_ascii_strdown (name.begin, (gssize) gw_span_length (name));
  term->name = g_intern_string (lower);
  term->argument = opening != NULL ? gw_span_intern ((GwSpan){ opening + 1, word.end - 1 }) : "";
  return TRUE;
}

static gboolean
read_line (const GwFileReader *reader, GwSpan rest, const char *names, GwOutputLine *line,
           GError **error)
{
  GwSpan word;

  line->one_each = gw_span_skip (&rest, "lines:");
  while (gw_take_word (&rest, &word) && !gw_span_is_one_of (word, "if|or") &&
         line->n_terms < GW_MAX_TERMS)
    if (!read_term (reader, word, names, &line->terms[line->n_terms++], error))
      return FALSE;
  if (line->n_terms == 0)
    return gw_file_choose (reader, word, names, error) >= 0;
  if (gw_span_is_one_of (word, "if")) {
    gw_take_word (&rest, &word);
    if (!read_term (reader, word, names, &line->condition, error))
      return FALSE;
    gw_take_word (&rest, &word);
  }
  if (!gw_span_is_one_of (word, "or"))
    return gw_file_expect_end (reader, word, error);
  gw_take_word (&rest, &word);
  if (!is_quoted (word))
    return gw_source_fail (reader->source, word.begin, error,
                           _ ("Expected a word in quotes here, such as \"NO\"."));
  line->otherwise = unquote (word);
  return gw_file_expect_end (reader, rest, error);
}

gboolean
gw_file_read_output (const GwFileReader *reader, GError **error)
{
  GwExercise *exercise = reader->exercise;
  GwSpan rest = gw_file_get (reader, "output"), line;

  if (gw_file_get (reader, "puzzle").begin == NULL)
    return rest.begin == NULL ||
           gw_source_fail (reader->source, gw_span_trim (rest).begin, error,
                           _ ("An output comes from a puzzle. Name one, as in “puzzle: regions”."));

  g_autofree char *names = rest.begin != NULL ? gw_named_values_list (exercise) : NULL;
  while (gw_take_filled_line (&rest, &line)) {
    if (exercise->n_outputs == (exercise->signature != NULL ? 1 : GW_MAX_LINES))
      return gw_source_fail (reader->source, line.begin, error,
                             _ ("There are too many of these: the limit is %d."),
                             (int) exercise->n_outputs);
    if (!read_line (reader, line, names, &exercise->outputs[exercise->n_outputs++], error))
      return FALSE;
  }
  if (exercise->n_outputs == 0)
    exercise->outputs[exercise->n_outputs++] =
      (GwOutputLine){ .n_terms = 1, .terms = { { "answer", "" } } };
  return TRUE;
}
