#include "formats/prose/sections.h"

#include "formats/prose/prose.h"

/* What stands between the words of an answer. */
#define GAPS " \t,[]\"'`*"

typedef enum {
  HEADING_NONE,
  HEADING_OUTPUT,
  HEADING_PROSE,
  HEADING_INPUT,
} Heading;

/* The first phrase that a line begins with counts, so each stands before any shorter one. */
static const char *const phrases[][20] = {
  [HEADING_OUTPUT] = { "sample output", "example output", "expected output", "expected", "output",
                       "answer", "예제 출력", "출력 예시", "출력 예제", "출력 예", "출력", "기댓값",
                       "기대값", "정답", "出力例" },
  [HEADING_PROSE] = { "explanation", "constraints", "입출력 예 설명", "실행 결과", "힌트" },
  [HEADING_INPUT] = { "sample input", "example input", "example", "input", "test case", "예제 입력",
                      "예제", "입력 예시", "입력 예제", "입력 예", "입력값", "입력", "입출력 예",
                      "테스트", "入力例" },
};

static void
skip_any (GwSpan *text, const char *characters)
{
  while (text->begin < text->end && strchr (characters, *text->begin) != NULL)
    text->begin++;
}

/* After its phrase a heading may have a number and a page's Copy button; then the line ends, or
 * a colon leads to the data. */
static gboolean
skip_heading_tail (GwSpan *line)
{
  skip_any (line, " \t#0123456789*]");
  if (gw_span_skip (line, "복사") || gw_span_skip (line, "copy"))
    skip_any (line, " \t");
  if (!gw_span_skip (line, ":") && !gw_span_skip (line, "〉") && !gw_span_skip (line, ">"))
    return line->begin == line->end;
  skip_any (line, " \t*");
  return TRUE;
}

/* Leaves @line at what follows the heading. */
static Heading
take_heading (GwSpan *line)
{
  GwSpan rest = *line;

  skip_any (&rest, " \t#*[<");
  if (rest.begin == rest.end || (!g_ascii_isalpha (*rest.begin) && (guchar) *rest.begin < 0x80))
    return HEADING_NONE;

  char first = g_ascii_tolower (*rest.begin);
  for (Heading kind = HEADING_OUTPUT; kind <= HEADING_INPUT; kind++) {
    for (const char *const *phrase = phrases[kind]; *phrase != NULL; phrase++) {
      if (first != **phrase || !gw_span_skip (&rest, *phrase))
        continue;
      if (!skip_heading_tail (&rest))
        return HEADING_NONE;
      *line = rest;
      return kind;
    }
  }
  return HEADING_NONE;
}

gboolean
gw_line_is_heading (GwSpan line)
{
  return take_heading (&line) != HEADING_NONE;
}

/* Under "Input" a page may say in words what the input is like. */
static gboolean
is_description (GwSpan part)
{
  GwSpan line;
  guint n_rows = 0;

  part = gw_span_trim (part);
  if (!gw_span_take_line (&part, &line) || !gw_line_is_sentence (line) ||
      gw_span_contains (line, '['))
    return FALSE;
  while (gw_span_take_line (&part, &line))
    if (gw_text_is_plain_data (line) && (++n_rows > 1 || gw_span_contains (line, '[')))
      return FALSE;
  return TRUE;
}

/* A page may go on right under an answer. Its words belong to that only if it is made of names. */
static gboolean
continues_answer (GwSpan answer, GwSpan line)
{
  GwSpan first;

  gw_span_take_line (&answer, &first);
  if (gw_line_count_words (line) == 0)
    return TRUE;
  return gw_line_count_words (line) == gw_line_count_words (first) &&
         !gw_span_contains (line, ':') && !gw_span_is_one_of (first, "true|false|yes|no") &&
         !gw_span_is_one_of (line, "note|hint|source|노트|출처|알고리즘 분류");
}

