/* Source code of any language, as far as data goes: values, brackets and a few marks. */
#pragma once

#include "formats/typed/scan/scan.h"

typedef enum {
  GW_LEXEME_END,
  GW_LEXEME_VALUE,     /* a word, a number or a string */
  GW_LEXEME_OPEN,      /* [ { ( */
  GW_LEXEME_CLOSE,     /* ] } ) */
  GW_LEXEME_MARK,      /* , ; : = or a line's end */
  GW_LEXEME_SUBSCRIPT, /* the inside of a[…] */
} GwLexemeKind;

typedef struct {
  GwLexemeKind kind;
  char mark; /* the bracket or the mark */
  GwToken token;
} GwLexeme;

/* Takes the next lexeme off @rest, a part of @code, passing over operators and type arguments. */
GwLexeme gw_lexeme_take (const GwCode *code, GwSpan *rest);
