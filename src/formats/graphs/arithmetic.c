/* Operator precedence on two stacks of fixed size, so that no input can recurse. */
#include "formats/graphs/arithmetic.h"

enum {
  NEGATE = 'n',
  NEGATE_EXPONENT = 'e', /* in 2^-1*3 the sign binds before the power does */
  ROOT = 'r',            /* "sqrt(": an opening bracket that takes the root when it closes */
};

typedef struct {
  double values[GW_MAX_NESTING + 1];
  char operators[GW_MAX_NESTING];
  guint n_values, n_operators;
} Stacks;

static int
precedence (char sign)
{
  static const char *const levels[] = { "+-", "*/", "n", "^", "e" };

  for (guint level = 0; level < G_N_ELEMENTS (levels); level++)
    if (strchr (levels[level], sign) != NULL)
      return (int) level + 1;
  return 0;
}

static double
combine (double left, char sign, double right)
{
  if (sign == '+' || sign == '-')
    return sign == '+' ? left + right : left - right;
  if (sign == '*' || sign == '/')
    return sign == '*' ? left * right : left / right;
  return pow (left, right);
}

/* Applies the waiting operators whose precedence is at least @least. */
static void
reduce (Stacks *stacks, int least)
{
  while (stacks->n_operators > 0 &&
         precedence (stacks->operators[stacks->n_operators - 1]) >= least) {
    char sign = stacks->operators[--stacks->n_operators];
    double *top = &stacks->values[stacks->n_values - 1];

    if (sign == NEGATE || sign == NEGATE_EXPONENT) {
      *top = -*top;
    } else {
      top[-1] = combine (top[-1], sign, *top);
      stacks->n_values--;
    }
  }
}

static gboolean
push (Stacks *stacks, char sign)
{
  if (stacks->n_operators == GW_MAX_NESTING)
    return FALSE;
  stacks->operators[stacks->n_operators++] = sign;
  return TRUE;
}

/* Returns whether anything is left. */
static gboolean
skip_spaces (GwSpan *text)
{
  *text = gw_span_trim (*text);
  return text->begin < text->end;
}

/* Takes any signs and opening brackets, then a number. */
static gboolean
take_operand (Stacks *stacks, GwSpan *text)
{
  for (; skip_spaces (text); text->begin++) {
    char c = *text->begin, *end;
    gboolean exponent =
      stacks->n_operators > 0 && stacks->operators[stacks->n_operators - 1] == '^';

    if (gw_span_has_prefix (*text, "pi")) {
      stacks->values[stacks->n_values++] = G_PI;
      text->begin += strlen ("pi");
      return TRUE;
    }
    if (g_ascii_isdigit (c) || c == '.') {
      stacks->values[stacks->n_values++] = g_ascii_strtod (text->begin, &end);
      gboolean read = end > text->begin && end <= text->end;
      text->begin = end;
      return read;
    }
    if (gw_span_has_prefix (*text, "sqrt(") && push (stacks, ROOT))
      text->begin += strlen ("sqrt");
    else if (!(c == '+' || (c == '(' && push (stacks, c)) ||
               (c == '-' && push (stacks, exponent ? NEGATE_EXPONENT : NEGATE))))
      return FALSE;
  }
  return FALSE;
}

static gboolean
close_brackets (Stacks *stacks, GwSpan *text)
{
  for (; skip_spaces (text) && *text->begin == ')'; text->begin++) {
    reduce (stacks, 1);
    if (stacks->n_operators == 0)
      return FALSE;
    if (stacks->operators[--stacks->n_operators] == ROOT)
      stacks->values[stacks->n_values - 1] = sqrt (stacks->values[stacks->n_values - 1]);
  }
  return TRUE;
}

gboolean
gw_arithmetic_evaluate (GwSpan text, double *value)
{
  Stacks stacks = { 0 };

  while (take_operand (&stacks, &text) && close_brackets (&stacks, &text)) {
    if (text.begin == text.end) {
      reduce (&stacks, 1);
      *value = stacks.values[0];
      return stacks.n_operators == 0 && isfinite (*value);
    }

    char sign = *text.begin++;
    if (strchr ("+-*/^", sign) == NULL)
      return FALSE;
    reduce (&stacks, precedence (sign));
    if (!push (&stacks, sign))
      return FALSE;
  }
  return FALSE;
}
