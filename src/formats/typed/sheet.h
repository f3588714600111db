/* Typed text, once scanned: rows of items, whatever brackets or separators held them.
 *
 * Scanners (drawing.c, lines.c, lists.c) fill sheets; choose.c asks the readers (cells.c,
 * wires.c, neighbours.c) what a sheet means. */
#pragma once

#include "formats/source.h"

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
} GwItem;

typedef struct {
  guint32 offset;
  guint32 first; /* its first item */
  guint32 n;
} GwRow;

/* A value that stands apart from the rows: `n = 9`, `entrance = [1, 2]`. */
typedef struct {
  GwItem items[2];
  guint n; /* 0 if it was not given */
} GwSetting;

typedef struct {
  GwSetting count;    /* of towers */
  GwSetting start;    /* a tower, or a cell counted from 0 */
  GwSetting exit;     /* a cell counted from 0 */
  GwSetting entrance; /* a start whose exit is the border */
} GwSettings;

/* The last rows of a sheet, each two plain numbers, kept as values. See plain.h. */
typedef struct {
  GwWire *numbers;
  guint32 n; /* 0 unless the sheet is folded so */
  guint32 first_row;
  guint32 lowest, highest; /* in the rows that are too far down to be a header */
} GwPairs;

typedef enum {
  GW_SHEET_LINES,   /* may begin with a header */
  GW_SHEET_LISTS,   /* was in brackets */
  GW_SHEET_DRAWING, /* lines of maze characters, perhaps under a header */
} GwSheetKind;

typedef struct {
  const GwSource *source;
  GwSheetKind kind;
  GArray *items, *rows;
  GwPairs pairs;         /* if there are any, @rows holds only the first GW_SAMPLE_ROWS */
  gboolean keyed;        /* the first item of each row names the tower whose neighbours follow */
  gboolean arrows;       /* wires were written with a direction */
  gboolean linked_first; /* the first row has a dash or an arrow, so it is no header */
  gboolean padded;       /* spaces are open cells, so a row may stop short */
  GwShape hint;          /* from the name that the list was given */
  GwSettings settings;
  char *expected;
  guint n_ignored; /* other lists in the text */
  GString *scratch;
} GwSheet;

GwSheet *gw_sheet_new (const GwSource *source, GwSheetKind kind);
void gw_sheet_free (GwSheet *sheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSheet, gw_sheet_free)

static inline guint32
gw_sheet_count_rows (const GwSheet *sheet)
{
  return sheet->pairs.n > 0 ? sheet->pairs.first_row + sheet->pairs.n : sheet->rows->len;
}

static inline GwRow
gw_sheet_row (const GwSheet *sheet, guint32 row)
{
  return g_array_index (sheet->rows, GwRow, row);
}

static inline GwItem
gw_sheet_item (const GwSheet *sheet, guint32 row, guint32 column)
{
  return g_array_index (sheet->items, GwItem, gw_sheet_row (sheet, row).first + column);
}

static inline GwSpan
gw_sheet_span (const GwSheet *sheet, GwItem item)
{
  const char *begin = sheet->source->text + item.offset;

  return (GwSpan){ begin, begin + item.length };
}

static inline gboolean
gw_sheet_integer (const GwSheet *sheet, GwItem item, gint64 *value)
{
  return gw_parse_integer (sheet->source->text + item.offset, item.length, value);
}

gboolean gw_sheet_is_number (const GwSheet *sheet, GwItem item);

/* The text of @item with a string's escapes undone. It lasts until the next call. */
GwSpan gw_sheet_name (const GwSheet *sheet, GwItem item);

/* Whether @row exists and holds @n whole numbers and nothing else; stores them in @values. */
gboolean gw_sheet_integers (const GwSheet *sheet, guint32 row, guint n, gint64 *values);

/* Makes a row of the items from @first on. The cells of a large maze become one item for each row.
 */
void gw_sheet_end_row (GwSheet *sheet, guint32 first, guint32 offset);

/* The setting that a variable called @name holds, or NULL. */
GwSetting *gw_settings_find (GwSettings *settings, GwSpan name);

#define gw_sheet_fail(sheet, offset, error, ...)                                                   \
  gw_source_fail ((sheet)->source, (sheet)->source->text + (offset), error, __VA_ARGS__)

#define gw_sheet_locate(sheet, offset, error)                                                      \
  gw_source_locate ((sheet)->source, (sheet)->source->text + (offset), error)
