/* Precedence climbing. The recursion ends at GW_MAX_NESTING. */
#include "formats/graphs/arithmetic.h"

/* How tightly an operator binds. In 2^-1*3 the sign binds before the power does. */
typedef enum {
  BINDS_NOTHING,
  BINDS_SUM,
  BINDS_PRODUCT,
  BINDS_SIGN,
  BINDS_POWER,
  BINDS_EXPONENT_SIGN,
} Binding;

static gboolean
accept (GwSpan *text, const char *word)
{
  *text = gw_span_trim (*text);
  return gw_span_skip (text, word);
}

// NOLINTBEGIN(misc-no-recursion)
static gboolean take_expression (GwSpan *text, Binding outer, guint depth, double *value);

static gboolean
take_operand (GwSpan *text, Binding outer, guint depth, double *value)
{
  while (accept (text, "+"))
    continue;
  if (text->begin < text->end && (g_ascii_isdigit (*text->begin) || *text->begin == '.')) {
    const char *begin = text->begin;

    *value = g_ascii_strtod (begin, (char **) &text->begin);
    return text->begin > begin && text->begin <= text->end;
  }
  if (accept (text, "-")) {
    if (!take_expression (text, outer == BINDS_POWER ? BINDS_EXPONENT_SIGN : BINDS_SIGN, depth + 1,
                          value))
      return FALSE;
    *value = -*value;
    return TRUE;
  }
  if (accept (text, "pi")) {
    *value = G_PI;
    return TRUE;
  }

  gboolean is_root = accept (text, "sqrt(");
  if (!(is_root || accept (text, "(")) || !take_expression (text, BINDS_NOTHING, depth + 1, value))
    return FALSE;
  *value = is_root ? sqrt (*value) : *value;
  return accept (text, ")");
}

/* Takes an operand, and all operators after it that bind more tightly than the @outer one. */
static gboolean
take_expression (GwSpan *text, Binding outer, guint depth, double *value)
{
  gboolean ok = depth <= GW_MAX_NESTING && take_operand (text, outer, depth, value);

  for (double right = 0; ok && text->begin < text->end;) {
    if (outer < BINDS_POWER && accept (text, "^")) {
      ok = take_expression (text, BINDS_POWER, depth + 1, &right);
      *value = pow (*value, right);
    } else if (outer < BINDS_PRODUCT && (accept (text, "*") || accept (text, "/"))) {
      gboolean divides = text->begin[-1] == '/';
      ok = take_expression (text, BINDS_PRODUCT, depth + 1, &right);
      *value = divides ? *value / right : *value * right;
    } else if (outer < BINDS_SUM && (accept (text, "+") || accept (text, "-"))) {
      gboolean subtracts = text->begin[-1] == '-';
      ok = take_expression (text, BINDS_SUM, depth + 1, &right);
      *value += subtracts ? -right : right;
    } else {
      break;
    }
  }
  return ok;
}
// NOLINTEND(misc-no-recursion)

gboolean
gw_arithmetic_evaluate (GwSpan text, double *value)
{
  return take_expression (&text, BINDS_NOTHING, 0, value) && text.begin == text.end &&
         isfinite (*value);
}
