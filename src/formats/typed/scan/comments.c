/* Blanking comments and code fences, so that the scanners see data alone. */
#include "formats/typed/scan/scan.h"

/* The bound keeps looking ahead linear. */
#define MAX_DIVISOR 120

/* As ranges: all that begins a comment, a fence or a string. */
#define MARKS "\"'**//``~~"

/* Where those are many, searching for each would cost more than it saves. */
#define SEARCH_GAP 256

const char *
gw_find_string_end (const char *p, const char *end)
{
  char quote = *p;

  if (quote != '"' && quote != '\'')
    return NULL;
  for (p++; p < end && *p != '\n'; p++) {
    if (*p == quote)
      return p;
    p += *p == '\\' && p + 1 < end && p[1] != '\n';
  }
  return NULL;
}

static void
blank (GwCode *code, GwSpan original, GwSpan part)
{
  if (code->copy == NULL) {
    code->copy = g_strndup (original.begin, gw_span_length (original));
    code->text = (GwSpan){ code->copy, code->copy + gw_span_length (original) };
  }
  for (const char *p = part.begin; p < part.end; p++)
    if (*p != '\n')
      code->copy[p - original.begin] = ' ';
}

/* In `max(n // 2, 1)` the slashes divide: a comment would take the closing bracket with it. */
static gboolean
is_division (GwSpan rest)
{
  const char *operand = rest.begin + 2 + (rest.begin[2] == ' ');
  int depth = 0;

  for (const char *p = operand;
       p < rest.end && p < operand + MAX_DIVISOR && *p != '\n' && depth >= 0; p++)
    depth += (*p == '(' || *p == '[') - (*p == ')' || *p == ']');
  return depth < 0;
}

/* Taken for a comment, it would drop a row in silence. */
static gboolean
is_spreadsheet_error (GwSpan rest)
{
  static const char *const errors[] = { "#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!" };

  for (guint i = 0; i < G_N_ELEMENTS (errors); i++)
    if (gw_span_has_prefix (rest, errors[i]))
      return TRUE;
  return FALSE;
}

/* Whether a comment opens at the front of @rest, and runs to the end of the line. */
static gboolean
opens_line_comment (GwSpan rest, char before, gboolean line_is_blank, gboolean in_formula)
{
  if (gw_span_has_prefix (rest, "//") && before != ':')
    return !in_formula || !is_division (rest);
  /* A # inside a word, as in "C#", is part of a name. */
  if (*rest.begin == '#')
    return (line_is_blank || strchr (" \t,;:[]{}()", before) != NULL) &&
           !is_spreadsheet_error (rest);
  return *rest.begin == '%' && line_is_blank;
}

/* The end of what should be blanked at the front of @rest, which is @rest.begin if nothing. */
static const char *
find_blank_end (GwSpan rest, char before, gboolean line_is_blank, gboolean in_formula,
                gboolean uncomment)
{
  /* Most of a large input is these. */
  if (*rest.begin == ',' || *rest.begin == '[' || *rest.begin == ']' || *rest.begin == '(' ||
      *rest.begin == ')')
    return rest.begin;
  /* Data often stands in a multi-line string. */
  if (*rest.begin == '"' || *rest.begin == '\'')
    return gw_span_length (rest) >= 3 && rest.begin[1] == *rest.begin &&
               rest.begin[2] == *rest.begin
             ? rest.begin + 3
             : rest.begin;

  gboolean is_comment = opens_line_comment (rest, before, line_is_blank, in_formula);
  if (is_comment && uncomment && line_is_blank)
    return rest.begin + MIN (strspn (rest.begin, "#/%"), gw_span_length (rest));
  if (is_comment ||
      (line_is_blank && (gw_span_has_prefix (rest, "```") || gw_span_has_prefix (rest, "~~~"))))
    return rest.begin + MIN (strcspn (rest.begin, "\n"), gw_span_length (rest));
  if (gw_span_has_prefix (rest, "/*")) {
    const char *closing =
      uncomment ? rest.begin : g_strstr_len (rest.begin, rest.end - rest.begin, "*/");

    return closing != NULL ? closing + 2 : rest.end;
  }
  if (uncomment && *rest.begin == '*' && (line_is_blank || gw_span_has_prefix (rest, "*/")))
    return rest.begin + (gw_span_has_prefix (rest, "*/") ? 2 : 1);
  return rest.begin;
}

static gboolean
follows_operand (GwSpan text, const char *p)
{
  p -= p > text.begin + 1 && p[-1] == ' ';
  return p > text.begin && (g_ascii_isalnum (p[-1]) || p[-1] == ')' || p[-1] == ']');
}

/* A spreadsheet puts a list in quotes, for its commas. */
static gboolean
is_quoted_list (GwSpan inside)
{
  return gw_span_has_prefix (inside, "[[") && g_ascii_isdigit (inside.begin[2]) &&
         inside.end[-1] == ']';
}

/* Passes the text of @rest that has no marks, down to its last line's end. Stores where it pays to
 * do so again in @next. */
static const char *
skip_plain_lines (GwCode *code, GwSpan rest, const char **next)
{
  GwSpan plain = { rest.begin, gw_span_find_bytes (rest, MARKS) };

  *next = plain.end + MIN (rest.end - plain.end, SEARCH_GAP);
  while (plain.end < rest.end && plain.end > plain.begin && *plain.end != '\n')
    plain.end--;
  code->has_brackets = code->has_brackets || gw_span_find_bytes (plain, "(([[{{") < plain.end;
  return plain.end;
}

GwCode
gw_code_new (const GwSource *source, GwSpan text, gboolean uncomment)
{
  GwCode code = { .text = text, .offset = text.begin - source->text };
  gboolean line_is_blank = TRUE;
  gint64 depth = 0; /* of the brackets that this line has opened */
  const char *next_search = text.begin;

  for (const char *p = text.begin, *end; p < text.end; p++) {
    if (p >= next_search)
      p = skip_plain_lines (&code, (GwSpan){ p, text.end }, &next_search);
    if (p == text.end)
      break;
    if (g_ascii_isspace (*p) || g_ascii_isalnum (*p)) {
      line_is_blank = *p == '\n' || (line_is_blank && g_ascii_isspace (*p));
      depth = *p == '\n' ? 0 : depth;
      continue;
    }

    char before = p > text.begin ? p[-1] : ' ';
    /* The apostrophe in "it's" opens no string. */
    gboolean may_open_string = !g_ascii_isalnum (before) && before != '\\';
    end = find_blank_end ((GwSpan){ p, text.end }, before, line_is_blank,
                          depth > 0 && follows_operand (text, p), uncomment);
    if (end > p) {
      blank (&code, text, (GwSpan){ p, end });
      p = end - 1;
    } else if (may_open_string && (end = gw_find_string_end (p, text.end)) != NULL) {
      if (depth == 0 && is_quoted_list ((GwSpan){ p + 1, end })) {
        blank (&code, text, (GwSpan){ p, p + 1 });
        blank (&code, text, (GwSpan){ end, end + 1 });
        code.has_brackets = TRUE;
      }
      p = end;
    } else {
      code.has_brackets |= (*p == '[') | (*p == '{') | (*p == '(');
      depth += (*p == '(') + (*p == '[') - (*p == ')') - (*p == ']');
    }
    line_is_blank = FALSE;
  }
  return code;
}

void
gw_code_clear (GwCode *code)
{
  g_clear_pointer (&code->copy, g_free);
}