/* Takes the answer off the front of @part: a paragraph, as far as its lines are of one kind. */
static GwSpan
take_answer (GwSpan *part)
{
  GwSpan answer = { 0 }, rest = *part, line;

  while (gw_span_take_line (&rest, &line)) {
    line = gw_span_trim (line);

    gboolean is_gap =
      line.begin == line.end || gw_line_is_fence (line) || gw_span_is_one_of (line, "copy|복사");
    if (gw_line_is_sentence (line) ||
        (answer.begin != NULL && (is_gap || !continues_answer (answer, line))))
      break;
    if (!is_gap)
      answer = (GwSpan){ answer.begin != NULL ? answer.begin : line.begin, line.end };
  }
  /* The fence that closes it goes with it. */
  if (answer.begin != NULL)
    part->begin = gw_line_is_fence (line) ? line.end : answer.end;
  return answer;
}

typedef struct {
  GArray *sections;
  guint example; /* the section that an answer would belong to, or GW_NONE */
} Splitter;

static void
close_part (Splitter *self, Heading kind, GwSpan part)
{
  if (kind == HEADING_OUTPUT && self->example != GW_NONE)
    g_array_index (self->sections, GwSection, self->example).answer = take_answer (&part);
  if (gw_span_length (gw_span_trim (part)) == 0)
    return;

  GwSection section = { part, .is_prose = kind == HEADING_INPUT ? is_description (part)
                                                                : kind != HEADING_NONE };
  section.is_example = kind == HEADING_INPUT && !section.is_prose;
  if (kind == HEADING_INPUT || kind == HEADING_NONE)
    self->example = section.is_prose ? GW_NONE : self->sections->len;
  g_array_append_val (self->sections, section);
}

/* What stands above the first example and has no answer under it is the page's own text. */
static void
find_introduction (GArray *sections, GwSpan text)
{
  GwSection *all = (GwSection *) sections->data;

  for (guint i = 1; i < sections->len && all->text.begin == text.begin; i++)
    all->is_prose |= !all[i].is_prose && all->answer.begin == NULL;
}

/* No other can be a heading, and a million lines of numbers are passed at once. */
static gboolean
take_line_with_letter (GwSpan *rest, GwSpan *line)
{
  const char *p = gw_span_find_bytes (*rest, "AZaz\x80\xff");

  while (p > rest->begin && p < rest->end && p[-1] != '\n')
    p--;
  rest->begin = p;
  return gw_span_take_line (rest, line);
}

GArray *
gw_sections_find (GwSpan text, GwAccount *account)
{
  Splitter self = { g_array_new (FALSE, FALSE, sizeof (GwSection)), GW_NONE };
  const char *part = text.begin;
  Heading kind = HEADING_NONE;
  GwSpan rest = text, line;

  while (take_line_with_letter (&rest, &line)) {
    GwSpan after = line;
    Heading next = take_heading (&after);

    if (next == HEADING_NONE)
      continue;
    /* "# output: 3" in a program is a comment, but "## Output" in Markdown is a heading. */
    if (*gw_span_trim (line).begin == '#' && after.begin < after.end)
      continue;
    /* "answer: int = 0" declares a variable. */
    if (next == HEADING_OUTPUT && gw_span_contains (after, '='))
      continue;
    /* Under the explanation of the examples, each has its number again. */
    if (kind == HEADING_PROSE &&
        g_strstr_len (line.begin, after.begin - line.begin, "예 #") != NULL)
      continue;
    if (after.begin == after.end)
      gw_account_use (account, line);
    close_part (&self, kind, (GwSpan){ part, line.begin });
    kind = next;
    part = after.begin;
  }
  close_part (&self, kind, (GwSpan){ part, text.end });
  find_introduction (self.sections, text);
  return self.sections;
}

char *
gw_section_dup_expected (const GwSection *section)
{
  GString *expected = g_string_new (NULL);
  GwSpan rest = section->answer, line;

  while (rest.begin != NULL && gw_span_take_line (&rest, &line)) {
    const char *space = expected->len > 0 ? "\n" : "";

    for (; (line.begin += strspn (line.begin, GAPS)) < line.end; space = " ") {
      gsize length = MIN (strcspn (line.begin, GAPS "\n"), gw_span_length (line));

      g_string_append_len (g_string_append (expected, space), line.begin, (gssize) length);
      line.begin += length;
    }
  }
  return g_string_free (expected, expected->len == 0);
}
