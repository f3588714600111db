/* Typed text, once scanned: rows of tokens, whatever brackets or separators held them.
 *
 * The scanners in scan/ fill tables; choose.c asks the readers (cells.c, wires.c, neighbours.c)
 * what a table means. */
#pragma once

#include "base/swar.h"
#include "formats/typed/cell-kind.h"
#include "formats/wires/wire-list.h"

#define GW_MAX_HEADER_LINES 3

/* So many rows tell a maze from wires. */
#define GW_SAMPLE_ROWS 32

/* A larger maze is not suspected of being an adjacency matrix. */
#define GW_MAX_MATRIX_ROWS 1024

/* A word, a number or the inside of a string. Offsets keep it at 8 bytes. */
typedef struct {
  guint32 offset;
  guint32 length : 31;
  guint32 quoted : 1;
} GwToken;

typedef struct {
  guint32 offset;
  guint32 first; /* its first token */
  guint32 n;
} GwRow;

/* A value that stands apart from the rows: `n = 9`, `entrance = [1, 2]`. */
typedef struct {
  GwToken tokens[2];
  guint n; /* 0 if it was not given */
} GwSetting;

typedef struct {
  GwSetting count;    /* of towers */
  GwSetting start;    /* a tower, or a cell counted from 0 */
  GwSetting exit;     /* a cell counted from 0 */
  GwSetting entrance; /* a start whose exit is the border */
} GwSettings;

/* The last rows of a table, each two plain numbers, kept as values. See fast-path.c. */
typedef struct {
  GwWire *numbers;
  guint32 n; /* 0 unless the table is packed so */
  guint32 first_row;
  guint32 lowest, highest; /* in the rows that are too far down to be a header */
} GwPairs;

typedef enum {
  GW_TABLE_LINES,   /* may begin with a header */
  GW_TABLE_LISTS,   /* was in brackets */
  GW_TABLE_DRAWING, /* lines of maze characters, perhaps under a header */
} GwTokenTableKind;

typedef struct {
  const GwSource *source;
  GwTokenTableKind kind;
  GArray *tokens, *rows;
  guint32 opening;    /* the offset of its name or its bracket; GW_NONE if it has neither */
  GwPairs pairs;      /* if there are any, @rows holds only the first GW_SAMPLE_ROWS */
  gboolean is_binary; /* each row below the first GW_MAX_HEADER_LINES is one token, a GwBinaryRow */
  gboolean keyed;     /* the first token of each row names the tower whose neighbours follow */
  gboolean arrows;    /* wires were written with a direction */
  gboolean linked_first;   /* a dash, an arrow or attributes show that the first row is no header */
  gboolean padded;         /* spaces or empty fields are open cells, so a row may stop short */
  gboolean has_tuples;     /* "(0, 1)" is the name of a tower */
  gboolean has_statements; /* other code stands between its calls */
  gboolean is_aside;       /* another list of a program, beside the likeliest */
  GArray *traits;          /* GwWireTraits, for each row */
  /* GwSpan, of the lengths that are no token of a row; kept only if they are asked for. In a keyed
   * table one goes with each token, and else with each row. */
  GArray *lengths;
  gboolean has_lengths; /* there are such, asked for or not */
  guint32 n_chains;     /* lines such as "0 -> 1 -> 2", which may be a linked list of neighbours */
  GwShape hint;         /* from the name that the list was given */
  GwSettings settings;
  char *expected;
  guint n_ignored; /* other lists in the text */
  GString *scratch;
} GwTokenTable;

GwTokenTable *gw_token_table_new (const GwSource *source, GwTokenTableKind kind);
void gw_token_table_free (GwTokenTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTokenTable, gw_token_table_free)

static inline guint32
gw_token_table_count_rows (const GwTokenTable *table)
{
  return table->pairs.n > 0 ? table->pairs.first_row + table->pairs.n : table->rows->len;
}

static inline GwRow
gw_token_table_row (const GwTokenTable *table, guint32 row)
{
  return g_array_index (table->rows, GwRow, row);
}

/* The number of tokens in @row; 0 if there is no such row. */
static inline guint32
gw_token_table_width (const GwTokenTable *table, guint32 row)
{
  return row < table->rows->len ? gw_token_table_row (table, row).n : 0;
}

static inline GwToken
gw_token_table_get (const GwTokenTable *table, guint32 row, guint32 column)
{
  return g_array_index (table->tokens, GwToken, gw_token_table_row (table, row).first + column);
}

static inline GwSpan
gw_token_table_span (const GwTokenTable *table, GwToken token)
{
  const char *begin = table->source->text + token.offset;

  return (GwSpan){ begin, begin + token.length };
}

static inline gboolean
gw_token_table_integer (const GwTokenTable *table, GwToken token, gint64 *value)
{
  const char *text = table->source->text + token.offset;
  guint32 small;

  if (!gw_swar_parse_number (text, token.length, &small))
    return gw_parse_integer (text, token.length, value);
  *value = small;
  return TRUE;
}

static inline gboolean
gw_token_table_integer_at (const GwTokenTable *table, guint32 row, guint32 column, gint64 *value)
{
  return gw_token_table_integer (table, gw_token_table_get (table, row, column), value);
}

gboolean gw_token_table_is_number (const GwTokenTable *table, GwToken token);

/* The text of @token with a string's escapes undone. It lasts until the next call. */
GwSpan gw_token_table_name (const GwTokenTable *table, GwToken token);

/* How many rows from @first on have @width tokens. */
guint32 gw_token_table_count_width (const GwTokenTable *table, guint32 first, guint32 width);

/* Whether every row from @first on has @width tokens. */
gboolean gw_token_table_has_width (const GwTokenTable *table, guint32 first, guint32 width);

/* Whether @row exists and holds @n whole numbers and nothing else; stores them in @values. */
gboolean gw_token_table_integers (const GwTokenTable *table, guint32 row, guint n, gint64 *values);

/* Makes a row of the tokens from @first on; in a large maze, they become a single token. */
void gw_token_table_end_row (GwTokenTable *table, guint32 first, guint32 offset);

/* Adds @cells as that would, if they are a long row of 0 and 1 with separators. Else, or once
 * cancelled, FALSE. */
gboolean gw_token_table_add_binary_row (GwTokenTable *table, GwSpan cells, guint32 offset);

/* Gives an attribute to the wire on the row that is being scanned. */
void gw_token_table_add_attribute (GwTokenTable *table, GwSpan name, GwSpan value);

void gw_token_table_add_length (GwTokenTable *table, guint32 index, GwSpan value);

/* Empty and at @fallback if there is none. */
GwSpan gw_token_table_get_length (const GwTokenTable *table, guint32 index, GwToken fallback);

/* Enters the rows, and the settings that have a meaning for @one, in the account. */
void gw_token_table_use (const GwTokenTable *table, GwCase *one);

/* The setting that a variable called @name holds, or NULL. */
GwSetting *gw_settings_find (GwSettings *settings, GwSpan name);

#define gw_token_table_fail(table, offset, error, ...)                                             \
  gw_source_fail ((table)->source, (table)->source->text + (offset), error, __VA_ARGS__)

#define gw_token_table_locate(table, offset, error)                                                \
  gw_source_locate ((table)->source, (table)->source->text + (offset), error)
