#include "formats/typed/scan/lexer.h"

/* Subscripts and type arguments are short; the bound keeps looking ahead linear. */
#define MAX_ANNOTATION 80

static gboolean
is_word_character (char c)
{
  return g_ascii_isalnum (c) || c == '_' || c == '.' || c == '-' || c == '+' || c == '#' ||
         (guchar) c >= 0x80;
}

/* The end of the [3], [][] or <int, int> at the front of @rest, or NULL if data opens there. */
static const char *
find_annotation_end (GwSpan rest)
{
  char opening = *rest.begin, closing = opening == '[' ? ']' : '>';
  gboolean has_digit = FALSE, has_comma = FALSE;
  int depth = 0;

  for (const char *p = rest.begin;
       p < rest.end && p < rest.begin + MAX_ANNOTATION && strchr ("\n\"'", *p) == NULL; p++) {
    has_digit = has_digit || g_ascii_isdigit (*p);
    has_comma = has_comma || *p == ',';
    depth += (*p == opening) - (*p == closing);
    if (depth == 0)
      return opening == '[' && has_digit && has_comma ? NULL : p + 1;
  }
  return NULL;
}

/* Passes what clings to a name. Returns the inside of its first subscript, which may be empty. */
static GwSpan
take_annotations (GwSpan *rest)
{
  GwSpan subscript = { rest->begin, rest->begin };
  const char *end;

  while (rest->begin < rest->end && (*rest->begin == '[' || *rest->begin == '<') &&
         (end = find_annotation_end (*rest)) != NULL) {
    if (*rest->begin == '[' && gw_span_length (subscript) == 0)
      subscript = (GwSpan){ rest->begin + 1, end - 1 };
    rest->begin = end;
  }
  return subscript;
}

static gboolean
follows_name (const GwCode *code, const char *p)
{
  const char *word = p;

  while (word > code->text.begin && p - word < MAX_ANNOTATION && g_ascii_isdigit (word[-1]))
    word--;
  return word > code->text.begin && (g_ascii_isalpha (word[-1]) || word[-1] == '_');
}

static GwLexemeKind
classify_mark (char mark)
{
  if (mark == '[' || mark == '{' || mark == '(')
    return GW_LEXEME_OPEN;
  return mark == ']' || mark == '}' || mark == ')' ? GW_LEXEME_CLOSE : GW_LEXEME_MARK;
}

GwLexeme
gw_lexeme_take (const GwCode *code, GwSpan *rest)
{
  for (; rest->begin < rest->end; rest->begin++) {
    const char *p = rest->begin, *end;
    GwLexeme lexeme = { GW_LEXEME_MARK, *p, gw_code_token (code, (GwSpan){ p, p + 1 }, FALSE) };

    if (*p == ' ')
      continue;
    if (*p == '-' && gw_span_has_prefix (*rest, "->")) {
      rest->begin += 2;
      return (GwLexeme){ GW_LEXEME_MARK, ':', lexeme.token };
    }
    if (is_word_character (*p)) {
      for (end = p; end < rest->end && is_word_character (*end);)
        end++;
      rest->begin = end;
      return (GwLexeme){ GW_LEXEME_VALUE, 0, gw_code_token (code, (GwSpan){ p, end }, FALSE) };
    }
    /* An escaped quote opens nothing; each would look for its end through the rest of the line. */
    if ((p == code->text.begin || p[-1] != '\\') &&
        (end = gw_find_string_end (p, rest->end)) != NULL) {
      rest->begin = end + 1;
      return (GwLexeme){ GW_LEXEME_VALUE, 0, gw_code_token (code, (GwSpan){ p + 1, end }, TRUE) };
    }
    if ((*p == '[' || *p == '<') && follows_name (code, p) && find_annotation_end (*rest) != NULL)
      return (GwLexeme){ GW_LEXEME_SUBSCRIPT, 0,
                         gw_code_token (code, take_annotations (rest), FALSE) };
    if (strchr (",[]{}();:=\n", *p) != NULL) {
      lexeme.kind = classify_mark (*p);
      rest->begin++;
      return lexeme;
    }
  }
  return (GwLexeme){ GW_LEXEME_END, 0, gw_code_token (code, *rest, FALSE) };
}
