/* Source code of any language, as far as data goes: values, brackets and a few marks. */
#pragma once

#include "formats/typed/scan.h"

typedef enum {
  GW_TOKEN_END,
  GW_TOKEN_VALUE,     /* a word, a number or a string */
  GW_TOKEN_OPEN,      /* [ { ( */
  GW_TOKEN_CLOSE,     /* ] } ) */
  GW_TOKEN_MARK,      /* , ; : = or a line's end */
  GW_TOKEN_SUBSCRIPT, /* the inside of a[…] */
} GwTokenKind;

typedef struct {
  GwTokenKind kind;
  char mark; /* the bracket or the mark */
  GwItem item;
} GwToken;

/* Takes the next token off @rest, a part of @code. Operators and type arguments are passed over. */
GwToken gw_token_take (const GwCode *code, GwSpan *rest);
