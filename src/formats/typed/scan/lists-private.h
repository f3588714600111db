/* The state of gw_scan_lists (), for lists.c, lists-rows.c and lists-values.c alone. */
#pragma once

#include "formats/typed/scan/candidates.h"

#define APPENDING "append|add|push|push_back|emplace_back"

typedef struct {
  GwToken token;
  char mark;         /* the first that follows it, or 0 */
  GwToken subscript; /* graph[1] */
} Value;

typedef struct {
  guint32 offset;
  char closing;
  gboolean has_lists;
  gboolean is_call;
  gboolean is_assigned; /* the name is its own, not that of a bracket around it */
  gboolean has_key;
  GwToken name, key, callee;
  guint32 stray; /* the offset of a value that stands where a row should, or GW_NONE */
} Bracket;

typedef struct {
  const GwSource *source;
  Bracket brackets[GW_MAX_NESTING + 1]; /* the first stands for the text itself */
  guint depth;
  GArray *values; /* Value: those since the last bracket */
  GPtrArray *candidates;
  GwCandidate *growing; /* takes the next row if that has the same parent */
  GwCandidate *wiring;  /* the latest of calls such as add_edge(1, 2) */
  GwCandidate *on_line; /* the table that ended on this line */
  GwSettings settings;
  GwSetting count;        /* a bare number that leads up to a table */
  GwSetting passed_count; /* the number in solution(9, wires) */
  gboolean has_solution;  /* a function of that name, which takes neither start nor exit */
  GwToken fetched;        /* the number in the latest graph.get(1) */
  gboolean after_comma;   /* one has come since the last bracket closed */
} Scanner;

static inline GwSpan
span_of (const Scanner *self, GwToken token)
{
  return (GwSpan){ self->source->text + token.offset,
                   self->source->text + token.offset + token.length };
}

static inline gboolean
is_word (const Scanner *self, GwToken token)
{
  const char *text = self->source->text + token.offset;
  double number;

  return !token.quoted && !(token.length == 1 && g_ascii_isdigit (*text)) &&
         strspn (text, "0123456789") < token.length && !gw_parse_real (text, token.length, &number);
}

static inline gboolean
is_number (const Scanner *self, GwToken token)
{
  return !token.quoted && token.length > 0 && !is_word (self, token);
}

static inline Value *
last_value (const Scanner *self)
{
  return self->values->len > 0 ? &g_array_index (self->values, Value, self->values->len - 1) : NULL;
}

static inline gboolean
is_label (const Value *value)
{
  return value->mark == '=' || value->mark == ':';
}

/* Whether @callee, or its part after the last dot, is one of @names. */
static inline gboolean
calls (const Scanner *self, GwToken callee, const char *names)
{
  GwSpan whole = span_of (self, callee), method = { whole.end, whole.end };

  if (callee.length == 0)
    return FALSE;
  while (method.begin > whole.begin && method.begin[-1] != '.')
    method.begin--;
  return gw_span_is_one_of (method, names);
}

/* Takes the name, key and callee of @bracket, which is about to open, off the values. */
void gw_lists_name_bracket (Scanner *self, Bracket *bracket);

/* Both use up the values: as those between lists, or as those of the list @row that has closed. */
void gw_lists_take_loose_values (Scanner *self);
void gw_lists_add_row (Scanner *self, const Bracket *row);

/* FALSE if @name is that of no setting. */
gboolean gw_lists_store_setting (Scanner *self, GwToken name, GwSetting value);

/* Whether a value here belongs to the answer after a table, and adding it to that answer. */
gboolean gw_lists_awaits_answer (const Scanner *self);
void gw_lists_append_expected (Scanner *self, GwToken token);
