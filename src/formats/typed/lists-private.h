/* The state of gw_scan_lists (), for lists.c, lists-rows.c and lists-values.c alone. */
#pragma once

#include "formats/typed/tables.h"

#define APPENDING "append|add|push|push_back|emplace_back"

typedef struct {
  GwItem item;
  char mark;        /* the first that follows it, or 0 */
  GwItem subscript; /* graph[1] */
} Value;

typedef struct {
  guint32 offset;
  char closing;
  gboolean has_lists;
  gboolean is_call;
  gboolean is_assigned; /* the name is its own, not that of a bracket around it */
  gboolean has_key;
  GwItem name, key, callee;
  guint32 stray; /* the offset of a value that stands where a row should, or GW_NONE */
} Bracket;

typedef struct {
  const GwSource *source;
  Bracket brackets[GW_MAX_NESTING + 1]; /* the first stands for the text itself */
  guint depth;
  GArray *values; /* Value: those since the last bracket */
  GPtrArray *tables;
  GwListTable *growing; /* takes the next row if that has the same parent */
  GwListTable *on_line; /* the table that ended on this line */
  GwSettings settings;
  GwSetting count;        /* a bare number that leads up to a table */
  GwSetting passed_count; /* the number in solution(9, wires) */
  gboolean has_solution;  /* a function of that name, which takes neither start nor exit */
  GwItem fetched;         /* the number in the latest graph.get(1) */
  gboolean after_comma;   /* one has come since the last bracket closed */
} Scanner;

static inline GwSpan
span_of (const Scanner *self, GwItem item)
{
  return (GwSpan){ self->source->text + item.offset,
                   self->source->text + item.offset + item.length };
}

static inline gboolean
is_word (const Scanner *self, GwItem item)
{
  const char *text = self->source->text + item.offset;
  double number;

  return !item.quoted && !(item.length == 1 && g_ascii_isdigit (*text)) &&
         strspn (text, "0123456789") < item.length && !gw_parse_real (text, item.length, &number);
}

static inline gboolean
is_number (const Scanner *self, GwItem item)
{
  return !item.quoted && item.length > 0 && !is_word (self, item);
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
calls (const Scanner *self, GwItem callee, const char *names)
{
  GwSpan whole = span_of (self, callee), method = { whole.end, whole.end };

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
gboolean gw_lists_store_setting (Scanner *self, GwItem name, GwSetting value);

/* Whether a value here belongs to the answer after a table, and adding it to that answer. */
gboolean gw_lists_awaits_answer (const Scanner *self);
void gw_lists_append_expected (Scanner *self, GwItem item);
