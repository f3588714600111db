/* Which two columns of a table hold the ends of its wires, where its header does not say. */
#include "formats/table/csv-sample.h"
#include "formats/wires/wire-list.h"

/* Ends are looked for in so many columns. */
#define MAX_RIVAL_COLUMNS 8

/* In two columns of ends, at least this share of the towers stands in both. */
#define LEAST_SHARED 0.25

#define ID_HEADINGS                                                                                \
  "id|no|no.|nr|#|index|number|line|line no|line no.|line_id|branch|edge|edge_id|link|번호|구간|선로"
#define PARENT_HEADINGS "parent|parent_id|parentid|manager|manager_id|next|부모"

static guint
find_heading (const Sample *self, guint row, const char *name)
{
  for (guint column = 0; column < width_of (self, row); column++)
    if (g_ascii_strcasecmp (field_at (self, row, column), name) == 0)
      return column;
  return GW_NONE;
}

static gboolean
take_ends (Sample *self, guint row, guint first, guint second)
{
  if (first == second || MAX (first, second) >= width_of (self, row))
    return FALSE;
  self->columns.kind = GW_COLUMNS_WIRES;
  self->columns.ends[0] = first;
  self->columns.ends[1] = second;
  return TRUE;
}

static guint
parse_number (const char *text)
{
  gint64 number;

  return gw_span_parse_integer (gw_span_of (text), &number) && number > 0 && number < GW_NONE
           ? number - 1
           : GW_NONE;
}

static guint
parse_letter (const char *text)
{
  return g_ascii_isalpha (*text) && text[1] == '\0' ? (guint) g_ascii_toupper (*text) - 'A'
                                                    : GW_NONE;
}

gboolean
gw_sample_choose_ends (Sample *self, const char *choice)
{
  g_auto (GStrv) names = g_strsplit (choice, ",", 3);
  guint top = self->columns.n_skipped - self->columns.has_header;

  if (g_strv_length (names) != 2)
    return FALSE;
  if (take_ends (self, top, parse_number (g_strstrip (names[0])),
                 parse_number (g_strstrip (names[1]))))
    return TRUE;
  for (guint row = 0; row < MAX_TITLES; row++) {
    if (take_ends (self, row, find_heading (self, row, names[0]),
                   find_heading (self, row, names[1])) &&
        (self->columns.has_header || !gw_sample_ends_recur (self, row, self->columns.ends))) {
      self->columns.n_skipped = row + 1;
      return self->columns.has_header = TRUE;
    }
  }
  return take_ends (self, top, parse_letter (names[0]), parse_letter (names[1]));
}

gboolean
gw_sample_column_counts (const Sample *self, guint first, guint column)
{
  const char *top = field_at (self, first, column);
  gsize n_letters = strcspn (top, "0123456789");
  gint64 lowest, number;

  if (self->rows->len < first + 3 || !gw_span_parse_integer (gw_span_of (top + n_letters), &lowest))
    return FALSE;
  for (guint row = first + 1; row < self->rows->len; row++) {
    const char *field = field_at (self, row, column);

    if (strncmp (field, top, n_letters) != 0 ||
        !gw_span_parse_integer (gw_span_of (field + n_letters), &number) || number < lowest ||
        number - lowest != row - first)
      return FALSE;
  }
  return TRUE;
}

/* The share of the values in the more varied of two columns that the other has too; -1 if some row
 * has no wire in them. */
static double
measure_sharing (const Sample *self, guint a, guint b)
{
  g_autoptr (GHashTable) in_a = g_hash_table_new (g_str_hash, g_str_equal),
                         in_b = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_shared = 0;

  for (guint row = self->columns.n_skipped; row < self->rows->len; row++)
    g_hash_table_add (in_a, (gpointer) field_at (self, row, a));
  for (guint row = self->columns.n_skipped; row < self->rows->len; row++) {
    const char *first = field_at (self, row, a), *second = field_at (self, row, b);

    if (*first == '\0' || *second == '\0' || g_str_equal (first, second))
      return -1;
    n_shared += g_hash_table_add (in_b, (gpointer) second) && g_hash_table_contains (in_a, second);
  }
  return (double) n_shared / MAX (MAX (g_hash_table_size (in_a), g_hash_table_size (in_b)), 1);
}

void
gw_sample_find_rival (Sample *self)
{
  GwColumns *columns = &self->columns;
  guint top = columns->n_skipped, from = columns->ends[0], to = columns->ends[1];
  guint end = MIN (width_of (self, top), from + MAX_RIVAL_COLUMNS);
  double best = 0;

  columns->first_counts = gw_sample_column_counts (self, top, from);
  for (guint a = columns->first_counts ? to : from; a < end; a++) {
    for (guint b = MAX (a, to) + 1; b < end; b++) {
      double shared = measure_sharing (self, a, b);

      /* Beside a column of names, two of numbers belong together even if they share little. */
      if (shared >= 0 && !column_is_numeric (self, top, from) && a == to && b == a + 1 &&
          column_is_numeric (self, top, a) && column_is_numeric (self, top, b))
        shared = MAX (shared, LEAST_SHARED);
      if (shared >= LEAST_SHARED && shared > best) {
        best = shared;
        columns->rival[0] = a;
        columns->rival[1] = b;
      }
    }
  }
  columns->are_numbers = !self->has_names;
  columns->first_is_id =
    columns->has_header &&
    gw_span_is_one_of (gw_span_of (field_at (self, top - 1, from)), ID_HEADINGS) &&
    !gw_span_is_one_of (gw_span_of (field_at (self, top - 1, to)), PARENT_HEADINGS);
}

gboolean
gw_columns_are_doubtful (const GwColumns *columns, const GArray *wires)
{
  const GwWire *all = (GwWire *) wires->data;

  if (columns->rival[1] == 0)
    return FALSE;
  if (columns->first_counts && (columns->first_is_id || gw_wires_have_self_loop (all, wires->len)))
    return TRUE;
  /* Plain numbers and their costs may share values by chance. */
  return (columns->first_counts || !columns->are_numbers) && !gw_wires_ends_meet (all, wires->len);
}
