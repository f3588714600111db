/* The headings of problem pages and test runners, which divide a paste into examples. */
#include "formats/typed/scan/scan.h"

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
  for (Heading kind = HEADING_OUTPUT; kind <= HEADING_INPUT; kind++) {
    for (const char *const *phrase = phrases[kind]; *phrase != NULL; phrase++) {
      if (g_ascii_tolower (*rest.begin) != **phrase || !gw_span_skip (&rest, *phrase))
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

static void
close_part (GArray *sections, Heading kind, GwSpan part)
{
  GwSection section = { .data = part };

  if (gw_span_length (gw_span_trim (part)) == 0)
    return;
  if (kind == HEADING_INPUT || kind == HEADING_NONE)
    g_array_append_val (sections, section);
  else if (kind == HEADING_OUTPUT && sections->len > 0)
    g_array_index (sections, GwSection, sections->len - 1).expected = part;
}

GArray *
gw_sections_find (GwSpan text)
{
  GArray *sections = g_array_new (FALSE, FALSE, sizeof (GwSection));
  const char *part = text.begin;
  Heading kind = HEADING_NONE;
  GwSpan rest = text, line;

  while (gw_span_take_line (&rest, &line)) {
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
    close_part (sections, kind, (GwSpan){ part, line.begin });
    kind = next;
    part = after.begin;
  }
  close_part (sections, kind, (GwSpan){ part, text.end });

  /* What stands above the first input heading and has no answer under it is the page's own text. */
  const GwSection *first = (GwSection *) sections->data;
  if (sections->len > 1 && first->data.begin == text.begin && first->expected.begin == NULL)
    g_array_remove_index (sections, 0);
  return sections;
}
